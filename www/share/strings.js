import engineEn from '../locales/engine.en.js';
import engineJa from '../locales/engine.ja.js';
import en from '../locales/share.en.js';
import ja from '../locales/share.ja.js';
import sketchEn from '../locales/sketch.en.js';
import sketchJa from '../locales/sketch.ja.js';
import { explain } from '../ui/errors.js';
import { translator } from '../ui/language.js';

/** @typedef {keyof typeof en} Phrase */

export const t = translator({ en, ja });

/** The engine's refusal in the page's language. @param {unknown} error */
export const explainEngine = (error) => explain(error, [{ en: engineEn, ja: engineJa }]);

/** The same for an error of a code link, a sketch or a clip. @param {unknown} error */
export const explainSketch = (error) =>
  explain(error, [
    { en: sketchEn, ja: sketchJa },
    { en: engineEn, ja: engineJa },
  ]);
