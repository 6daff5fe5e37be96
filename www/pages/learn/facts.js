// The numbers that the article's sentences quote, each taken from a run of the engine.
import { withSimulation } from './measure.js';
import { measureCapacity } from './room.js';
import { formatFixed, formatPixels } from './text.js';

/** @import { Scene } from '#bindings/core' */
/** @import { Engine } from './figure.js' */
/** @typedef {Scene['drum']} DrumSettings */

/**
 * Returns the `octagon` preset with some changes to its drum.
 * @param {Engine} engine
 * @param {DrumSettings} drum
 */
function octagonWith(engine, drum) {
  return engine.preset('octagon', { seed: 1, drum });
}

/**
 * Returns the statistics of a drum's first step.
 * @param {Engine} engine
 * @param {DrumSettings} drum
 */
function firstStepStats(engine, drum) {
  return withSimulation(engine, octagonWith(engine, drum), (simulation) => {
    simulation.step();
    return simulation.stats();
  });
}

/**
 * Returns the distance from a drum's centre to its wall, as its wall test measures it.
 * @param {Engine} engine
 * @param {DrumSettings} drum
 */
function distanceToWall(engine, drum) {
  return withSimulation(engine, octagonWith(engine, drum), (simulation) => {
    const { width, height } = simulation.scene();
    // The probe is a ball of radius 1 that is at rest in the centre.
    return simulation.probeWall(width / 2, height / 2, 0, 0, 1)?.distance ?? Number.NaN;
  });
}

/**
 * Returns how much further from the centre a polygon's circle is than the middle of a side.
 * @param {Engine} engine
 * @param {number} sides
 */
function gapToCircle(engine, sides) {
  const toCircle = distanceToWall(engine, { sides, wallTest: 'circle' });
  const toSide = distanceToWall(engine, { sides, wallTest: 'edges' });
  return toCircle - toSide;
}

/**
 * Returns the text of each fact, by the name of its placeholder in the article's strings.
 * @param {Engine} engine
 */
export function measureFacts(engine) {
  const balls = withSimulation(engine, octagonWith(engine, {}), ({ ballCount }) => ballCount);
  /** @param {DrumSettings} drum */
  const wallTests = (drum) => formatFixed(firstStepStats(engine, drum).wallTests);
  /** @param {DrumSettings} drum */
  const pairTests = (drum) => formatFixed(firstStepStats(engine, drum).pairTests);
  return {
    drumBalls: formatFixed(balls),
    octagonTests: wallTests({}),
    polygonTests: wallTests({ sides: 256 }),
    circleTests: wallTests({ sides: 256, wallTest: 'circle' }),
    octagonGap: formatPixels(gapToCircle(engine, 8)),
    polygonGap: formatPixels(gapToCircle(engine, 256)),
    fewPairs: pairTests({ search: 'all-pairs' }),
    manyPairs: pairTests({ search: 'all-pairs', balls: 10 * balls }),
    narrowDoorFlow: formatFixed(measureCapacity(engine, 1), 1),
    wideDoorFlow: formatFixed(measureCapacity(engine, 2), 1),
  };
}
