// Adds modules to the bindings: each wasm as a string, so that it needs no second request, and the
// engine's tables of fields, presets and errors.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { read, write, writeModule } from './output.js';
import { settingsTypes } from './settings-types.js';
import { bindingsPath, readWasm, VARIANTS } from './wasm.js';

/** Separates wasm-bindgen's declarations from those that are appended to them. */
const APPENDED_TYPES = '// From src/scene/fields.rs.\n';

/** Base64 hides a file's patterns from a server's gzip, so each wasm is compressed first. */
function writePackedWasms() {
  for (const variant of VARIANTS) {
    const base64 = readFileSync(bindingsPath(variant, 'garapon_bg.wasm.lzma'), 'base64');
    writeModule(bindingsPath(variant, 'packed'), `'${base64}'`, 'string');
  }
}

/**
 * wasm-bindgen keeps its one wasm instance in the module's scope. Wrapping the module in a function
 * gives each caller a scope, and so an instance, of its own.
 */
function writeBindingsFactory() {
  const glue = read(bindingsPath('core', 'garapon.js'));
  const { code } = transformSync(glue, { format: 'iife', globalName: 'bindings' });
  const factory = `() => {\n${code}\nreturn bindings;\n}`;
  writeModule(bindingsPath('core', 'fresh'), factory, "() => typeof import('./garapon.js')");
}

/** The engine's codes that a gzipped link can give too. */
const LINK_ERROR_CODES = ['too-long', 'cut-off', 'altered', 'newer', 'tapeTooLarge'];

/**
 * @param {string} name the module's
 * @param {string} json
 */
function writeSentences(name, json) {
  // A JSON object is also the type of itself.
  writeModule(bindingsPath('core', name), json, json);
}

/** Writes what the engine says about itself, for the pages that do not load it. */
async function writeEngineTables() {
  /** @type {typeof import('#bindings/core')} */
  const engine = await import(pathToFileURL(bindingsPath('core', 'garapon.js')).href);
  engine.initSync({ module: readWasm('core') });

  const sentences = engine.errorSentences();
  writeSentences('sentences', JSON.stringify(sentences));
  // The element asks its engine for the others, and would otherwise hold them all twice.
  writeSentences('link-sentences', JSON.stringify(sentences, LINK_ERROR_CODES));

  const fields = engine.describeFields();
  const tables = JSON.stringify({ fields, presets: engine.presetNames() });
  const tablesType = "{ fields: import('./garapon.js').FieldDescription[], presets: string[] }";
  writeModule(bindingsPath('core', 'tables'), tables, tablesType);

  const declarations = bindingsPath('core', 'garapon.d.ts');
  const [generated] = read(declarations).split(APPENDED_TYPES);
  write(declarations, generated + APPENDED_TYPES + settingsTypes(fields));
}

export async function packBindings() {
  writePackedWasms();
  writeBindingsFactory();
  await writeEngineTables();
}
