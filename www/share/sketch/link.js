// Code links: `c1.`, then a sketch as UTF-8, gzipped, in base64url.
import english from '../../locales/sketch.en.js';
import { CodedError } from '../../ui/errors.js';

export const LIMIT_KB = 100;
const MAX_BYTES = LIMIT_KB * 1024;
/** More than the longest sketch needs, even if gzip can do nothing with it. */
const MAX_LINK_LENGTH = 140_000;
/** A browser unpacks all that it is handed at once, and gzip can grow a thousandfold. */
const SIP_BYTES = 1024;
/** How gzip begins, in base64. */
const GZIP = 'H4sI';

/** @param {keyof typeof english} code */
const refusal = (code) => new CodedError(english[code], code, { limit: LIMIT_KB });

/** @param {string} sketch */
export const fits = (sketch) => new TextEncoder().encode(sketch).length <= MAX_BYTES;

/** The fragment, without `#`. @param {string} sketch */
export async function encodeSketch(sketch) {
  if (!fits(sketch)) throw refusal('too-large');
  const packed = new Blob([sketch]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `c1.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** The address of a sketch in the editor. @param {string} fragment */
export const editorLink = (fragment) => new URL(`code.html#${fragment}`, location.href).href;

/** Punctuation after a link, and whatever follows that, is passed over. @param {string} fragment */
export async function decodeSketch(fragment) {
  if (fragment.length > MAX_LINK_LENGTH) throw refusal('too-long');
  const [, version, data = ''] = fragment.match(/^c(\d+)(?:\.([\w-]*[^\W_])?|$)/) ?? [];
  if (!version) throw refusal('not-a-link');
  if (version !== '1') throw refusal('newer');
  if (!GZIP.startsWith(data.slice(0, GZIP.length))) throw refusal('altered');
  try {
    const base64 = data.replaceAll('-', '+').replaceAll('_', '/');
    return await unpack(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
  } catch (error) {
    throw error instanceof CodedError ? error : refusal('cut-off');
  }
}

/** Stops at the limit. @param {Uint8Array<ArrayBuffer>} bytes */
async function unpack(bytes) {
  let [read, unpacked] = [0, 0];
  const sips = new ReadableStream({
    pull(stream) {
      if (read >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(read, read + SIP_BYTES));
      read += SIP_BYTES;
    },
  });
  const reader = sips.pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    unpacked += part.value.length;
    if (unpacked > MAX_BYTES) throw refusal('too-large');
    parts.push(part.value);
  }
  if (bytes.length === 0) throw refusal('cut-off');
  return new TextDecoder('utf-8', { fatal: true }).decode(await new Blob(parts).arrayBuffer());
}
