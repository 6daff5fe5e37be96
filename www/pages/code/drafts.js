// The sketches that were typed in this browser, newest first, so that none is lost with its tab.
import { recall, remember } from '../../ui/preferences.js';
import { t } from './strings.js';

/** @typedef {{ text: string, time: number }} Draft */

const VERSION = 1;
const MAX_DRAFTS = 20;

/** @returns {Draft[]} */
export function readDrafts() {
  const { version, drafts } = JSON.parse(recall('sketches') ?? '{}');
  return version === VERSION ? drafts : [];
}

/** @param {Draft[]} drafts */
const writeDrafts = (drafts) =>
  remember('sketches', JSON.stringify({ version: VERSION, drafts: drafts.slice(0, MAX_DRAFTS) }));

/** @param {import('./editor.js').Editor} editor @param {import('../../ui/notices.js').Notify} notify */
export function keepDrafts(editor, notify) {
  /** Texts that were opened, or left for another. Undo goes between them without editing either. */
  const ends = new Set(['']);
  editor.onChange(({ before, isOpened }) => {
    const { text } = editor;
    if (isOpened) ends.add(before).add(text);
    const isLeft = isOpened && text !== before && readDrafts().some((it) => it.text === before);
    if (isLeft) notify(() => t('drafts.kept'), 'info');
    if (ends.has(text)) return;
    const others = readDrafts().filter((draft) => draft.text !== before && draft.text !== text);
    writeDrafts([{ text, time: Date.now() }, ...others]);
  });
}
