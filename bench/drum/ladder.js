// Races Garapon against peers at equal quality. Each peer has a ladder of efforts, from the cheapest
// up, and runs at the first rung that meets the quality bar.
import { hasSameQuality, passesTrial, race } from './quality.js';

/** @import { Contender, RaceResult } from './quality.js' */
/** @import { Effort } from './scene.js' */

/**
 * @typedef {object} Peer
 * @property {string} name
 * @property {Effort[]} efforts
 * @property {(effort: Effort) => Contender} start
 * @property {number} lowestRung Where the search begins.
 */

/**
 * @typedef {object} PeerRace
 * @property {RaceResult} garapon
 * @property {(RaceResult & { name: string, rung: number, effort: string })[]} peers
 */

/** @param {Effort} effort */
function describeEffort([passes, substeps]) {
  return `${passes} × ${substeps}`;
}

/**
 * The first rung of a peer's ladder that meets the quality bar, or else its last rung.
 * @param {Peer} peer
 */
function findRung({ name, efforts, start, lowestRung }) {
  const lastRung = efforts.length - 1;
  for (let rung = lowestRung; rung < lastRung; rung++) {
    console.error(`    ${name}, ${describeEffort(efforts[rung])}`);
    if (passesTrial(start(efforts[rung]))) return rung;
  }
  return lastRung;
}

/**
 * Times Garapon and the peers in turns.
 * @param {() => Contender} startGarapon
 * @param {Peer[]} peers
 * @param {number[]} rungs The rung of each peer.
 * @returns {PeerRace}
 */
function raceAtRungs(startGarapon, peers, rungs) {
  const efforts = peers.map((peer, index) => peer.efforts[rungs[index]]);
  const contenders = peers.map((peer, index) => peer.start(efforts[index]));
  const [garapon, ...results] = race([startGarapon(), ...contenders]);
  const peerResults = results.map((result, index) => ({
    ...result,
    name: peers[index].name,
    rung: rungs[index],
    effort: describeEffort(efforts[index]),
  }));
  return { garapon, peers: peerResults };
}

/**
 * Finds each peer's rung, and times the engines there.
 *
 * The search takes most of the time, and a deterministic peer always gives it the same answer. So a
 * later run tries the first run's rungs. It keeps them only if every peer's overlaps are exactly
 * those of the first run, and otherwise searches for itself.
 * @param {() => Contender} startGarapon
 * @param {Peer[]} peers
 * @param {PeerRace} [firstRun] The same race in the first run.
 */
export function racePeers(startGarapon, peers, firstRun) {
  if (firstRun) {
    const firstRungs = firstRun.peers.map((peer) => peer.rung);
    const result = raceAtRungs(startGarapon, peers, firstRungs);
    const isReproduced = result.peers.every((peer, index) =>
      hasSameQuality(peer, firstRun.peers[index]),
    );
    if (isReproduced) return result;
  }
  return raceAtRungs(startGarapon, peers, peers.map(findRung));
}
