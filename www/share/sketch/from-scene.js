// Writes a scene as a short sketch that looks the same.
import { t } from '../strings.js';

/** @import { FieldDescription, FullScene } from '#bindings/core' */
/** @import { Engine as FullEngine } from '../../element/index.ts' */
/** @typedef {Pick<FullEngine, 'describeFields' | 'fitScene'>} Engine */

/** These are written even at their defaults, because people want to change them first. */
const ALWAYS_WRITTEN = ['width', 'height', 'balls', 'gravity', 'boids'];
/** An object or a list that would pass this column is spread over several lines. */
const LINE_WIDTH = 76;
const INDENT = '  ';
/** This member gets a comment, and so needs a line of its own. */
const COMMENTED_MEMBER = 'ballRadius:';

/**
 * Whether a field is written even at its default. One that does nothing in this scene is not.
 * @param {FullScene} scene
 * @param {string} name
 */
function isAlwaysWritten({ drum, flock }, name) {
  if (name === 'sides' || name === 'rpm') return !!drum?.shell;
  if (name === 'cohesion') return !flock?.bodyRadius;
  return ALWAYS_WRITTEN.includes(name);
}

/**
 * Returns a list's items without the members that have their defaults.
 * @param {Record<string, unknown>[]} items
 * @param {FieldDescription[]} members
 */
function withoutDefaultMembers(items, members) {
  const defaults = new Map(members.map((member) => [member.path, member.default]));
  return items.map((item) => {
    const changed = Object.entries(item).filter(([name, value]) => value !== defaults.get(name));
    return Object.fromEntries(changed);
  });
}

/**
 * Returns the scene without the fields that make no difference to it. A size that is left out is
 * chosen by the engine, so it still fits after the reader changes a count.
 * @param {Engine} engine
 * @param {FullScene} fullScene
 */
function withoutDefaults(engine, fullScene) {
  /** @type {Record<string, any>} */
  const scene = structuredClone(fullScene);
  // Every size is pinned, so that none is shrunk to fit.
  const fittedJson = () => JSON.stringify(engine.fitScene(scene, fullScene));
  const originalJson = fittedJson();

  function isUnchanged() {
    try {
      return fittedJson() === originalJson;
    } catch {
      return false;
    }
  }

  for (const { path, item } of engine.describeFields()) {
    const [name, section] = path.split('.').reverse();
    const owner = section ? scene[section] : scene;
    if (!owner || isAlwaysWritten(fullScene, name)) continue;
    const value = owner[name];
    owner[name] = undefined;
    if (isUnchanged()) continue;
    owner[name] = item?.members ? withoutDefaultMembers(value, item.members) : value;
  }
  if (JSON.stringify(scene.view) === '{}') scene.view = undefined;
  return scene;
}

/**
 * Moves the lists, which can run to many lines, below the numbers that people want to change.
 * @param {Record<string, unknown>} scene
 */
function withListsLast(scene) {
  const members = Object.entries(scene);
  const lengthOf = (/** @type {unknown} */ value) => (Array.isArray(value) ? value.length : 0);
  return Object.fromEntries(members.sort(([, a], [, b]) => lengthOf(a) - lengthOf(b)));
}

/**
 * Returns a string literal in single quotes.
 * @param {string} text
 */
function quoted(text) {
  const escaped = JSON.stringify(text).slice(1, -1);
  return `'${escaped.replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
}

/**
 * Returns a value as a person would type it.
 * @param {unknown} value
 * @param {string} indent of the line on which it starts
 * @param {number} column at which it starts
 * @returns {string}
 */
function toSource(value, indent, column) {
  if (typeof value === 'string') return quoted(value);
  if (!value || typeof value !== 'object') return String(value);

  const isList = Array.isArray(value);
  const innerIndent = indent + INDENT;
  const members = Object.entries(value)
    .filter(([, member]) => member !== undefined)
    .map(([name, member]) => {
      const key = isList ? '' : `${name}: `;
      return key + toSource(member, innerIndent, innerIndent.length + key.length);
    });

  const oneLine = isList ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
  const isNested = indent !== '';
  const fitsOneLine = column + oneLine.length < LINE_WIDTH && !oneLine.includes(COMMENTED_MEMBER);
  if (isNested && fitsOneLine) return oneLine;
  const lines = isList
    ? ['[', ...listLines(members, innerIndent), `${indent}]`]
    : ['{', ...objectLines(members, innerIndent), `${indent}}`];
  return lines.join('\n');
}

/**
 * Gives each member of an object a line.
 * @param {string[]} members
 * @param {string} indent
 */
function objectLines(members, indent) {
  return members.map((member) => {
    const comment = member.startsWith(COMMENTED_MEMBER) ? ` // ${t('sketch.ballRadius')}` : '';
    return `${indent}${member},${comment}`;
  });
}

/**
 * Fills lines with the items of a list. An object always starts a new line.
 * @param {string[]} items
 * @param {string} indent
 */
function listLines(items, indent) {
  /** @type {string[]} */
  const lines = [];
  for (const item of items) {
    const extended = `${lines.at(-1)} ${item},`;
    const canExtend = lines.length > 0 && !item.startsWith('{') && extended.length <= LINE_WIDTH;
    if (canExtend) lines[lines.length - 1] = extended;
    else lines.push(`${indent}${item},`);
  }
  return lines;
}

/**
 * Returns a sketch that sets a scene.
 * @param {Engine} engine
 * @param {FullScene} scene
 * @param {string} [fit] for a sketch whose element will not have that attribute
 */
export function sketchOf(engine, scene, fit = '') {
  const fitLine = fit && `garapon.fit = ${quoted(fit)}; // ${t('sketch.fit')}\n`;
  return `const garapon = document.querySelector('garapon-sim');
${fitLine}
// ${t('sketch.invite')}
garapon.scene = ${toSource(withListsLast(withoutDefaults(engine, scene)), '', 0)};
`;
}
