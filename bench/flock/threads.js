// Several threads against our own single one, in headless Chromium. `THREADS=8` sets how many.
import { launch } from '../../scripts/browser.js';
import { bundle } from '../../scripts/build/bundle.js';
import { serve } from '../../scripts/serve.js';
import { fail, fromRoot } from '../../scripts/shell.js';
import { ISOLATION } from '../../www/share/isolation.js';
import { figure, median, percent, table, verdict } from '../measure.js';

const THREADS = Number(process.env.THREADS ?? 2);
/** They are for two. */
const aim = (/** @type {number} */ target) => (THREADS === 2 ? target : undefined);
const CASES = [
  { name: 'A step of 30,000 boids', boids: 30_000, warmUp: 300, rounds: 101 },
  { name: 'A step of 100,000', boids: 100_000, warmUp: 300, rounds: 101, target: aim(1.65) },
  { name: 'A step of 1,000,000', boids: 1_000_000, warmUp: 100, rounds: 31, target: aim(1.65) },
  {
    name: 'A frame of `murmuration`',
    preset: 'murmuration',
    warmUp: 300,
    rounds: 101,
    target: aim(1.5),
  },
  { name: 'A frame of `million`', preset: 'million', warmUp: 150, rounds: 31 },
];

export async function report() {
  const { url, close } = await serve(fromRoot('dist'), 0, {
    setHeaders: (response) => response.setHeaders(new Map(Object.entries(ISOLATION))),
  });
  const browser = await launch('chromium');
  try {
    const page = await browser.newPage();
    await page.goto(`${url}THIRD-PARTY-NOTICES.txt`);
    await page.evaluate(await bundle('bench/flock/threads-page.js'));
    const rows = [];
    for (const { name, target, ...work } of CASES) {
      const found = Object(
        await page.evaluate(`measureThreads(${JSON.stringify(work)}, ${THREADS})`),
      );
      if (!found.isSame) fail(`${name}: the hashes differ.`);
      const [one, several, unsplit] = [found.one, found.several, found.unsplit].map(median);
      rows.push([
        name,
        one,
        several,
        verdict(one / several, target),
        `${figure(unsplit)} ms, ${percent(unsplit / one)}`,
      ]);
    }
    const head = [
      'Work',
      'One thread, ms',
      `${THREADS} threads, ms`,
      'Ratio',
      "Not split, and its share of one thread's time",
    ];
    return `## Several threads\n\n${table(`Against our own single thread, in ${await browser.version()}`, head, rows)}`;
  } finally {
    await browser.close();
    close();
  }
}
