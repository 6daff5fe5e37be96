// The Wall tool: a stroke draws one that stands still or turns, or erases those that it touches.
import { paintBarriers } from '../../paint/barriers.js';
import { polar } from '../../paint/shapes.js';
import { byId } from '../../ui/dom.js';
import { listenToDrags } from '../../ui/drag.js';
import { choiceRow } from './controls/choices.js';
import { distance, fromSegment, whole } from './lines.js';
import { drawLine, pointOf } from './pen.js';

/** @import { Wall } from '#bindings/core' */
/** @import { Drag } from '../../ui/drag.js' */

/** In CSS pixels: a drawn wall's thickness, the eraser's reach, and the gap that closes a loop. */
const [THICKNESS, ERASER, LOOP] = [9, 10, 18];

export class WallTool {
  /** What the next stroke does. */
  type = 'still';
  #editor;
  /** The wall that is being drawn. It starts to turn when it is let go. @type {Wall | null} */
  #draft = null;

  /** @param {import('./editor.js').Editor} editor @param {() => void} typeChanged */
  constructor(editor, typeChanged) {
    const { element } = editor;
    this.#editor = editor;
    const row = choiceRow('wall', ['still', 'turning', 'erase'], (type) => {
      this.type = type;
      typeChanged();
    });
    byId('wall-types').append(row.node);
    editor.watch(({ drum }) => {
      row.inputs[1].parentElement?.toggleAttribute('hidden', !drum);
      if (!drum && this.type === 'turning') this.type = 'still';
      row.show(this.type);
    });

    const isInHand = () => element.dataset.tool === 'wall';
    listenToDrags(element.canvas, (press) => {
      if (!isInHand()) return undefined;
      return this.type === 'erase' ? this.#erase(press) : this.#draw(press);
    });
    element.addEventListener('paint', ({ detail: { context } }) => {
      const { scene } = editor;
      if (!scene || !isInHand()) return;
      /** @type {(walls: Wall[], angle: number) => void} */
      const paint = (walls, angle) =>
        paintBarriers(context, { ...scene, obstacles: [], walls }, angle);
      if (this.#draft) paint([this.#draft], 0);
      // Those that are not drawn show faintly, so that they can be erased.
      const unseen = scene.walls.filter((it) => it.hidden || scene.view.hide.includes('obstacles'));
      context.globalAlpha = 0.25;
      paint(
        unseen.map((wall) => ({ ...wall, hidden: false })),
        this.#angle,
      );
      context.globalAlpha = 1;
    });
  }

  get #angle() {
    return this.#editor.element.simulation?.posedAngle() ?? 0;
  }

  get #walls() {
    return this.#editor.scene?.walls ?? [];
  }

  /** Where a point that turns with the drum was at angle 0. @param {number[]} point */
  #unturned([x, y]) {
    const { width = 0, height = 0 } = this.#editor.scene ?? {};
    const [dx, dy] = [x - width / 2, y - height / 2];
    const [across, down] = polar(Math.atan2(dy, dx) - this.#angle, Math.hypot(dx, dy));
    return [width / 2 + across, height / 2 + down];
  }

  /** @type {(press: PointerEvent) => Drag} */
  #draw(press) {
    const [editor, turns] = [this.#editor, this.type === 'turning'];
    const thickness = Math.max(1, whole(THICKNESS / editor.element.toWorld(press).scale));
    return drawLine(editor, press, LOOP, (line, isDone) => {
      this.#draft = line && !isDone ? { ...line, thickness, turns } : null;
      if (!line || !isDone) return;
      const points = turns ? line.points.map((it) => this.#unturned(it).map(whole)) : line.points;
      editor.set('walls', [...this.#walls, { ...line, points, thickness, turns }]);
    });
  }

  /** @type {(press: PointerEvent) => Drag} */
  #erase(press) {
    const [editor, gesture] = [this.#editor, {}];
    const reach = ERASER / editor.element.toWorld(press).scale;
    let last = pointOf(editor, press);
    /** @param {PointerEvent} event */
    const move = (event) => {
      // A quick hand skips many pixels between two events.
      const [from, to] = [last, pointOf(editor, event)];
      const count = Math.ceil(distance(from, to) / reach) + 1;
      const rubbed = Array.from({ length: count }, (_, at) =>
        to.map((end, axis) => end + ((from[axis] - end) * at) / count),
      );
      last = to;
      const kept = this.#walls.filter(
        (wall) => !rubbed.some((it) => gapTo(wall, wall.turns ? this.#unturned(it) : it) < reach),
      );
      if (kept.length < this.#walls.length) editor.set('walls', kept, gesture);
    };
    move(press);
    return { holds: () => true, move };
  }
}

/** @type {(wall: Wall, point: number[]) => number} */
function gapTo({ points, closed, thickness = 0 }, point) {
  const next = (/** @type {number} */ at) => points[at + 1] ?? points[closed ? 0 : at];
  return Math.min(...points.map((from, at) => fromSegment(point, from, next(at)))) - thickness / 2;
}
