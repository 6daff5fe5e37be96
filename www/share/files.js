// Saves the running scene or its replay to a file, and opens either from one.
import { MAX_BYTES, SceneFileError, writeSceneFile } from '../element/scene-format.js';
import { MAX_TAPE_BYTES } from '../engine/tape.js';
import en from '../locales/scene-file.en.js';
import ja from '../locales/scene-file.ja.js';
import { explain } from '../ui/errors.js';
import { download, readBytes } from '../ui/files.js';
import { stepBeforeFirstInput } from './replay.js';
import { isReplayFile, readReplayFile, SIGNATURE_BYTES } from './replay-file.js';
import { readSceneFile } from './scene-file.js';
import { explainEngine, t } from './strings.js';

/** @import { Stage } from './stage.js' */

/** @param {Stage} stage */
export function saveScene({ element, engine }) {
  const scene = element.simulation?.scene();
  if (!scene) return;
  download(`garapon-${scene.seed}.json`, writeSceneFile(engine, scene), 'application/json');
}

/**
 * @param {Stage} stage
 * @param {Uint8Array<ArrayBuffer>} gzippedTape
 */
export function saveReplay({ element }, gzippedTape) {
  const seed = element.simulation?.scene().seed;
  download(`garapon-replay-${seed}.tape.gz`, gzippedTape, 'application/gzip');
}

/**
 * Returns why a file did not open, in the page's language.
 * @param {unknown} error
 */
function explainFileError(error) {
  if (error instanceof SceneFileError) return explain(error, [{ en, ja }]);
  const cause = explainEngine(error);
  const isInvalidSetting = 'field' in Object(error);
  return isInvalidSetting ? t('file.setting', { cause }) : cause;
}

/**
 * @param {Stage} stage
 * @param {File} file
 * @returns {Promise<boolean>} whether another version of the engine saved it
 */
async function openScene(stage, file) {
  const { scene, otherEngine } = readSceneFile(stage.engine, await readBytes(file, MAX_BYTES));
  stage.open(scene);
  return otherEngine;
}

/**
 * The element itself says if another version of the engine recorded it.
 * @param {Stage} stage
 * @param {File} file
 */
async function openReplay(stage, file) {
  const tape = readReplayFile(await readBytes(file, MAX_TAPE_BYTES));
  stage.openReplay({ tape, step: 0 });
  const { element } = stage;
  if (element.simulation) element.seek(stepBeforeFirstInput(element.simulation) ?? 0);
}

/**
 * Opens a scene file or a replay file. If that fails, it says why and leaves the current scene
 * running.
 * @param {Stage} stage
 * @param {File} file
 */
export async function openFile(stage, file) {
  const { name } = file;
  try {
    let otherEngine = false;
    if (isReplayFile(await readBytes(file, SIGNATURE_BYTES))) await openReplay(stage, file);
    else otherEngine = await openScene(stage, file);
    if (otherEngine) stage.warn(() => t('file.otherEngine', { name }));
    else if (!stage.stalled) stage.showInfo(() => t('file.opened', { name }));
  } catch (error) {
    stage.warn(() => t('file.refused', { name, cause: explainFileError(error) }));
  }
}
