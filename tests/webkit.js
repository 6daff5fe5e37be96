// A short check in WebKitGTK, which no test driver here supports, over plain WebDriver.
// Needs Debian's webkit2gtk-driver and xvfb: `npm run build && xvfb-run node tests/webkit.js`
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { serve } from '../scripts/serve.js';
import { fromRoot } from '../scripts/shell.js';
import { stepsOfFixture } from './support/motion.js';
import { pollUntil } from './support/poll.js';

const site = await serve(fromRoot('dist'));
// A server that is closed at once finds a free port for the driver.
const spare = await serve(fromRoot('dist'));
spare.close();
const driver = spawn('WebKitWebDriver', [`--port=${new URL(spare.url).port}`], { stdio: 'ignore' });

/** Sends a WebDriver command, and returns its value. */
async function send(path, body, method = 'POST') {
  const response = await fetch(`${spare.url}session${path}`, {
    method,
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  assert.ok(response.ok, JSON.stringify(value));
  return value;
}

await pollUntil(() => fetch(`${spare.url}status`).catch(() => null));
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
    await pollUntil(() =>
      run("document.querySelector('garapon-sim')?.simulation?.stats().step > 30"),
    );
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
  const clickIfUsable = (id) => {
    const button = document.getElementById(id);
    const isUsable = button.checkVisibility() && !button.disabled;
    if (isUsable) button.click();
    return isUsable;
  };
  const press = (id) => pollUntil(() => run(`(${clickIfUsable})('${id}')`));
  await press('start');
  await press('turn');
  await pollUntil(() => run("document.querySelectorAll('#history li').length === 1"));
});
