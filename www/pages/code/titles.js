// Names the visitor's sketches, so that each can be told from the others at a glance.
import starters from '#built/starters';
import { currentLanguage } from '../../ui/language.js';

/** A title is looked for in this many characters at a sketch's start. */
const TITLE_SEARCH_LENGTH = 400;
const MAX_TITLE_LENGTH = 120;
const MAX_DIFFERENT_LINES = 3;
/** A difference far along a line is shown with this many characters before it. */
const LEAD_IN_LENGTH = 24;
const KANA = /[ぁ-ヿ]/;
/** The text of a comment that starts a line. */
const COMMENT = /^(?:\/\/ *|\/\*[\s*]*)([^\s*].*?) *(?:\*\/.*)?$/gm;
/** Nearly every sketch has this line, so it says nothing about one. */
const ELEMENT_LOOKUP = /^(const|let|var) \w+ = document\.querySelector\(.garapon-sim.\);?/m;

/**
 * Returns a sketch's first comment in the page's language, or else its first comment, or else the
 * start of its code.
 * @param {string} sketch
 */
function titleOf(sketch) {
  const start = sketch.trim().slice(0, TITLE_SEARCH_LENGTH);
  const comments = Array.from(start.matchAll(COMMENT), ([, comment]) => comment);
  const isPageJapanese = currentLanguage() === 'ja';
  const inPageLanguage = comments.find((comment) => KANA.test(comment) === isPageJapanese);
  const code = start.replace(ELEMENT_LOOKUP, '').trim() || start;
  return (inPageLanguage ?? comments[0] ?? code.replace(/\s+/g, ' ')).slice(0, MAX_TITLE_LENGTH);
}

/**
 * Returns a sketch's distinct lines, without their indentation.
 * @param {string} sketch
 */
function linesOf(sketch) {
  return new Set(sketch.split('\n').flatMap((line) => line.trim() || []));
}

const STARTER_LINES = linesOf(Object.values(starters).flatMap(Object.values).join('\n'));

/**
 * Returns the part of a line from just before the place where it differs from every other line.
 * @param {string} line
 * @param {Set<string>[]} others
 */
function fromDifference(line, others) {
  let commonLength = 0;
  for (const other of others.flatMap((lines) => [...lines])) {
    if (other === line || !other.startsWith(line.slice(0, commonLength))) continue;
    while (commonLength < line.length && other[commonLength] === line[commonLength]) commonLength++;
  }
  const start = commonLength - LEAD_IN_LENGTH;
  return (start > 0 ? `…${line.slice(start)}` : line).slice(0, MAX_TITLE_LENGTH);
}

/**
 * Picks a few lines of a sketch, so that every other sketch lacks at least one of them.
 * @param {Set<string>} lines
 * @param {Set<string>[]} others
 */
function distinguishingLines(lines, others) {
  // Of two lines that differ equally well, the visitor will sooner know the one that they wrote.
  const candidates = [...lines].sort(
    (a, b) => Number(STARTER_LINES.has(a)) - Number(STARTER_LINES.has(b)),
  );
  const picked = [];
  let alike = others;
  while (alike.length > 0 && picked.length < MAX_DIFFERENT_LINES) {
    let best = { line: '', stillAlike: alike };
    for (const line of candidates) {
      const stillAlike = alike.filter((other) => other.has(line));
      if (stillAlike.length < best.stillAlike.length) best = { line, stillAlike };
    }
    if (!best.line) break;
    picked.push(fromDifference(best.line, alike));
    alike = best.stillAlike;
  }
  return picked;
}

/**
 * Returns a title for each sketch. Sketches that were made from the same starter have the same
 * title, so each of those also gets the code in which it differs.
 * @param {string[]} sketches
 * @returns {{ title: string, difference: string }[]}
 */
export function titlesOf(sketches) {
  const all = sketches.map((sketch) => ({ title: titleOf(sketch), lines: linesOf(sketch) }));
  return all.map(({ title, lines }) => {
    const namesakes = all.filter((other) => other.title === title && other.lines !== lines);
    const others = namesakes.map((other) => other.lines);
    return { title, difference: distinguishingLines(lines, others).join(' … ') };
  });
}
