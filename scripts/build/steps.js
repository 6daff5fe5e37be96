// The steps of the build, in order.
import { ensurePackages, ensureRust } from '../setup.js';
import { fail } from '../shell.js';
import { removeStale } from './output.js';
import { printElementSize } from './size.js';
import { buildDevWasm, buildWasm } from './wasm.js';

/**
 * Installs what is missing, and writes dist/.
 * @param {object} [options]
 * @param {string[]} [options.only] the steps to run; all of them if this is empty
 * @param {boolean} [options.isDev] whether to build one quick wasm in place of the optimised ones
 */
export async function build({ only = [], isDev = false } = {}) {
  await ensurePackages();
  await ensureRust();
  // These import npm packages, so they can only be loaded once those are installed.
  const { packBindings } = await import('./pack.js');
  const { buildDrawPage, buildElement, buildLibraries, buildPages } = await import('./site.js');
  const { writeAllNotices, writeTypes } = await import('./package.js');

  const steps = {
    wasm: isDev ? buildDevWasm : buildWasm,
    pack: packBindings,
    library: buildLibraries,
    element: buildElement,
    pages: buildPages,
    draw: buildDrawPage,
    package: writeTypes,
  };
  const names = Object.keys(steps);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown) fail(`There is no build step "${unknown}". The steps are ${names.join(', ')}.`);

  const isFullBuild = only.length === 0;
  for (const [name, step] of Object.entries(steps)) {
    if (isFullBuild || only.includes(name)) await step();
  }
  if (isFullBuild) {
    writeAllNotices();
    removeStale();
  }
  // The limit is for releases. The quick wasm is far larger.
  if (!isDev && (isFullBuild || only.includes('element'))) printElementSize();
}
