// Turns a flock into a crowd and back. A body radius alone would give birds that stand still, so
// the look, the speed and the goals change with it. This file needs no DOM.
import { hasExit, newGoal } from './goals.js';

/** @import { FlockSettings, FullScene } from '#bindings/core' */

/**
 * What a flock had when it last flew, and a crowd when it last walked.
 * @typedef {Pick<FullScene['view'], 'shape' | 'size' | 'sky'>
 *   & Pick<FlockSettings, 'maxSpeed' | 'predators' | 'ground'> & { hasGoals: boolean }} Flying
 * @typedef {{ bodyRadius: number, maxSpeed: number }} Walking
 */

/** A person with a radius of 0.2 m walks at 1.34 m/s. */
const RADII_PER_SECOND = 6.7;
/** A new walker's radius is at most this fraction of the world's shorter side. */
const MAX_RADIUS_FRACTION = 0.012;
/** New walkers cover at most this share of the ground, which leaves them room to walk. */
const MAX_COVER = 0.12;
/** Walkers get their earlier size back only if they then cover at most this share. */
const MAX_EARLIER_COVER = 0.4;

/** @param {number} value */
const toTwoDigits = (value) => Number(value.toPrecision(2));

/**
 * Returns a size and a speed with which a scene's boids can walk.
 * @param {FullScene} scene
 * @param {FlockSettings} flock
 * @param {Walking} [earlier] what they had when they last walked
 * @returns {Walking}
 */
function suitableWalking({ width, height, drum }, flock, earlier) {
  const area = width * height - (drum?.shell ? Math.PI * drum.radius ** 2 : 0);
  /** @param {number} cover */
  const radiusFor = (cover) => Math.sqrt((cover * area) / (Math.PI * flock.boids));
  if (earlier && earlier.bodyRadius <= radiusFor(MAX_EARLIER_COVER)) return earlier;
  const radius = Math.min(radiusFor(MAX_COVER), MAX_RADIUS_FRACTION * Math.min(width, height));
  return { bodyRadius: toTwoDigits(radius), maxSpeed: toTwoDigits(RADII_PER_SECOND * radius) };
}

/**
 * Returns the fields that change when boids start to walk, by path. Without a goal, they get one.
 * @param {FullScene} scene
 * @param {FlockSettings} flock
 * @param {Walking} [earlier]
 * @returns {Record<string, unknown>}
 */
export function valuesToWalk(scene, flock, earlier) {
  const walking = suitableWalking(scene, flock, earlier);
  const firstGoal = newGoal(hasExit(scene) ? 'exit' : 'wander', scene, [0, 0]);
  return {
    'flock.goals': flock.goals.length > 0 ? flock.goals : [firstGoal],
    'flock.maxSpeed': walking.maxSpeed,
    'flock.predators': 0,
    'flock.ground': false,
    'view.shape': 'person',
    'view.size': 1,
    'view.sky': 'auto',
    'flock.bodyRadius': walking.bodyRadius,
  };
}

/**
 * Returns the fields that change when walkers start to fly, by path.
 * @param {FullScene} scene
 * @param {FlockSettings} flock
 * @param {Flying} [flying]
 * @returns {Record<string, unknown>}
 */
export function valuesToFly({ view }, { goals, maxSpeed, predators, ground }, flying) {
  const hasOnlyFirstGoal = goals.length === 1 && ['exit', 'wander'].includes(goals[0].type);
  return {
    'flock.bodyRadius': 0,
    'flock.goals': flying && !flying.hasGoals && hasOnlyFirstGoal ? [] : goals,
    'flock.maxSpeed': flying?.maxSpeed ?? maxSpeed,
    'flock.predators': flying?.predators ?? predators,
    'flock.ground': flying?.ground ?? ground,
    'view.size': flying?.size ?? view.size,
    'view.sky': flying?.sky ?? view.sky,
    'view.shape': view.shape === 'person' ? (flying?.shape ?? 'bird') : view.shape,
  };
}
