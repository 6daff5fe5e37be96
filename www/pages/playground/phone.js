// A phone's first screen has only a few controls. This moves the others to where two taps reach them.
// They are moved and not copied, so each keeps its listeners and its state.
import { byId } from '../../ui/dom.js';
import { showSheet } from './panel.js';

/** The same condition is in styles/phone.css. */
const IS_PHONE =
  '(max-width: 640px) and (min-height: 461px), (max-width: 860px) and (orientation: portrait)';

/** The id of each control that moves on a phone, with the id of what it moves into. */
const MOVES = [
  ['step', 'more'],
  ['slow', 'more'],
  ['save-png', 'more'],
  ['record', 'more'],
  ['fullscreen', 'more'],
  ['share', 'more'],
  ['share-scene', 'dock'],
];
/** In full screen there is only the stage, so these stay on it. */
const STAYS_IN_FULL_SCREEN = ['save-png', 'record', 'fullscreen'];

/**
 * Shows or hides the row of tools on a phone. A wider window always shows it.
 * @param {boolean} isShown
 */
export function showTools(isShown) {
  document.body.classList.toggle('with-tools', isShown);
  byId('dock-tools').setAttribute('aria-expanded', String(isShown));
}

/** @param {() => void} onToolsHidden */
export function connectToolsButton(onToolsHidden) {
  byId('dock-tools').addEventListener('click', () => {
    const { classList, dataset } = document.body;
    const wereShown = classList.contains('with-tools') && !dataset.sheet;
    showSheet('');
    showTools(!wereShown);
    if (wereShown) onToolsHidden();
  });
}

/** Call this once every control exists. */
export function arrangeForPhones() {
  const isPhone = matchMedia(IS_PHONE);
  const moves = MOVES.map(([id, parentId]) => {
    const node = byId(id);
    // This marks the control's place in a wider window.
    const home = document.createComment(id);
    node.before(home);
    return { node, home, phoneParent: byId(parentId) };
  });

  function arrange() {
    for (const { node, home, phoneParent } of moves) {
      const stays = !!document.fullscreenElement && STAYS_IN_FULL_SCREEN.includes(node.id);
      if (isPhone.matches && !stays) phoneParent.append(node);
      else if (home.nextSibling !== node) home.after(node);
    }
    // Opening a folded group would be a third tap.
    for (const group of byId('pages').querySelectorAll('details.group')) {
      if (isPhone.matches) group.setAttribute('open', '');
    }
  }
  isPhone.addEventListener('change', arrange);
  document.addEventListener('fullscreenchange', arrange);
  arrange();
}
