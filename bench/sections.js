// The benchmark's sections. Each module's `measure()` returns plain data, which `tables.js` formats.

/** The module of each section, in the order of the published tables. */
export const SECTION_MODULES = {
  drum: './drum/compare.js',
  walls: './drum/segments.js',
  board: './board/compare.js',
  slots: './slots.js',
  flock: './flock/compare.js',
  goals: './flock/goals.js',
  crowd: './crowd/compare.js',
  exits: './crowd/exits.js',
  local: './local.js',
  replay: './replay.js',
  frame: './flock/frame.js',
  scale: './scale.js',
  baseline: './baseline.js',
  cliffs: './cliffs.js',
  methods: './methods.js',
  threads: './flock/threads.js',
};

/** @typedef {keyof typeof SECTION_MODULES} SectionName */

export const SECTION_NAMES = /** @type {SectionName[]} */ (Object.keys(SECTION_MODULES));

/**
 * What each section returns.
 * @typedef {object} SectionResults
 * @property {import('./drum/compare.js').DrumResult[]} drum
 * @property {import('./drum/segments.js').WallResult[]} walls
 * @property {import('./board/compare.js').BoardResult} board
 * @property {import('./local.js').LocalResult[]} slots
 * @property {import('./flock/compare.js').FlockResult[]} flock
 * @property {import('./flock/goals.js').GoalResult[]} goals
 * @property {import('./crowd/compare.js').CrowdResult} crowd
 * @property {import('./crowd/exits.js').ExitsResult[]} exits
 * @property {import('./local.js').LocalResult[]} local
 * @property {import('./replay.js').ReplayResult[]} replay
 * @property {import('./flock/frame.js').FrameResult} frame
 * @property {import('./scale.js').ScaleResult} scale
 * @property {import('./baseline.js').BaselineResult} baseline
 * @property {import('./cliffs.js').CliffResult[]} cliffs
 * @property {import('./methods.js').StudyResult[]} methods
 * @property {import('./flock/threads.js').ThreadsResult} threads
 */

/**
 * One run of the benchmark, as it is saved.
 * @typedef {object} BenchmarkRun
 * @property {{ cores: number, processor: string, node: string }} machine
 * @property {Partial<SectionResults>} sections The sections that were asked for.
 */
