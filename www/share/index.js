// Sharing, for a page with one <garapon-sim>: five buttons, and dropped files.
import { button } from '../ui/controls.js';
import { make } from '../ui/dom.js';
import { acceptDrops, onFileChosen } from '../ui/files.js';
import { icon } from '../ui/icons.js';
import { inEachLanguage, translate } from '../ui/language.js';
import { EmbedDialog } from './embed-dialog.js';
import { openScene, saveScene } from './files.js';
import { editAsCode, sceneToEmbed, shareScene } from './scene-sharing.js';
import { t } from './strings.js';

/** @type {(stage: import('./stage.js').Stage, container: Element) => void} */
export function mountSharing(stage, container) {
  /** @type {EmbedDialog | undefined} */
  let dialog;
  const accept = '.json,.jsonc,.txt,application/json';
  const picker = make('input', { type: 'file', accept, hidden: '' });
  const actions = {
    share: () => shareScene(stage),
    embed() {
      dialog ??= new EmbedDialog(sceneToEmbed(stage));
      dialog.open();
    },
    code: () => editAsCode(stage),
    save: () => saveScene(stage),
    open: () => picker.click(),
  };
  const buttons = Object.entries(actions).map(([name, action], at) => {
    const look = { id: `${name}-scene`, class: at ? 'button' : 'button primary' };
    return button(look, action, icon(name), make('span', { 'data-text': name }));
  });
  const bar = make('div', { class: 'share-actions' }, ...buttons, picker);
  const hint = make(
    'div',
    { class: 'share-drop', hidden: '' },
    make('p', { 'data-text': 'file.drop' }),
  );
  container.append(bar);
  document.body.append(hint);
  for (const part of [bar, hint]) inEachLanguage(() => translate(part, t));

  onFileChosen(picker, (file) => openScene(stage, file));
  acceptDrops((files) => {
    for (const open of document.querySelectorAll('dialog')) open.close();
    if (files.length === 1) openScene(stage, files[0]);
    else stage.warn(() => t('file.several'));
  }, hint);
}
