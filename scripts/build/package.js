// What the package needs beside its scripts: their types, and all their licences in one file.
import { runTool } from '../shell.js';
import { bundledInputs, noticesFor } from './notices.js';
import { read, write } from './output.js';
import { bindingsPath } from './wasm.js';

/** Each entry declares its public types itself, so that its declarations stand alone. */
const ENTRIES = {
  garapon: 'engine/index.ts',
  'garapon-threads': 'engine/threads/index.ts',
  'garapon-sim': 'element/index.ts',
  'garapon-draw': 'engine/draw/index.js',
};

/** The bindings use `Symbol.dispose`, which the `lib` of most projects does not declare yet. */
const SYMBOL_DISPOSE = `
declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}
`;

/** Has TypeScript write the declarations of the entries into target/types/. */
function emitDeclarations() {
  return runTool('typescript/bin/tsc', [
    '--ignoreConfig',
    '--allowJs',
    '--strict',
    '--noCheck',
    '--module',
    'preserve',
    '--declaration',
    '--emitDeclarationOnly',
    '--stripInternal',
    '--rootDir',
    'www',
    '--outDir',
    'target/types',
    ...Object.values(ENTRIES).map((entry) => `www/${entry}`),
  ]);
}

/**
 * The declarations of one entry, with its imports pointing at the files in dist/.
 * @param {string} entry
 */
function declarationsOf(entry) {
  return read(`target/types/${entry.replace(/[jt]s$/, 'd.ts')}`)
    .replace(/export type \* from .*/, () => read('target/types/engine/types.d.ts').trim())
    .replaceAll(/#bindings\/(core|threads)/g, './bindings.js')
    .replace('../engine/index.ts', './garapon.js');
}

export async function writeTypes() {
  await emitDeclarations();
  // They are appended to the element's declarations, so their import of those is dropped.
  const frameworkTypes = read('www/element/frameworks.d.ts').replace(/^.*?;\n/s, '');
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const appended = name === 'garapon-sim' ? frameworkTypes : '';
    write(`dist/${name}.d.ts`, declarationsOf(entry) + appended);
  }
  write('dist/bindings.d.ts', read(bindingsPath('core', 'garapon.d.ts')) + SYMBOL_DISPOSE);
}

/** Call this after every bundle has been made, because it lists what went into them. */
export function writeAllNotices() {
  write('dist/THIRD-PARTY-NOTICES.txt', noticesFor([...bundledInputs]));
}
