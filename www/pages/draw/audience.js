// The value that the audience picks to be mixed into the seed.
import { byId } from '../../ui/dom.js';
import { PageError, t } from './strings.js';

/** Control characters, separators, and characters that are drawn as nothing. */
const INVISIBLE_CHARACTER = /[\p{C}\p{Z}\p{DI}]/gu;

/**
 * Returns the value that is typed in the form, which may be empty. Throws unless it is all digits:
 * words can be written in ways that look alike, and the organiser could choose among those.
 */
export function readAudienceValue() {
  const digits = byId('mix', HTMLInputElement).value.normalize('NFKC').replace(/\s/g, '');
  if (/\D/.test(digits)) throw new PageError('digitsOnly');
  return digits;
}

/**
 * Writes each space as "␣", and each other character that cannot be seen in the form "[U+200B]".
 * @param {string} value
 */
function revealInvisible(value) {
  return value.replaceAll(' ', '␣').replace(INVISIBLE_CHARACTER, (character) => {
    const hex = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return `[U+${hex}]`;
  });
}

/**
 * Returns the line that lists the values that were mixed in, or the empty string if none were.
 * @param {string[]} mix
 */
export function describeMix(mix) {
  if (mix.length === 0) return '';
  return t('mixed', { values: mix.map(revealInvisible).join(' + ') });
}
