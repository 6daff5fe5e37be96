// The geometry of the polygon that the balls touch, centred on the origin and in units of the
// drum's radius. Edge `n` runs from vertex `n` to vertex `n + 1`.
import { polar, TAU } from './shapes.js';

/** @import { DrumSettings } from '#bindings/core' */
/** @typedef {Pick<DrumSettings, 'sides'> & Partial<DrumSettings>} DrumShape */
/** @typedef {[number, number]} Point */

/** A regular polygon of more sides than this looks the same as a circle. */
const SIDES_OF_A_CIRCLE = 96;

/**
 * Returns a vertex's position. Its index wraps around, and may be as low as `-sides`.
 * @param {DrumShape} shape
 * @param {number} vertex
 * @param {number} [drumAngle]
 */
export function vertexPosition({ sides, outline = [1] }, vertex, drumAngle = 0) {
  const wrappedVertex = (vertex + sides) % sides;
  return polar(drumAngle + (TAU * vertex) / sides, outline[wrappedVertex % outline.length]);
}

export class DrumOutline {
  /** The vertices from -1 to `sides + 1`, so that callers can look past either end. */
  #vertices;

  /** @param {DrumShape} drum */
  constructor(drum) {
    const { outline = [1] } = drum;
    this.isRegular = outline.every((distance) => distance === 1);
    const isCircle = this.isRegular && (drum.sides === 0 || drum.sides > SIDES_OF_A_CIRCLE);
    const shape = isCircle ? { sides: SIDES_OF_A_CIRCLE } : drum;
    this.sides = shape.sides;
    this.#vertices = Array.from({ length: this.sides + 3 }, (_, index) =>
      vertexPosition(shape, index - 1),
    );

    this.path = new Path2D();
    if (isCircle) {
      this.path.arc(0, 0, 1, 0, TAU);
    } else {
      for (let vertex = 0; vertex < this.sides; vertex++) this.path.lineTo(...this.vertex(vertex));
    }
    this.path.closePath();
  }

  /** @param {number} index from -1 to `sides + 1` */
  vertex(index) {
    return this.#vertices[index + 1];
  }

  /** @param {number} edge */
  edgeLength(edge) {
    const [startX, startY] = this.vertex(edge);
    const [endX, endY] = this.vertex(edge + 1);
    return Math.hypot(endX - startX, endY - startY);
  }

  /**
   * Returns a point on an edge, or beside it.
   * @param {number} edge
   * @param {number} distance from the edge's start
   * @param {number} [outward] the distance from the edge, away from the drum's inside
   * @returns {Point}
   */
  pointOnEdge(edge, distance, outward = 0) {
    const [startX, startY] = this.vertex(edge);
    const [endX, endY] = this.vertex(edge + 1);
    const length = this.edgeLength(edge);
    const dx = (endX - startX) / length;
    const dy = (endY - startY) / length;
    return [startX + distance * dx + outward * dy, startY + distance * dy - outward * dx];
  }

  /**
   * Returns the angle of the outward normal of the line between two vertices.
   * @param {number} from
   * @param {number} to
   */
  normalAngle(from, to) {
    const [startX, startY] = this.vertex(from);
    const [endX, endY] = this.vertex(to);
    return Math.atan2(startX - endX, endY - startY);
  }

  /**
   * Returns the distance from the centre to the outline, in one direction.
   * @param {number} turns the direction, as a fraction of a full turn from the first vertex
   */
  distanceFromCenter(turns) {
    const edge = Math.floor(turns * this.sides);
    const [startX, startY] = this.vertex(edge);
    const [endX, endY] = this.vertex(edge + 1);
    const [rayX, rayY] = polar(TAU * turns, 1);
    // A ray meets a line at cross(start, end) / cross(ray, end - start).
    return (startX * endY - startY * endX) / (rayX * (endY - startY) - rayY * (endX - startX));
  }
}
