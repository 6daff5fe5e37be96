// The numbers in the article's section on people: the work of searches, and the flow at a door.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import init, * as engine from '../../dist/garapon.js';
import { FlowMeter, WINDOW_STEPS } from '../../www/pages/learn/flow-meter.js';
import { entrance, measureCapacity, roomScene, wallWithDoor } from '../../www/pages/learn/room.js';
import { countReachablePoints, countSearchVisits } from '../../www/pages/learn/search-work.js';
import { seededRandom } from '../support/random.js';

await init();

const GRID = { x: -20, y: 10, spacing: 8, columns: 16, rows: 12 };
const columnOf = (point) => point % GRID.columns;
const rowOf = (point) => Math.floor(point / GRID.columns);
const between = (a, b) => GRID.spacing * Math.hypot(columnOf(a) - columnOf(b), rowOf(a) - rowOf(b));

/**
 * Runs A* from point 0 over the open points, and returns the distances of those that it visits.
 * It takes the goal last of all points that tie. Without a goal it is Dijkstra's algorithm.
 */
function search(openPoints, goal) {
  const visited = new Map();
  const frontier = new Map([[0, 0]]);
  const priority = ([point, distance]) => {
    if (goal === undefined) return distance;
    return distance + between(point, goal) + (point === goal ? 1e-6 : 0);
  };
  while (frontier.size > 0 && !visited.has(goal)) {
    const [[point, distance]] = [...frontier].sort((a, b) => priority(a) - priority(b));
    frontier.delete(point);
    visited.set(point, distance);
    for (const next of openPoints) {
      const stride = between(point, next);
      if (visited.has(next) || stride > 1.5 * GRID.spacing) continue;
      frontier.set(next, Math.min(frontier.get(next) ?? Infinity, distance + stride));
    }
  }
  return visited;
}

test('the visits that are derived from a field are those of real searches', () => {
  const random = seededRandom(1);
  const points = Array.from({ length: GRID.columns * GRID.rows }, (_, point) => point);
  const openPoints = points.filter((point) => point < 2 || random() > 0.3);
  const reached = search(openPoints);
  const distances = Float32Array.from(points, (point) => reached.get(point) ?? Infinity);
  const field = { ...GRID, distances };
  assert.equal(countReachablePoints(field), reached.size);

  const people = [...reached.keys()].filter((_, index) => index % 12 === 5);
  const searches = people.map((person) => search(openPoints, person));
  const blocked = points.find((point) => !reached.has(point));
  const positions = [...people, blocked].flatMap((point) => [
    GRID.x + GRID.spacing * (columnOf(point) + 0.3),
    GRID.y + GRID.spacing * (rowOf(point) - 0.3),
  ]);
  assert.ok(people.length > 8);
  assert.deepEqual(
    [...countSearchVisits(field, [...positions, Number.NaN, Number.NaN])],
    points.map((point) => searches.filter((visited) => visited.has(point)).length),
  );
});

test('a door passes all who come, up to the capacity that the text quotes', () => {
  const capacity = measureCapacity(engine, 1);
  assert.ok(capacity > 1.5 && capacity < 2.3, `${capacity} people a second`);
  assert.ok(measureCapacity(engine, 2) > 1.5 * capacity);
  for (const rate of [1, 3.5]) {
    const room = roomScene({ walls: wallWithDoor(1), people: 0, spare: 200 });
    const simulation = new engine.Simulation({ ...room, sources: [entrance(rate)] });
    const meter = new FlowMeter();
    simulation.onstep = () => meter.sample(simulation);
    simulation.step(3 * WINDOW_STEPS);
    const { inflow, outflow } = meter.rates();
    assert.ok(Math.abs(inflow - rate) < 0.2, `${inflow} come in`);
    assert.ok(Math.abs(outflow - Math.min(rate, capacity)) < 0.4, `${outflow} go out`);
    simulation.reset();
    simulation.step();
    assert.deepEqual(meter.rates(), { inflow: 0, outflow: 0 });
    simulation.free();
  }
});
