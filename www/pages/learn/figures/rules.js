// A flock whose three rules can each be switched off.
import { make } from '../../../ui/dom.js';
import { createSvg } from '../../../ui/glyphs.js';
import { makeActionButton, Readout } from '../controls.js';
import { addPanel, addStage, keepReadoutUpdated, makePauseButton } from '../figure.js';
import { formatFixed, formatPercent, t, translatedText } from '../text.js';

/** @import { Scene } from '#bindings/core' */

const RULES = /** @type {const} */ (['separation', 'alignment', 'cohesion']);

/** @type {Scene} */
const SCENE = {
  seed: 1,
  width: 880,
  height: 495,
  flock: { boids: 220, maxSpeed: 110, maxForce: 130 },
  view: { color: 'heading' },
};

/**
 * This many steps are run at once at the start, and after a switch is pressed while the figure is
 * paused, so that the picture shows what the rules lead to.
 */
const SETTLING_STEPS = 240;

/** The side of a rule's square diagram, in the units of its paths. */
const DIAGRAM_SIZE = 56;
/** A bird in a diagram is a triangle whose corners are this far from its centre. */
const BIRD_RADIUS = 6;
/** The angle from a bird's nose to each of its rear corners, in degrees. */
const TAIL_DEGREES = 145;

/**
 * Returns the SVG path of a bird.
 * @param {number} x
 * @param {number} y
 * @param {number} heading in degrees
 */
function birdPath(x, y, heading) {
  /** @param {number} degreesFromNose */
  const corner = (degreesFromNose) => {
    const angle = ((heading + degreesFromNose) * Math.PI) / 180;
    return `${x + BIRD_RADIUS * Math.cos(angle)} ${y + BIRD_RADIUS * Math.sin(angle)}`;
  };
  return `M${corner(0)}L${corner(TAIL_DEGREES)}L${corner(-TAIL_DEGREES)}z`;
}

/**
 * For each rule, the SVG paths of the neighbours, of the bird that steers, and of an arrow that
 * shows which way. The style sheet selects each path by its key.
 */
const DIAGRAMS = {
  separation: {
    others: birdPath(14, 22, -80) + birdPath(24, 12, -60) + birdPath(12, 38, -100),
    self: birdPath(28, 29, -80),
    steer: 'M35 34l14 9m-7 0h7l-3-6',
  },
  alignment: {
    others:
      birdPath(12, 20, -30) + birdPath(30, 11, -30) + birdPath(42, 46, -30) + birdPath(12, 44, -30),
    self: birdPath(27, 32, -85),
    steer: 'M34 30l15-9m-7 0h7l-3 6',
  },
  cohesion: {
    others: birdPath(33, 10, -70) + birdPath(48, 15, -90) + birdPath(47, 32, -70),
    self: birdPath(11, 45, -90),
    steer: 'M19 39l17-15m-7 1l7-1l-2 7',
  },
};

/**
 * Returns the length of the birds' mean heading, which is 1 if they all fly the same way and near 0
 * if they fly in all directions.
 * @param {Float32Array} velocities x and y for each bird
 */
function headingAgreement(velocities) {
  const birdCount = velocities.length / 2;
  let sumX = 0;
  let sumY = 0;
  for (let bird = 0; bird < birdCount; bird++) {
    const x = velocities[2 * bird];
    const y = velocities[2 * bird + 1];
    // A bird at rest has no heading, and must not cause a division by zero.
    const speed = Math.hypot(x, y) || 1;
    sumX += x / speed;
    sumY += y / speed;
  }
  return Math.hypot(sumX, sumY) / birdCount;
}

/**
 * Makes a rule's switch, with its diagram, name and hint. It starts switched on.
 * @param {(typeof RULES)[number]} rule
 * @param {(isOn: boolean) => void} onChange
 */
function makeRuleSwitch(rule, onChange) {
  const input = make('input', { type: 'checkbox', role: 'switch', name: rule, checked: '' });
  input.addEventListener('change', () => onChange(input.checked));
  const title = make('b', {}, translatedText(rule));
  const hint = make('small', {}, translatedText(`${rule}Hint`));
  return make('label', {}, createSvg(DIAGRAM_SIZE, DIAGRAMS[rule]), title, input, hint);
}

/** @param {HTMLElement} figure */
export async function buildRulesFigure(figure) {
  const { stage, element, simulation } = await addStage(figure, {
    scene: SCENE,
    describe: () => t('rulesLabel'),
    attributes: { selected: '0' },
  });
  simulation.step(SETTLING_STEPS);

  const switches = RULES.map((rule) =>
    makeRuleSwitch(rule, (isOn) => {
      // `null` sets the rule's weight back to its default.
      element.set({ flock: { [rule]: isOn ? null : 0 } });
      if (element.paused) simulation.step(SETTLING_STEPS);
    }),
  );
  const readout = new Readout(['neighborsEach', 'agreement']);
  const scatterButton = makeActionButton('scatter', () => element.reset());
  stage.append(makePauseButton(element));
  addPanel(figure, make('div', { class: 'switches' }, ...switches), readout.node, scatterButton);

  keepReadoutUpdated(element, () => {
    const neighborsPerBird = simulation.stats().neighbors / simulation.boidCount;
    readout.show('neighborsEach', formatFixed(neighborsPerBird, 1));
    readout.show('agreement', formatPercent(headingAgreement(simulation.velocities())));
  });
}
