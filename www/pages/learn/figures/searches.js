// Three ways to search for neighbours, shown on the same flock. If each panel flew its own flock,
// the one that searches only a bird's own cell would soon differ from the others. So one flock
// flies without being shown, and its birds are copied into each panel.
import { POSE_STRIDE } from '../../../paint/shapes.js';
import { make } from '../../../ui/dom.js';
import { renderOnLanguageChange } from '../../../ui/language.js';
import { cellAt, shadeCells } from '../cells.js';
import { makeActionButton, Readout } from '../controls.js';
import { addPanel, addStage, makePauseButton, onPaint } from '../figure.js';
import { formatFixed, formatPercent, t, translatedText } from '../text.js';

/** @import { Simulation } from '#bindings/core' */
/** @import { Engine, Paint } from '../figure.js' */
/** @typedef {(typeof SEARCHES)[number]} Search */
/** @typedef {Awaited<ReturnType<typeof addSearchPanel>>} SearchPanel */

/** The first of these is exact, and the others are compared with it. */
const SEARCHES = /** @type {const} */ (['all-pairs', 'own-cell', 'grid']);
/** The world is ten times as wide as a bird can see, so that both grids have the same cells. */
const WORLD = { seed: 4, width: 400, height: 400 };
const FLOCK = {
  boids: 180,
  maxSpeed: 28,
  maxForce: 22,
  neighborRadius: 40,
  separationRadius: 22,
  separation: 1.8,
};
/** The flock flies for this many steps before it is first shown. */
const SETTLING_STEPS = 120;
/** The read-outs are updated once in this many frames. */
const FRAMES_PER_READOUT = 12;
/** After a gap between frames, the flock moves on by no more than this. */
const MAX_FRAME_MS = 50;

/**
 * Shades the area in which a bird looks for its neighbours.
 * @param {Paint} paint
 * @param {Simulation} simulation
 * @param {Search} search
 * @param {number} bird
 */
function shadeSearchedArea({ context, dark }, simulation, search, bird) {
  const grid = simulation.grids().flock;
  if (!grid) return;
  context.globalCompositeOperation = dark ? 'screen' : 'multiply';
  context.fillStyle = dark ? '#263450' : '#fff0b8';
  if (search === 'all-pairs') {
    context.fillRect(0, 0, WORLD.width, WORLD.height);
    return;
  }
  const cell = cellAt(grid, simulation.poses().subarray(POSE_STRIDE * bird));
  shadeCells(context, grid, cell, { radius: search === 'grid' ? 1 : 0, wraps: true });
}

/**
 * Adds the picture and the read-out for one search.
 * @param {HTMLElement} parent
 * @param {Search} search
 */
async function addSearchPanel(parent, search) {
  const readout = new Readout(['neighborTests', 'birdFinds', 'birdMisses', 'flockMisses']);
  const card = make('div', { 'data-search': search });
  parent.append(card);
  const { element, simulation } = await addStage(card, {
    scene: { ...WORLD, flock: { ...FLOCK, search } },
    describe: () => t('searchLabel', { method: t(search) }),
    attributes: { overlays: search === 'all-pairs' ? '' : 'grid', pointer: 'none' },
  });
  card.prepend(make('h3', {}, translatedText(search)));
  card.append(readout.node);
  // The panel's birds do not move by themselves, but are placed from the shared flock.
  element.speed = 0;

  onPaint(element, (paint) => {
    shadeSearchedArea(paint, simulation, search, Number(element.getAttribute('selected')));
  });
  return { element, simulation, readout };
}

/** The flock that flies without being shown, and the panels that it is copied into. */
class SharedFlock {
  #flock;
  #panels;
  #selectedBird = 0;
  #isFrameRequested = false;
  #lastFrameTime = 0;
  #frameCount = 0;

  /**
   * @param {Engine} engine
   * @param {SearchPanel[]} panels in the order of `SEARCHES`
   */
  constructor(engine, panels) {
    this.#panels = panels;
    this.#flock = new engine.Simulation({ ...WORLD, flock: FLOCK });
    this.#flock.step(SETTLING_STEPS);
  }

