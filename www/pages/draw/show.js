// Runs the show: one action at a time, and each result stored before the drum turns for it.
import { maxBallsATurn } from '#bindings/draw';
import { byId } from '../../ui/dom.js';
import { Board, resultAt } from './board.js';
import { ask, notify } from './prompts.js';
import { announce, showResults, throwConfetti } from './result.js';
import { Session } from './session.js';
import { Stage } from './stage.js';
import { Refusal, t } from './strings.js';

/** @typedef {import('./session.js').View} View */

const HINTS = /** @type {const} */ ({
  setup: 'hintSetup',
  ready: 'hintTurn',
  drawing: 'hintTurn',
  empty: 'hintEmpty',
  ended: 'hintEnded',
});

/** @param {View | null} view */
function phaseOf(view) {
  if (!view) return 'setup';
  if (view.ended) return 'ended';
  if (view.remaining === 0) return 'empty';
  return view.drawn === 0 ? 'ready' : 'drawing';
}

/** @param {View | null} view */
function lastResults(view) {
  const count = view ? Math.min(view.lastTurn, view.drawn) : 0;
  return view
    ? Array.from({ length: count }, (_, n) => resultAt(view, view.drawn - count + n))
    : [];
}

export class Show {
  session = new Session(() => this.catchUp());
  /** @type {View | null | undefined} what the audience has seen; during a turn, the session is ahead */
  #shown;
  #queue = Promise.resolve();
  #isTurning = false;
  #board = new Board((result) => this.#void(result));
  #atOnce = byId('at-once', HTMLInputElement);
  #sound;
  #stage;

  /** @param {import('./sound.js').Sound} sound */
  constructor(sound) {
    this.#sound = sound;
    this.#stage = new Stage(byId('drum', HTMLCanvasElement), sound, () => this.turn());
    this.#atOnce.max = String(maxBallsATurn());
  }

  /**
   * Runs an action once those before it are over, and then shows where the draw stands.
   * @param {() => unknown} action
   */
  run(action) {
    const step = async () => {
      await Promise.resolve().then(action).catch(notify);
      await this.#present();
    };
    this.#queue = this.#queue.then(step).catch(notify);
    return this.#queue;
  }

  /** Looks for what other tabs have done. */
  catchUp() {
    return this.run(() => this.session.refresh());
  }

  /** A guest's press. Any more are ignored until its result is showing. */
  async turn() {
    this.#sound.wake();
    const seen = this.#shown;
    if (this.#isTurning || !seen || seen.ended || seen.remaining === 0) return;
    if (!this.#atOnce.reportValidity()) return;
    const count = this.#atOnce.valueAsNumber;
    this.#setTurning(true);
    notify(undefined);
    await this.run(() => {
      // Another tab got in between the press and now.
      if (this.session.view !== seen) return;
      return this.session.change((draw) => {
        // A value that was typed and not yet confirmed was still meant to count.
        const value = byId('mix', HTMLInputElement).value.trim();
        if (value && seen.drawn === 0) draw.mix(value);
        for (let ball = 0; ball < count; ball++) draw.next();
      });
    });
    this.#setTurning(false);
  }

  /** @param {import('./board.js').Result} result */
  async #void({ index, name }) {
    const question = t('askVoid', { number: index + 1, name });
    await this.confirm(question, t('void'), () => this.session.change((draw) => draw.void(index)));
  }

  /**
   * Asks, and runs the action only if the draw is still the one that was asked about.
   * @param {string} question
   * @param {string} yes
   * @param {() => unknown} action
   * @param {() => void} [saveFirst]
   */
  async confirm(question, yes, action, saveFirst) {
    const seen = this.session.view;
    if (!(await ask(question, yes, saveFirst))) return;
    await this.run(() => {
      if (this.session.view !== seen) throw new Refusal('behind');
      return action();
    });
  }

  /** Brings the page up to the session, by turning the drum if the session is one turn ahead. */
  async #present() {
    const [before, view] = [this.#shown, this.session.view];
    if (view === before) return;
    const isSameDraw = before && view && before.commitment === view.commitment;
    const results = lastResults(view);
    const isTurn = isSameDraw && results.length > 0 && view.drawn - before.drawn === results.length;
    if (isTurn) {
      this.#setTurning(true);
      await this.#stage.turn(results.map(({ color }) => color));
    } else if (!isSameDraw || view.drawn !== before.drawn) {
      this.#stage.fill(view?.remaining);
    }
    if (!isSameDraw || view.drawn > 0) byId('mix-form', HTMLFormElement).reset();
    this.#shown = view;
    this.#isTurning = false;
    this.render();
    if (!isTurn) return;
    announce(results, view.remaining === 0);
    if (!results.some(({ isTop }) => isTop)) return this.#sound.chime();
    this.#sound.bell();
    throwConfetti();
  }

  /** @param {boolean} isTurning */
  #setTurning(isTurning) {
    this.#isTurning = isTurning;
    this.#renderStage();
  }

  render() {
    const view = this.#shown ?? null;
    const phase = phaseOf(view);
    document.body.dataset.phase = phase;
    for (const node of document.querySelectorAll('[data-in]')) {
      node.toggleAttribute('hidden', !node.getAttribute('data-in')?.split(' ').includes(phase));
    }
    byId('hint').textContent = t(HINTS[phase]);
    byId('left').textContent = t('left', { count: view?.remaining ?? 0 });
    if (view) this.#board.render(view);
    this.#renderStage();
  }

  #renderStage() {
    const isEmpty = this.#shown?.remaining === 0;
    const idle = isEmpty ? 'empty' : 'turn';
    byId('turn').textContent = t(this.#isTurning ? 'turning' : idle);
    byId('turn').setAttribute('aria-disabled', String(this.#isTurning || isEmpty));
    showResults(this.#isTurning ? [] : lastResults(this.#shown ?? null));
  }
}
