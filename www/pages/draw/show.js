// Runs the show: one action at a time, and each result stored before the drum turns for it.
import { maxBallsATurn } from '#bindings/draw';
import { byId } from '../../ui/dom.js';
import { showCalls } from './bingo.js';
import { Board } from './board.js';
import { Codes } from './codes.js';
import { ask, notify } from './prompts.js';
import { announce, showResults, throwConfetti } from './result.js';
import { Session } from './session.js';
import { Stage } from './stage.js';
import { Refusal, t } from './strings.js';
import { stayAwake } from './tablet.js';
import { isSpent, resultsOf } from './view.js';

/** @import { Result, View } from './view.js' */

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
  if (isSpent(view)) return 'empty';
  return view.drawn === 0 ? 'ready' : 'drawing';
}

/** @param {View} view */
const spentText = (view) => t(view.remaining === 0 ? 'empty' : 'allWon');

/** @param {View | null} [view] */
const lastResults = (view) => (view ? resultsOf(view, view.lastTurn) : []);

/** The audience's value as digits alone, which leave no look-alikes to choose from. */
export function audienceValue() {
  const digits = byId('mix', HTMLInputElement).value.normalize('NFKC').replace(/\s/g, '');
  if (/\D/.test(digits)) throw new Refusal('digitsOnly');
  return digits;
}

export class Show {
  session = new Session(() => this.catchUp());
  /** @type {View | null | undefined} what the audience has seen; during a turn, the session is ahead */
  #shown;
  /** @type {string | undefined} */
  #revision;
  #queue = Promise.resolve();
  #isTurning = false;
  #board = new Board((result) => this.#void(result));
  #codes = new Codes();
  #atOnce = byId('at-once', HTMLInputElement);
  /** @type {string | undefined} the organiser's own number, while the field holds that of the voids */
  #usualAtOnce;
  #sound;
  #stage;

