// The translated strings of the sharing features, and of the errors that they report.
import engineEn from '../locales/engine.en.js';
import engineJa from '../locales/engine.ja.js';
import en from '../locales/share.en.js';
import ja from '../locales/share.ja.js';
import sketchEn from '../locales/sketch.en.js';
import sketchJa from '../locales/sketch.ja.js';
import { explain } from '../ui/errors.js';
import { translator } from '../ui/language.js';

/**
 * The key of one of the sharing features' strings.
 * @typedef {keyof typeof en} Phrase
 */

const ENGINE_ERRORS = { en: engineEn, ja: engineJa };
const SKETCH_ERRORS = { en: sketchEn, ja: sketchJa };

export const t = translator({ en, ja });

/**
 * Describes an error from the engine, in the page's language.
 * @param {unknown} error
 */
export function explainEngine(error) {
  return explain(error, [ENGINE_ERRORS]);
}

/**
 * Describes an error from a code link, a sketch, a clip or the engine, in the page's language.
 * @param {unknown} error
 */
export function explainSketch(error) {
  return explain(error, [SKETCH_ERRORS, ENGINE_ERRORS]);
}
