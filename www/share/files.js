// Scene files in and out of the page.
import { download, readBytes } from '../ui/files.js';
import { MAX_BYTES, readSceneFile, SceneFileError, writeSceneFile } from './scene-file.js';
import { explainEngine, t } from './strings.js';

/** @import { Stage } from './stage.js' */

/** @param {Stage} stage */
export function saveScene({ element, engine }) {
  const scene = element.simulation?.scene();
  if (!scene) return;
  download(`garapon-${scene.seed}.json`, writeSceneFile(engine, scene), 'application/json');
}

/** @param {unknown} error */
function causeOf(error) {
  if (error instanceof SceneFileError) return t(error.phrase, error.values);
  const cause = explainEngine(error);
  return 'field' in Object(error) ? t('file.setting', { cause }) : cause;
}

/**
 * A file that does not open leaves the present scene running.
 * @param {Stage} stage
 * @param {File} file
 */
export async function openScene(stage, file) {
  const { name } = file;
  try {
    const { scene, otherEngine } = readSceneFile(stage.engine, await readBytes(file, MAX_BYTES));
    stage.open(scene);
    if (otherEngine) stage.warn(() => t('file.otherEngine', { name }));
    else if (!stage.stalled) stage.tell(() => t('file.opened', { name }));
  } catch (error) {
    stage.warn(() => t('file.refused', { name, cause: causeOf(error) }));
  }
}
