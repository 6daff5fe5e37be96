// The sketches that were typed in this browser, newest first, so that none is lost with its tab.
import { loadPreference, savePreference } from '../../ui/preferences.js';
import { t } from './strings.js';

/** @typedef {{ text: string, time: number }} Draft */

const STORAGE_NAME = 'sketches';
const VERSION = 1;
const MAX_DRAFTS = 20;

/** @returns {Draft[]} */
export function readDrafts() {
  const { version, drafts } = JSON.parse(loadPreference(STORAGE_NAME) ?? '{}');
  return version === VERSION ? drafts : [];
}

/**
 * Stores a text as the newest draft, in place of the draft from which it was edited.
 * @param {string} text
 * @param {string} previousText
 */
function saveDraft(text, previousText) {
  const others = readDrafts().filter((draft) => draft.text !== previousText && draft.text !== text);
  const drafts = [{ text, time: Date.now() }, ...others].slice(0, MAX_DRAFTS);
  savePreference(STORAGE_NAME, JSON.stringify({ version: VERSION, drafts }));
}

/** @param {string} text */
function isDraft(text) {
  return readDrafts().some((draft) => draft.text === text);
}

/**
 * Saves each edit as a draft.
 * @param {import('./editor.js').Editor} editor
 * @param {import('../../ui/notices.js').Notify} notify
 */
export function keepDrafts(editor, notify) {
  /**
   * The texts that were opened, or were left for another. Undo and redo go from one of these to
   * another without editing either, so arriving at one saves nothing.
   */
  const openedOrLeft = new Set(['']);
  editor.onChange(({ previousText, isOpened }) => {
    const { text } = editor;
    if (isOpened) {
      openedOrLeft.add(previousText);
      openedOrLeft.add(text);
      if (text !== previousText && isDraft(previousText)) notify(() => t('drafts.kept'), 'info');
    } else if (!openedOrLeft.has(text)) {
      saveDraft(text, previousText);
    }
  });
}
