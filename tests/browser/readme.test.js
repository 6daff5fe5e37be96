// The first screen of both READMEs, followed to the letter.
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
const commands = (name) => sample(name).replace(/ +#.*/g, '');

inNode('both READMEs give the same commands, and the minimal page', () => {
  assert.equal(commands('commands'), 'npm start\nnpm test\n');
  assert.equal(commands('commands-ja'), commands('commands'));
  const page = read('examples/minimal.html');
  assert.ok(page.includes(sample('minimal')));
  const bare = (name) => sample(name).replace(/ \/\/ .*/g, '');
  assert.equal(bare('minimal-ja'), bare('minimal'));
});

inBothBrowsers('the minimal page draws balls and boids that move', async ({ page }) => {
  await page.goto(`${SITE}../examples/minimal.html`);
  await seeCanvasChange(page);
  const count = (color) =>
    page.$eval('canvas', (it, wanted) => pixelsOf(it).filter((p) => p === wanted).length, color);
  const [balls, boids] = [await count(0xff2eb9f5), await count(0xffffe0cf)];
  assert.ok(balls > 50 * 300 && boids > 300 * 5, `${balls} and ${boids} pixels`);
  await seeCanvasChange(page);
});

for (const script of ['start', 'dev']) {
  inChromium(`npm run ${script} prints an address at which the site runs`, async ({ page }) => {
    const detached = process.platform !== 'win32';
    const env = { ...process.env, PORT: '0' };
    const server = start('npm', ['run', script], { env, detached, stdio: ['ignore', 'pipe', 2] });
    const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
    const printed = async (pattern) =>
      (await lines.next()).value.match(pattern) ?? printed(pattern);
    try {
      const [address] = await printed(/http:\/\/127\.0\.0\.1:\d+\//);
      await page.goto(address);
      await page.waitForFunction(isRunning);
      await page.goto(`${address}examples/minimal.html`);
      await seeCanvasChange(page);
      if (script !== 'dev') return;
      await printed(/^Watching/);
      utimesSync(fromRoot('index.html'), new Date(), new Date());
      await printed(/^Built/);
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
