// Three searches of one flock. Left to fly, the own-cell flock would soon differ from the others,
// so one flock flies out of sight and each panel is given its birds.
import { POSE } from '../../../paint/shapes.js';
import { make } from '../../../ui/dom.js';
import { inEachLanguage } from '../../../ui/language.js';
import { cellOf, shadeCells } from '../cells.js';
import { action, readout } from '../controls.js';
import { addPanel, addStage, onPaint, pauseButton } from '../figure.js';
import { number, percent, t, words } from '../text.js';

/** Ten times as wide as a bird can see, so that both lattices have the same cells. */
const WORLD = { seed: 4, width: 400, height: 400 };
const FLOCK = {
  boids: 180,
  maxSpeed: 28,
  maxForce: 22,
  neighborRadius: 40,
  separationRadius: 22,
  separation: 1.8,
};
const METHODS = /** @type {const} */ (['all-pairs', 'own-cell', 'grid']);
/** The counters are read once in this many frames. */
const READING = 12;

/** @param {HTMLElement} row @param {typeof METHODS[number]} search */
async function addSearch(row, search) {
  const numbers = readout(['neighborTests', 'birdFinds', 'birdMisses', 'flockMisses']);
  const card = row.appendChild(make('div', { 'data-search': search }));
  const describe = () => t('searchLabel', { method: t(search) });
  const overlays = search === 'all-pairs' ? '' : 'grid';
  const scene = { ...WORLD, flock: { ...FLOCK, search } };
  const { element, simulation } = await addStage(card, describe, scene, {
    overlays,
    pointer: 'none',
  });
  card.prepend(make('h3', {}, words(search)));
  card.append(numbers.node);
  element.speed = 0;

  onPaint(element, ({ context, dark }) => {
    const grid = simulation.grids().flock;
    if (!grid) return;
    const chosen = Number(element.getAttribute('selected'));
    const cell = cellOf(grid, simulation.poses().subarray(POSE * chosen, POSE * chosen + 2));
    context.globalCompositeOperation = dark ? 'screen' : 'multiply';
    context.fillStyle = dark ? '#263450' : '#fff0b8';
    if (search === 'all-pairs') context.fillRect(0, 0, WORLD.width, WORLD.height);
    else shadeCells(context, grid, cell, { reach: search === 'grid' ? 1 : 0, wrap: true });
  });
  return { element, simulation, numbers };
}

/** @type {import('../main.js').Builder} */
export async function searches(figure, engine) {
  const row = make('div', { class: 'trio' });
  figure.prepend(row);
  const panels = await Promise.all(METHODS.map((search) => addSearch(row, search)));
  const elements = panels.map(({ element }) => element);
  const flock = new engine.Simulation({ ...WORLD, flock: FLOCK });
  flock.step(120);
  let chosen = 0;

  function share() {
    const poses = flock.poses();
    for (const { element, simulation } of panels) {
      for (let bird = 0; bird < FLOCK.boids; bird++) {
        const [x, y, vx, vy] = poses.subarray(POSE * bird, POSE * bird + 4);
        simulation.place(bird, x, y, vx, vy);
      }
      element.redraw();
    }
  }

  /** Lets each panel take one real step from the shared flock, for its counters. */
  function count() {
    share();
    for (const { simulation } of panels) simulation.step();
    share();
    const whole = panels[0].simulation.stats().neighbors;
    for (const { simulation, numbers } of panels) {
      const { neighborTests, neighbors } = simulation.stats();
      const { found, missed } = simulation.neighborsOf(chosen);
      const part = whole - neighbors;
      numbers.show('neighborTests', number(neighborTests));
      numbers.show('birdFinds', number(found.length));
      numbers.show('birdMisses', number(missed.length), missed.length > 0);
      numbers.show('flockMisses', percent(part / (whole || 1)), part > 0);
    }
  }

  /** @param {number} bird */
  function follow(bird) {
    chosen = bird;
    for (const element of elements) element.setAttribute('selected', String(bird));
    count();
  }

  // A panel paints only while it is on screen, and each painting asks for the next move.
  let [request, lastFrame, frames] = [0, 0, 0];
  /** @param {number} now */
  function fly(now) {
    request = 0;
    if (elements[0].paused) return;
    flock.tick(Math.min(now - lastFrame, 50));
    lastFrame = now;
    if (++frames % READING) share();
    else count();
  }

  for (const element of elements) {
    element.addEventListener('paint', () => {
      if (!request) request = requestAnimationFrame(fly);
    });
    element.addEventListener('pause', count);
    element.addEventListener('change', () => {
      flock.reset();
      count();
    });
    element.canvas.addEventListener('click', (event) => {
      const { x, y } = element.toWorld(event);
      follow(flock.boidAt(x, y, WORLD.width) ?? chosen);
    });
  }
  follow(flock.boidAt(WORLD.width / 2, WORLD.height / 2, WORLD.width) ?? 0);
  inEachLanguage(count);
  const another = action('anotherBird', () => follow((chosen + 1) % FLOCK.boids));
  addPanel(figure, pauseButton(...elements), another);
}