  /**
   * Selects the bird that is nearest to a point of the world.
   * @param {{ x: number, y: number }} point
   */
  selectNearest({ x, y }) {
    this.#select(this.#flock.boidAt(x, y, WORLD.width) ?? this.#selectedBird);
  }

  selectNext() {
    this.#select((this.#selectedBird + 1) % FLOCK.boids);
  }

  reset() {
    this.#flock.reset();
    this.updateReadouts();
  }

  /** Has the flock move in the next frame, unless the panels are paused by then. */
  requestFrame() {
    if (this.#isFrameRequested) return;
    this.#isFrameRequested = true;
    requestAnimationFrame((now) => this.#advance(now));
  }

  /** Has each panel take one real step from the shared flock's state, and shows its counters. */
  updateReadouts() {
    this.#copyToPanels();
    for (const { simulation } of this.#panels) simulation.step();
    // The step has moved each panel's birds, so they are put back.
    this.#copyToPanels();
    const trueNeighbors = this.#panels[0].simulation.stats().neighbors;
    for (const { simulation, readout } of this.#panels) {
      const { neighborTests, neighbors } = simulation.stats();
      const { found, missed } = simulation.neighborsOf(this.#selectedBird);
      const missedByFlock = trueNeighbors - neighbors;
      const missedFraction = missedByFlock / (trueNeighbors || 1);
      readout.show('neighborTests', formatFixed(neighborTests));
      readout.show('birdFinds', formatFixed(found.length));
      readout.show('birdMisses', formatFixed(missed.length), { isAlarming: missed.length > 0 });
      readout.show('flockMisses', formatPercent(missedFraction), { isAlarming: missedByFlock > 0 });
    }
  }

  /** @param {number} bird */
  #select(bird) {
    this.#selectedBird = bird;
    for (const { element } of this.#panels) element.setAttribute('selected', String(bird));
    this.updateReadouts();
  }

  /** @param {number} now */
  #advance(now) {
    this.#isFrameRequested = false;
    if (this.#panels[0].element.paused) return;
    this.#flock.tick(Math.min(now - this.#lastFrameTime, MAX_FRAME_MS));
    this.#lastFrameTime = now;
    this.#frameCount++;
    if (this.#frameCount % FRAMES_PER_READOUT === 0) this.updateReadouts();
    else this.#copyToPanels();
  }

  #copyToPanels() {
    const poses = this.#flock.poses();
    for (const { element, simulation } of this.#panels) {
      for (let bird = 0; bird < FLOCK.boids; bird++) {
        const [x, y, vx, vy] = poses.subarray(POSE_STRIDE * bird);
        simulation.place(bird, x, y, vx, vy);
      }
      element.redraw();
    }
  }
}

/**
 * @param {HTMLElement} figure
 * @param {Engine} engine
 */
export async function buildSearchesFigure(figure, engine) {
  const row = make('div', { class: 'trio' });
  figure.prepend(row);
  const panels = await Promise.all(SEARCHES.map((search) => addSearchPanel(row, search)));
  const elements = panels.map(({ element }) => element);
  const flock = new SharedFlock(engine, panels);

  for (const element of elements) {
    // A panel paints only while it is on screen, so the flock stops when none of them is.
    element.addEventListener('paint', () => flock.requestFrame());
    element.addEventListener('pause', () => flock.updateReadouts());
    element.addEventListener('change', () => flock.reset());
    element.canvas.addEventListener('click', (event) =>
      flock.selectNearest(element.toWorld(event)),
    );
  }
  flock.selectNearest({ x: WORLD.width / 2, y: WORLD.height / 2 });
  renderOnLanguageChange(() => flock.updateReadouts());
  const anotherBirdButton = makeActionButton('anotherBird', () => flock.selectNext());
  addPanel(figure, makePauseButton(...elements), anotherBirdButton);
}
