// Overlays that show how the simulation works. Each needs a context that is in the world's units.
import { headingOf } from './boids.js';
import { vertexPosition } from './drum-outline.js';
import { hasWalkers, isOpen } from './scene-parts.js';
import {
  fillCircle,
  isPresent,
  POSE_STRIDE,
  POSE_VX,
  POSE_VY,
  POSE_X,
  POSE_Y,
  stroke,
  traceCircle,
  tracePolyline,
} from './shapes.js';
import { HIGHLIGHT } from './theme.js';

/** @import { DrumSettings } from '#bindings/core' */
/** @import { Frame } from './painter.js' */

/** More lines than this would cost more than they show, so only a sample is drawn. */
const MAX_LINES = 6000;

/** A velocity line ends where its ball would be this many seconds later. */
const VELOCITY_LINE_SECONDS = 0.25;
/** A velocity line is at most this many times as long as the largest ball's radius. */
const MAX_VELOCITY_LINE_RADII = 6;
/** With more balls than this, the velocity lines are thin and have no dark outline. */
const MAX_BALLS_FOR_BOLD_LINES = 400;

/** `Simulation.contacts()` lists each contact as x0, y0, x1, y1 and load. */
const VALUES_PER_CONTACT = 5;
const CONTACT_LOAD = 4;

/**
 * At most this many lines are drawn from a selected ball to the edges that it is tested against.
 */
const MAX_SPOKES = 256;
/** More spokes than this are drawn fainter. */
const MAX_BOLD_SPOKES = 64;

/** @param {Frame} frame */
export function paintVelocities({ context, simulation, scene, stats, pixel, theme }) {
  const count = stats.balls;
  const maxLength = MAX_VELOCITY_LINE_RADII * (scene.drum?.ballRadius[1] ?? 0);
  const poses = simulation.poses(false);
  const stride = Math.ceil(count / MAX_LINES);
  const end = simulation.ballCount * POSE_STRIDE;
  let ballsSeen = 0;
  context.beginPath();
  for (let offset = 0; offset < end; offset += POSE_STRIDE) {
    if (!isPresent(poses, offset)) continue;
    ballsSeen++;
    if (ballsSeen % stride !== 0) continue;
    const x = poses[offset + POSE_X];
    const y = poses[offset + POSE_Y];
    const vx = poses[offset + POSE_VX];
    const vy = poses[offset + POSE_VY];
    const seconds = Math.min(VELOCITY_LINE_SECONDS, maxLength / Math.hypot(vx, vy));
    context.moveTo(x, y);
    context.lineTo(x + seconds * vx, y + seconds * vy);
  }
  if (count <= MAX_BALLS_FOR_BOLD_LINES) {
    stroke(context, 3.2 * pixel, '#1c0e06aa');
    stroke(context, 1.6 * pixel, '#fff');
  } else {
    stroke(context, 0.7 * pixel, scene.drum?.shell ? '#fff' : theme.ink);
  }
}

/**
 * Paints the cells of the grid in which the balls or the boids search for their neighbours.
 * @param {Frame} frame
 * @param {'drum' | 'flock'} owner
 */
export function paintGrid({ context, simulation, scene, pixel, theme }, owner) {
  const grid = simulation.grids()[owner];
  if (!grid?.columns) return;
  const { x, y, width, height, columns, rows } = grid;
  context.beginPath();
  for (let column = 0; column <= columns; column++) {
    const lineX = x + (width * column) / columns;
    context.moveTo(lineX, y);
    context.lineTo(lineX, y + height);
  }
  for (let row = 0; row <= rows; row++) {
    const lineY = y + (height * row) / rows;
    context.moveTo(x, lineY);
    context.lineTo(x + width, lineY);
  }
  const cellWidth = width / columns;
  const lineWidth = Math.min(pixel, cellWidth / 6);
  // The grid of an open scene must show both on the drum's dark panel and on the sky.
  const ballGridColor = isOpen(scene) ? '#99999977' : '#ffffff55';
  stroke(context, lineWidth, owner === 'drum' ? ballGridColor : `${theme.ink}30`);
}

/**
 * Paints the force chains: the heavier a contact's load, the wider its line.
 * @param {Frame} frame
 */
export function paintContacts({ context, simulation, scene, pixel }) {
  const contacts = simulation.contacts();
  const count = contacts.length / VALUES_PER_CONTACT;
  let meanLoad = 0;
  for (let offset = 0; offset < contacts.length; offset += VALUES_PER_CONTACT) {
    meanLoad += contacts[offset + CONTACT_LOAD] / count;
  }
  // Where there are too many contacts to draw, the lightest ones are left out.
  const minLoad = count > MAX_LINES ? (meanLoad * count) / MAX_LINES / 2 : 0;

  // The paths hold the loads below the mean, those below twice the mean, and the rest.
  const paths = [new Path2D(), new Path2D(), new Path2D()];
  for (let offset = 0; offset < contacts.length; offset += VALUES_PER_CONTACT) {
    const load = contacts[offset + CONTACT_LOAD];
    if (load < minLoad) continue;
    const path = paths[Math.min(paths.length - 1, Math.floor(load / meanLoad))];
    path.moveTo(contacts[offset], contacts[offset + 1]);
    path.lineTo(contacts[offset + 2], contacts[offset + 3]);
  }

  const minBallRadius = scene.drum?.ballRadius[0] ?? 0;
  const minLineWidth = Math.min(1.5 * pixel, 0.35 * minBallRadius);
  context.strokeStyle = '#1a0a04';
  for (const [index, path] of paths.entries()) {
    context.lineWidth = minLineWidth * (1 + index);
    context.stroke(path);
  }
}

