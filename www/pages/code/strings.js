import en from '../../locales/code.en.js';
import ja from '../../locales/code.ja.js';
import { translator } from '../../ui/language.js';

/** @type {Record<string, string>} Keys are also built from the names of starters. */
const english = en;

export const t = translator({ en: english, ja });
