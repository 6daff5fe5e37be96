// The pitch of an impact, as the rate at which its waveform is played. A smaller ball sounds higher.
import { clamp } from '../ui/clamp.js';

/** @import { Impact } from './impacts.js' */

/** A ball of this radius plays a waveform at its own pitch. */
const REFERENCE_RADIUS = 15;
/** A ball counts as at most this many halvings or doublings away from that radius. */
const MAX_HALVINGS = 1.1;

const RATTLE_OCTAVES_PER_HALVING = 0.4;
/** No two knocks on wood are alike, so each is lowered by a random part of this many octaves. */
const RATTLE_SPREAD = 0.2;
/** Each ringing voice widens that spread, so that a dense rattle rumbles and does not hiss. */
const RATTLE_SPREAD_PER_VOICE = 0.7;

/** The semitones of the major pentatonic scale, in which no two notes clash. */
const SCALE = [0, 2, 4, 7, 9];
const DEGREES_PER_HALVING = 4;
/** Notes rise from left to right, as on a keyboard, so that balls of one size still make a tune. */
const DEGREES_PER_SIDE = 3;

/**
 * Returns a number from 0 to 1 that looks random, but is the same whenever the run is repeated.
 * @param {number} seed
 */
export function scatter(seed) {
  return Math.abs(1000 * seed) % 1;
}

/** @param {number} radius */
function halvingsOf(radius) {
  return clamp(Math.log2(REFERENCE_RADIUS / radius), -MAX_HALVINGS, MAX_HALVINGS);
}

/** @param {number} degree of the scale, where 0 is the waveform's own note */
function rateOfDegree(degree) {
  const octave = Math.floor(degree / SCALE.length);
  const semitones = SCALE[degree - octave * SCALE.length];
  return 2 ** (octave + semitones / 12);
}

/**
 * @param {Impact} impact
 * @param {number} voiceCount how many voices are ringing
 */
export function rattleRate({ radius, speed }, voiceCount) {
  const spread = RATTLE_SPREAD + RATTLE_SPREAD_PER_VOICE * voiceCount;
  return 2 ** (RATTLE_OCTAVES_PER_HALVING * halvingsOf(radius) - spread * scatter(speed));
}

/**
 * A note that is sounding gives way to the next free one, towards the middle of the range. Many
 * like impacts then make a chord, where they would otherwise drone.
 * @param {Impact} impact
 * @param {number[]} soundingRates
 */
export function noteRate({ radius, side }, soundingRates) {
  let degree = Math.round(DEGREES_PER_HALVING * halvingsOf(radius) + DEGREES_PER_SIDE * side);
  const direction = degree > 0 ? -1 : 1;
  while (soundingRates.includes(rateOfDegree(degree))) degree += direction;
  return rateOfDegree(degree);
}
