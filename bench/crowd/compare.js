// Times a step of walkers against DetourCrowd, and a large crowd against a small one.
import { repeat, timeInTurns } from '../measure.js';
import { startDetour } from './detour.js';
import { makeHall, startGarapon, WARM_UP_STEPS } from './hall.js';
import { raceCrowds } from './quality.js';

/** @import { CrowdRaceResult } from './quality.js' */

/**
 * @typedef {object} CrowdRace
 * @property {string} name
 * @property {CrowdRaceResult} garapon
 * @property {(CrowdRaceResult & { name: string, target?: number })[]} peers
 */

/**
 * @typedef {object} CrowdScale
 * @property {number} smallCrowdNs The time per walker of a step of the small crowd.
 * @property {number} largeCrowdNs
 * @property {number} maxCost The highest acceptable ratio of the two.
 */

/** @typedef {{ races: CrowdRace[], scale: CrowdScale }} CrowdResult */

const SMALL_CROWD = 5000;
const LARGE_CROWD = 100_000;
const MAX_SCALE_COST = 1.3;
const NS_PER_MS = 1e6;

const CASES = [
  { name: 'All one way', isTwoWay: false },
  { name: 'Half each way', isTwoWay: true },
];

const PEERS = [
  { name: 'DetourCrowd, cheapest avoidance', avoids: true, target: 10 },
  { name: 'DetourCrowd, no avoidance', avoids: false },
];

/**
 * @param {(typeof CASES)[number]} crowdCase
 * @returns {CrowdRace}
 */
function measureRace({ name, isTwoWay }) {
  const hall = makeHall(SMALL_CROWD, isTwoWay);
  const peerEngines = PEERS.map((peer) => startDetour(hall, peer.avoids));
  const [garapon, ...results] = raceCrowds([startGarapon(hall), ...peerEngines], hall);
  const peers = PEERS.map(({ name, target }, index) => ({ name, target, ...results[index] }));
  return { name, garapon, peers };
}

/** @returns {CrowdScale} */
function measureScale() {
  const crowds = [SMALL_CROWD, LARGE_CROWD].map((count) => startGarapon(makeHall(count, true)));
  const jobs = crowds.map((crowd) => crowd.step);
  for (const job of jobs) repeat(WARM_UP_STEPS, job);
  const [smallMs, largeMs] = timeInTurns(jobs, { rounds: 15, callsPerTurn: 10 });
  for (const crowd of crowds) crowd.free();
  return {
    smallCrowdNs: (NS_PER_MS * smallMs) / SMALL_CROWD,
    largeCrowdNs: (NS_PER_MS * largeMs) / LARGE_CROWD,
    maxCost: MAX_SCALE_COST,
  };
}

/** @returns {CrowdResult} */
export function measure() {
  return { races: CASES.map(measureRace), scale: measureScale() };
}
