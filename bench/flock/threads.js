// Times Garapon on several threads against Garapon on one, in headless Chromium.
// `THREADS=8` sets the number of threads.
import { launch } from '../../scripts/browser.js';
import { bundle } from '../../scripts/build/bundle.js';
import { serve } from '../../scripts/serve.js';
import { fromRoot } from '../../scripts/shell.js';
import { ISOLATION_HEADERS } from '../../www/share/isolation.js';
import { median } from '../aggregate.js';

/** @import { ThreadTimes, Work } from './threads-page.js' */

/**
 * @typedef {object} ThreadCaseResult
 * @property {string} name
 * @property {number} [target] The lowest acceptable speed-up.
 * @property {number} singleMs
 * @property {number} threadedMs
 * @property {number} serialMs The part of `threadedMs` that is not shared among the threads.
 */

/** @typedef {{ browser: string, threads: number, cases: ThreadCaseResult[] }} ThreadsResult */

const THREADS = Number(process.env.THREADS ?? 2);

/** @type {{ name: string, work: Work, twoThreadTarget?: number }[]} */
const CASES = [
  { name: 'A step of 30,000 boids', work: { boids: 30_000, warmUpSteps: 300, rounds: 101 } },
  {
    name: 'A step of 100,000 boids',
    work: { boids: 100_000, warmUpSteps: 300, rounds: 101 },
    twoThreadTarget: 1.65,
  },
  {
    name: 'A step of 1,000,000 boids',
    work: { boids: 1_000_000, warmUpSteps: 100, rounds: 31 },
    twoThreadTarget: 1.65,
  },
  {
    name: 'A frame of `murmuration`',
    work: { preset: 'murmuration', warmUpSteps: 300, rounds: 101 },
    twoThreadTarget: 1.5,
  },
  { name: 'A frame of `million`', work: { preset: 'million', warmUpSteps: 150, rounds: 31 } },
];

/**
 * @param {import('puppeteer-core').Page} page
 * @param {typeof CASES[number]} threadCase
 * @returns {Promise<ThreadCaseResult>}
 */
async function measureCase(page, { name, work, twoThreadTarget }) {
  const call = `measureThreads(${JSON.stringify(work)}, ${THREADS})`;
  const times = /** @type {ThreadTimes} */ (await page.evaluate(call));
  if (!times.hashesMatch) throw new Error(`${name}: the hashes differ.`);
  return {
    name,
    target: THREADS === 2 ? twoThreadTarget : undefined,
    singleMs: median(times.single),
    threadedMs: median(times.threaded),
    serialMs: median(times.serial),
  };
}

/** @returns {Promise<ThreadsResult>} */
export async function measure() {
  const server = await serve(fromRoot('dist'), 0, {
    setHeaders: (response) => response.setHeaders(new Map(Object.entries(ISOLATION_HEADERS))),
  });
  const browser = await launch('chromium');
  try {
    const page = await browser.newPage();
    // A text file gives an isolated page in which nothing else runs.
    await page.goto(`${server.url}THIRD-PARTY-NOTICES.txt`);
    await page.evaluate(await bundle('bench/flock/threads-page.js'));
    const cases = [];
    for (const threadCase of CASES) cases.push(await measureCase(page, threadCase));
    return { browser: await browser.version(), threads: THREADS, cases };
  } finally {
    await browser.close();
    server.close();
  }
}
