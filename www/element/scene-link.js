// Writes and reads the fragment of a scene's link. The engine handles the short form, `v1.`. A scene
// that outgrows it gets the long form: `z1.`, then its scene file, gzipped, in base64url. This file
// needs no DOM. Both forms are described in docs/formats.md.
//
// The browser's compression streams are not used, because they are asynchronous. The element loads
// a scene within one call, and Safari lets Share copy a link only during the click.
import { Gunzip, gzipSync } from 'fflate';
import linkSentences from '#bindings/core/link-sentences';
import attributeSentences from '../locales/attributes.en.js';
import { CodedError } from '../ui/errors.js';
import { fromBase64Url, startsLikeGzip, toBase64Url } from './base64url.js';
import { MAX_BYTES, SceneFileError, sceneOfFile, writeSceneFile } from './scene-format.js';

/** @import { Scene } from '#bindings/core' */
/** @typedef {Omit<import('./index.ts').Engine, 'memory'>} Engine */

/** This is over five times what the largest scene needs. */
const MAX_FRAGMENT_LENGTH = 1_000_000;
const STARTS_LIKE_LONG_LINK = /^#?z\d/;
/** A long link's version and data. The data ends in a letter or a digit, never in punctuation. */
const LONG_LINK = /^#?z(\d+)(?:\.([\w-]*[^\W_]))?/;
/** Gzipped data has at least 20 bytes, which take this many characters. */
const MIN_DATA_LENGTH = 27;
/** Gzipped data ends with the checksum and the size of what it unpacks to. */
const GZIP_TRAILER_BYTES = 8;
/** Gzip can grow a thousandfold, so the unpacked size is checked after each chunk of this size. */
const CHUNK_BYTES = 1024;

/**
 * Returns the fragment of a scene's link, without `#`. It is empty if no link can hold the scene.
 * @param {Engine} engine
 * @param {Scene} scene
 */
export function sceneFragment(engine, scene) {
  try {
    return engine.encodeScene(scene);
  } catch (error) {
    if (Object(error).code !== 'too-long') throw error;
  }
  const file = new TextEncoder().encode(writeSceneFile(engine, scene));
  if (file.length > MAX_BYTES) return '';
  // Without a time in the header, one scene always has the same link.
  return `z1.${toBase64Url(gzipSync(file, { mtime: 0 }))}`;
}

/**
 * Returns the scene in a fragment of either form, or throws an error with a `code`.
 * @param {Engine} engine
 * @param {string} fragment
 * @returns {{ scene: Scene, otherEngine: boolean }} `otherEngine` says that another version of the
 *   engine made the link, so its motion may differ
 */
export function readSceneLink(engine, fragment) {
  if (STARTS_LIKE_LONG_LINK.test(fragment)) return readLongLink(engine, fragment);
  const scene = engine.decodeScene(fragment);
  return { scene, otherEngine: engine.linkEngineVersion(fragment) !== engine.engineVersion() };
}

/**
 * @param {Engine} engine
 * @param {string} fragment
 */
function readLongLink(engine, fragment) {
  if (fragment.length > MAX_FRAGMENT_LENGTH) {
    throw linkError('too-long', { most: MAX_FRAGMENT_LENGTH });
  }
  const [, version, data = ''] = fragment.match(LONG_LINK) ?? [];
  if (version !== '1') throw linkError('newer');
  if (!startsLikeGzip(data)) throw linkError('altered');
  // A last group of one character holds no whole byte, so only a cut can leave one.
  if (data.length < MIN_DATA_LENGTH || data.length % 4 === 1) throw linkError('cut-off');

  const text = new TextDecoder().decode(gunzip(fromBase64Url(data)));
  try {
    return sceneOfFile(engine, JSON.parse(text));
  } catch (error) {
    if (error instanceof SceneFileError && error.code === 'newer') throw linkError('newer');
    const isBadFile = error instanceof SceneFileError || error instanceof SyntaxError;
    throw isBadFile ? linkError('notSceneFile', { detail: error.message }) : error;
  }
}

/**
 * Unpacks a link's data. It throws as soon as the result is larger than a scene file may be.
 * @param {Uint8Array} gzipped
 */
function gunzip(gzipped) {
  const buffer = new Uint8Array(MAX_BYTES);
  let size = 0;
  const stream = new Gunzip((chunk) => {
    if (size + chunk.length > MAX_BYTES) {
      throw linkError('sceneTooLarge', { limit: MAX_BYTES / 1024 });
    }
    buffer.set(chunk, size);
    size += chunk.length;
  });
  try {
    for (let start = 0; start < gzipped.length; start += CHUNK_BYTES) {
      stream.push(gzipped.subarray(start, start + CHUNK_BYTES));
    }
  } catch (error) {
    throw error instanceof CodedError ? error : damageError(gzipped);
  }

  // fflate does not verify the checksum, but it writes one when it packs.
  const file = buffer.subarray(0, size);
  const isIntact = trailerOf(gzipped) === trailerOf(gzipSync(file, { level: 0 }));
  if (!isIntact) throw damageError(gzipped);
  return file;
}

/**
 * Tells data that was cut off from data that was altered. Whole data ends with a size that a scene
 * file can have, and four bytes from its middle hardly ever make such a size.
 * @param {Uint8Array} gzipped
 */
function damageError(gzipped) {
  const size = new DataView(gzipped.slice(-4).buffer).getUint32(0, true);
  return linkError(size > 0 && size <= MAX_BYTES ? 'altered' : 'cut-off');
}

/** @param {Uint8Array} gzipped */
function trailerOf(gzipped) {
  return gzipped.subarray(-GZIP_TRAILER_BYTES).join();
}

/**
 * Makes the error for a long link. A fault that a short link can have too has the engine's code.
 * @param {'too-long' | 'cut-off' | 'altered' | 'newer' | 'sceneTooLarge' | 'notSceneFile'} code
 * @param {import('../ui/language.js').Values} [values]
 */
function linkError(code, values) {
  const english = { ...linkSentences, ...attributeSentences };
  return new CodedError(english[code], code, values);
}
