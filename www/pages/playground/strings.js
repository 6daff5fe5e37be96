// The playground's words, and numbers as people type them.
import en from '../../locales/playground.en.js';
import ja from '../../locales/playground.ja.js';
import { translator } from '../../ui/language.js';

/** @type {Record<string, string>} Keys are also built from the paths of a scene's fields. */
const english = en;

export const t = translator({ en: english, ja });

/** @param {string} key */
export const hasString = (key) => key in english;

/**
 * Reads "12,000", "−5" and the full-width digits of a Japanese keyboard. Anything else is NaN.
 * @param {string} text
 */
export function parseNumber(text) {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/^[−ー]/, '-');
  const bare = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain) ? plain.replaceAll(',', '') : plain;
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(bare) ? Number(bare) : Number.NaN;
}

/**
 * Labels as people type them: with commas or, where there are none, with spaces between them. Emoji
 * need nothing between them.
 * @param {string} text
 */
export function parseLabels(text) {
  const words = text.split(/[,、，]/.test(text) ? /[,、，]/ : /\s/).map((word) => word.trim());
  const isEmoji = words.length === 1 && !/[\p{L}\p{N}]/u.test(text) && /\p{Emoji}/u.test(text);
  // Firefox has the segmenter from version 125.
  const letters = isEmoji && Intl.Segmenter ? [...new Intl.Segmenter().segment(text)] : null;
  return (letters?.map((it) => it.segment) ?? words).filter(Boolean);
}
