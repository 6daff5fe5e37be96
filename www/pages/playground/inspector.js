// Seeing inside: the one ball or boid that is followed.
import { byId, make } from '../../ui/dom.js';
import { choiceRow } from './controls/choices.js';
import { t } from './strings.js';

/** How far from a body a press may land, in CSS pixels. */
const REACH = { ball: 8, boid: 40 };

export class Inspector {
  #editor;
  /** @type {{ kind: 'ball' | 'boid', index: number } | null} counted among its own kind */
  #followed = null;
  #row = choiceRow('follow', ['none', 'ball', 'boid'], (kind) => this.#followAny(kind));

  /** @param {import('./editor.js').Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    byId('figures').after(make('div', { class: 'group' }, this.#row.node));
    editor.watch(() => this.#show());
  }

  /**
   * Follows the body at a point of the world, or none if there is none.
   * @param {{ x: number, y: number, scale: number }} point
   */
  pick({ x, y, scale }) {
    const { simulation } = this.#editor.element;
    const ball = simulation?.ballAt(x, y, Math.min(1e6, REACH.ball / scale));
    this.#follow(ball ?? simulation?.boidAt(x, y, Math.min(1e6, REACH.boid / scale)));
  }

  /** What the followed body is doing, in a sentence. */
  describe() {
    const { simulation } = this.#editor.element;
    if (!simulation || !this.#followed) return '';
    const { kind, index } = this.#followed;
    if (kind === 'ball') {
      const edges = simulation.testedEdges(index).length;
      return edges ? t('follow.edges', { edges }) : t('follow.circle');
    }
    const { found, missed } = simulation.neighborsOf(simulation.ballCount + index);
    return t('follow.neighbors', { found: found.length, missed: missed.length });
  }

  /** @param {string} kind Takes the lowest ball, or the boid nearest to the middle. */
  #followAny(kind) {
    const { element, scene } = this.#editor;
    if (!scene) return;
    const [x, y] = [scene.width / 2, scene.height / 2];
    if (kind === 'ball') this.#follow(element.simulation?.ballAt(x, 2 * y, 1e6));
    else this.#follow(kind === 'boid' ? element.simulation?.boidAt(x, y, 1e6) : undefined);
  }

  /** @param {number | undefined} body its index among all bodies */
  #follow(body) {
    const balls = this.#editor.element.simulation?.ballCount ?? 0;
    if (body === undefined) this.#followed = null;
    else if (body < balls) this.#followed = { kind: 'ball', index: body };
    else this.#followed = { kind: 'boid', index: body - balls };
    this.#show();
  }

  #show() {
    const { element } = this.#editor;
    const { ballCount = 0, boidCount = 0 } = element.simulation ?? {};
    const counts = { ball: ballCount, boid: boidCount };
    if (this.#followed && this.#followed.index >= counts[this.#followed.kind])
      this.#followed = null;

    const { kind = 'none', index = 0 } = this.#followed ?? {};
    if (kind === 'none') element.removeAttribute('selected');
    else element.setAttribute('selected', String(kind === 'ball' ? index : ballCount + index));
    const [, ball, boid] = this.#row.inputs;
    [ball.disabled, boid.disabled] = [ballCount === 0, boidCount === 0];
    this.#row.show(kind);
  }
}
