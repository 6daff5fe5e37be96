// The three rules of a flock, each with its own switch.
import { make } from '../../../ui/dom.js';
import { drawing } from '../../../ui/glyphs.js';
import { action, readout } from '../controls.js';
import { addPanel, addStage, onReading, pauseButton } from '../figure.js';
import { number, percent, t, words } from '../text.js';

/** @type {import('#bindings/core').Scene} */
const SCENE = {
  seed: 1,
  width: 880,
  height: 495,
  flock: { boids: 220, maxSpeed: 110, maxForce: 130 },
  view: { color: 'heading' },
};

/** Steps that run at once where the picture is still, so that it shows what the rules lead to. */
const SETTLING = 240;

/** @type {(x: number, y: number, degrees: number) => string} the outline of a bird */
function bird(x, y, degrees) {
  const corner = (/** @type {number} */ turn) => {
    const angle = ((degrees + turn) * Math.PI) / 180;
    return `${x + 6 * Math.cos(angle)} ${y + 6 * Math.sin(angle)}`;
  };
  return `M${corner(0)}L${corner(145)}L${corner(-145)}z`;
}

/** For each rule: the neighbours, the bird that steers, and which way. */
const SKETCHES = {
  separation: {
    others: bird(14, 22, -80) + bird(24, 12, -60) + bird(12, 38, -100),
    self: bird(28, 29, -80),
    steer: 'M35 34l14 9m-7 0h7l-3-6',
  },
  alignment: {
    others: bird(12, 20, -30) + bird(30, 11, -30) + bird(42, 46, -30) + bird(12, 44, -30),
    self: bird(27, 32, -85),
    steer: 'M34 30l15-9m-7 0h7l-3 6',
  },
  cohesion: {
    others: bird(33, 10, -70) + bird(48, 15, -90) + bird(47, 32, -70),
    self: bird(11, 45, -90),
    steer: 'M19 39l17-15m-7 1l7-1l-2 7',
  },
};

/** 1 if all birds fly the same way, and near 0 if none agree. @param {Float32Array} velocities */
function agreement(velocities) {
  let [x, y] = [0, 0];
  for (let at = 0; at < velocities.length; at += 2) {
    const speed = Math.hypot(velocities[at], velocities[at + 1]) || 1;
    x += velocities[at] / speed;
    y += velocities[at + 1] / speed;
  }
  return Math.hypot(x, y) / (velocities.length / 2);
}

/** @type {import('../main.js').Builder} */
export async function rules(figure) {
  const describe = () => t('rulesLabel');
  const { stage, element, simulation } = await addStage(figure, describe, SCENE, { selected: '0' });
  simulation.step(SETTLING);

  const switches = /** @type {const} */ (['separation', 'alignment', 'cohesion']).map((name) => {
    const input = make('input', { type: 'checkbox', role: 'switch', name, checked: '' });
    input.addEventListener('change', () => {
      // `null` is the rule's usual weight.
      element.set({ flock: { [name]: input.checked ? null : 0 } });
      if (element.paused) simulation.step(SETTLING);
    });
    const [title, hint] = [make('b', {}, words(name)), make('small', {}, words(`${name}Hint`))];
    return make('label', {}, drawing(56, SKETCHES[name]), title, input, hint);
  });
  const numbers = readout(['neighborsEach', 'agreement']);
  const scatter = action('scatter', () => element.reset());
  stage.append(pauseButton(element));
  addPanel(figure, make('div', { class: 'switches' }, ...switches), numbers.node, scatter);

  onReading(element, () => {
    numbers.show('neighborsEach', number(simulation.stats().neighbors / simulation.boidCount, 1));
    numbers.show('agreement', percent(agreement(simulation.velocities())));
  });
}
