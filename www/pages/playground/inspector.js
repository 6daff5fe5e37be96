// The one ball or boid that the visitor follows, to see which tests the engine makes for it.
import { byId, make } from '../../ui/dom.js';
import { choiceRow } from './controls/choices.js';
import { keepUpToDate } from './live.js';
import { notify } from './notices.js';
import { t } from './strings.js';

/** How far from a body a press may land. */
const BALL_REACH_PX = 8;
const BOID_REACH_PX = 40;
/** The longest reach that is passed to the engine, in world units. It covers any world. */
const MAX_REACH = 1e6;

export class Inspector {
  #editor;
  /**
   * The index counts among the bodies of one kind, so a boid stays followed when balls are added.
   * @type {{ kind: 'ball' | 'boid', index: number } | null}
   */
  #followed = null;
  /** Whether a step has begun since the body was chosen. Earlier departures are of other bodies. */
  #hasStepped = false;
  #row = choiceRow('follow', ['none', 'ball', 'boid'], (kind) => this.#followAny(kind));

  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    byId('figures').after(make('div', { class: 'group' }, this.#row.node));
    keepUpToDate(editor, () => this.#update());
    // A source may refill a slot at once, so the departures of every step are read.
    editor.element.addEventListener('step', () => {
      this.#forgetIfDeparted();
      this.#hasStepped = true;
    });
    editor.element.addEventListener('paint', () => this.#forgetIfDeparted());
  }

  /**
   * Follows the body at a point of the world. If there is no body there, nothing is followed.
   * @param {{ x: number, y: number, scale: number }} point
   */
  pick({ x, y, scale }) {
    const { simulation } = this.#editor.element;
    const ballReach = Math.min(MAX_REACH, BALL_REACH_PX / scale);
    const boidReach = Math.min(MAX_REACH, BOID_REACH_PX / scale);
    this.#follow(simulation?.ballAt(x, y, ballReach) ?? simulation?.boidAt(x, y, boidReach));
  }

  /** Returns a sentence about what the followed body is doing. */
  describe() {
    const { simulation } = this.#editor.element;
    if (!simulation || !this.#followed) return '';
    const { kind, index } = this.#followed;
    if (kind === 'ball') {
      if (!this.#editor.scene?.drum?.shell) return t('follow.noShell');
      const edges = simulation.testedEdges(index).length;
      return edges ? t('follow.edges', { edges }) : t('follow.circle');
    }
    const { found, missed } = simulation.neighborsOf(simulation.ballCount + index);
    return t('follow.neighbors', { found: found.length, missed: missed.length });
  }

  /**
   * Follows the lowest ball, or the boid that is nearest to the middle, or nothing.
   * @param {string} kind `ball`, `boid` or `none`
   */
  #followAny(kind) {
    const { scene } = this.#editor;
    if (!scene) return;
    const { simulation } = this.#editor.element;
    const { width, height } = scene;
    if (kind === 'ball') this.#follow(simulation?.ballAt(width / 2, height, MAX_REACH));
    else if (kind === 'boid') this.#follow(simulation?.boidAt(width / 2, height / 2, MAX_REACH));
    else this.#follow(undefined);
  }

  /** @param {number | undefined} body its index among all bodies, of which the balls come first */
  #follow(body) {
    const ballCount = this.#editor.element.simulation?.ballCount ?? 0;
    if (body === undefined) this.#followed = null;
    else if (body < ballCount) this.#followed = { kind: 'ball', index: body };
    else this.#followed = { kind: 'boid', index: body - ballCount };
    this.#hasStepped = false;
    this.#update();
  }

  /** The followed body's index among all bodies. */
  get #body() {
    const { ballCount = 0 } = this.#editor.element.simulation ?? {};
    if (!this.#followed) return undefined;
    return this.#followed.index + (this.#followed.kind === 'ball' ? 0 : ballCount);
  }

  #forgetIfDeparted() {
    if (!this.#followed || !this.#hasStepped) return;
    const departures = this.#editor.element.simulation?.departures();
    const departure = departures?.find(({ body }) => body === this.#body);
    if (!departure) return;
    this.#follow(undefined);
    const { sink } = departure;
    notify(() => (sink < 0 ? t('follow.left') : t('follow.taken', { number: sink + 1 })), 'info');
  }

  /** Whether the followed body still has a slot, and is in it. */
  get #isPresent() {
    const { simulation } = this.#editor.element;
    const body = this.#body;
    if (!simulation || !this.#followed || body === undefined) return false;
    const { kind, index } = this.#followed;
    const slotCount = kind === 'ball' ? simulation.ballCount : simulation.boidCount;
    return index < slotCount && !Number.isNaN(simulation.positions()[2 * body]);
  }

  /** Forgets a body that is gone, and shows the followed one in the picture and in the panel. */
  #update() {
    const { element } = this.#editor;
    if (!this.#isPresent) this.#followed = null;
    if (this.#followed) element.setAttribute('selected', String(this.#body));
    else element.removeAttribute('selected');

    const stats = element.simulation?.stats();
    const [, ballChoice, boidChoice] = this.#row.inputs;
    ballChoice.disabled = !stats?.balls;
    boidChoice.disabled = !stats?.boids;
    this.#row.show(this.#followed?.kind ?? 'none');
  }
}
