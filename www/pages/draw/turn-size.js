// The "At once" field, which says how many balls a turn draws.
import { maxBallsATurn } from '#bindings/draw';
import { byId } from '../../ui/dom.js';

/** @import { View } from './view.js' */

export class TurnSize {
  #input = byId('at-once', HTMLInputElement);
  /**
   * The organiser's own number, while the field shows the number of voided balls to replace.
   * @type {string | undefined}
   */
  #ownValue;

  constructor() {
    this.#input.max = String(maxBallsATurn());
    this.#input.addEventListener('input', () => {
      this.#ownValue = undefined;
    });
  }

  /**
   * Returns how many balls the next turn draws. If the field is invalid, this has the browser say
   * why, and returns `undefined`.
   * @param {View} view
   */
  read(view) {
    if (view.isBingo) return 1;
    if (!this.#input.reportValidity()) return undefined;
    // A turn never runs on into the next award.
    const openPlaces = view.openPlaces[view.nextRound] ?? Infinity;
    return Math.min(this.#input.valueAsNumber, openPlaces);
  }

  /** Makes the next turn draw one ball for each result that was voided since the last turn. */
  countVoid() {
    const voidsSoFar = this.#ownValue === undefined ? 0 : this.#input.valueAsNumber;
    this.#ownValue ??= this.#input.value;
    this.#input.valueAsNumber = Math.min(voidsSoFar + 1, maxBallsATurn());
  }

  /** Puts the organiser's own number back, once a turn has replaced the voided results. */
  restore() {
    this.#input.value = this.#ownValue ?? this.#input.value;
    this.#ownValue = undefined;
  }
}
