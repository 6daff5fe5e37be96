// Where each control stands in the panel. What a control is comes from its field's description.
import { byId, make } from '../../ui/dom.js';
import { choiceControl, flagControl, sectionSwitch } from './controls/choices.js';
import { colorControl, colorsControl, paletteCards } from './controls/colors.js';
import { goalsControl } from './controls/goals.js';
import { labelsControl, namesControl } from './controls/lists.js';
import { intervalControl, numberControl, seedControl } from './controls/numbers.js';
import { obstaclesControl } from './controls/obstacles.js';
import { outlineControl } from './controls/outline.js';
import { wallsControl } from './controls/walls.js';

/** By a field's form or kind, and for a list by its item's. @type {Record<string, typeof flagControl>} */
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
  'object list': wallsControl,
  'typed list': goalsControl,
};

/**
 * A field that no group names joins the `rest` of its section, folded away.
 * @type {{ tab: string, title?: string, needs?: string, paths?: string[], rest?: string }[]}
 */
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
  { tab: 'look', title: 'behind', paths: ['view.background', 'view.sky'] },
  { tab: 'look', rest: 'view' },
  { tab: 'drum', needs: 'drum', paths: ['drum.balls', 'drum.rpm', 'drum.sides'] },
  {
    tab: 'drum',
    needs: 'drum',
    title: 'shape',
    paths: ['drum.outline', 'drum.paddles', 'drum.paddleLength'],
  },
  { tab: 'drum', needs: 'drum', title: 'feel', paths: ['drum.gravity', 'drum.restitution'] },
  { tab: 'drum', needs: 'drum', title: 'method', paths: ['drum.wallTest', 'drum.search'] },
  { tab: 'drum', needs: 'drum', rest: 'drum' },
  { tab: 'flock', needs: 'flock', paths: ['flock.boids', 'flock.maxSpeed', 'flock.predators'] },
  {
    tab: 'flock',
    needs: 'flock',
    title: 'rules',
    paths: ['flock.separation', 'flock.alignment', 'flock.cohesion'],
  },
  { tab: 'flock', needs: 'flock', title: 'goals', paths: ['flock.goals'] },
  { tab: 'flock', needs: 'flock', paths: ['flock.ground'] },
  { tab: 'flock', needs: 'flock', title: 'method', paths: ['flock.search'] },
  { tab: 'flock', needs: 'flock', rest: 'flock' },
  { tab: 'world', title: 'walls', paths: ['walls'] },
  { tab: 'world', title: 'obstacles', paths: ['obstacles'] },
  { tab: 'world', title: 'size', paths: ['width', 'height'] },
  { tab: 'world', title: 'chance', paths: ['seed'] },
  { tab: 'world', rest: '' },
  { tab: 'inside', paths: ['view.grid'] },
  { tab: 'inside', needs: 'drum', title: 'balls', paths: ['view.velocities', 'view.contacts'] },
  { tab: 'inside', needs: 'flock', title: 'birds', paths: ['view.color', 'view.trails'] },
];

/** @param {string} path */
const sectionOf = (path) => (path.includes('.') ? path.split('.')[0] : '');

/** @param {import('./editor.js').Editor} editor */
export function buildSettings(editor) {
  /** @param {import('#bindings/core').FieldDescription} field */
  function controlFor(field) {
    const { form, kind } = field.item ?? field;
    const type = `${form ?? kind}${field.item ? ' list' : ''}`;
    const node = (field.path === 'seed' ? seedControl : CONTROLS[type])(field, editor);
    node.dataset.field = field.path;
    return node;
  }

  byId('page-look').append(paletteCards(editor));
  byId('page-drum').append(sectionSwitch('drum', editor));
  byId('page-flock').append(sectionSwitch('flock', editor));

  const placed = GROUPS.flatMap(({ paths = [] }) => paths);
  const unplaced = editor.fields.filter(({ path }) => !placed.includes(path));
  for (const { tab, title, needs, paths, rest } of GROUPS) {
    const fields =
      paths?.flatMap((path) => editor.fields.filter((field) => field.path === path)) ??
      unplaced.filter(({ path }) => sectionOf(path) === rest);
    if (fields.length === 0) continue;

    const group = make(paths ? 'div' : 'details', { class: 'group' });
    if (!paths) group.append(make('summary', { 'data-text': 'group.more' }));
    if (title) {
      group.dataset.group = title;
      group.append(make('h2', { 'data-text': `group.${title}` }));
    }
    if (needs) group.dataset.needs = needs;
    group.append(...fields.map(controlFor));
    byId(`page-${tab}`).append(group);
  }

  editor.watch((scene) => {
    const { background } = scene.view;
    byId('stage').classList.toggle('clear', background === 'transparent');
    document
      .querySelector('[data-field="view.sky"]')
      ?.toggleAttribute('hidden', background !== 'auto');
    for (const section of /** @type {const} */ (['drum', 'flock'])) {
      for (const node of document.querySelectorAll(`[data-needs="${section}"]`)) {
        node.toggleAttribute('hidden', !scene[section]);
      }
    }
  });
}
