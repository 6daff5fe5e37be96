// Where each control stands in the panel. The kind of control follows from its field's description.
import { byId, make } from '../../ui/dom.js';
import { boxesControl } from './controls/boxes.js';
import { choiceControl, flagControl, sectionSwitch } from './controls/choices.js';
import { colorControl, colorsControl } from './controls/colors.js';
import { gapsControl } from './controls/gaps.js';
import { goalsControl } from './controls/goals.js';
import { labelsControl, namesControl } from './controls/lists.js';
import { intervalControl, numberControl, seedControl } from './controls/numbers.js';
import { obstaclesControl } from './controls/obstacles.js';
import { outlineControl } from './controls/outline.js';
import { paletteCards } from './controls/palettes.js';
import { sidesControl } from './controls/sides.js';
import { walkingControl } from './controls/walking.js';
import { wallsControl } from './controls/walls.js';
import { FIELDS_WITHOUT_CONTROL, hideUnused, markNeeds, NEEDS } from './relevance.js';

/** @import { FieldDescription } from '#bindings/core' */
/** @import { Editor } from './editor.js' */

/**
 * Controls that stand together in the panel. A group has either `paths` or `remainderOf`.
 * @typedef {object} Group
 * @property {string} tab
 * @property {string} [title]
 * @property {keyof typeof NEEDS} [needs] without this, the group is hidden
 * @property {string[]} [paths] its fields
 * @property {string} [remainderOf] a section. The group is folded away, and holds those fields of
 *   the section that no other group names.
 */

/**
 * The function that builds a field's control, by the field's form or else its kind. For a list, the
 * form or kind is that of its items.
 * @type {Record<string, (field: FieldDescription, editor: Editor) => HTMLElement>}
 */
const CONTROLS = {
  number: numberControl,
  interval: intervalControl,
  choice: choiceControl,
  flag: flagControl,
  obstacles: obstaclesControl,
  color: colorControl,
  'color list': colorsControl,
  'text list': labelsControl,
  'choice list': namesControl,
  'number list': outlineControl,
  'typed list': goalsControl,
};

/**
 * The fields that have a control of their own, by path.
 * @type {typeof CONTROLS}
 */
const SPECIAL_CONTROLS = {
  seed: seedControl,
  'drum.sides': sidesControl,
  'drum.gaps': gapsControl,
  'flock.bodyRadius': walkingControl,
  walls: wallsControl,
  sources: boxesControl,
  sinks: boxesControl,
};