  /** @param {import('./sound.js').Sound} sound */
  constructor(sound) {
    this.#sound = sound;
    this.#stage = new Stage(byId('drum', HTMLCanvasElement), sound, () => this.turn());
    this.#atOnce.max = String(maxBallsATurn());
    this.#atOnce.addEventListener('input', () => {
      this.#usualAtOnce = undefined;
    });
  }

  /** The event's draws as far as the audience has seen them. */
  get seen() {
    const { earlier } = this.session;
    const isEarlier = earlier.some((it) => it.commitment === this.#shown?.commitment);
    return this.#shown && !isEarlier ? [...earlier, this.#shown] : earlier;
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
    if (this.#isTurning || !seen || seen.ended || isSpent(seen)) return;
    if (!seen.isBingo && !this.#atOnce.reportValidity()) return;
    // A turn never runs on into the next award.
    const count = seen.isBingo
      ? 1
      : Math.min(this.#atOnce.valueAsNumber, seen.open[seen.round] ?? Infinity);
    this.#setTurning(true);
    notify(undefined);
    await this.run(async () => {
      // Another tab got in between the press and now.
      if (this.session.view !== seen) return;
      await this.session.change((draw) => {
        // A value that was typed and not yet confirmed was still meant to count.
        if (seen.drawn === 0 && audienceValue()) draw.mix(audienceValue());
        for (let ball = 0; ball < count; ball++) draw.next();
      });
      this.#atOnce.value = this.#usualAtOnce ?? this.#atOnce.value;
      this.#usualAtOnce = undefined;
    });
    this.#setTurning(false);
  }

  /**
   * An award's place is filled again at once. Other voids make the next turn that many balls.
   * @param {Result} result
   */
  async #void({ index, name, award }) {
    this.#sound.wake();
    const values = { number: index + 1, name, award: award ?? '' };
    const [question, yes] = award
      ? [t('askAbsent', values), t('absent')]
      : [t('askVoid', values), t('void')];
    await this.confirm(question, yes, async () => {
      await this.session.change((draw) => {
        draw.void(index);
        if (award) draw.next();
      });
      if (award) return;
      const voids = this.#usualAtOnce === undefined ? 1 : this.#atOnce.valueAsNumber + 1;
      this.#usualAtOnce ??= this.#atOnce.value;
      this.#atOnce.valueAsNumber = Math.min(voids, maxBallsATurn());
    });
  }

  /**
   * Asks, and runs the action only if the event is still as it was when asked about.
   * @param {string} question
   * @param {string} yes
   * @param {() => unknown} action
   * @param {() => void} [saveFirst]
   */
  async confirm(question, yes, action, saveFirst) {
    const { revision } = this.session;
    if (!(await ask(question, yes, saveFirst))) return;
    await this.run(() => {
      if (this.session.revision !== revision) throw new Refusal('behind');
      return action();
    });
  }

  /** Brings the page up to the session, by turning the drum if the session is one turn ahead. */
  async #present() {
    const [before, { view, revision }] = [this.#shown, this.session];
    if (revision === this.#revision) return;
    this.#revision = revision;
    const isSameDraw = before && view && before.commitment === view.commitment;
    const results = lastResults(view);
    const isTurn = isSameDraw && results.length > 0 && view.drawn - before.drawn === results.length;
    if (isTurn) {
      this.#codes.toggle(false);
      this.#setTurning(true);
      await this.#stage.turn(results);
    } else if (!isSameDraw || view.drawn !== before.drawn) {
      this.#stage.fill(view?.remaining);
    }
    if (!isSameDraw || view.drawn > 0) byId('mix-form', HTMLFormElement).reset();
    this.#shown = view;
    this.#isTurning = false;
    this.render();
    stayAwake(Boolean(view && !view.ended));
    if (!isTurn) return;
    announce(results, isSpent(view) ? spentText(view) : '');
    if (!results.some(({ isTop }) => isTop)) return this.#sound.chime();
    this.#sound.bell();
    throwConfetti();
  }

  /** @param {boolean} isTurning */
  #setTurning(isTurning) {
    if (this.#isTurning === isTurning) return;
    this.#isTurning = isTurning;
    this.#renderStage();
  }

  render() {
    const [view, { earlier }] = [this.#shown ?? null, this.session];
    const phase = phaseOf(view);
    document.body.dataset.phase = phase;
    document.body.classList.toggle('bingo', Boolean(view?.isBingo));
    for (const node of document.querySelectorAll('[data-in]')) {
      node.toggleAttribute('hidden', !node.getAttribute('data-in')?.split(' ').includes(phase));
    }
    byId('exports').hidden = !this.seen.some(({ drawn }) => drawn > 0);
    byId('hint').textContent = t(HINTS[phase]);
    byId('left').textContent = t('left', { count: view?.remaining ?? 0 });
    this.#board.render(view, earlier);
    this.#codes.render(view ?? earlier.at(-1));
    showCalls(view);
    this.#renderStage();
  }

  #renderStage() {
    const [view, isTurning] = [this.#shown, this.#isTurning];
    const spent = view && isSpent(view) && spentText(view);
    byId('turn').textContent = isTurning ? t('turning') : spent || t('turn');
    byId('turn').setAttribute('aria-disabled', String(isTurning || Boolean(spent)));
    // While the drum turns for a place that an absent winner left, that is an earlier award.
    const [coming] = isTurning && this.session.view !== view ? lastResults(this.session.view) : [];
    const next = view && !view.ended && !spent ? view.rounds[view.round]?.award : undefined;
    byId('award').hidden = !coming?.award && !next;
    byId('award-name').textContent = coming?.award ?? next ?? '';
    byId('award-when').textContent = t(isTurning ? 'nowDrawing' : 'nextAward');
    byId('award-places').textContent =
      isTurning || !next ? '' : t('places', { count: view?.open[view.round] ?? 0 });
    const onAbsent = view?.ended ? undefined : (/** @type {Result} */ result) => this.#void(result);
    showResults(isTurning ? [] : lastResults(view), { isBingo: view?.isBingo, onAbsent });
  }
}
