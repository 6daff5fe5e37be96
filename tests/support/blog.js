// A stranger's page that embeds the element, served from an origin of its own.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { serve } from '../../scripts/serve.js';
import { fromRoot } from '../../scripts/shell.js';
import { UNPAINTED_CANVAS_HEIGHT } from './page.js';

/** The blog's folder, which also takes any other file that a test needs. */
export const scratch = mkdtempSync(join(tmpdir(), 'garapon-'));

/** Writes a file in the blog's folder, and returns its path. */
export function writeScratch(name, content) {
  const path = join(scratch, name);
  writeFileSync(path, content);
  return path;
}

writeScratch('favicon.ico', '');
copyFileSync(fromRoot('dist/garapon-sim.js'), join(scratch, 'garapon-sim.js'));

/** Each post's own headers, by its path. */
const headersByPath = new Map();
const blog = await serve(scratch, 0, {
  setHeaders: (response, path) => response.setHeaders(new Headers(headersByPath.get(path))),
});
after(() => {
  blog.close();
  rmSync(scratch, { recursive: true });
});

export const SCRIPT = '<script src="/garapon-sim.js"></script>';

/** Publishes a post and returns its address. */
export function publish(body, { head = '', headers } = {}) {
  const name = `post-${headersByPath.size}.html`;
  const commonHead = '<meta name="viewport" content="width=device-width"><title>A post</title>';
  headersByPath.set(`/${name}`, headers);
  writeScratch(name, `<!doctype html><html lang="en">${commonHead}${head}<body>${body}`);
  return blog.url + name;
}

/** Publishes a post that has `body` in a column of text, and returns its address. */
export const publishArticle = (body, head = '') =>
  publish(`<h1>A post</h1><article>${body}</article><p id="below">More words.</p>`, {
    head: `<link rel="icon" href="data:,">${head}`,
  });

/** Opens a post, and waits until every element on it runs or has failed. The page's `sims` lists them. */
export async function openPost(page, body) {
  await page.goto(publish(SCRIPT + body));
  await page.evaluate(() => {
    globalThis.sims = [...document.querySelectorAll('garapon-sim')];
  });
  await page.waitForFunction(() => sims.every((sim) => sim.simulation || sim.error));
  await page.waitForFunction(
    `sims[0].error || sims[0].canvas.height !== ${UNPAINTED_CANVAS_HEIGHT}`,
  );
}

/** Waits until an element has run some more steps. */
export async function seeItRun(page, index = 0) {
  const steps = `sims[${index}].simulation.stats().step`;
  const before = await page.evaluate(steps);
  await page.waitForFunction(`${steps} > ${before + 5}`);
}

/** Gives the page `canvasPoint`, `clientPoint` and `colorAt` for points of the first element’s world. */
export const learnCamera = (page) =>
  page.evaluate(async () => {
    const [sim] = sims;
    const matrix = await new Promise((resolve) => {
      sim.addEventListener('paint', ({ detail }) => resolve(detail.context.getTransform()));
      sim.redraw();
    });
    globalThis.canvasPoint = (x, y) => matrix.transformPoint({ x, y });
    globalThis.colorAt = (x, y) => {
      const point = canvasPoint(x, y);
      return [...sim.canvas.getContext('2d').getImageData(point.x, point.y, 1, 1).data];
    };
    globalThis.clientPoint = (x, y) => {
      const point = canvasPoint(x, y);
      const box = sim.canvas.getBoundingClientRect();
      return [
        box.x + (point.x * box.width) / sim.canvas.width,
        box.y + (point.y * box.height) / sim.canvas.height,
      ];
    };
  });
