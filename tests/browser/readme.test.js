// Follows the instructions and runs the samples of both READMEs.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { utimesSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { read } from '../../scripts/build/output.js';
import { fromRoot, start, succeeds } from '../../scripts/shell.js';
import { publish } from '../support/blog.js';
import { inBothBrowsers, inChromium, inNode, SITE } from '../support/browser.js';
import { seeCanvasChange } from '../support/page.js';
import { sample } from '../support/samples.js';

const isRunning = () => document.querySelector('garapon-sim')?.simulation?.stats().step > 10;

/** The colours of the minimal page, as the little-endian pixels that `pixelsOf` returns. */
const BALL_PIXEL = 0xff2eb9f5;
const BOID_PIXEL = 0xffffe0cf;

/** A shell sample without its comments. */
const commands = (name) => sample(name).replace(/ +#.*/g, '');

/** Reads lines of output until one matches, and returns the match. */
async function waitForLine(lines, pattern) {
  while (true) {
    const { value: line } = await lines.next();
    const match = line.match(pattern);
    if (match) return match;
  }
}

inNode('both READMEs give the same commands, and the minimal page', () => {
  assert.equal(commands('commands'), 'npm start\nnpm test\n');
  assert.equal(commands('commands-ja'), commands('commands'));
  const page = read('examples/minimal.html');
  assert.ok(page.includes(sample('minimal')));
  const withoutComments = (name) => sample(name).replace(/ \/\/ .*/g, '');
  assert.equal(withoutComments('minimal-ja'), withoutComments('minimal'));
});

inBothBrowsers('the minimal page draws balls and boids that move', async ({ page }) => {
  await page.goto(`${SITE}../examples/minimal.html`);
  await seeCanvasChange(page);
  const countPixels = (canvas, color) => pixelsOf(canvas).filter((pixel) => pixel === color).length;
  const balls = await page.$eval('canvas', countPixels, BALL_PIXEL);
  const boids = await page.$eval('canvas', countPixels, BOID_PIXEL);
  assert.ok(balls > 50 * 300 && boids > 300 * 5, `${balls} and ${boids} pixels`);
  await seeCanvasChange(page);
});

for (const script of ['start', 'dev']) {
  inChromium(`npm run ${script} prints an address at which the site runs`, async ({ page }) => {
    const detached = process.platform !== 'win32';
    const env = { ...process.env, PORT: '0' };
    const server = start('npm', ['run', script], { env, detached, stdio: ['ignore', 'pipe', 2] });
    const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
    try {
      const [address] = await waitForLine(lines, /http:\/\/127\.0\.0\.1:\d+\//);
      await page.goto(address);
      await page.waitForFunction(isRunning);
      await page.goto(`${address}examples/minimal.html`);
      await seeCanvasChange(page);
      if (script !== 'dev') return;
      await waitForLine(lines, /^Watching/);
      utimesSync(fromRoot('index.html'), new Date(), new Date());
      await waitForLine(lines, /^Built/);
    } finally {
      const ended = once(server, 'exit');
      if (detached) process.kill(-server.pid);
      else await succeeds('taskkill', ['/f', '/t', '/pid', String(server.pid)]);
      await ended;
    }
  });
}

inBothBrowsers('the embed snippet runs', async ({ page }) => {
  assert.equal(sample('embed-ja'), sample('embed'));
  await page.goto(publish(sample('embed')));
  await page.waitForFunction(isRunning);
});
