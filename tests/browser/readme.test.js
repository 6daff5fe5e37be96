// Runs the samples of both READMEs. commands.test.js runs their commands.
import assert from 'node:assert/strict';
import { read } from '../../scripts/build/output.js';
import { publish } from '../support/blog.js';
import { inBothBrowsers, inNode, SITE } from '../support/browser.js';
import { seeCanvasChange } from '../support/page.js';
import { sample } from '../support/samples.js';

const isRunning = () => document.querySelector('garapon-sim')?.simulation?.stats().step > 10;

/** The colours of the minimal page, as the little-endian pixels that `pixelsOf` returns. */
const BALL_PIXEL = 0xff2eb9f5;
const BOID_PIXEL = 0xffffe0cf;

/** A shell sample without its comments. */
const commands = (name) => sample(name).replace(/ +#.*/g, '');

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

inBothBrowsers('the embed snippet runs', async ({ page }) => {
  assert.equal(sample('embed-ja'), sample('embed'));
  await page.goto(publish(sample('embed')));
  await page.waitForFunction(isRunning);
});
