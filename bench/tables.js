// Formats the benchmark's runs as the Markdown of docs/performance.md.
// Each table's function takes one section's results from every run. A ratio is worked out within
// each run, where both sides met the same conditions, and only then are the runs combined.
import {
  costCell,
  formatNumber,
  formatPercent,
  formatRatio,
  groupByCase,
  medianOf,
  medianWithRange,
  speedUpCell,
} from './aggregate.js';
import { crowdTables, exitsTable } from './crowd/tables.js';
import { boardTable, drumTable, wallsTable } from './drum/tables.js';
import { table } from './markdown.js';
import { SECTION_NAMES } from './sections.js';

/** @import { BenchmarkRun, SectionName, SectionResults } from './sections.js' */

const FRAME_BUDGET_MS = 1000 / 60;

/** @param {number} ratio */
const formatFinely = (ratio) => `${ratio.toFixed(3)}×`;

/** @param {SectionResults['flock'][]} runs */
function flockTable(runs) {
  const rows = groupByCase(runs).map((results) => {
    const { name, target } = results[0];
    const ratios = results.map((result) => result.peerMs / result.garaponMs);
    return [
      name,
      medianOf(results, 'neighborsPerBoid'),
      formatPercent(medianOf(results, 'agreement')),
      medianOf(results, 'garaponMs'),
      medianOf(results, 'peerMs'),
      speedUpCell(ratios, target),
    ];
  });
  const header = [
    'Boids',
    'Neighbours per boid',
    'Same first step',
    'Garapon, ms',
    'JS grid, ms',
    'Speed-up',
  ];
  return table('A step of the flock, with `positions()`', header, rows);
}

/** @param {SectionResults['goals'][]} runs */
function goalsTable(runs) {
  const rows = groupByCase(runs).map((results) => {
    const { name, maxCost } = results[0];
    const crowding = results.map((result) => result.crowding);
    const costs = results.map((result) => result.changedMs / result.plainMs);
    return [
      name,
      medianWithRange(crowding, (ratio) => `${ratio.toFixed(2)}×`),
      medianOf(results, 'plainMs'),
      medianOf(results, 'changedMs'),
      costCell(costs, maxCost),
    ];
  });
  const header = ['With', 'Neighbours', 'Step without, ms', 'Step with, ms', 'Cost'];
  return table('Goals in a flock of 100,000 boids', header, rows);
}

/**
 * A table of scenes that were timed without and with an addition.
 * @param {string} title
 * @param {SectionResults['local'][]} runs
 */
function additionTable(title, runs) {
  const rows = groupByCase(runs).map((results) => {
    const { name, maxCost } = results[0];
    const costs = results.map((result) => result.changedMs / result.plainMs);
    return [
      name,
      medianOf(results, 'plainMs'),
      medianOf(results, 'changedMs'),
      costCell(costs, maxCost),
    ];
  });
  const header = ['Scene', 'Step without, ms', 'Step with, ms', 'Cost'];
  return table(title, header, rows);
}

/** @param {SectionResults['replay'][]} runs */
function replayTable(runs) {
  const rows = groupByCase(runs).map((results) => {
    const { name, steps, limits } = results[0];
    /** @param {'recordingCost' | 'worstSeekSteps' | 'snapshotBytes'} key */
    const valuesOf = (key) => results.map((result) => result[key]);
    return [
      `\`${name}\``,
      steps,
      medianOf(results, 'stepMs'),
      costCell(valuesOf('recordingCost'), limits.recordingCost, formatFinely),
      costCell(valuesOf('worstSeekSteps'), limits.seekSteps ?? Infinity, (cost) => cost.toFixed(0)),
      costCell(valuesOf('snapshotBytes'), limits.snapshotBytes, (bytes) =>
        (bytes / 1e6).toFixed(0),
      ),
    ];
  });
  const header = [
    'Preset',
    'Steps',
    'A step, ms',
    'Cost of recording',
    'Slowest seek, in steps',
    'Snapshots, MB',
  ];
  return table('Recording and seeking', header, rows);
}

