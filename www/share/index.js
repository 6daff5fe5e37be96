// Sharing, for a page with one <garapon-sim>: its address, four buttons, and dropped files.

import { find } from '../ui/dom.js';
import { acceptDrops, onFileChosen } from '../ui/files.js';
import { followAddress } from './address.js';
import { mount } from './dialog.js';
import { EmbedDialog } from './embed-dialog.js';
import { openScene, saveScene } from './files.js';
import { shareLink } from './share-link.js';
import { Stage } from './stage.js';
import { t } from './strings.js';

const ACTIONS = /** @type {const} */ (['share', 'embed', 'save', 'open']);

const BUTTONS = ACTIONS.map(
  (name) =>
    `<button type="button" id="${name}-scene" class="button${name === 'share' ? ' primary' : ''}" data-icon="${name}" disabled>
      <span data-text="${name}"></span>
    </button>`,
);

/**
 * @param {object} page
 * @param {import('../element/index.ts').GaraponSim} page.element
 * @param {Element} page.container gets the buttons
 * @param {import('../ui/notices.js').Notify} page.notify
 */
export function mountSharing({ element, container, notify }) {
  const bar = mount(
    container,
    `<div class="share-actions">${BUTTONS.join('')}
      <input type="file" accept=".json,.jsonc,.txt,application/json" hidden>
    </div>`,
  );
  const dropHint = mount(
    document.body,
    '<div class="share-drop" hidden><p data-text="file.drop"></p></div>',
  );
  const picker = find(bar, 'input');

  Stage.whenReady(element, notify, (stage) => {
    /** @type {EmbedDialog | undefined} */
    let dialog;
    const run = {
      share: () => shareLink(stage),
      embed() {
        dialog ??= new EmbedDialog(stage);
        dialog.open();
      },
      save: () => saveScene(stage),
      open: () => picker.click(),
    };
    for (const name of ACTIONS) {
      const button = find(bar, 'button', `#${name}-scene`);
      button.addEventListener('click', run[name]);
      button.disabled = false;
    }
    onFileChosen(picker, (file) => openScene(stage, file));
    acceptDrops((files) => {
      for (const open of document.querySelectorAll('dialog')) open.close();
      if (files.length === 1) openScene(stage, files[0]);
      else stage.warn(() => t('file.several'));
    }, dropHint);
    followAddress(stage);
  });
}
