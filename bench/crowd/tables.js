// The tables of the sections about walkers.
import {
  costCell,
  formatNumber,
  formatPercent,
  groupByCase,
  medianOf,
  qualityNote,
  speedUpCell,
} from '../aggregate.js';
import { table } from '../markdown.js';

/** @import { SectionResults } from '../sections.js' */
/** @import { CrowdRace, CrowdScale } from './compare.js' */

/**
 * One engine's time and quality.
 * @param {import('./quality.js').CrowdRaceResult[]} runs
 */
function engineCells(runs) {
  return [
    medianOf(runs, 'ms'),
    formatPercent(medianOf(runs, 'p99Overlap')),
    medianOf(runs, 'speedToExit').toFixed(2),
  ];
}

/**
 * The rows of one crowd: Garapon's, and then one for each peer.
 * @param {CrowdRace[]} runs That crowd's result from each run.
 */
function raceRows(runs) {
  const garapon = runs.map((run) => run.garapon);
  const garaponNote = qualityNote(garapon);
  const peerRows = groupByCase(runs.map((run) => run.peers)).map((peerRuns) => {
    const { name, target } = peerRuns[0];
    const ratios = peerRuns.map((peer, run) => peer.ms / garapon[run].ms);
    const speedUp = garaponNote ? '' : speedUpCell(ratios, target);
    const verdict = [speedUp, qualityNote(peerRuns)].filter(Boolean).join(', ');
    return ['', name, ...engineCells(peerRuns), verdict];
  });
  return [[runs[0].name, 'Garapon', ...engineCells(garapon), garaponNote], ...peerRows];
}

/** @param {CrowdScale[]} runs */
function scaleTable(runs) {
  const costs = runs.map((run) => run.largeCrowdNs / run.smallCrowdNs);
  const row = [
    medianOf(runs, 'smallCrowdNs'),
    medianOf(runs, 'largeCrowdNs'),
    costCell(costs, runs[0].maxCost),
  ];
  const header = ['Among 5,000, ns', 'Among 100,000, ns', 'Cost'];
  return table("A step's time for each walker", header, [row]);
}

/** @param {SectionResults['crowd'][]} runs */
export function crowdTables(runs) {
  const header = [
    'Crowd',
    'Engine',
    'ms per step',
    'Overlap, 99th percentile',
    'Speed to exit, m/s',
    "Garapon's speed-up",
  ];
  const rows = groupByCase(runs.map((run) => run.races)).flatMap(raceRows);
  const raceTable = table('A step of 5,000 walkers at 1 per m²', header, rows);
  return `${raceTable}\n\n${scaleTable(runs.map((run) => run.scale))}`;
}

/** @param {SectionResults['exits'][]} runs */
export function exitsTable(runs) {
  const rows = groupByCase(runs).map((results) => {
    const { name, nodes, maxRebuildMs } = results[0];
    const times = results.map((result) => result.rebuildMs);
    return [
      `\`${name}\``,
      nodes ?? 'It has no exit goal',
      medianOf(results, 'stepMs'),
      costCell(times, maxRebuildMs, (ms) => `${formatNumber(ms)} ms`),
    ];
  });
  const header = ['Preset', 'Nodes in a field', 'A step, ms', 'A new wall and the next step'];
  return table('Rebuilding the exit field', header, rows);
}
