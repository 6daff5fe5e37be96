// Reads and writes scene files, which are JSON that people edit by hand. This needs no DOM. The
// format is described in docs/formats.md.
import { parse, visit } from 'jsonc-parser';
import english from '../locales/share.en.js';
import { decode, detectFileKind } from '../ui/decode.js';
import { CodedError } from '../ui/errors.js';

/** @import { Scene } from '#bindings/core' */
/** @import { Engine as FullEngine } from '../element/index.ts' */
/** @typedef {Pick<FullEngine, 'describeFields' | 'fitScene' | 'engineVersion'>} Engine */

const FORMAT = 'garapon-scene';
const VERSION = 1;
/** This is more than the largest scene takes, even in UTF-16. */
export const MAX_BYTES = 1024 * 1024;
/** A valid scene file is at most seven levels deep, so this leaves a wide margin. */
const MAX_DEPTH = 16;
/** An error message quotes at most this many characters of the file. */
const MAX_EXCERPT_LENGTH = 24;

/** Comments and trailing commas are allowed, as they are in many editors' settings files. */
const PARSE_OPTIONS = { allowTrailingComma: true };
/** Every JSON file has some of these characters, which helps to detect its encoding. */
const JSON_SEPARATORS = '{:,\n';
const STARTS_LIKE_JSON_OR_COMMENT = /^\s*([{[]|\/[/*])/;
/** Matches a quoted string, which it captures, or else any white space but a line break. */
const STRING_OR_SPACE = /("(?:[^"\\\n]|\\.)*"?)|[^\S\r\n]/g;
/** Matches an array of two numbers, as `JSON.stringify` spreads it over four lines. */
const MULTILINE_PAIR = /\[\n +([-\d.e]+,)\n +([-\d.e]+)\n +\]/g;

/** With every size pinned, `fitScene` shrinks nothing, and only validates. */
const PIN_ALL_SIZES = { drum: { radius: 0, pivot: 0, ballRadius: 0 } };

/**
 * @typedef {'empty' | 'picture' | 'notJson' | 'tooLarge' | 'tooDeep' | 'cutOff' | 'syntax'
 *   | 'twice' | 'notScene' | 'version' | 'newer' | 'misplaced'} Cause
 */

/** Says why a file is not a scene file. An invalid setting gets the engine's own error instead. */
export class SceneFileError extends CodedError {
  /**
   * @param {Cause} code
   * @param {Record<string, string | number>} [values]
   */
  constructor(code, values) {
    super(english[`file.${code}`], code, values);
    /** The locale key of the error's sentence. */
    this.phrase = /** @type {const} */ (`file.${code}`);
  }
}

/**
 * Returns the text of a scene's file.
 * @param {Engine} engine
 * @param {Scene} scene
 */
export function writeSceneFile(engine, scene) {
  const file = { format: FORMAT, version: VERSION, engine: engine.engineVersion(), scene };
  // A pair of numbers stays on one line, or a path would take a thousand lines.
  const text = JSON.stringify(file, null, 2).replace(MULTILINE_PAIR, '[$1 $2]');
  return `${text}\n`;
}

/**
 * Returns a file's scene, which the engine is sure to accept, or throws.
 * @param {Engine} engine
 * @param {Uint8Array} bytes
 * @returns {{ scene: Scene, otherEngine: boolean }} `otherEngine` says that another version of the
 *   engine wrote the file, so its motion may differ
 */
export function readSceneFile(engine, bytes) {
  const text = removeCodeFence(decodeText(bytes));
  const file = parseObject(text);
  const scene = unwrapScene(engine, file);
  // Unlike creating a simulation, this validates the scene without allocating its bodies.
  engine.fitScene(scene, PIN_ALL_SIZES);
  const otherEngine = Number.isInteger(file.engine) && file.engine !== engine.engineVersion();
  return { scene, otherEngine };
}

/**
 * Returns the scene in a file, which is either a bare scene or a wrapper with a `format`.
 * @param {Engine} engine
 * @param {Record<string, any>} file
 * @returns {Scene}
 */
function unwrapScene(engine, file) {
  const sceneKeys = new Set(engine.describeFields().map(({ path }) => path.split('.')[0]));
  const keys = Object.keys(file);
  const firstSceneKey = keys.find((key) => sceneKeys.has(key));
  if (file.format === FORMAT) {
    checkVersion(file.version);
    if (firstSceneKey) throw new SceneFileError('misplaced', { key: firstSceneKey });
    if (file.scene === undefined) throw new SceneFileError('notScene');
    return file.scene;
  }
  const hasOnlyUnknownKeys = keys.length > 0 && !firstSceneKey;
  if ('format' in file || hasOnlyUnknownKeys) throw new SceneFileError('notScene');
  return file;
}

/** @param {unknown} version */
function checkVersion(version) {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new SceneFileError('version', { known: VERSION });
  }
  if (version > VERSION) throw new SceneFileError('newer', { version, known: VERSION });
}

/** @param {Uint8Array} bytes */
function decodeText(bytes) {
  if (detectFileKind(bytes) === 'isPicture') throw new SceneFileError('picture');
  if (bytes.length > MAX_BYTES) throw new SceneFileError('tooLarge', { limit: MAX_BYTES / 1024 });
  const { text } = decode(bytes, JSON_SEPARATORS);
  // Text that was copied from a web page, or typed in Japanese, has kinds of space that JSON does
  // not allow. They become plain spaces, except inside a string.
  return text.replace(STRING_OR_SPACE, (_, string) => string ?? ' ');
}

/**
 * Removes the code fence around a scene that was copied from Markdown. The fence's lines stay, so
 * that errors still have the right line numbers.
 * @param {string} text
 */
function removeCodeFence(text) {
  return text.trimStart().startsWith('```') ? text.replace(/^ *```\w*/gm, '') : text;
}

/**
 * @param {string} text
 * @returns {Record<string, any>}
 */
function parseObject(text) {
  if (!text.trim()) throw new SceneFileError('empty');
  if (!STARTS_LIKE_JSON_OR_COMMENT.test(text)) throw new SceneFileError('notJson');
  checkSyntax(text);
  const value = parse(text, [], PARSE_OPTIONS);
  if (Array.isArray(value) || typeof value !== 'object' || value === null) {
    throw new SceneFileError('notScene');
  }
  return value;
}

/**
 * Throws at the first syntax error, repeated key or excess of nesting, all of which `parse` allows.
 * @param {string} text
 */
function checkSyntax(text) {
  /**
   * The keys seen so far in each object or array that has yet to close.
   * @type {Set<string>[]}
   */
  const keyStack = [];
  const enter = () => {
    keyStack.push(new Set());
    if (keyStack.length > MAX_DEPTH) throw new SceneFileError('tooDeep', { limit: MAX_DEPTH });
  };
  const leave = () => {
    keyStack.pop();
  };

  /** @type {import('jsonc-parser').JSONVisitor} */
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, _offset, _length, lineIndex) {
      // Assigning this key would hide its value from every later check.
      if (key === '__proto__') throw new SceneFileError('notScene');
      const seenKeys = keyStack[keyStack.length - 1];
      if (seenKeys.has(key)) {
        throw new SceneFileError('twice', { key: excerpt(key), line: lineIndex + 1 });
      }
      seenKeys.add(key);
    },
    onError(_code, offset, length, lineIndex) {
      const found = excerpt(text.slice(offset, offset + length));
      if (!found) throw new SceneFileError('cutOff');
      throw new SceneFileError('syntax', { line: lineIndex + 1, found });
    },
  };
  visit(text, visitor, PARSE_OPTIONS);
}

/** @param {string} text */
function excerpt(text) {
  return text.length > MAX_EXCERPT_LENGTH ? `${text.slice(0, MAX_EXCERPT_LENGTH)}…` : text;
}
