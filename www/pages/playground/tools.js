// The toolbar, which chooses what a press on the picture does.
import { byId, find, setPressed } from '../../ui/dom.js';
import { BoxTool } from './boxes/tool.js';
import { connectWaiting } from './boxes/waiting.js';
import { GoalTool } from './goal-tool.js';
import { Hint } from './hint.js';
import { keepUpToDate } from './live.js';
import { ObstacleTool } from './obstacle-tool.js';
import { connectToolsButton, showTools } from './phone.js';
import { NEEDS } from './relevance.js';
import { WallTool } from './wall-tool.js';

/** @import { Editor } from './editor.js' */

const DEFAULT_TOOL = 'attract';
const FLOCK_TOOLS = ['scatter', 'goal'];

/** @param {import('#bindings/core').FullScene} scene */
const suitsBoxTool = (scene) => NEEDS.traffic(scene) || NEEDS.walkers(scene);

/**
 * The Hawk button removes the predators, and brings as many back.
 * @param {Editor} editor
 */
function connectHawkButton(editor) {
  const button = byId('hawk');
  button.addEventListener('click', () => {
    const hasHawks = !!editor.scene?.flock?.predators;
    editor.set('flock.predators', hasHawks ? 0 : (editor.recall('flock.predators') ?? 1));
  });
  editor.watch(({ flock }) => setPressed(button, !!flock?.predators));
}

/**
 * @param {Editor} editor
 * @param {import('./inspector.js').Inspector} inspector
 */
export function connectTools(editor, inspector) {
  const { element } = editor;
  const buttons = [...byId('tools').querySelectorAll('button')].filter(
    (button) => button.dataset.tool,
  );
  const hint = new Hint();
  const goalTool = new GoalTool(editor, update);
  const wallTool = new WallTool(editor, update);
  const boxTool = new BoxTool(editor, update);
  const obstacleTool = new ObstacleTool(editor);
  const boxButton = find(byId('tools'), 'button', '[data-tool="box"]');
  let tool = DEFAULT_TOOL;
  const updateWaiting = connectWaiting(editor, () =>
    tool === 'box' && boxTool.selected?.list === 'sources' ? boxTool.selected.index : undefined,
  );

  /** Returns what a press does: the tool's name, unless its type has a hint of its own. */
  function action() {
    if (tool === 'goal' && goalTool.type === 'path') return 'path';
    if (tool === 'wall' && wallTool.type === 'erase') return 'erase';
    if (tool === 'box') return boxTool.selected ? `${boxTool.selected.list}.edit` : boxTool.type;
    return tool;
  }

  /** Returns the element's `pointer`. It handles two of the tools itself. */
  function elementPointer() {
    return tool === 'attract' || tool === 'scatter' ? tool : 'none';
  }

  /** @param {PointerEvent} event */
  function cursorAt(event) {
    if (tool === 'box') return boxTool.cursorAt(event) ?? '';
    return obstacleTool.indexAt(event) >= 0 ? 'grab' : '';
  }

  function updateHint() {
    if (editor.scene) hint.show(action(), editor.scene, element);
  }

  function update() {
    const { scene } = editor;
    if (!scene) return;
    if (FLOCK_TOOLS.includes(tool) && !scene.flock) tool = DEFAULT_TOOL;
    element.pointer = elementPointer();
    element.dataset.tool = tool;
    for (const button of buttons) setPressed(button, button.dataset.tool === tool);
    byId('goal-types').hidden = tool !== 'goal';
    byId('wall-types').hidden = tool !== 'wall';
    byId('box-types').hidden = tool !== 'box';
    // The button stays while it is chosen, so that removing the last box does not end the editing.
    boxButton.hidden = tool !== 'box' && !suitsBoxTool(scene);
    boxTool.show(scene);
    updateWaiting();
    updateHint();
  }

  /** @param {string} name */
  function choose(name) {
    tool = name;
    // A tool other than the hand must never be in use unseen.
    if (name !== DEFAULT_TOOL) showTools(true);
    element.style.cursor = '';
    hint.forgetUsed();
    update();
    element.redraw();
  }

  editor.watch(update);
  editor.onEdit(({ isOpened }) => {
    const { scene } = editor;
    if (!isOpened || !scene) return;
    // A crowd's pillar can be dragged at once, whichever tool the last scene was left with.
    const hasPillar = NEEDS.walkers(scene) && scene.obstacles.length > 0;
    if (hasPillar || (tool === 'box' && !suitsBoxTool(scene))) choose(DEFAULT_TOOL);
  });
  // Bodies come and go, and the hint depends on which are present.
  keepUpToDate(editor, updateHint);
  element.addEventListener('play', update);
  element.addEventListener('pause', update);
  for (const button of buttons) {
    button.addEventListener('click', () => choose(button.dataset.tool ?? tool));
  }
  // When the panel adds a goal, a wall or a box, its tool shows where that went.
  document.addEventListener('goaladded', () => choose('goal'));
  document.addEventListener('walladded', () => choose('wall'));
  document.addEventListener('boxadded', (event) => {
    choose('box');
    boxTool.select(/** @type {CustomEvent} */ (event).detail);
  });
  connectHawkButton(editor);
  connectToolsButton(() => choose(DEFAULT_TOOL));

  // This listener runs before the element's own, which must leave a press on an obstacle alone.
  element.addEventListener(
    'pointerdown',
    (event) => {
      element.pointer = obstacleTool.indexAt(event) >= 0 ? 'none' : elementPointer();
    },
    { capture: true },
  );
  element.canvas.addEventListener('pointermove', (event) => {
    if (event.buttons === 0) element.style.cursor = cursorAt(event);
  });

  // Bodies move on between a press and its release, so the press is what counts.
  element.canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    hint.markUsed();
    if (tool === 'inspect') inspector.pick(element.toWorld(event));
    update();
  });
}
