// A prize list's bytes into text. Unlike a scene file, every character of a list counts.
import { maxSheetBytes } from '#bindings/draw';
import { decode, kindOf } from '../../ui/decode.js';
import { checkSize, DrawError } from './problem.js';

/** @param {Uint8Array} bytes */
export function listText(bytes) {
  const kind = kindOf(bytes);
  if (kind) throw new DrawError(kind);
  checkSize(bytes.length, maxSheetBytes());
  const { text, isKnown } = decode(bytes, '\t\n\r,');
  // Padding follows text. Zeros with text after them mean a binary file, or UTF-32.
  if (!isKnown || /\0[^\0\s,;"]/.test(text)) throw new DrawError('unknownEncoding');
  const damage = text.indexOf('\ufffd');
  if (damage < 0) return text;
  throw new DrawError('damagedText', { row: text.slice(0, damage).split(/\r\n?|\n/).length });
}
