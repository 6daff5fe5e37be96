// Tells one state of a simulation's settings from another. This file needs no DOM.
import { tapeStatus } from '../../engine/tape.js';

/** @import { GaraponSim } from '../../element/index.ts' */

/**
 * @typedef {object} Version
 * @property {GaraponSim['simulation']} simulation
 * @property {number} revision the simulation raises it with each change
 * @property {number} ownRevision leaves out the changes that a replay or a seek made
 */

/**
 * @param {GaraponSim} element
 * @returns {Version}
 */
export function versionOf({ simulation }) {
  const revision = simulation?.revision ?? 0;
  const replayedChanges = tapeStatus(simulation)?.replayedChanges ?? 0;
  return { simulation, revision, ownRevision: revision - replayedChanges };
}

/**
 * @param {Version} version
 * @param {GaraponSim} element
 */
export function isCurrent(version, { simulation }) {
  return version.simulation === simulation && version.revision === (simulation?.revision ?? 0);
}
