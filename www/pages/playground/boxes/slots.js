// The spare slots that sources fill, which have no control of their own. This file needs no DOM.
import { bodiesOf } from './boxes.js';

/** @import { FullScene, Simulation } from '#bindings/core' */
/** @typedef {'balls' | 'boids'} Bodies */

/**
 * For each kind of body: its section, the most slots that the engine allows, and the most spare
 * slots that are added without being asked for, which any device can run.
 */
export const KINDS = /** @type {const} */ ({
  balls: { section: 'drum', maxSlots: 50_000, maxUnasked: 5000 },
  boids: { section: 'flock', maxSlots: 1_000_000, maxUnasked: 20_000 },
});
const BODIES = /** @type {Bodies[]} */ (Object.keys(KINDS));
/** Sources get enough slots to run this long, even if no body leaves. */
const SECONDS_OF_SUPPLY = 60;
/** Slots are added in multiples of this. */
const SLOT_BATCH = 100;

/**
 * Returns how many bodies of a kind a scene starts with, and how many spare slots it has for them.
 * @param {FullScene} scene
 * @param {Bodies} bodies
 */
export function slotsOf(scene, bodies) {
  const initial = (bodies === 'balls' ? scene.drum?.balls : scene.flock?.boids) ?? 0;
  const spare = scene[KINDS[bodies].section]?.spare ?? 0;
  return { initial, spare, total: initial + spare };
}

/**
 * Returns how many bodies of a kind the sources make in a second.
 * @param {FullScene} scene
 * @param {Bodies} bodies
 */
function rateOf(scene, bodies) {
  if (!scene[KINDS[bodies].section]) return 0;
  const sources = scene.sources.filter((source) => bodiesOf(source, scene) === bodies);
  return sources.reduce((sum, { rate }) => sum + rate, 0);
}

/**
 * Returns the slots that a rate fills in `SECONDS_OF_SUPPLY`.
 * @param {number} rate
 */
function supplyFor(rate) {
  return SLOT_BATCH * Math.ceil((rate * SECONDS_OF_SUPPLY) / SLOT_BATCH);
}

/**
 * Returns the spare slots that a scene should have after an edit. They grow by as much as the edit
 * asks more of the sources, so a scene that keeps a fixed number of bodies in circulation is not
 * flooded. They also grow if the edit leaves a source no slot at all.
 * @param {FullScene} after
 * @param {FullScene} before
 * @param {FullScene} beforeDrag the scene before the whole drag, if the edit is part of one
 * @returns {Record<string, number>} the fields that must change, by path
 */
export function spareAfterEdit(after, before, beforeDrag) {
  /** @type {Record<string, number>} */
  const values = {};
  for (const bodies of BODIES) {
    const { section, maxUnasked } = KINDS[bodies];
    const rate = rateOf(after, bodies);
    const { spare, total } = slotsOf(after, bodies);
    const hasLostAllSlots = total === 0 && slotsOf(before, bodies).total > 0;
    if (rate === rateOf(before, bodies) && !hasLostAllSlots) continue;

    // A slider that is dragged up and down again leaves no slots behind.
    const oldSpare = beforeDrag[section]?.spare ?? spare;
    const addedRate = hasLostAllSlots ? rate : rate - rateOf(beforeDrag, bodies);
    const enough = Math.min(oldSpare + supplyFor(addedRate), supplyFor(rate), maxUnasked);
    const wanted = Math.max(oldSpare, enough);
    if (after[section] && wanted !== spare) values[`${section}.spare`] = wanted;
  }
  return values;
}

/**
 * Returns how many slots of a kind there must be for every body that is present to keep its own.
 * @param {Simulation} simulation
 * @param {Bodies} bodies
 */
function slotsInUse(simulation, bodies) {
  const ballsEnd = 2 * simulation.ballCount;
  const all = simulation.positions();
  const positions = bodies === 'balls' ? all.subarray(0, ballsEnd) : all.subarray(ballsEnd);
  return (positions.findLastIndex((coordinate) => !Number.isNaN(coordinate)) + 1) / 2;
}

/**
 * Takes back the slots of a source that an edit removes, as far as they are empty. The other sources
 * would otherwise fill them, and so change the number of bodies that a scene keeps in circulation.
 * @param {FullScene} after
 * @param {FullScene} before
 * @param {Simulation | null | undefined} simulation it still runs the scene `before`
 * @returns {Record<string, number>} the fields that must change, by path
 */
export function spareAfterRemoval(after, before, simulation) {
  /** @type {Record<string, number>} */
  const values = {};
  if (!simulation || after.sources.length >= before.sources.length) return values;
  for (const bodies of BODIES) {
    const rate = rateOf(after, bodies);
    const removedRate = rateOf(before, bodies) - rate;
    if (rate === 0 || removedRate <= 0) continue;
    const { initial, total } = slotsOf(after, bodies);
    const kept = Math.max(total - supplyFor(removedRate), slotsInUse(simulation, bodies), initial);
    if (kept > 0) values[`${KINDS[bodies].section}.spare`] = kept - initial;
  }
  return values;
}

/**
 * Returns the most spare slots that a scene can have beside the bodies that it starts with.
 * @param {FullScene} scene
 * @param {Bodies} bodies
 */
export function maxSpare(scene, bodies) {
  return KINDS[bodies].maxSlots - slotsOf(scene, bodies).initial;
}

/**
 * Returns the change that doubles a scene's slots for a kind of body, as far as the engine allows.
 * @param {FullScene} scene
 * @param {Bodies} bodies
 */
export function moreSlots(scene, bodies) {
  const { spare, total } = slotsOf(scene, bodies);
  const wanted = spare + Math.max(SLOT_BATCH, total);
  return { [`${KINDS[bodies].section}.spare`]: Math.min(wanted, maxSpare(scene, bodies)) };
}
