// Browser tests: each gets a fresh profile, and fails on any console error or outside request.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from '../../scripts/browser.js';
import { serve } from '../../scripts/serve.js';
import { fromRoot } from '../../scripts/shell.js';

/** `BROWSERS=chromium node --test …` leaves the other engine out, for a quick run. */
const ENGINES = (process.env.BROWSERS ?? 'chromium,firefox').split(',');
const TIMEOUT_MS = 180_000;

// Serving the root puts the site under a sub-path, as on GitHub Pages.
const server = await serve(fromRoot());
export const SITE = `${server.url}dist/`;

const browsers = new Map();
after(async () => {
  server.close();
  for (const browser of browsers.values()) await (await browser).close();
});

/** Gives every page `pixelsOf(canvas)`, each as 0xAABBGGRR. */
const PIXELS = `pixelsOf = (it) =>
  new Uint32Array(it.getContext('2d').getImageData(0, 0, it.width, it.height).data.buffer)`;

const isLocal = (url) =>
  /^(http:\/\/(127\.0\.0\.1|localhost)[:/]|data:|blob:|file:|about:)/.test(url);

function define(engine, name, body) {
  if (!ENGINES.includes(engine)) return;
  test(`${name} (${engine})`, { timeout: TIMEOUT_MS }, async () => {
    if (!browsers.has(engine)) browsers.set(engine, launch(engine));
    const context = await (await browsers.get(engine)).createBrowserContext();
    const problems = [];
    const expected = [];

    async function newPage() {
      const page = await context.newPage();
      await page.setViewport({ width: 1280, height: 720 });
      await page.evaluateOnNewDocument(PIXELS);
      page.on('pageerror', (error) => problems.push(String(error)));
      page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
      page.on('request', (sent) => isLocal(sent.url()) || problems.push(`request: ${sent.url()}`));
      return page;
    }

    try {
      const expectError = (pattern) => expected.push(pattern);
      await body({ page: await newPage(), newPage, context, engine, expectError });
      const surprises = problems.filter((text) => !expected.some((pattern) => pattern.test(text)));
      assert.deepEqual(surprises, []);
    } finally {
      await context.close();
    }
  });
}

/** Runs `body({ page, newPage, context, engine, expectError })` in Chromium and in Firefox. */
export function inBothBrowsers(name, body) {
  define('chromium', name, body);
  define('firefox', name, body);
}

/** For a test in which browsers do not differ: only `npm run test:long` repeats it in Firefox. */
export function inBrowsers(name, body) {
  define('chromium', name, body);
  if (process.env.LONG) define('firefox', name, body);
}

/** For a test that needs no browser, but shares its set-up with some that do. */
export const inNode = (name, body) => ENGINES.includes('chromium') && test(name, body);

/** For tests that need Chromium's emulation or its DevTools protocol. */
export const inChromium = (name, body) => define('chromium', name, body);
