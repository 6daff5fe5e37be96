// What the element and the pages need of a tape, beyond the public members of `Simulation`. The
// methods that these functions call are in src/wasm/tape.rs. This file needs no DOM.

/** @import { Simulation } from '#bindings/core' */
/**
 * @typedef {object} TapeStatus
 * @property {'' | 'tooLong' | 'tooLarge' | 'force'} stop why the recording has stopped, if it has
 * @property {boolean} isUntouchedReplay whether the tape was loaded, and nobody has taken it over
 * @property {boolean} hasDiverged whether a replay has gone otherwise than the recorded run
 * @property {number} engine the `engineVersion()` that recorded the tape
 * @property {number} replayedChanges how much of `revision` is due to replaying and seeking
 * @property {number} restarts rises whenever the tape gets another start
 * @property {number} snapshotBytes
 */
/**
 * @typedef {object} Gestures what the visitor has done
 * @property {[first: number, last: number][]} spans the steps of each gesture
 * @property {boolean} hasTouches whether any of it was more than a change of settings
 */
/**
 * A tape, and a step on it.
 * @typedef {{ tape: Uint8Array, step: number }} Replay
 */
/**
 * @typedef {object} HiddenMethods
 * @property {() => TapeStatus | null} __tapeStatus
 * @property {() => Gestures} __gestures
 * @property {() => [x: number, y: number] | number | null} __tapePointer
 * @property {() => Replay | null} __takeLostTape
 * @property {(tape: Uint8Array, step: number) => void} __replaceTape
 * @property {() => boolean} __playCall
 * @property {(limit: number) => number} __stepsBeforeCostlyCall
 * @property {(step: number) => number} __jumpTowards
 */

/** The engine refuses a larger tape. */
export const MAX_TAPE_BYTES = 20_000_000;
/** How long a seek may hold the page at a time. */
const SEEK_SLICE_MS = 60;
/** A seek that is shorter than this shows no progress bar. */
export const PROGRESS_DELAY_MS = 400;

/** @param {Simulation} simulation */
const withHidden = (simulation) => /** @type {Simulation & HiddenMethods} */ (simulation);

/**
 * Returns `null` if there is no simulation, or if it is not recording.
 * @param {Simulation | null} simulation
 */
export function tapeStatus(simulation) {
  return simulation && withHidden(simulation).__tapeStatus();
}

/** @param {Simulation} simulation must be recording */
export function gesturesOf(simulation) {
  return withHidden(simulation).__gestures();
}

/**
 * Returns where the recorded pointer is: a point of the world, the angle to which it has turned the
 * crank, or `null` while it is not pressed.
 * @param {Simulation} simulation
 */
export function tapePointer(simulation) {
  return withHidden(simulation).__tapePointer();
}

/**
 * Returns the tape as it was before the latest takeover, with the step of the cut. It does so once.
 * @param {Simulation} simulation
 */
export function takeLostTape(simulation) {
  return withHidden(simulation).__takeLostTape();
}

/**
 * Gives a recording simulation another tape, and leaves it at or before a step of that.
 * @param {Simulation} simulation
 * @param {Replay} replay
 */
export function replaceTape(simulation, { tape, step }) {
  withHidden(simulation).__replaceTape(tape, step);
}

/**
 * Returns how many steps can run, up to `limit`, before `playDueCalls()` is needed again.
 * @param {Simulation} simulation
 * @param {number} limit
 */
export function stepsBeforeCostlyCall(simulation, limit) {
  return withHidden(simulation).__stepsBeforeCostlyCall(limit);
}

/**
 * Makes the logged calls that come before the next step, so that `workload()` describes that step.
 * A tape may hold any number of slow calls, so this stops when its time is up.
 * @param {Simulation} simulation
 * @param {number} deadline in the time of `performance.now()`
 * @returns {boolean} whether all of them were made
 */
export function playDueCalls(simulation, deadline) {
  while (withHidden(simulation).__playCall()) {
    if (performance.now() > deadline) return false;
  }
  return true;
}

/**
 * Does as much of `seek(step)` as leaves the page responsive. Call it again to go on. At the tape's end it
 * also makes the calls that followed the last step, so that the run looks as it was left.
 * @param {Simulation} simulation
 * @param {number} step
 * @param {() => boolean} mayStep is asked before each step
 * @returns {number} the number of steps that remain
 */
export function seekOneSlice(simulation, step, mayStep) {
  const deadline = performance.now() + SEEK_SLICE_MS;
  let remaining = withHidden(simulation).__jumpTowards(step);
  while (remaining > 0 && playDueCalls(simulation, deadline) && mayStep()) {
    remaining--;
    simulation.seek(step - remaining);
    if (performance.now() > deadline) break;
  }
  if (remaining === 0 && step === simulation.tapeLength) playDueCalls(simulation, deadline);
  return remaining;
}