/** @param {SectionResults['frame'][]} runs */
function frameTable(runs) {
  const { browser, target } = runs[0];
  const ratios = runs.map((run) => run.peerMs / run.garaponMs);
  const flockRow = [
    '100,000 boids',
    medianOf(runs, 'garaponMs'),
    medianOf(runs, 'peerMs'),
    speedUpCell(ratios, target),
  ];
  const presetRows = groupByCase(runs.map((run) => run.presets)).map((results) => {
    const ms = medianOf(results, 'ms');
    const verdict = ms <= FRAME_BUDGET_MS ? 'within' : 'over';
    return [`\`${results[0].name}\``, ms, '', `${verdict} the 16.7 ms of 60 Hz`];
  });
  const header = ['Scene', 'Garapon, ms', 'JS grid and batched paths, ms', 'Result'];
  const title = `A whole frame at 1280 × 720, in ${browser} without a GPU`;
  return table(title, header, [flockRow, ...presetRows]);
}

/** @param {SectionResults['scale'][]} runs */
function scaleTable(runs) {
  const { limits } = runs[0];
  /** @param {'bytesPerBoid' | 'bytesPerBall' | 'growthBytes'} key */
  const bytesCell = (key) => {
    const values = runs.map((run) => run[key]);
    return costCell(values, limits[key], (bytes) => `${formatNumber(bytes)} bytes`);
  };
  const smallNs = formatNumber(medianOf(runs, 'smallFlockNs'));
  const largeNs = formatNumber(medianOf(runs, 'largeFlockNs'));
  const ratios = runs.map((run) => run.largeFlockNs / run.smallFlockNs);
  const timeCell = `${smallNs} and ${largeNs} ns: ${costCell(ratios, limits.timeRatio)}`;
  const rows = [
    ['Time per boid, among 10,000 and among 1,000,000', timeCell],
    ['Wasm memory per boid, among 100,000', bytesCell('bytesPerBoid')],
    ['Wasm memory per ball, among 5,000', bytesCell('bytesPerBall')],
    ['Memory growth of both over 120 steps', bytesCell('growthBytes')],
  ];
  return table('Scaling', ['Measure', 'Result'], rows);
}

/** @param {SectionResults['baseline'][]} runs */
function baselineTable(runs) {
  const { baselineName, maxCost } = runs[0];
  const rows = groupByCase(runs.map((run) => run.cases)).map((results) => {
    const controls = results.map((result) => result.control);
    const costs = results.map((result) => result.cost);
    return [
      results[0].name,
      results.every((result) => result.isSameMotion) ? 'yes' : 'no',
      medianOf(results, 'baselineMs'),
      medianOf(results, 'presentMs'),
      medianWithRange(controls, formatFinely),
      costCell(costs, maxCost, formatFinely),
    ];
  });
  const header = ['Scene', 'Same motion', 'That build, ms', 'This build, ms', 'Control', 'Cost'];
  return table(`This build against ${baselineName}`, header, rows);
}

/** @param {SectionResults['cliffs'][]} runs */
function cliffsTable(runs) {
  const { noticeableMs, cliffRatio } = runs[0][0];
  const header = [
    'Extreme scenes',
    'How many',
    'Steps',
    `Steps over ${noticeableMs} ms`,
    'Their median ratio',
    'Their worst ratio',
    `Steps over ${cliffRatio}×`,
  ];
  const rows = groupByCase(runs).map((results) => {
    const medianRatios = results.map((result) => result.medianRatio);
    const worstRatios = results.map((result) => result.worstRatio);
    return [
      results[0].name,
      results[0].scenes,
      medianOf(results, 'steps'),
      medianOf(results, 'noticeableSteps'),
      medianWithRange(medianRatios, formatRatio),
      costCell(worstRatios, cliffRatio),
      medianWithRange(results.map((result) => result.cliffs)),
    ];
  });
  return table("A step's time divided by its `workload()` estimate", header, rows);
}

/**
 * The studies of the `methods` section, with each figure replaced by its median over the runs.
 * @param {SectionResults['methods'][]} runs
 * @returns {SectionResults['methods']}
 */
