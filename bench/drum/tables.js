// The tables of the sections in which balls must meet the quality bar.
import {
  choiceCell,
  costCell,
  formatPercent,
  groupByCase,
  median,
  medianOf,
  medianWithRange,
  qualityNote,
  speedUpCell,
} from '../aggregate.js';
import { table } from '../markdown.js';

/** @import { Cell } from '../markdown.js' */
/** @import { SectionResults } from '../sections.js' */
/** @import { PeerRace } from './ladder.js' */
/** @import { Flow, RaceResult } from './quality.js' */

/** A peer whose flow differs from Garapon's by a larger share is not doing the same work. */
const MAX_FLOW_DIFFERENCE = 0.1;

const RACE_HEADER = [
  'Engine, searches × substeps',
  'ms per step',
  'Mean overlap',
  '99th percentile',
  'Escaped',
];
const SPEED_UP_HEADER = 'Speed-up over the faster peer';

/**
 * One engine's time and overlap.
 * @param {RaceResult[]} runs
 */
function raceCells(runs) {
  return [
    medianOf(runs, 'ms'),
    formatPercent(medianOf(runs, 'meanOverlap')),
    formatPercent(medianOf(runs, 'p99Overlap')),
    medianWithRange(runs.map((run) => run.escaped)),
  ];
}

/**
 * The rows of one race: Garapon's, and then one for each peer.
 * @param {(PeerRace & { target?: number })[]} runs That race's result from each run.
 * @param {(runs: RaceResult[]) => Cell[]} engineCells
 */
function raceRows(runs, engineCells) {
  const garapon = runs.map((run) => run.garapon);
  const ratios = runs.map((run) => Math.min(...run.peers.map((peer) => peer.ms)) / run.garapon.ms);
  const verdict = qualityNote(garapon) || speedUpCell(ratios, runs[0].target);
  const peerRows = groupByCase(runs.map((run) => run.peers)).map((peerRuns) => {
    const effort = choiceCell(peerRuns.map((run) => run.effort));
    return [`${peerRuns[0].name}, ${effort}`, ...engineCells(peerRuns), qualityNote(peerRuns)];
  });
  return [['Garapon', ...engineCells(garapon), verdict], ...peerRows];
}

/** @param {SectionResults['drum'][]} runs */
export function drumTable(runs) {
  const rows = groupByCase(runs).flatMap((results) =>
    raceRows(results, raceCells).map((row, index) => [index === 0 ? results[0].name : '', ...row]),
  );
  return table('A step of the drum', ['Balls', ...RACE_HEADER, SPEED_UP_HEADER], rows);
}

/**
 * The median of one figure of an engine's flow, to the nearest ball.
 * @param {RaceResult[]} runs
 * @param {keyof Flow} key
 */
function medianFlow(runs, key) {
  return Math.round(median(runs.map((run) => /** @type {Flow} */ (run.flow)[key])));
}

/** @param {SectionResults['board'][]} runs */
export function boardTable(runs) {
  const garapon = runs.map((run) => run.garapon);
  const garaponFlow = medianFlow(garapon, 'ballsPerSecond');
  /** @param {RaceResult[]} engineRuns */
  function engineCells(engineRuns) {
    const flow = medianFlow(engineRuns, 'ballsPerSecond');
    const isAlike = Math.abs(flow / garaponFlow - 1) <= MAX_FLOW_DIFFERENCE;
    const flowCell = isAlike ? flow : `${flow}, unlike Garapon's`;
    return [...raceCells(engineRuns), flowCell, medianFlow(engineRuns, 'inFunnel')];
  }
  const header = [...RACE_HEADER, 'Balls a second', 'In the funnel', SPEED_UP_HEADER];
  const title = '2,000 balls that circulate through 200 pegs and a funnel';
  return table(title, header, raceRows(runs, engineCells));
}

/** @param {SectionResults['walls'][]} runs */
export function wallsTable(runs) {
  const rows = groupByCase(runs).map((results) => {
    const { name, maxCost } = results[0];
    const coarse = results.map((result) => result.coarse);
    const fine = results.map((result) => result.fine);
    const costs = results.map((result) => result.fine.ms / result.coarse.ms);
    const bothWalls = results.map((result) => ({
      meetsBar: result.coarse.meetsBar && result.fine.meetsBar,
    }));
    return [
      name,
      medianOf(coarse, 'ms'),
      medianOf(fine, 'ms'),
      formatPercent(medianOf(fine, 'meanOverlap')),
      qualityNote(bothWalls) || costCell(costs, maxCost),
    ];
  });
  const header = ['Wall', '20 segments, ms', '2,000 segments, ms', 'Mean overlap', 'Cost'];
  return table('A finely divided wall around 2,000 balls', header, rows);
}
