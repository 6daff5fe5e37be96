// Writes and reads the fragment of a replay's link: `r1.`, then its tape, gzipped, in base64url, and
// perhaps a dot and the step at which to start. This file needs no DOM.
import { MAX_TAPE_BYTES } from '../engine/tape.js';
import { toBase64Url } from './base64url.js';
import { gunzip, gzippedDataOf, linkError } from './gzip.js';

/** @import { Replay } from '../engine/tape.js' */

const STARTS_LIKE_REPLAY = /^#?r\d/;
const START_STEP = /^[^.]*\.[^.]*\.(\d+)/;

/** @param {string} fragment */
export function isReplayLink(fragment) {
  return STARTS_LIKE_REPLAY.test(fragment);
}

/**
 * Returns the fragment of a replay's link, without `#`.
 * @param {Uint8Array} gzippedTape
 * @param {number} step
 */
export function replayFragment(gzippedTape, step) {
  const fragment = `r1.${toBase64Url(gzippedTape)}`;
  return step > 0 ? `${fragment}.${step}` : fragment;
}

/**
 * Returns a link's tape, which the engine has yet to check, or throws an error with a `code`.
 * @param {string} fragment
 * @returns {Replay}
 */
export function readReplayLink(fragment) {
  const tape = unpackTape(gzippedDataOf(fragment));
  return { tape, step: Number(fragment.match(START_STEP)?.[1] ?? 0) };
}

/** @param {Uint8Array} gzippedTape */
export function unpackTape(gzippedTape) {
  return gunzip(gzippedTape, MAX_TAPE_BYTES, tapeTooLarge());
}

export function tapeTooLarge() {
  return linkError('tapeTooLarge', { limit: MAX_TAPE_BYTES / 1e6 });
}