export function medianStudies(runs) {
  return groupByCase(runs).map((studyRuns) => {
    const rows = groupByCase(studyRuns.map((study) => study.rows)).map((rowRuns) =>
      groupByCase(rowRuns).map((costs) => ({
        ms: medianOf(costs, 'ms'),
        tests: medianOf(costs, 'tests'),
      })),
    );
    return { ...studyRuns[0], rows };
  });
}

/** @param {SectionResults['methods'][]} runs */
function methodsTables(runs) {
  const tables = medianStudies(runs).map((study) => {
    const header = [study.variable, ...study.methods.map((method) => `\`${method}\``)];
    const rows = study.rows.map((costs, index) => [
      study.values[index],
      ...costs.map(({ ms, tests }) => `${formatNumber(ms)} (${formatNumber(tests)})`),
    ]);
    return table(`${study.title}: ms per step (number of checks)`, header, rows);
  });
  return tables.join('\n\n');
}

/** @param {SectionResults['threads'][]} runs */
function threadsTable(runs) {
  const { browser, threads } = runs[0];
  const rows = groupByCase(runs.map((run) => run.cases)).map((results) => {
    const { name, target, isBusy } = results[0];
    const ratios = results.map((result) => result.singleMs / result.threadedMs);
    const serialShares = results.map((result) => result.serialMs / result.singleMs);
    const serialCells = [
      medianOf(results, 'serialMs'),
      medianWithRange(serialShares, formatPercent),
    ];
    return [
      name,
      medianOf(results, 'singleMs'),
      medianOf(results, 'threadedMs'),
      speedUpCell(ratios, target),
      // On a busy machine the engine may choose one thread, and then all of a step is serial.
      ...(isBusy ? ['', ''] : serialCells),
    ];
  });
  const header = [
    'Work',
    'One thread, ms',
    `${threads} threads, ms`,
    'Speed-up',
    'Serial part, ms',
    "Its share of one thread's time",
  ];
  return table(`Against Garapon on one thread, in ${browser}`, header, rows);
}

/** @type {{ [Name in SectionName]: (runs: SectionResults[Name][]) => string }} */
const SECTION_TABLES = {
  drum: drumTable,
  walls: wallsTable,
  board: boardTable,
  slots: (runs) => additionTable('20,000 empty slots beside 100 balls', runs),
  flock: flockTable,
  goals: goalsTable,
  crowd: crowdTables,
  exits: exitsTable,
  local: (runs) => additionTable('Obstacles and walls that few bodies are near', runs),
  replay: replayTable,
  frame: frameTable,
  scale: scaleTable,
  baseline: baselineTable,
  cliffs: cliffsTable,
  methods: methodsTables,
  threads: threadsTable,
};

/**
 * One section's results from every run.
 * @template {SectionName} Name
 * @param {BenchmarkRun[]} runs
 * @param {Name} name
 */
export function resultsOf(runs, name) {
  return runs.map((run) => /** @type {SectionResults[Name]} */ (run.sections[name]));
}

/**
 * Says how many runs the figures come from, and where those were made.
 * @param {BenchmarkRun[]} runs
 */
function caption(runs) {
  const { cores, processor, node } = runs[0].machine;
  const source = runs.length === 1 ? 'A single run' : `The median of ${runs.length} runs`;
  return `_${source} on ${cores} cores of ${processor}, under Node ${node}._`;
}

/**
 * One section's tables. Each section has its own caption, because it can be measured again alone.
 * @template {SectionName} Name
 * @param {BenchmarkRun[]} runs
 * @param {Name} name
 */
export function formatSection(runs, name) {
  return `${SECTION_TABLES[name](resultsOf(runs, name))}\n\n${caption(runs)}`;
}

/**
 * The tables of all the sections that were run.
 * @param {BenchmarkRun[]} runs
 */
export function formatResults(runs) {
  const measured = SECTION_NAMES.filter((name) => name in runs[0].sections);
  return measured.map((name) => formatSection(runs, name)).join('\n\n');
}
