// The element in React 19 and Vue 3, with its script loaded before or after the first render.
import assert from 'node:assert/strict';
import { build } from 'esbuild';
import { ROOT } from '../../scripts/shell.js';
import { publish, SCRIPT, writeScratch } from '../support/blog.js';
import { inBrowsers } from '../support/browser.js';

/** Each defines `show(props)`, which renders the tag with them at once. */
const APPS = {
  react: `import { createElement } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('main'));
    window.show = (props) => flushSync(() => root.render(createElement('garapon-sim', { ...props, onready })));`,
  vue: `import { h, reactive, render } from 'vue';
    window.show = (props) =>
      render(h('garapon-sim', { ...reactive(props), onReady: onready }), document.querySelector('main'));`,
};

/** Renders, and gives the balls, the buttons that show, the speed and how often it has started. */
const render = (page, props) =>
  page.evaluate(async (given) => {
    if (given) show(given);
    const sim = document.querySelector('garapon-sim');
    const balls = await sim.whenReady().then(
      (it) => it.ballCount,
      (error) => error.code,
    );
    return [
      balls,
      sim.shadowRoot.querySelectorAll('button:not([hidden])').length,
      sim.speed,
      starts,
    ];
  }, props);

for (const [name, contents] of Object.entries(APPS)) {
  async function open(page, script) {
    const define = { 'process.env.NODE_ENV': '"production"' };
    const options = { stdin: { contents, resolveDir: ROOT }, bundle: true, write: false, define };
    writeScratch(`${name}.js`, (await build(options)).outputFiles[0].text);
    const count = '<script>starts = 0; onready = () => starts++</script>';
    await page.goto(publish(`${script}<main></main>${count}<script src="/${name}.js"></script>`));
  }

  inBrowsers(`${name} passes objects and flags, and an equal scene runs on`, async ({ page }) => {
    await open(page, SCRIPT);
    const scene = { drum: { balls: 7 } };
    assert.deepEqual(await render(page, { scene, controls: false }), [7, 0, 1, 1]);
    assert.deepEqual(await render(page, { scene, controls: true, speed: 0.5 }), [7, 3, 0.5, 1]);
    assert.deepEqual(
      await render(page, { scene: { drum: { balls: 8 } }, controls: '' }),
      [8, 3, 1, 2],
    );
    assert.deepEqual(await render(page, { preset: 'octagon' }), [50, 0, 1, 3]);
  });

  inBrowsers(`${name} renders it before its script has loaded`, async ({ page }) => {
    for (const [scene, found] of [
      ['{"drum":{"balls":7}}', [7, 0, 0.5, 1]],
      [{ drum: {} }, ['sceneAsText', 0, 0.5, 0]],
    ]) {
      await open(page, '');
      await page.evaluate(
        (it) => show({ scene: it, controls: false, paused: false, speed: 0.5 }),
        scene,
      );
      await page.addScriptTag({ url: '/garapon-sim.js' });
      assert.deepEqual(await render(page), found);
      assert.equal(await page.$eval('garapon-sim', (it) => it.paused), false);
      const next = { scene: { drum: { balls: 9 } }, controls: true };
      assert.deepEqual((await render(page, next)).slice(0, 3), [9, 3, 1]);
    }
  });
}
