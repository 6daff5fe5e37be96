// The scene file: JSON that people edit by hand. It needs no DOM. See docs/formats.md.
import { parse, visit } from 'jsonc-parser';
import english from '../locales/share.en.js';
import { decode, kindOf } from '../ui/decode.js';
import { CodedError } from '../ui/errors.js';

/** @typedef {import('#bindings/core').Scene} Scene */
/** @typedef {Pick<import('../element/index.ts').Engine, 'describeFields' | 'fitScene' | 'engineVersion'>} Engine */

const FORMAT = 'garapon-scene';
const VERSION = 1;
/** More than the largest scene, even in UTF-16. */
export const MAX_BYTES = 1024 * 1024;
/** A scene file is seven levels deep. */
const MAX_DEPTH = 16;

/**
 * @typedef {'empty' | 'picture' | 'notJson' | 'tooLarge' | 'tooDeep' | 'cutOff' | 'syntax'
 *   | 'twice' | 'notScene' | 'version' | 'newer' | 'misplaced'} Cause
 */

/** Why a file does not open. A wrong setting is the engine's own error. */
export class SceneFileError extends CodedError {
  /** @param {Cause} code @param {Record<string, string | number>} [values] */
  constructor(code, values) {
    super(english[`file.${code}`], code, values);
    this.phrase = /** @type {const} */ (`file.${code}`);
  }
}

/** @param {Engine} engine @param {Scene} scene */
export function writeSceneFile(engine, scene) {
  const file = { format: FORMAT, version: VERSION, engine: engine.engineVersion(), scene };
  // A pair of numbers stays on one line, or a path would take a thousand.
  const text = JSON.stringify(file, null, 2).replace(
    /\[\n +([-\d.e]+,)\n +([-\d.e]+)\n +\]/g,
    '[$1 $2]',
  );
  return `${text}\n`;
}

/**
 * Throws, or returns a scene that the engine accepts.
 * @param {Engine} engine
 * @param {Uint8Array} bytes
 * @returns {{ scene: Scene, otherEngine: boolean }}
 */
export function readSceneFile(engine, bytes) {
  const file = parseObject(unfence(textOf(bytes)));
  const sceneKeys = new Set(engine.describeFields().map(({ path }) => path.split('.')[0]));
  const keys = Object.keys(file);
  const setting = keys.find((key) => sceneKeys.has(key));

  const wrapped = file.format === FORMAT;
  if (wrapped) checkWrapper(file, setting);
  else if ('format' in file || (keys.length > 0 && !setting)) throw new SceneFileError('notScene');

  const scene = wrapped ? file.scene : file;
  // With every size firm this only checks, and it takes no memory for bodies.
  engine.fitScene(scene, { drum: { radius: 0, pivot: 0, ballRadius: 0 } });
  const otherEngine = Number.isInteger(file.engine) && file.engine !== engine.engineVersion();
  return { scene, otherEngine };
}

/**
 * @param {Record<string, unknown>} file
 * @param {string | undefined} setting a member that belongs inside `scene`
 */
function checkWrapper({ version, scene }, setting) {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new SceneFileError('version', { known: VERSION });
  }
  if (version > VERSION) throw new SceneFileError('newer', { version, known: VERSION });
  if (setting) throw new SceneFileError('misplaced', { key: setting });
  if (scene === undefined) throw new SceneFileError('notScene');
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  if (kindOf(bytes) === 'isPicture') throw new SceneFileError('picture');
  if (bytes.length > MAX_BYTES) throw new SceneFileError('tooLarge', { limit: MAX_BYTES / 1024 });
  // Text copied from a web page, or typed in Japanese, has spaces that JSON does not know. Those
  // in a label are the label's own.
  const { text } = decode(bytes, '{:,\n');
  return text.replace(/("(?:[^"\\\n]|\\.)*"?)|[^\S\r\n]/g, (_, quoted) => quoted ?? ' ');
}

/** Drops the code fence of a scene copied from Markdown, but not its lines. @param {string} text */
const unfence = (text) =>
  text.trimStart().startsWith('```') ? text.replace(/^ *```\w*/gm, '') : text;

/**
 * Allows comments and trailing commas, as editors of settings do.
 * @param {string} text
 * @returns {Record<string, any>}
 */
function parseObject(text) {
  if (!text.trim()) throw new SceneFileError('empty');
  if (!/^\s*([{[]|\/[/*])/.test(text)) throw new SceneFileError('notJson');

  /** The keys so far, of each object or list that is open. @type {Set<string>[]} */
  const open = [];
  const enter = () => {
    if (open.push(new Set()) > MAX_DEPTH) throw new SceneFileError('tooDeep', { limit: MAX_DEPTH });
  };
  const leave = () => void open.pop();
  const options = { allowTrailingComma: true };
  /** @type {import('jsonc-parser').JSONVisitor} */
  const checks = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, _offset, _length, line) {
      const seen = open[open.length - 1];
      // Assigning this key would hide its value from every later check.
      if (key === '__proto__') throw new SceneFileError('notScene');
      if (seen.has(key)) throw new SceneFileError('twice', { key: excerpt(key), line: line + 1 });
      seen.add(key);
    },
    onError(_code, offset, length, line) {
      const found = excerpt(text.slice(offset, offset + length));
      throw found
        ? new SceneFileError('syntax', { line: line + 1, found })
        : new SceneFileError('cutOff');
    },
  };
  visit(text, checks, options);

  const value = parse(text, [], options);
  if (Array.isArray(value) || typeof value !== 'object' || value === null) {
    throw new SceneFileError('notScene');
  }
  return value;
}

/** @param {string} text */
const excerpt = (text) => (text.length > 24 ? `${text.slice(0, 24)}…` : text);
