// The numbers that the article's sentences quote, each taken from a run of the engine.
import { inspect } from './measure.js';
import { number, pixels } from './text.js';

/** @param {import('./figure.js').Engine} engine */
export function measureFacts(engine) {
  /** @typedef {import('#bindings/core').Scene['drum']} Drum */
  const scene = (/** @type {Drum} */ drum) => engine.preset('octagon', { seed: 1, drum });

  const stats = (/** @type {Drum} */ drum) =>
    inspect(engine, scene(drum), (simulation) => {
      simulation.step();
      return simulation.stats();
    });

  /** How much further from the centre the circle is than the middle of a side. */
  const gap = (/** @type {number} */ sides) => {
    const [round, straight] = /** @type {const} */ (['circle', 'edges']).map((wallTest) =>
      inspect(engine, scene({ sides, wallTest }), (simulation) => {
        const { width, height } = simulation.scene();
        return simulation.probeWall(width / 2, height / 2, 0, 0, 1)?.distance ?? Number.NaN;
      }),
    );
    return pixels(round - straight);
  };

  const balls = inspect(engine, scene({}), (simulation) => simulation.ballCount);
  return {
    drumBalls: number(balls),
    octagonTests: number(stats({}).wallTests),
    polygonTests: number(stats({ sides: 256 }).wallTests),
    circleTests: number(stats({ sides: 256, wallTest: 'circle' }).wallTests),
    octagonGap: gap(8),
    polygonGap: gap(256),
    fewPairs: number(stats({ search: 'all-pairs' }).pairTests),
    manyPairs: number(stats({ search: 'all-pairs', balls: 10 * balls }).pairTests),
  };
}
