// What a press on the picture does, and the hint that says so.
import { byId, say, setPressed } from '../../ui/dom.js';
import { currentLanguage } from '../../ui/language.js';
import { toggleObstacle } from './controls/obstacles.js';
import { GoalTool } from './goal-tool.js';
import { hasString, t } from './strings.js';
import { WallTool } from './wall-tool.js';

/** Hints that say why the picture is blank. */
const LACKS = ['empty', 'noBirds'];

/**
 * The keys of the sentences about what a tool can do at this moment.
 * @param {string} tool
 * @param {import('#bindings/core').FullScene} scene
 * @param {import('../../element/index.ts').GaraponSim} element
 */
function hintsFor(tool, { drum, flock }, { paused, metrics }) {
  const [balls, birds] = [!!drum?.balls, !!flock?.boids];
  if (!drum && !flock) return ['empty'];
  if (['obstacle', 'goal', 'path', 'wall', 'erase'].includes(tool)) return [tool];
  if (!drum && !birds) return ['noBirds'];
  if (tool === 'inspect') return [balls && birds ? tool : balls ? 'ball' : birds && 'bird'];
  // The element says why nothing moves.
  if (metrics.load === 'stalled') return [];
  const ofFlock = paused ? 'paused' : tool === 'scatter' ? tool : 'flock';
  return [drum && tool === 'attract' && (balls ? 'drum' : 'crank'), birds && ofFlock];
}

/**
 * @param {import('./editor.js').Editor} editor
 * @param {import('./inspector.js').Inspector} inspector
 */
export function connectTools(editor, inspector) {
  const { element } = editor;
  const [hint, hawk] = [byId('hint'), byId('hawk')];
  const buttons = [...byId('tools').querySelectorAll('button')].filter((it) => it.dataset.tool);
  let tool = 'attract';
  /** A hint that has been acted on is not shown again until its tool is chosen. */
  const used = new Set();
  let hints = '';
  /** How many the Hawk button sent away. */
  let hawks = 1;
  const goalTool = new GoalTool(editor, show);
  const wallTool = new WallTool(editor, show);

  function show() {
    const { scene } = editor;
    if (!scene) return;
    if ((tool === 'scatter' || tool === 'goal') && !scene.flock) tool = 'attract';
    element.pointer = tool === 'attract' || tool === 'scatter' ? tool : 'none';
    element.dataset.tool = tool;
    for (const button of buttons) setPressed(button, button.dataset.tool === tool);
    setPressed(hawk, !!scene.flock?.predators);

    byId('goal-types').hidden = tool !== 'goal';
    byId('wall-types').hidden = tool !== 'wall';
    const isDrawing = tool === 'goal' && goalTool.type === 'path';
    const isErasing = tool === 'wall' && wallTool.type === 'erase';
    const keys = hintsFor(isDrawing ? 'path' : isErasing ? 'erase' : tool, scene, element).filter(
      Boolean,
    );
    hints = String(keys);
    hint.hidden = used.has(hints);
    hint.classList.toggle('lack', LACKS.includes(hints));
    const sentences = keys.map((key) => {
      const ofShape = `hint.${key}.${scene.view.shape}`;
      return t(hasString(ofShape) ? ofShape : `hint.${key}`);
    });
    say(hint, sentences.join(currentLanguage() === 'ja' ? '' : ' '));
  }
  editor.watch(show);
  for (const type of ['play', 'pause']) element.addEventListener(type, show);

  /** @param {string} chosen */
  function choose(chosen) {
    tool = chosen;
    used.clear();
    show();
    element.redraw();
  }
  for (const button of buttons)
    button.addEventListener('click', () => choose(button.dataset.tool ?? tool));
  document.addEventListener('goaladded', () => choose('goal'));
  document.addEventListener('walladded', () => choose('wall'));
  hawk.addEventListener('click', () => {
    const flying = editor.scene?.flock?.predators;
    hawks = flying || hawks;
    editor.set('flock.predators', flying ? 0 : hawks);
  });

  // Bodies move on between press and release, so the press is what counts.
  element.canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    // These say why a press does nothing, so a press must not take them away.
    if (!LACKS.includes(hints) && !hints.includes('paused')) used.add(hints);
    if (tool === 'obstacle') toggleObstacle(editor, element.toWorld(event));
    if (tool === 'inspect') inspector.pick(element.toWorld(event));
    show();
  });
}
