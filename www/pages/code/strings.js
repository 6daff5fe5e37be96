// The code page's words.
import en from '../../locales/code.en.js';
import ja from '../../locales/code.ja.js';
import { translator } from '../../ui/language.js';

/**
 * The type allows any key, because keys are also built from the names of starters.
 * @type {Record<string, string>}
 */
const english = en;

export const t = translator({ en: english, ja });
