// The package as its users get it: from a tarball and from a git URL, in Node and under Vite.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build, createServer } from 'vite';
import { serve } from '../../scripts/serve.js';
import { fromRoot } from '../../scripts/shell.js';
import { scratch } from '../support/blog.js';
import { inBrowsers } from '../support/browser.js';
import { IS_LONG_RUN } from '../support/long-run.js';
import { commitAll, copyCheckout, install, run } from '../support/package.js';
import { sample } from '../support/samples.js';
import { hashInNode, seeItMove } from '../support/sharing.js';

const SCENE = { seed: 1, drum: { balls: 50 }, flock: { boids: 300 } };
const DRAW = `import initDraw, { Draw, verify } from 'garapon/draw';
async function drawOne() {
  await initDraw();
  const draw = new Draw([{ name: 'Gold', count: 1 }]);
  return \`\${draw.next()?.prize} \${verify(draw.reveal(), draw.commitment).ok}\`;
}`;

const APP = {
  'node.js': sample('node'),
  'server.js': `import 'garapon/element';\n${DRAW}\nconsole.log(await drawOne());`,
  'index.html': `<!doctype html><link rel="icon" href="data:,"><body>
    <script type="module" src="./element.ts"></script>
    <script type="module" src="./library.ts"></script>`,
  'element.ts': sample('vite'),
  'library.ts': `import init, { type Scene, Simulation } from 'garapon';
    ${DRAW}
    init().then(async () => {
      const scene: Scene = ${JSON.stringify(SCENE)};
      const simulation = new Simulation(scene);
      simulation.step(60);
      document.body.dataset.result = \`\${simulation.hash()} \${await drawOne()}\`;
    });`,
  'types.ts': `import { Simulation } from 'garapon';
    import { Draw } from 'garapon/draw';
    import type { GaraponSim } from 'garapon/element';
    import * as threaded from 'garapon/threads';
    const element: GaraponSim | null = document.querySelector('garapon-sim');
    element?.addEventListener('paint', ({ detail }) => detail.context.fillRect(0, 0, 1, 1));
    element?.addEventListener('error', ({ detail }) => detail.message);
    element?.addEventListener('click', (event) => element.toWorld(event).x);
    threaded.default({ threads: 2 }).then(({ threads }) => threads.toFixed());
    if (element) element.engine = threaded;
    export const scene: threaded.Scene = threaded.preset('million');
    Garapon.load().then((engine) => new engine.Simulation().hash());
    // @ts-expect-error
    new Simulation({ drum: { sides: 'eight' } });
    // @ts-expect-error
    element?.set({ flock: { birds: 1 } });
    // @ts-expect-error
    new Draw([{ name: 'Gold' }]);`,
};

/** Checked against the frameworks' own types, which the other files must compile without. */
const FRAMEWORKS = `import 'garapon/element';
  import type { GaraponSim } from 'garapon/element';
  import { useRef } from 'react';
  import type { GlobalComponents } from 'vue';
  export function Drum() {
    const ref = useRef<GaraponSim>(null);
    // @ts-expect-error
    <garapon-sim scene={{ drum: { sides: 'eight' } }} />;
    // @ts-expect-error
    <garapon-sim theme="pink" />;
    return <garapon-sim key="a" ref={ref} scene={{ drum: { sides: 5 } }} controls style={{ width: 300 }}
      className="drum" onClick={() => ref.current?.reset()} onpaint={({ detail }) => detail.pixel} />;
  }
  type VueProps = InstanceType<GlobalComponents['garapon-sim']>['$props'];
  export const props: VueProps = { controls: false, onError: ({ detail }) => detail.message };
  // @ts-expect-error
  export const wrong: VueProps = { scene: 5 };`;

const SOURCES = {
  async tarball() {
    // This packs the dist/ that the other tests use. The git install is what runs `prepare`.
    const checkout = copyCheckout(join(scratch, 'packed'), { withDist: true });
    await run(checkout, 'npm', 'pkg', 'delete', 'scripts.prepare');
    await run(checkout, ...sample('pack').trim().split(' '));
    return install(join(scratch, 'from-tarball'), APP, sample('install-tarball'), checkout);
  },
  async git() {
    const checkout = copyCheckout(join(scratch, 'repository'), { withDist: false });
    await commitAll(checkout);
    return install(join(scratch, 'from-git'), APP, sample('install-git'), checkout);
  },
};

