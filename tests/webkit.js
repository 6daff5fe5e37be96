// A short check in WebKitGTK, which no test driver here supports, over plain WebDriver.
// Needs Debian's webkit2gtk-driver and xvfb: `npm run build && xvfb-run node tests/webkit.js`
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from '../scripts/serve.js';
import { fromRoot } from '../scripts/shell.js';
import { stepsOfFixture } from './support/motion.js';

const site = await serve(fromRoot('dist'));
const spare = await serve(fromRoot('dist'));
spare.close();
const driver = spawn('WebKitWebDriver', [`--port=${new URL(spare.url).port}`], { stdio: 'ignore' });

async function send(path, body, method = 'POST') {
  const response = await fetch(`${spare.url}session${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

async function until(attempt) {
  for (let tries = 0; tries < 150; tries++) {
    const result = await attempt();
    if (result) return result;
    await sleep(200);
  }
  assert.fail(`Never true: ${attempt}`);
}

await until(() => fetch(`${spare.url}status`).catch(() => null));
const { sessionId, capabilities } = await send('', { capabilities: {} });
console.log(capabilities.browserName, capabilities.browserVersion);
const open = (page) => send(`/${sessionId}/url`, { url: site.url + page });
const run = (script) =>
  send(`/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] });

after(async () => {
  await send(`/${sessionId}`, undefined, 'DELETE');
  driver.kill();
  site.close();
});

for (const page of ['index.html', 'learn.html', 'embed.html']) {
  test(`${page} runs`, async () => {
    await open(page);
    await until(() => run("document.querySelector('garapon-sim')?.simulation?.stats().step > 30"));
  });
}

test('every preset moves as in the other engines', async () => {
  const { hashes } = JSON.parse(readFileSync(fromRoot('tests/fixtures/motion.json')));
  await open('embed.html?paused');
  for (const [name, hash] of Object.entries(hashes)) {
    const found = await run(`Garapon.load().then(({ Simulation, preset }) => {
      const simulation = new Simulation(preset('${name}', { seed: 1 }));
      simulation.step(${stepsOfFixture(name)});
      return simulation.hash();
    })`);
    assert.equal(found, hash, name);
  }
});

test('the draw gives a ball', async () => {
  await open('draw.html?lang=en');
  const press = (id) =>
    until(() =>
      run(
        `(it => it.checkVisibility() && !it.disabled && !it.click())(document.getElementById('${id}'))`,
      ),
    );
  await press('start');
  await press('turn');
  await until(() => run("document.querySelectorAll('#history li').length === 1"));
});
