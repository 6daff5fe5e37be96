// Files on their way in and out of the page.
import { maxJsonBytes, maxSheetBytes } from '#bindings/draw';
import { listText } from '../../engine/draw/list.js';
import { checkSize } from '../../engine/draw/problem.js';
import { readBytes } from '../../ui/files.js';
import { toCsv } from './csv.js';
import { t } from './strings.js';

/**
 * What a file holds, judged by its contents. One that is too large is not read to its end.
 * @param {File} file
 * @returns {Promise<{ kind: 'list' | 'saved' | 'record', text: string }>}
 */
export async function readFile(file) {
  const isJson = /^\s*\{\s*"/.test(new TextDecoder().decode(await readBytes(file, 63)));
  if (!isJson) return { kind: 'list', text: listText(await readBytes(file, maxSheetBytes())) };
  checkSize(file.size, maxJsonBytes());
  const text = await file.text();
  return { kind: /"format"\s*:\s*"garapon-saved-draw"/.test(text) ? 'saved' : 'record', text };
}

/**
 * JSON with each prize and each result on a line of its own.
 * @param {import('../../engine/draw/index.js').DrawRecord} record
 */
export function recordText(record) {
  const lines = (/** @type {unknown[]} */ items) => items.map((item) => JSON.stringify(item));
  const fields = Object.entries(record).map(([key, value]) =>
    Array.isArray(value) && value.length > 0
      ? `"${key}": [\n  ${lines(value).join(',\n  ')}\n]`
      : `"${key}": ${JSON.stringify(value)}`,
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}

/** @param {import('./session.js').View} view */
export function resultsCsv({ entries, prizes, voided }) {
  const isVoid = new Set(voided);
  const rows = Array.from(entries, (entry, index) => [
    index + 1,
    prizes[entry].name,
    isVoid.has(index) ? t('voided') : '',
  ]);
  return toCsv([[t('csvNumber'), t('csvResult'), t('csvVoid')], ...rows]);
}
