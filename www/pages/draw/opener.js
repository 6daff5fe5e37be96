// Files and pasted cells on their way in. Any file may come by any door, and goes where it belongs.
import { maxJsonBytes, maxSheetBytes } from '#bindings/draw';
import { checkSize, DrawError } from '../../engine/draw/problem.js';
import { MAX_WORKBOOK_BYTES } from '../../engine/draw/workbook.js';
import { kindOf } from '../../ui/decode.js';
import { byId } from '../../ui/dom.js';
import { acceptDrops, onFileChosen, readBytes } from '../../ui/files.js';
import { notify } from './prompts.js';

/** @typedef {'list' | 'saved' | 'record'} Wanted */

/**
 * @param {import('./importer.js').Importer} importer
 * @param {import('./checker.js').Checker} checker
 * @param {(saved: string) => Promise<void>} resume
 * @param {() => boolean} isRunning whether a draw has started
 */
export function connectFiles(importer, checker, resume, isRunning) {
  /**
   * A file that is too large is not read to its end.
   * @type {(file: File, wanted: Wanted) => Promise<void>}
   */
  async function route(file, wanted) {
    const head = await readBytes(file, 63);
    if (!/^\s*\{\s*"/.test(new TextDecoder().decode(head))) {
      if (wanted !== 'list') throw new DrawError(wanted === 'saved' ? 'notSaved' : 'notRecord');
      const isWorkbook = kindOf(head) === 'isWorkbook';
      return importer.load(
        await readBytes(file, isWorkbook ? MAX_WORKBOOK_BYTES : maxSheetBytes()),
        isWorkbook,
      );
    }
    checkSize(file.size, maxJsonBytes());
    const text = await file.text();
    const isSaved = /"format"\s*:\s*"garapon-saved-draw"/.test(text);
    if (wanted === 'record' || !isSaved) return checker.open({ name: file.name, text });
    byId('import', HTMLDialogElement).close();
    await resume(text).catch(notify);
  }

  /** @type {(file: File, wanted: Wanted) => void} */
  function open(file, wanted) {
    route(file, wanted).catch((error) => {
      if (wanted === 'saved') notify(error);
      else (wanted === 'record' ? checker : importer).refuse(error);
    });
  }

  const picker = byId('file', HTMLInputElement);
  /** @type {Wanted} */
  let asked = 'list';
  onFileChosen(picker, (file) => open(file, asked));
  /** @type {Record<string, Wanted>} */
  const doors = { 'import-file': 'list', 'record-file': 'record', resume: 'saved' };
  for (const [id, wanted] of Object.entries(doors)) {
    byId(id).addEventListener('click', () => {
      asked = wanted;
      picker.click();
    });
  }

  acceptDrops(([file]) => open(file, checker.isOpen ? 'record' : 'list'));
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isCells = /\S\s*[\t\r\n]\s*\S/.test(text);
    if (!isCells || isRunning() || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    importer.paste(text);
  });
}
