// Times balls that circulate through a board of pegs against Box2D and Rapier.
import { racePeers } from '../drum/ladder.js';
import * as box2d from './box2d.js';
import * as rapier from './rapier.js';
import { startGarapon } from './scene.js';

/** @typedef {import('../drum/ladder.js').PeerRace & { target: number }} BoardResult */

const TARGET = 6;
const PEERS = [box2d, rapier].map((peer) => ({
  name: peer.NAME,
  efforts: peer.EFFORTS,
  start: peer.create,
  lowestRung: 0,
}));

/**
 * @param {BoardResult} [firstRun] This section's result in the first run.
 * @returns {BoardResult}
 */
export function measure(firstRun) {
  return { target: TARGET, ...racePeers(startGarapon, PEERS, firstRun) };
}