/**
 * Returns the radius of the circle that a ball is tested against, or `null` if there is none.
 * @param {DrumSettings} drum
 */
function testedCircleRadius({ sides, radius, wallTest, outline, shell }) {
  if (!shell) return null;
  if (wallTest === 'circle' || sides === 0) return radius;
  if (wallTest !== 'sector') return null;
  // For an irregular outline with few sides, the engine's inscribed circle is a little smaller.
  return radius * Math.min(Math.cos(Math.PI / sides), ...outline);
}

/**
 * Highlights a ball, and the edges or the circle that it is tested against.
 * @param {Frame} frame
 * @param {number} ball
 */
export function paintSelectedBall({ context, simulation, scene, pixel }, ball) {
  const { drum } = scene;
  if (!drum || !isPresent(simulation.poses(false), POSE_STRIDE * ball)) return;
  const centerX = scene.width / 2;
  const centerY = scene.height / 2;
  const drumAngle = simulation.posedAngle();
  const testedEdges = simulation.testedEdges(ball);
  const ballRadius = simulation.radii()[ball];
  const [ballX, ballY] = simulation.poses(false).subarray(POSE_STRIDE * ball);

  /**
   * @param {number} vertex
   * @returns {[number, number]}
   */
  const vertexInWorld = (vertex) => {
    const [x, y] = vertexPosition(drum, vertex, drumAngle);
    return [centerX + drum.radius * x, centerY + drum.radius * y];
  };

  const stride = Math.ceil(testedEdges.length / MAX_SPOKES);
  const drawnEdges = testedEdges.filter((_, index) => index % stride === 0);
  const spokeColor = drawnEdges.length > MAX_BOLD_SPOKES ? `${HIGHLIGHT}66` : `${HIGHLIGHT}99`;
  for (const edge of drawnEdges) {
    const [startX, startY] = vertexInWorld(edge);
    const [endX, endY] = vertexInWorld(edge + 1);
    tracePolyline(context, [ballX, ballY, (startX + endX) / 2, (startY + endY) / 2]);
    stroke(context, pixel, spokeColor);
  }

  const circleRadius = testedCircleRadius(drum);
  if (circleRadius !== null) {
    const isOnlyTest = testedEdges.length === 0;
    traceCircle(context, centerX, centerY, circleRadius);
    stroke(context, (isOnlyTest ? 2.5 : 1) * pixel, HIGHLIGHT);
  }

  context.beginPath();
  for (const edge of drawnEdges) {
    context.moveTo(...vertexInWorld(edge));
    context.lineTo(...vertexInWorld(edge + stride));
  }
  stroke(context, 4 * pixel, HIGHLIGHT);

  traceCircle(context, ballX, ballY, ballRadius + 2 * pixel);
  stroke(context, 2.5 * pixel, HIGHLIGHT);
}

/**
 * Highlights a boid and its field of view, out to its two radii. A line leads to each neighbour that its search finds, and a
 * ring marks each one that the search misses.
 * @param {Frame} frame
 * @param {number} boid its index among all bodies
 */
export function paintSelectedBoid({ context, simulation, scene, pixel, theme }, boid) {
  if (!scene.flock) return;
  const { found, missed } = simulation.neighborsOf(boid);
  const poses = simulation.poses();
  const [x, y, vx, vy] = poses.subarray(POSE_STRIDE * boid);
  const wraps = scene.flock.edges === 'wrap';

  /**
   * Returns where the boid sees a neighbour, which may be past the edge of a world that wraps.
   * @param {number} neighbor
   * @returns {[number, number]}
   */
  const apparentPosition = (neighbor) => {
    const [neighborX, neighborY] = poses.subarray(POSE_STRIDE * neighbor);
    if (!wraps) return [neighborX, neighborY];
    return [
      neighborX - scene.width * Math.round((neighborX - x) / scene.width),
      neighborY - scene.height * Math.round((neighborY - y) / scene.height),
    ];
  };

  const heading = headingOf(poses, POSE_STRIDE * boid, hasWalkers(scene));
  const seesAllRound = scene.flock.fieldOfView === 360 || (vx === 0 && vy === 0);
  const halfAngle = seesAllRound ? Math.PI : (Math.PI * scene.flock.fieldOfView) / 360;
  for (const radius of [scene.flock.neighborRadius, scene.flock.separationRadius]) {
    context.beginPath();
    context.arc(x, y, radius, heading - halfAngle, heading + halfAngle);
    if (!seesAllRound) context.lineTo(x, y);
    context.closePath();
    context.fillStyle = `${theme.ink}14`;
    context.fill();
    stroke(context, pixel, `${theme.ink}88`);
  }
  context.beginPath();
  for (const neighbor of found.slice(0, MAX_LINES)) {
    context.moveTo(x, y);
    context.lineTo(...apparentPosition(neighbor));
  }
  stroke(context, 1.2 * pixel, theme.ink);
  for (const neighbor of missed.slice(0, MAX_LINES)) {
    traceCircle(context, ...apparentPosition(neighbor), 7 * pixel);
    stroke(context, 2 * pixel, theme.mark);
  }
  fillCircle(context, x, y, 4 * pixel, theme.mark);
}
