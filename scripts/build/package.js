// What the package needs beside its scripts: their types, and all their licences in one file.
import { runTool } from '../shell.js';
import { bundled, noticesFor } from './notices.js';
import { read, write } from './output.js';
import { bindingsPath } from './wasm.js';

/** Each entry declares its public types itself, so that its declarations stand alone. */
const ENTRIES = {
  garapon: 'engine/index.ts',
  'garapon-threads': 'engine/threads/index.ts',
  'garapon-sim': 'element/index.ts',
  'garapon-draw': 'engine/draw/index.js',
};

const FRAMEWORKS = read('www/element/frameworks.d.ts').replace(/^.*?;\n/s, '');

/** @param {boolean} isWhole whether every bundle was made in this run */
async function complete(isWhole) {
  await runTool('typescript/bin/tsc', [
    ...['--ignoreConfig', '--allowJs', '--strict', '--noCheck', '--module', 'preserve'],
    ...['--declaration', '--emitDeclarationOnly', '--stripInternal', '--rootDir', 'www'],
    ...['--outDir', 'target/types', ...Object.values(ENTRIES).map((entry) => `www/${entry}`)],
  ]);
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const types = read(`target/types/${entry.replace(/[jt]s$/, 'd.ts')}`)
      .replace(/export type \* from .*/, () => read('target/types/engine/types.d.ts').trim())
      .replaceAll(/#bindings\/(core|threads)/g, './bindings.js')
      .replace('../engine/index.ts', './garapon.js');
    write(`dist/${name}.d.ts`, name === 'garapon-sim' ? types + FRAMEWORKS : types);
  }
  // `Symbol.dispose` would need a newer `lib` than most projects compile with.
  const bindings = read(bindingsPath('core', 'garapon.d.ts'));
  write('dist/bindings.d.ts', bindings.replace(/^.*\[Symbol\.dispose\].*\n/gm, ''));
  if (isWhole) write('dist/THIRD-PARTY-NOTICES.txt', noticesFor([...bundled]));
}

export { complete as package };
