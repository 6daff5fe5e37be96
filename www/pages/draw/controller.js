// Runs actions on the draw one at a time, and updates the page after each. A result is stored
// before the drum turns for it, so during a turn the session is ahead of what the page shows.
import { byId } from '../../ui/dom.js';
import { readAudienceValue } from './audience.js';
import { renderBingoBoard } from './bingo.js';
import { Board } from './board.js';
import { Codes } from './codes.js';
import { throwConfetti } from './confetti.js';
import { renderPlacard } from './placard.js';
import { askToConfirm, hideNotice, showNotice } from './prompts.js';
import { Session } from './session.js';
import { Stage } from './stage.js';
import { announceResults, renderAward, renderPhase, renderTurnButton } from './status.js';
import { PageError, t } from './strings.js';
import { TurnSize } from './turn-size.js';
import { isExhausted, lastTurnResults } from './view.js';
import { keepScreenAwake } from './wake-lock.js';

/** @import { Question } from './prompts.js' */
/** @import { Sound } from './sound.js' */
/** @import { Result, View } from './view.js' */

export class Controller {
  session = new Session(() => this.refresh());
  /**
   * The current draw as far as the audience has seen it.
   * @type {View | null}
   */
  #shownView = null;
  /**
   * The session's revision that the page shows or is about to show.
   * @type {string | undefined}
   */
  #shownRevision;
  /** Resolves when every action so far has been run and shown. */
  #queue = Promise.resolve();
  #isTurning = false;
  #board = new Board((result) => this.#voidResult(result));
  #codes = new Codes();
  #turnSize = new TurnSize();
  #sound;
  #stage;

  /** @param {Sound} sound */
  constructor(sound) {
    this.#sound = sound;
    this.#stage = new Stage(byId('drum', HTMLCanvasElement), sound, () => this.turn());
  }

  /** The event's draws as far as the audience has seen them, oldest first. */
  get shownDraws() {
    const { earlier } = this.session;
    const shown = this.#shownView;
    if (!shown) return earlier;
    const isAmongEarlier = earlier.some(({ commitment }) => commitment === shown.commitment);
    return isAmongEarlier ? earlier : [...earlier, shown];
  }

  /**
   * Runs an action once those before it are over, and then updates the page. An error is shown in
   * the notice, so the promise never rejects.
   * @param {() => unknown} action
   */
  run(action) {
    const runAndShow = async () => {
      try {
        await action();
      } catch (error) {
        showNotice(error);
      }
      await this.#showSession();
    };
    this.#queue = this.#queue.then(runAndShow).catch(showNotice);
    return this.#queue;
  }

  /**
   * Asks a question, and runs the action if the organiser confirms and the event has not changed
   * since the question was asked.
   * @param {Question} question
   * @param {() => unknown} action
   */
  async confirmAndRun(question, action) {
    const { revision } = this.session;
    if (!(await askToConfirm(question))) return;
    await this.run(() => {
      if (this.session.revision !== revision) throw new PageError('behind');
      return action();
    });
  }

  /** Loads and shows whatever other tabs have done. */
  refresh() {
    return this.run(() => this.session.refresh());
  }

  /** Draws the balls for a guest's press. Further presses are ignored until the results show. */
  async turn() {
    this.#sound.unlock();
    const view = this.#shownView;
    if (this.#isTurning || !view || view.ended || isExhausted(view)) return;
    const ballCount = this.#turnSize.read(view);
    if (ballCount === undefined) return;
    this.#setTurning(true);
    hideNotice();
    await this.run(() => this.#drawBalls(view, ballCount));
    this.#setTurning(false);
  }

  /**
   * @param {View} view the draw as it was shown at the press
   * @param {number} ballCount
   */
  async #drawBalls(view, ballCount) {
    // Another tab may have changed the draw since the press.
    if (this.session.view !== view) return;
    await this.session.changeDraw((draw) => {
      // An audience's value that was typed but not confirmed was still meant to count.
      const unconfirmedValue = view.drawn === 0 ? readAudienceValue() : '';
      if (unconfirmedValue) draw.mix(unconfirmedValue);
      for (let ball = 0; ball < ballCount; ball++) draw.next();
    });
    this.#turnSize.restore();
  }

  /**
   * Voids a result, once the organiser confirms. An award gets another winner at once. Any other
   * result is replaced by the next turn.
   * @param {Result} result
   */
  async #voidResult({ index, name, award }) {
    this.#sound.unlock();
    const number = index + 1;
    const question = award
      ? { text: t('askAbsent', { number, name, award }), confirmLabel: t('absent') }
      : { text: t('askVoid', { number, name }), confirmLabel: t('void') };
    await this.confirmAndRun(question, async () => {
      await this.session.changeDraw((draw) => {
        draw.void(index);
        if (award) draw.next();
      });
      if (!award) this.#turnSize.countVoid();
    });
  }

  /**
   * Brings the page up to date with the session. If the session is exactly one turn ahead, the drum
   * turns first. After any other change in the number of balls, the drum is simply refilled.
   */
  async #showSession() {
    const { view, revision } = this.session;
    if (revision === this.#shownRevision) return;
    this.#shownRevision = revision;

    const previous = this.#shownView;
    const isSameDraw = previous && view && previous.commitment === view.commitment;
    const results = lastTurnResults(view);
    const isOneTurnAhead =
      isSameDraw && results.length > 0 && view.drawn - previous.drawn === results.length;
    if (isOneTurnAhead) {
      this.#codes.setOpen(false);
      this.#setTurning(true);
      await this.#stage.turn(results);
    } else if (!isSameDraw || view.drawn !== previous.drawn) {
      this.#stage.refill(view?.remaining);
    }

    if (!isSameDraw || view.drawn > 0) byId('mix-form', HTMLFormElement).reset();
    this.#shownView = view;
    this.#isTurning = false;
    this.render();
    keepScreenAwake(Boolean(view && !view.ended));
    if (isOneTurnAhead) {
      announceResults(results, view);
      this.#celebrate(results);
    }
  }

  /** @param {Result[]} results */
  #celebrate(results) {
    if (results.some(({ ringsBell }) => ringsBell)) {
      this.#sound.bell();
      throwConfetti();
    } else {
      this.#sound.chime();
    }
  }

  /** @param {boolean} isTurning */
  #setTurning(isTurning) {
    if (this.#isTurning === isTurning) return;
    this.#isTurning = isTurning;
    this.#renderAroundDrum();
  }

  /** Renders all that depends on the draw, as far as the audience has seen it. */
  render() {
    const view = this.#shownView;
    const { earlier } = this.session;
    renderPhase(view);
    byId('exports').hidden = !this.shownDraws.some(({ drawn }) => drawn > 0);
    this.#board.render(view, earlier);
    this.#codes.render(view ?? earlier.at(-1));
    renderBingoBoard(view);
    this.#renderAroundDrum();
  }

  /** Renders the parts that change when the drum starts or stops turning. */
  #renderAroundDrum() {
    const view = this.#shownView;
    const isTurning = this.#isTurning;
    renderTurnButton(view, { isTurning });

    const isSessionAhead = isTurning && this.session.view !== view;
    const incoming = isSessionAhead ? lastTurnResults(this.session.view) : [];
    renderAward(view, { isTurning, incomingAward: incoming[0]?.award });

    renderPlacard(isTurning ? [] : lastTurnResults(view), {
      isBingo: view?.isBingo,
      onAbsent: view?.ended ? undefined : (result) => this.#voidResult(result),
    });
  }
}
