// Adds sharing to a page that has one <garapon-sim>: five buttons, and opening dropped files.
import { button } from '../ui/controls.js';
import { make } from '../ui/dom.js';
import { acceptDrops, onFileChosen } from '../ui/files.js';
import { icon } from '../ui/icons.js';
import { renderOnLanguageChange, translate } from '../ui/language.js';
import { EmbedDialog } from './embed-dialog.js';
import { openFile, saveScene } from './files.js';
import { replayStarts } from './replay.js';
import { editAsCode, embedHostFor, shareScene } from './scene-sharing.js';
import { SharePanel } from './share-panel.js';
import { t } from './strings.js';

/** @import { Stage } from './stage.js' */

const FILE_TYPES = '.json,.jsonc,.txt,.gz,.tape,application/json,application/gzip';

/**
 * @param {Stage} stage
 * @param {Element} container receives the buttons
 */
export function mountSharing(stage, container) {
  mountButtons(stage, container);
  mountDropTarget(stage);
}

/**
 * @param {string} name names the button's icon, its locale key and its id
 * @param {() => unknown} onClick
 * @param {string} [classes]
 */
function actionButton(name, onClick, classes = 'button') {
  const text = make('span', { 'data-text': name });
  return button({ id: `${name}-scene`, class: classes }, onClick, icon(name), text);
}

/**
 * @param {Stage} stage
 * @param {Element} container
 */
function mountButtons(stage, container) {
  /** @type {EmbedDialog | undefined} */
  let embedDialog;
  const openEmbedDialog = () => {
    embedDialog ??= new EmbedDialog(embedHostFor(stage));
    embedDialog.open();
  };
  /** @type {SharePanel | undefined} */
  let sharePanel;
  const share = () => {
    const hasPlayed = !!replayStarts(stage.element);
    if (!hasPlayed) return shareScene(stage);
    sharePanel ??= new SharePanel(stage);
    return sharePanel.open();
  };
  const filePicker = make('input', { type: 'file', accept: FILE_TYPES, hidden: '' });
  onFileChosen(filePicker, (file) => openFile(stage, file));

  const shareButton = actionButton('share', share, 'button primary');
  const bar = make(
    'div',
    { class: 'share-actions' },
    shareButton,
    actionButton('embed', openEmbedDialog),
    actionButton('code', () => editAsCode(stage)),
    actionButton('save', () => saveScene(stage)),
    actionButton('open', () => filePicker.click()),
    filePicker,
  );
  container.append(bar);
  renderOnLanguageChange(() => {
    // A page may move Share out of the bar, so it is translated by itself.
    translate(shareButton, t);
    translate(bar, t);
  });
}

/** @param {Stage} stage */
function mountDropTarget(stage) {
  const message = make('p', { 'data-text': 'file.drop' });
  const hint = make('div', { class: 'share-drop', hidden: '' }, message);
  document.body.append(hint);
  renderOnLanguageChange(() => translate(hint, t));

  acceptDrops((files) => {
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    if (files.length === 1) openFile(stage, files[0]);
    else stage.warn(() => t('file.several'));
  }, hint);
}
