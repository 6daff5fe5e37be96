// Two figures of one ball and one wall: how an overlap is detected, and how the engine responds.
// Their numbers and arrows all come from the engine's `probeWall`.
import {
  arrow,
  ball,
  dashed,
  diagramColors,
  label,
  line,
  offsetPoint,
  ring,
} from '../../../paint/diagram.js';
import { fillCircle } from '../../../paint/shapes.js';
import { makeRestitutionSlider, Readout } from '../controls.js';
import { addPanel } from '../figure.js';
import { formatFixed, formatPixels, formatSpeed, t, UNKNOWN } from '../text.js';
import {
  addWallCloseUp,
  BALL_RADIUS,
  BALL_VELOCITY,
  INITIAL_RESTITUTION,
} from './wall-close-up.js';

/** @import { Point } from '../../../paint/diagram.js' */
/** @import { Paint } from '../figure.js' */
/** @import { Probe } from './wall-close-up.js' */

/** An arrow shows how far its velocity would carry the ball in this time. */
const ARROW_SECONDS = 0.62;
const NORMAL_ARROW_LENGTH = 72;
/** If the ball is further right than this, the label for t goes on its left to stay in view. */
const MAX_X_FOR_LABEL_ON_RIGHT = 60;

// These are the directions in which lines and labels are placed.
/** @type {Point} */
const LEFT = [-1, 0];
/** @type {Point} */
const RIGHT = [1, 0];
/** @type {Point} */
const UP_LEFT = [-0.8, -0.6];
/** @type {Point} */
const UP_RIGHT = [0.8, -0.8];

/** @param {Probe} probe */
function overlapsWall({ distance }) {
  return distance < BALL_RADIUS;
}

/**
 * Returns the point of the wall that is nearest to the ball.
 * @param {Probe} probe
 */
function nearestWallPoint({ center, normal, distance }) {
  return offsetPoint(center, normal, distance);
}

/**
 * Returns the component of a vector along the wall's normal, which points into the wall.
 * @param {Point} vector
 * @param {Probe} probe
 */
function normalComponent([x, y], { normal }) {
  return x * normal[0] + y * normal[1];
}

/**
 * @param {Paint} paint
 * @param {Probe} probe
 */
function paintNormal(paint, probe) {
  const color = diagramColors(paint).normal;
  const base = nearestWallPoint(probe);
  const tip = offsetPoint(base, probe.normal, NORMAL_ARROW_LENGTH);
  arrow(paint, base, tip, color);
  label(paint, 'n', offsetPoint(tip, LEFT, 18 * paint.pixel), color);
}

/**
 * Paints the ball with its radius r, its distance from the wall, and their ratio t.
 * @param {Paint} paint
 * @param {Probe} probe
 */
function paintDetection(paint, probe) {
  const { context, pixel } = paint;
  const { center, normal, distance } = probe;
  const { ink, alarm } = diagramColors(paint);
  const overlaps = overlapsWall(probe);

  // The wall shows through the ball where they overlap.
  context.globalAlpha = 0.85;
  ball(paint, center, BALL_RADIUS, overlaps ? 'red' : 'blue');
  context.globalAlpha = 1;
  line(paint, center, offsetPoint(center, UP_LEFT, BALL_RADIUS), '#fff');
  label(paint, 'r', offsetPoint(center, UP_LEFT, BALL_RADIUS + 12 * pixel), ink);

  line(paint, center, nearestWallPoint(probe), ink);
  fillCircle(context, ...center, 3.5 * pixel, ink);
  paintNormal(paint, probe);
  const gapFitsLabel = distance > BALL_RADIUS + 24 * pixel;
  if (gapFitsLabel) {
    const middleOfGap = offsetPoint(center, normal, (distance + BALL_RADIUS) / 2);
    label(paint, t('distance'), offsetPoint(middleOfGap, LEFT, 40 * pixel), ink);
  }

  const side = center[0] > MAX_X_FOR_LABEL_ON_RIGHT ? LEFT : RIGHT;
  const ratioText = `t = ${formatFixed(distance / BALL_RADIUS, 2)}`;
  label(
    paint,
    ratioText,
    offsetPoint(center, side, BALL_RADIUS + 42 * pixel),
    overlaps ? alarm : ink,
  );
}

/**
 * Paints the ball where the engine puts it, with its new velocity. If it overlapped the wall, a
 * dashed outline shows where it was and how it arrived.
 * @param {Paint} paint
 * @param {Probe} probe
 */
function paintResponse(paint, probe) {
  const { center, position, velocity } = probe;
  const { ink, normal: normalColor } = diagramColors(paint);
  const overlaps = overlapsWall(probe);
  ball(paint, position, BALL_RADIUS, overlaps ? 'red' : 'blue');
  paintNormal(paint, probe);
  if (overlaps) {
    dashed(paint, () => {
      ring(paint, center, BALL_RADIUS, ink);
      arrow(paint, offsetPoint(center, BALL_VELOCITY, -ARROW_SECONDS), center, ink);
    });
    arrow(paint, center, position, normalColor);
  }
  const tip = offsetPoint(position, velocity, ARROW_SECONDS);
  arrow(paint, position, tip, ink);
  label(paint, 'v', offsetPoint(tip, UP_RIGHT, 14 * paint.pixel), ink);
}

/**
 * Builds the figure that shows how an overlap with the wall is detected.
 * @param {HTMLElement} figure
 */
export async function buildProbeFigure(figure) {
  const readout = new Readout(['distance', 'radius', 'ratio', 'verdict']);
  addPanel(figure, readout.node);
  // Unlike the other read-outs, this one changes only when the reader moves the ball.
  readout.node.setAttribute('aria-live', 'polite');

  await addWallCloseUp(figure, {
    description: 'probeLabel',
    start: [-30, -85],
    draw: paintDetection,
    onUpdate: (probe) => {
      const overlaps = overlapsWall(probe);
      const style = { isAlarming: overlaps };
      readout.show('distance', formatPixels(probe.distance, 0));
      readout.show('radius', formatPixels(BALL_RADIUS));
      readout.show('ratio', formatFixed(probe.distance / BALL_RADIUS, 2), style);
      readout.show('verdict', t(overlaps ? 'overlapping' : 'clear'), style);
    },
  });
}

/**
 * Builds the figure that shows how the ball is pushed out of the wall and its velocity reflected.
 * @param {HTMLElement} figure
 */
export async function buildResponseFigure(figure) {
  const readout = new Readout(['pushedBack', 'speedIn', 'speedOut']);
  const element = await addWallCloseUp(figure, {
    description: 'responseLabel',
    start: [-20, 50],
    draw: paintResponse,
    onUpdate: (probe) => {
      const overlaps = overlapsWall(probe);
      const pushedBack =
        normalComponent(probe.center, probe) - normalComponent(probe.position, probe);
      const speedIn = normalComponent(BALL_VELOCITY, probe);
      const speedOut = -normalComponent(probe.velocity, probe);
      readout.show('pushedBack', formatPixels(pushedBack, 0));
      readout.show('speedIn', overlaps ? formatSpeed(speedIn) : t('noImpact'));
      readout.show('speedOut', overlaps ? formatSpeed(speedOut) : UNKNOWN);
    },
  });
  const restitutionSlider = makeRestitutionSlider(INITIAL_RESTITUTION, (wallRestitution) => {
    element.set({ drum: { wallRestitution } });
  });
  addPanel(figure, restitutionSlider, readout.node);
}
