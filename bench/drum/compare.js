// Times the drum's step against Box2D and Rapier.
import * as box2d from './box2d.js';
import { racePeers } from './ladder.js';
import * as rapier from './rapier.js';
import { makeStart, startGarapon } from './scene.js';

/** @import { Peer, PeerRace } from './ladder.js' */
/** @typedef {PeerRace & { name: string, target?: number }} DrumResult */

const PEERS = [box2d, rapier];

/** The cases without options are one scene with more and more balls. */
const CASES = [
  { name: '500', balls: 500, target: 8 },
  { name: '2,000', balls: 2000, target: 12 },
  { name: '5,000', balls: 5000, target: 13 },
  { name: '2,000 in a deep, still pile', balls: 2000, options: { fill: 0.52, rpm: 0 } },
  {
    name: '2,000 in a star with four paddles',
    balls: 2000,
    target: 8,
    options: { sides: 10, outline: [1, 0.55], paddles: 4 },
  },
];

/**
 * @param {DrumResult[]} [firstRun] This section's results in the first run.
 * @returns {DrumResult[]}
 */
export function measure(firstRun) {
  const bottomRungs = PEERS.map(() => 0);
  let previousRungs = bottomRungs;
  const results = [];
  for (const [index, { name, balls, target, options }] of CASES.entries()) {
    // An effort that failed with fewer balls of the same scene is not tried again.
    const lowestRungs = options ? bottomRungs : previousRungs;
    const start = makeStart(balls, options);
    /** @type {Peer[]} */
    const peers = PEERS.map((peer, peerIndex) => ({
      name: peer.NAME,
      efforts: peer.EFFORTS,
      start: (effort) => peer.create(start, effort),
      lowestRung: lowestRungs[peerIndex],
    }));
    console.error(`  ${name}`);
    const result = racePeers(() => startGarapon(start), peers, firstRun?.[index]);
    previousRungs = result.peers.map((peer) => peer.rung);
    results.push({ name, target, ...result });
  }
  return results;
}
