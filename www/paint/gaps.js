// The geometry of a shell with gaps. Angles are in radians, and turn with the drum.
import { TAU } from './shapes.js';

/** @typedef {{ start: number, end: number }} Sector the region between two rays from the centre */

/** Two gaps that are closer than this many degrees meet, and leave no sliver of shell. */
const MEETING_TOLERANCE = 1e-6;
/** A sector with this radius holds the whole shell, in units of the drum's radius. */
const SECTOR_RADIUS = 2;

/**
 * Returns the pieces of shell that are left between the gaps, which may overlap. It returns `null`
 * for a shell that is whole.
 * @param {import('#bindings/core').Gap[]} [gaps]
 * @returns {Sector[] | null}
 */
export function shellPieces(gaps) {
  if (!gaps?.length) return null;
  /**
   * Returns how many degrees it is from one angle onwards to another.
   * @param {number} from
   * @param {number} to
   */
  const ahead = (from, to) => (((to - from + MEETING_TOLERANCE) % 360) + 360) % 360;
  return gaps.flatMap(({ angle, span }) => {
    // A piece starts where a gap ends, unless another gap covers that place.
    const start = angle + span / 2;
    const isCovered = gaps.some((gap) => ahead(gap.angle - gap.span / 2, start) < gap.span);
    if (isCovered) return [];
    const length = Math.min(...gaps.map((gap) => ahead(start, gap.angle - gap.span / 2)));
    return [{ start: (TAU * start) / 360, end: (TAU * (start + length)) / 360 }];
  });
}

/**
 * Runs `paint` with the context clipped to some sectors.
 * @param {CanvasRenderingContext2D} context in units of the drum's radius
 * @param {Sector[] | null} sectors `null` clips nothing
 * @param {() => void} paint
 */
export function withinSectors(context, sectors, paint) {
  context.save();
  if (sectors) {
    context.beginPath();
    for (const { start, end } of sectors) {
      context.moveTo(0, 0);
      context.arc(0, 0, SECTOR_RADIUS, start, end);
    }
    context.clip();
  }
  paint();
  context.restore();
}