// A git install builds everything again, which takes minutes.
if (!IS_LONG_RUN && !process.env.COLD_INSTALL) delete SOURCES.git;

for (const [source, installIt] of Object.entries(SOURCES)) {
  let installing;
  const installed = () => {
    installing ??= installIt();
    return installing;
  };

  // This test comes first and has no time limit, so it is the one that waits for the install.
  test(`${source}: holds the scripts, types and licences, and no dependency`, async () => {
    const modules = join(await installed(), 'node_modules');
    const list = (...path) => readdirSync(join(modules, ...path)).sort();
    assert.deepEqual(list(), ['.package-lock.json', 'garapon']);
    const top = list('garapon').filter((name) => !name.startsWith('README'));
    assert.deepEqual(top, ['LICENSE', 'dist', 'package.json']);
    const entries = ['garapon-draw', 'garapon-sim', 'garapon-threads', 'garapon'];
    assert.deepEqual(list('garapon', 'dist'), [
      'THIRD-PARTY-NOTICES.txt',
      'bindings.d.ts',
      ...entries.flatMap((name) => [`${name}.d.ts`, `${name}.js`]),
    ]);
    const notices = readFileSync(join(modules, 'garapon/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['glam', 'wasm-bindgen', 'sha2', 'jsonc-parser']) {
      assert.match(notices, new RegExp(`^${name} \\d`, 'm'));
    }
  });

  test(`${source}: steps a simulation and draws a prize in Node`, async () => {
    const node = async (script) => run(await installed(), process.execPath, script);
    assert.equal(await node('node.js'), `350 ${hashInNode(SCENE, 60)}\n`);
    assert.equal(await node('server.js'), 'Gold true\n');
  });

  test(`${source}: type-checks under strict TypeScript`, async () => {
    const tsc = [process.execPath, fromRoot('node_modules/typescript/bin/tsc')];
    const flags = ['--strict', '--noEmit', '--target', 'es2022', '--lib', 'es2022,dom'];
    for (const module of ['nodenext', 'preserve']) {
      const files = ['element.ts', 'library.ts', 'types.ts'];
      assert.equal(
        await run(await installed(), ...tsc, ...flags, '--module', module, ...files),
        '',
      );
    }
  });

  test(`${source}: its types cover React's JSX and Vue's templates`, async () => {
    const folder = await installed();
    const paths = {
      react: ['@types/react/index.d.ts'],
      vue: ['vue/dist/vue.d.ts'],
      'react/jsx-runtime': ['@types/react/jsx-runtime.d.ts'],
    };
    for (const path of Object.values(paths)) path[0] = fromRoot('node_modules', path[0]);
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: 'preserve',
      jsx: 'react-jsx',
      paths,
    };
    writeFileSync(join(folder, 'frameworks.tsx'), FRAMEWORKS);
    writeFileSync(
      join(folder, 'jsx.json'),
      JSON.stringify({ compilerOptions, files: ['frameworks.tsx'] }),
    );
    const tsc = fromRoot('node_modules/typescript/bin/tsc');
    assert.equal(await run(folder, process.execPath, tsc, '-p', 'jsx.json'), '');
  });

  inBrowsers(`${source}: runs in a Vite app, built and in dev mode`, async ({ page }) => {
    const config = { root: await installed(), configFile: false, logLevel: 'error' };
    async function visit(url) {
      await page.goto(url);
      await page.waitForSelector('body[data-result]');
      const result = await page.$eval('body', (body) => body.dataset.result);
      assert.equal(result, `${hashInNode(SCENE, 60)} Gold true`);
      await seeItMove(page);
      assert.match(await page.title(), /^\d+ boids$/);
      await page.goto('about:blank');
    }

    await build(config);
    const built = await serve(join(config.root, 'dist'));
    await visit(built.url).finally(built.close);

    const dev = await createServer({ ...config, server: { host: '127.0.0.1' } });
    await dev.listen();
    await visit(dev.resolvedUrls.local[0]).finally(() => dev.close());
  });
}
