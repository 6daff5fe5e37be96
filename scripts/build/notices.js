// The licences of the code inside a bundle: Garapon's own, and that of every package in it.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { WASM_TARGET } from '../setup.js';
import { fail, ROOT } from '../shell.js';
import { read } from './output.js';
import { bindingsPath, VARIANTS } from './wasm.js';

/** @typedef {{ name: string, version: string, license: string, folder: string }} Dependency */

/** One line a paragraph, and in ASCII, which no host's charset can garble. @param {string} text */
const tidy = (text) =>
  text
    .replaceAll('©', '(c)')
    .replace(/-{10,}/g, '')
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, ' '))
    .filter(Boolean)
    .join('\n');

const OWN = tidy(read('LICENSE'));
const MIT_TERMS = OWN.slice(OWN.indexOf('Permission'));
const HEADING = `Garapon\n${OWN}

It contains code from the packages below. Where a package offers a choice of licences that includes MIT, it is used under MIT. "[MIT terms]" stands for the three paragraphs above.`;
const STANDARD_LIBRARY = `Rust's standard library (MIT OR Apache-2.0)
Copyright (c) The Rust Project Contributors\n[MIT terms]`;

/** Every bundle's inputs so far. @type {Set<string>} */
export const bundled = new Set();

/** @param {...string} args */
const cargo = (...args) =>
  execFileSync('cargo', [...args, '--locked'], { cwd: ROOT, encoding: 'utf8', maxBuffer: 2 ** 26 });

/**
 * @param {string[]} features
 * @returns {Dependency[]} the crates that are linked into a wasm
 */
export function crates(features) {
  const edges = ['--edges', 'normal,no-proc-macro', '--prefix', 'none', ...features];
  const linked = new Set(cargo('tree', '--target', WASM_TARGET, ...edges).match(/^\S+ v\S+/gm));
  /** @type {{ packages: (Dependency & { source: string | null, manifest_path: string })[] }} */
  const { packages } = JSON.parse(
    cargo('metadata', '--format-version=1', '--filter-platform', WASM_TARGET, ...features),
  );
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      license,
      folder: dirname(manifest_path),
    }));
}

/** @param {Dependency} dependency */
function licenceText({ name, license, folder }) {
  const all = readdirSync(resolve(ROOT, folder)).filter((file) =>
    /^(licen[cs]e|copying)/i.test(file),
  );
  if (all.length === 0) fail(`${name} has no licence file to pass on.`);
  const isOffered = (/** @type {string} */ file) =>
    !license.includes('MIT') || !/apache|zlib/i.test(file);
  const text = tidy(
    all
      .filter(isOffered)
      .map((file) => read(join(folder, file)))
      .join('\n\n'),
  );
  if (!text.includes(MIT_TERMS)) return text;
  // One file may hold both of the licences on offer.
  const apache = /Apache License Version 2\.0.*limitations under the License\./s;
  return text.replace(MIT_TERMS, '[MIT terms]').replace(apache, '[Apache-2.0 terms, not used]');
}

/** @param {string[]} inputs a bundle's source files, from the project's root */
export function noticesFor(inputs) {
  for (const input of inputs) bundled.add(input);
  const folders = new Set(
    inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
  );
  const wasms = VARIANTS.filter((variant) =>
    inputs.includes(`target/bindings/${variant}/packed.js`),
  );
  /** @type {Dependency[]} */
  const dependencies = [
    ...[...folders].map((folder) => ({
      ...JSON.parse(read(join(folder, 'package.json'))),
      folder,
    })),
    ...wasms.flatMap((variant) => JSON.parse(read(bindingsPath(variant, 'crates.json')))),
  ];
  if (dependencies.length === 0) return `Garapon\n${OWN}\n`;

  /** Packages by their licence's text, which many share. @type {Map<string, Set<string>>} */
  const users = new Map();
  for (const dependency of dependencies) {
    const [{ name, version, license }, text] = [dependency, licenceText(dependency)];
    users.set(text, (users.get(text) ?? new Set()).add(`${name} ${version} (${license})`));
  }
  const sections = [...users].map(([text, names]) => [...names, text].join('\n'));
  return `${[HEADING, ...sections, ...(wasms.length ? [STANDARD_LIBRARY] : [])].join('\n\n')}\n`;
}
