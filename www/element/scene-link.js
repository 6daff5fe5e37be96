// Writes and reads the fragment of a scene's link. The engine handles the short form, `v1.`. A scene
// that outgrows it gets the long form: `z1.`, then its scene file, gzipped, in base64url. This file
// needs no DOM. Both forms are described in docs/formats.md.
import { toBase64Url } from './base64url.js';
import { gunzip, gzip, gzippedDataOf, linkError } from './gzip.js';
import { MAX_BYTES, SceneFileError, sceneOfFile, writeSceneFile } from './scene-format.js';

/** @import { Scene } from '#bindings/core' */
/** @typedef {Omit<import('./index.ts').Engine, 'memory'>} Engine */

const STARTS_LIKE_LONG_LINK = /^#?z\d/;

/**
 * Returns the fragment of a scene's link, without `#`. It is empty if no link can hold the scene.
 * @param {Engine} engine
 * @param {Scene} scene
 */
export function sceneFragment(engine, scene) {
  try {
    return engine.encodeScene(scene);
  } catch (error) {
    if (Object(error).code !== 'too-long') throw error;
  }
  const file = new TextEncoder().encode(writeSceneFile(engine, scene));
  if (file.length > MAX_BYTES) return '';
  return `z1.${toBase64Url(gzip(file))}`;
}

/**
 * Returns the scene in a fragment of either form, or throws an error with a `code`.
 * @param {Engine} engine
 * @param {string} fragment
 * @returns {{ scene: Scene, otherEngine: boolean }} `otherEngine` says that another version of the
 *   engine made the link, so its motion may differ
 */
export function readSceneLink(engine, fragment) {
  if (STARTS_LIKE_LONG_LINK.test(fragment)) return readLongLink(engine, fragment);
  const scene = engine.decodeScene(fragment);
  return { scene, otherEngine: engine.linkEngineVersion(fragment) !== engine.engineVersion() };
}

/**
 * @param {Engine} engine
 * @param {string} fragment
 */
function readLongLink(engine, fragment) {
  const tooLarge = linkError('sceneTooLarge', { limit: MAX_BYTES / 1024 });
  const text = new TextDecoder().decode(gunzip(gzippedDataOf(fragment), MAX_BYTES, tooLarge));
  try {
    return sceneOfFile(engine, JSON.parse(text));
  } catch (error) {
    if (error instanceof SceneFileError && error.code === 'newer') throw linkError('newer');
    const isBadFile = error instanceof SceneFileError || error instanceof SyntaxError;
    throw isBadFile ? linkError('notSceneFile', { detail: error.message }) : error;
  }
}
