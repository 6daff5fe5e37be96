// The licences of the code inside a bundle: Garapon's own, and that of every package in it.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { WASM_TARGET } from '../setup.js';
import { fail, ROOT } from '../shell.js';
import { read } from './output.js';
import { FEATURES, VARIANTS } from './wasm.js';

/** @typedef {{ name: string, version: string, license: string, manifest_path: string, homepage?: string, repository?: string }} Package */

/** One line a paragraph, and in ASCII, which no host's charset can garble. @param {string} text */
function tidy(text) {
  const paragraphs = text
    .replaceAll('©', '(c)')
    .replace(/[“”]/g, '"')
    .split(/\n\s*\n|-{10,}/);
  return paragraphs.flatMap((paragraph) => paragraph.trim().replace(/\s+/g, ' ') || []).join('\n');
}

const OWN = tidy(read('LICENSE'));
const MIT_TERMS = OWN.slice(OWN.indexOf('Permission'));
const HEADING = `Garapon\n${OWN}

It contains code from the packages below. Where a package offers a choice of licences that includes MIT, it is used under MIT. "[MIT terms]" stands for the three paragraphs above.`;
const STANDARD_LIBRARY = `Rust's standard library (MIT OR Apache-2.0)
Copyright (c) The Rust Project Contributors\n[MIT terms]`;

/** Every bundle's inputs so far. @type {Set<string>} */
export const bundledInputs = new Set();

/** @param {...string} args */
const cargo = (...args) =>
  execFileSync('cargo', [...args, '--locked'], { cwd: ROOT, encoding: 'utf8', maxBuffer: 2 ** 26 });

/** @type {(features: string) => Package[]} the crates that are linked into a wasm */
function crates(features) {
  const edges = ['--edges', 'normal,no-proc-macro', '--prefix', 'none', '--features', features];
  // Nothing of these reaches a wasm: they serve wasm-bindgen's macros, and `async` in js-sys.
  const unused = ['unicode-ident', 'futures-util'].flatMap((name) => ['--prune', name]);
  const linked = new Set(
    cargo('tree', '--target', WASM_TARGET, ...edges, ...unused).match(/^\S+ v\S+/gm),
  );
  const only = ['--filter-platform', WASM_TARGET];
  const json = cargo('metadata', '--format-version=1', ...only, '--features', features);
  const all = /** @type {Package[]} */ (JSON.parse(json).packages);
  return all.filter(({ name, version }) => name !== 'garapon' && linked.has(`${name} v${version}`));
}

/** Cargo is asked once, however many bundles hold a wasm. */
const CRATES = Object.fromEntries(VARIANTS.map((name) => [name, crates(FEATURES[name])]));

/** @param {Package} dependency */
function licenceText({ name, license, manifest_path, homepage, repository }) {
  const folder = dirname(resolve(ROOT, manifest_path));
  const wanted = license.includes('MIT') ? /^(licen[cs]e|copying)(?!.*(apache|zlib))/i : /^licen/i;
  const files = readdirSync(folder).filter((file) => wanted.test(file));
  if (files.length === 0 && license.includes('MIT') && repository) {
    return `Copyright (c) the authors of ${repository}\n[MIT terms]`;
  }
  if (files.length === 0) fail(`${name} has no licence file to pass on.`);
  const text = tidy(files.map((file) => read(join(folder, file))).join('\n\n'));
  if (license.startsWith('MPL')) return `Its source, unchanged, is at ${homepage}\n${text}`;
  if (!text.includes(MIT_TERMS)) return text;
  // One file may hold both of the licences on offer.
  const apache = /Apache License Version 2\.0.*limitations under the License\./s;
  return text.replace(MIT_TERMS, '[MIT terms]').replace(apache, '[Apache-2.0 terms, not used]');
}

/** @param {string[]} inputs a bundle's source files, from the project's root */
export function noticesFor(inputs) {
  for (const input of inputs) bundledInputs.add(input);
  // With a prefix such as "(disabled):", a file is not in the bundle.
  const inPackage = /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/;
  const folders = inputs.flatMap((input) => input.match(inPackage)?.[0] ?? []);
  const manifests = [...new Set(folders)].map((folder) => `${folder}/package.json`);
  const wasms = VARIANTS.filter((name) => inputs.includes(`target/bindings/${name}/packed.js`));
  /** @type {Package[]} */
  const dependencies = [
    ...manifests.map((manifest_path) => ({ ...JSON.parse(read(manifest_path)), manifest_path })),
    ...wasms.flatMap((variant) => CRATES[variant]),
  ];
  if (dependencies.length === 0) return `Garapon\n${OWN}\n`;

  /** Packages by their licence's text, which many share. @type {Map<string, Set<string>>} */
  const users = new Map();
  for (const dependency of dependencies) {
    const { name, version, license } = dependency;
    const text = licenceText(dependency);
    users.set(text, (users.get(text) ?? new Set()).add(`${name} ${version} (${license})`));
  }
  const sections = [...users].map(([text, names]) => [...names, text].join('\n'));
  return `${[HEADING, ...sections, ...(wasms.length ? [STANDARD_LIBRARY] : [])].join('\n\n')}\n`;
}
