// What a visitor's run offers for sharing: its tape, and the moments at which a replay may start.
import { gzip, MAX_FRAGMENT_LENGTH } from '../element/gzip.js';
import { DEFAULT_MS_PER_WORK_UNIT } from '../element/pacer.js';
import { replayFragment } from '../element/replay-link.js';
import { gesturesOf, tapeStatus } from '../engine/tape.js';
import { STEPS_PER_SECOND } from '../engine/time.js';
import { t } from './strings.js';
import { formatTime } from './timeline.js';

/** @import { Simulation } from '#bindings/core' */
/** @import { GaraponSim } from '../element/index.ts' */

/**
 * @typedef {object} SharedReplay
 * @property {Uint8Array<ArrayBuffer>} file
 * @property {string} attribute the element's `scene` attribute, or empty if that cannot hold it
 * @property {string} fragment its link's, or empty if it is too long for a link
 * @property {string} warning a sentence if it is slow to open, and otherwise empty
 */

/** A longer address still opens, but mail and chat programs cut it off or refuse it. */
const MAX_LINK_LENGTH = 32_000;
/** A replay starts this long before the first input, so that its viewer sees the scene first. */
const LEAD_STEPS = STEPS_PER_SECOND;
/** The sender is warned of a replay that takes this long to reach its start. */
const SLOW_OPENING_MS = 1500;

/**
 * Returns the step just before a tape's first input, or `undefined` if it has none.
 * @param {Simulation} simulation must be recording
 */
export function stepBeforeFirstInput(simulation) {
  const [firstSpan] = gesturesOf(simulation).spans;
  return firstSpan && Math.max(0, firstSpan[0] - LEAD_STEPS);
}

/**
 * Returns where a replay of this run may start, or `undefined` if the visitor has not played.
 * `moment` is the step on the screen, if the timeline stands in the past.
 * @param {GaraponSim} element
 * @returns {{ input: number, moment: number | undefined } | undefined}
 */
export function replayStarts({ simulation }) {
  const status = tapeStatus(simulation);
  if (!simulation || !status || status.stop === 'force') return undefined;
  const input = stepBeforeFirstInput(simulation);
  if (input === undefined) return undefined;
  const { step } = simulation.stats();
  return { input, moment: step < simulation.tapeLength ? step : undefined };
}

/**
 * Packs a run for sharing.
 * @param {GaraponSim} element must be recording
 * @param {number} startStep
 * @returns {SharedReplay}
 */
export function packReplay(element, startStep) {
  const simulation = /** @type {Simulation} */ (element.simulation);
  const file = gzip(simulation.tape());
  // Base64 is longer than its bytes, so a larger file need not be encoded to be found too long.
  const fragment = file.length < MAX_FRAGMENT_LENGTH ? replayFragment(file, startStep) : '';
  const stepMs = element.metrics.stepMs || simulation.workload() * DEFAULT_MS_PER_WORK_UNIT;
  const openingMs = startStep * stepMs;
  const slowWarning = t('replay.slow', {
    seconds: Math.round(openingMs / 1000),
    time: formatTime(startStep),
  });
  return {
    file,
    attribute: fragment.length <= MAX_FRAGMENT_LENGTH ? fragment : '',
    fragment: fragment.length <= MAX_LINK_LENGTH ? fragment : '',
    warning: openingMs >= SLOW_OPENING_MS ? slowWarning : '',
  };
}

/**
 * Returns a sketch that plays a replay.
 * @param {string} attribute
 */
export function replaySketch(attribute) {
  return `const garapon = document.querySelector('garapon-sim');

// ${t('sketch.replay')}
garapon.scene = '${attribute}';
`;
}
