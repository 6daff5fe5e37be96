// Turns the `preset` and `scene` attributes into a scene.
import english from '../locales/attributes.en.js';
import { CodedError } from '../ui/errors.js';
import { readSceneLink } from './scene-link.js';

/** @import { Scene } from '#bindings/core' */

/** No scene is nearly this long, even with every path and generous indentation. */
const MAX_SCENE_LENGTH = 1_000_000;

/** What an object becomes when a framework writes it to an attribute. */
const OBJECT_AS_TEXT = '[object Object]';

/**
 * Makes the error for an invalid attribute or call.
 * @param {keyof typeof english} code
 * @param {import('../ui/language.js').Values} [values]
 */
export function attributeError(code, values) {
  return new CodedError(english[code], code, values);
}

/**
 * An object or JSON is merged into the preset, if there is one. A link is a whole scene by itself.
 * @param {import('./scene-link.js').Engine} engine
 * @param {string} preset
 * @param {Scene | string} scene an object, its JSON, or a link's fragment
 * @returns {Scene}
 */
export function resolveScene(engine, preset, scene) {
  if (typeof scene !== 'string') return preset ? engine.preset(preset, scene) : scene;
  const text = scene.trim();
  if (!text) return engine.preset(preset || 'festival');
  if (text.length > MAX_SCENE_LENGTH) {
    throw attributeError('sceneTooLong', { most: MAX_SCENE_LENGTH });
  }
  if (text === OBJECT_AS_TEXT) throw attributeError('sceneAsText');
  const isJson = text.startsWith('{') || text.startsWith('[');
  if (isJson) return resolveScene(engine, preset, parseJson(text));
  return readSceneLink(engine, text).scene;
}

/**
 * @param {string} text
 * @returns {Scene}
 */
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw attributeError('sceneSyntax', { detail: /** @type {Error} */ (error).message });
  }
}