/** @type {Group[]} */
const GROUPS = [
  {
    tab: 'look',
    needs: 'drum',
    title: 'balls',
    paths: ['view.labels', 'view.ballColors', 'view.drumColor'],
  },
  {
    tab: 'look',
    needs: 'flock',
    title: 'birds',
    paths: ['view.shape', 'view.size', 'view.boidColors'],
  },
  { tab: 'look', title: 'barriers', paths: ['view.wallColor'] },
  { tab: 'look', title: 'behind', paths: ['view.background', 'view.sky', 'view.floor'] },
  { tab: 'look', remainderOf: 'view' },
  { tab: 'drum', needs: 'drum', paths: ['drum.balls', 'drum.rpm', 'drum.sides', 'drum.shell'] },
  { tab: 'drum', needs: 'drum', paths: ['view.sound'] },
  { tab: 'drum', needs: 'shell', title: 'gaps', paths: ['drum.gaps'] },
  {
    tab: 'drum',
    needs: 'shell',
    title: 'shape',
    paths: ['drum.outline', 'drum.paddles', 'drum.paddleLength'],
  },
  {
    tab: 'drum',
    needs: 'drum',
    title: 'feel',
    paths: ['drum.gravity', 'drum.restitution', 'drum.drag'],
  },
  { tab: 'drum', needs: 'drum', title: 'method', paths: ['drum.wallTest', 'drum.search'] },
  { tab: 'drum', needs: 'drum', remainderOf: 'drum' },
  { tab: 'flock', needs: 'flock', paths: ['flock.boids', 'flock.maxSpeed', 'flock.predators'] },
  { tab: 'flock', needs: 'flock', paths: ['flock.bodyRadius'] },
  {
    tab: 'flock',
    needs: 'flyers',
    title: 'rules',
    paths: ['flock.separation', 'flock.alignment', 'flock.cohesion', 'flock.fieldOfView'],
  },
  { tab: 'flock', needs: 'flock', title: 'goals', paths: ['flock.goals'] },
  { tab: 'flock', needs: 'ground', paths: ['flock.ground'] },
  { tab: 'flock', needs: 'flock', title: 'method', paths: ['flock.search'] },
  { tab: 'flock', needs: 'flock', remainderOf: 'flock' },
  { tab: 'world', title: 'sources', paths: ['sources'] },
  { tab: 'world', title: 'sinks', paths: ['sinks'] },
  { tab: 'world', title: 'walls', paths: ['walls'] },
  { tab: 'world', title: 'obstacles', paths: ['obstacles'] },
  { tab: 'world', title: 'size', paths: ['width', 'height'] },
  { tab: 'world', title: 'chance', paths: ['seed'] },
  { tab: 'world', remainderOf: '' },
  { tab: 'inside', paths: ['view.grid'] },
  { tab: 'inside', needs: 'drum', title: 'balls', paths: ['view.velocities', 'view.contacts'] },
  {
    tab: 'inside',
    needs: 'flock',
    title: 'birds',
    paths: ['view.color', 'view.trails', 'view.exitField'],
  },
];
const NAMED_PATHS = [...GROUPS.flatMap(({ paths = [] }) => paths), ...FIELDS_WITHOUT_CONTROL];

/**
 * Returns the section to which a field belongs, which is empty for a field of the scene itself.
 * @param {string} path
 */
function sectionOf(path) {
  return path.includes('.') ? path.split('.')[0] : '';
}

/**
 * Returns the descriptions of a group's fields, in the order of their controls.
 * @param {Group} group
 * @param {FieldDescription[]} fields all that a scene has
 */
function fieldsOf({ paths, remainderOf }, fields) {
  if (paths) return paths.flatMap((path) => fields.filter((field) => field.path === path));
  return fields.filter(
    ({ path }) => !NAMED_PATHS.includes(path) && sectionOf(path) === remainderOf,
  );
}

/**
 * @param {FieldDescription} field
 * @param {Editor} editor
 */
function buildControl(field, editor) {
  const { form, kind } = field.item ?? field;
  const type = field.item ? `${form ?? kind} list` : (form ?? kind);
  const build = SPECIAL_CONTROLS[field.path] ?? CONTROLS[type];
  const node = build(field, editor);
  node.dataset.field = field.path;
  markNeeds(node, field.path);
  return node;
}

/**
 * @param {Group} group
 * @param {HTMLElement[]} controls
 */
function buildGroup({ title, needs, paths }, controls) {
  const isFolded = !paths;
  const node = make(isFolded ? 'details' : 'div', { class: 'group' });
  if (isFolded) node.append(make('summary', { 'data-text': 'group.more' }));
  if (title) {
    node.dataset.group = title;
    node.append(make('h2', { 'data-text': `group.${title}` }));
  }
  if (needs) node.dataset.needs = needs;
  node.append(...controls);
  return node;
}

/** @param {Editor} editor */
export function buildSettings(editor) {
  byId('page-look').append(paletteCards(editor));
  byId('page-drum').append(sectionSwitch('drum', editor));
  byId('page-flock').append(sectionSwitch('flock', editor));

  for (const group of GROUPS) {
    const controls = fieldsOf(group, editor.fields).map((field) => buildControl(field, editor));
    if (controls.length > 0) byId(`page-${group.tab}`).append(buildGroup(group, controls));
  }

  editor.watch((scene) => {
    byId('stage').classList.toggle('clear', scene.view.background === 'transparent');
    // A picture that is framed on its drum leaves room for the buttons by itself.
    byId('stage').classList.toggle('traffic', NEEDS.traffic(scene) && scene.view.frame !== 'drum');
    hideUnused(scene);
  });
}
