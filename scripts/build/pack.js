// Completes the bindings: each wasm as a module that needs no second request, and what follows
// from the engine's tables of fields and errors.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { read, write, writeModule } from './output.js';
import { bindingsPath, readWasm, VARIANTS } from './wasm.js';

/** @import { FieldDescription } from '#bindings/core' */

const MARK = '// From src/scene/fields.rs.\n';
const INTERFACES = { '': 'World', drum: 'Drum', flock: 'Flock', view: 'View' };
const TYPES = {
  number: 'number',
  interval: '[number, number]',
  flag: 'boolean',
  obstacles: 'Obstacle[]',
  // The braces keep a choice's names in an editor's suggestions.
  color: '(string & {})',
  text: 'string',
  list: 'unknown[]',
  object: 'Wall',
  typed: 'Goal',
};

/** @type {(field: FieldDescription) => string} */
function typeOf({ kind, choices = [], form, item }) {
  if (kind !== 'choice') return TYPES[kind];
  const other = item ? `Array<${typeOf(item)}>` : form && TYPES[form];
  return [...choices.map((name) => `'${name}'`), other].filter(Boolean).join(' | ');
}

/** @param {FieldDescription[]} fields */
function settingsTypes(fields) {
  const sections = Object.entries(INTERFACES).map(([section, name]) => {
    const members = fields.flatMap((field) => {
      const [member, itsSection = ''] = field.path.split('.').reverse();
      return itsSection === section
        ? `  /** ${field.meaning} */\n  ${member}: ${typeOf(field)};\n`
        : [];
    });
    return `export interface ${name}Settings {\n${members.join('')}}\n`;
  });
  /** @param {FieldDescription} it */
  const member = (it) => `${it.path}${it.default !== null || it.derived ? '?' : ''}: ${typeOf(it)}`;
  const itemOf = (/** @type {string} */ path) => fields.find((it) => it.path === path)?.item;
  const goals = Object.entries(itemOf('flock.goals')?.types ?? {}).map(
    ([type, members]) => `\n  | { type: '${type}'; ${members.map(member).join('; ')} }`,
  );
  const wall = `export interface Wall { ${itemOf('walls')?.members?.map(member).join('; ')} }\n`;
  return [...sections, `export type Goal =${goals.join('')};\n`, wall];
}

export async function pack() {
  for (const variant of VARIANTS) {
    // Base64 hides a file's patterns from a server's gzip, so the wasm is packed first.
    const packed = readFileSync(bindingsPath(variant, 'garapon_bg.wasm.gz'), 'base64');
    writeModule(bindingsPath(variant, 'packed'), `'${packed}'`, 'string');
  }

  // wasm-bindgen keeps its one instance in the module's scope. Inside a function, every call
  // gets a scope of its own.
  const [glue, types] = ['garapon.js', 'garapon.d.ts'].map((file) => bindingsPath('core', file));
  // It is only ever given a compiled module, so its ways to fetch one and their warnings can go.
  const load = '{ instance: await WebAssembly.instantiate(module_or_path, imports) }';
  const slim = read(glue)
    .replace(/await __wbg_load\(.*\)/, load)
    .replace('initSync, ', '');
  const { code } = transformSync(slim, {
    format: 'iife',
    globalName: 'bindings',
    drop: ['console'],
  });
  const fresh = `() => {\n${code}\nreturn bindings;\n}`;
  writeModule(bindingsPath('core', 'fresh'), fresh, "() => typeof import('./garapon.js')");

  /** @type {typeof import('#bindings/core')} */
  const engine = await import(pathToFileURL(glue).href);
  engine.initSync({ module: readWasm('core') });
  const sentences = JSON.stringify(engine.errorSentences());
  writeModule(bindingsPath('core', 'sentences'), sentences, sentences);
  const fields = engine.describeFields();
  const tables = JSON.stringify({ fields, presets: engine.presetNames() });
  const tablesType = "{ fields: import('./garapon.js').FieldDescription[], presets: string[] }";
  writeModule(bindingsPath('core', 'tables'), tables, tablesType);
  const settings = settingsTypes(fields).join('\n');
  write(types, read(types).split(MARK)[0] + MARK + settings);
}
