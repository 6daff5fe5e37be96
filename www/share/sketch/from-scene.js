// A scene as a short sketch that looks the same.
import { t } from '../strings.js';

/** @import { FullScene } from '#bindings/core' */
/** @typedef {Pick<import('../../element/index.ts').Engine, 'describeFields' | 'fitScene'>} Engine */

/** Written out even at their defaults, because they are the first that people want to change. */
const INVITING = ['width', 'height', 'sides', 'rpm', 'balls', 'gravity', 'boids', 'cohesion'];
/** What would be longer gets a line for each member. */
const WIDTH = 76;

/**
 * The scene without the fields that make no difference, so that sizes follow a changed count.
 * @param {Engine} engine
 * @param {FullScene} full
 */
function essentials(engine, full) {
  /** @type {Record<string, any>} */
  const scene = structuredClone(full);
  // With every size firm, none gives way.
  const filled = () => JSON.stringify(engine.fitScene(scene, full));
  const whole = filled();
  const isSame = () => {
    try {
      return filled() === whole;
    } catch {
      return false;
    }
  };
  for (const { path } of engine.describeFields()) {
    const [name, section] = path.split('.').reverse();
    const owner = section ? scene[section] : scene;
    if (!owner || INVITING.includes(name)) continue;
    const value = owner[name];
    owner[name] = undefined;
    if (!isSame()) owner[name] = value;
  }
  if (JSON.stringify(scene.view) === '{}') scene.view = undefined;
  return scene;
}

/** @param {string} text */
const quoted = (text) =>
  `'${JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;

/**
 * A value as it would be typed.
 * @param {unknown} value
 * @param {string} indent of the line that it starts on
 * @param {number} [column] where in that line
 * @returns {string}
 */
function source(value, indent, column = indent.length) {
  if (typeof value === 'string') return quoted(value);
  if (!value || typeof value !== 'object') return String(value);
  const [isList, inner] = [Array.isArray(value), `${indent}  `];
  const members = Object.entries(value).flatMap(([name, member]) => {
    const label = isList ? '' : `${name}: `;
    return member === undefined ? [] : label + source(member, inner, (inner + label).length);
  });
  const line = isList ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
  if (indent && column + line.length < WIDTH && !line.includes('ballRadius:')) return line;

  /** @type {string[]} */
  const rows = [];
  for (const member of members) {
    const joined = `${rows.at(-1)} ${member},`;
    const canJoin = isList && rows.length > 0 && !/^\{/.test(member) && joined.length <= WIDTH;
    const note = member.startsWith('ballRadius:') ? ` // ${t('sketch.ballRadius')}` : '';
    if (canJoin) rows[rows.length - 1] = joined;
    else rows.push(`${inner}${member},${note}`);
  }
  return [isList ? '[' : '{', ...rows, indent + (isList ? ']' : '}')].join('\n');
}

/** @type {(engine: Engine, scene: FullScene) => string} */
export const sketchOf = (engine, scene) => `const garapon = document.querySelector('garapon-sim');

// ${t('sketch.invite')}
garapon.scene = ${source(essentials(engine, scene), '')};
`;
