// The licences of the code inside a bundle: Garapon's own, and that of every package in it.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { WASM_TARGET } from '../setup.js';
import { fail, ROOT } from '../shell.js';
import { read } from './output.js';
import { FEATURES, VARIANTS } from './wasm.js';

/**
 * A crate as `cargo metadata` describes it, or an npm package in the same form.
 * @typedef {object} Package
 * @property {string} name
 * @property {string} version
 * @property {string} license
 * @property {string} manifest_path the path of its Cargo.toml or package.json
 * @property {string} [homepage]
 * @property {string} [repository]
 */

/** These crates are in no wasm. They serve wasm-bindgen's macros, and `async` in js-sys. */
const UNLINKED_CRATES = ['unicode-ident', 'futures-util'];
const MAX_CARGO_OUTPUT_BYTES = 2 ** 26;

const LICENCE_FILE = /^licen/i;
/** Matches the name of any licence file but those of the Apache and zlib licences. */
const MIT_LICENCE_FILE = /^(licen[cs]e|copying)(?!.*(apache|zlib))/i;
const APACHE_TERMS = /Apache License Version 2\.0.*limitations under the License\./s;
/**
 * Matches the folder of the npm package that holds a file. It does not match a path with a prefix
 * such as "(disabled):", by which esbuild marks a file that it left out of the bundle.
 */
const PACKAGE_FOLDER = /^[^:]*node_modules\/(@[^/]+\/)?[^/]+/;

/**
 * Puts each paragraph on one line, and turns signs into ASCII, which no host's charset can garble.
 * @param {string} text
 */
function normalizeText(text) {
  const ascii = text.replaceAll('©', '(c)').replace(/[“”]/g, '"');
  const paragraphs = ascii.split(/\n\s*\n|-{10,}/);
  const lines = paragraphs.map((paragraph) => paragraph.trim().replace(/\s+/g, ' '));
  return lines.filter((line) => line !== '').join('\n');
}

const OWN_LICENCE = normalizeText(read('LICENSE'));
const MIT_TERMS = OWN_LICENCE.slice(OWN_LICENCE.indexOf('Permission'));
const OWN_NOTICE = `Garapon\n${OWN_LICENCE}`;
const INTRODUCTION =
  'It contains code from the packages below. Where a package offers a choice of licences that ' +
  'includes MIT, it is used under MIT. "[MIT terms]" stands for the three paragraphs above.';
const STANDARD_LIBRARY_NOTICE = `Rust's standard library (MIT OR Apache-2.0)
Copyright (c) The Rust Project Contributors
[MIT terms]`;

/**
 * The source files of every bundle that has been made so far.
 * @type {Set<string>}
 */
export const bundledInputs = new Set();

/**
 * Runs Cargo, and returns what it printed.
 * @param {string[]} args
 */
function cargo(args) {
  return execFileSync('cargo', [...args, '--locked'], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: MAX_CARGO_OUTPUT_BYTES,
  });
}

/**
 * Returns the third-party crates that are linked into a wasm.
 * @param {string} features the Cargo features with which the wasm is built
 */
function linkedCrates(features) {
  const treeArgs = ['tree', '--target', WASM_TARGET, '--features', features];
  treeArgs.push('--edges', 'normal,no-proc-macro', '--prefix', 'none');
  for (const name of UNLINKED_CRATES) treeArgs.push('--prune', name);
  // Each line of the tree starts with a crate's name and version, such as `serde v1.0.0`.
  const linked = new Set(cargo(treeArgs).match(/^\S+ v\S+/gm));

  const metadataArgs = ['metadata', '--format-version=1', '--filter-platform', WASM_TARGET];
  /** @type {{ packages: Package[] }} */
  const { packages } = JSON.parse(cargo([...metadataArgs, '--features', features]));
  return packages.filter(
    ({ name, version }) => name !== 'garapon' && linked.has(`${name} v${version}`),
  );
}

/** Cargo is asked once for each wasm, however many bundles hold it. */
const CRATES_BY_VARIANT = Object.fromEntries(
  VARIANTS.map((variant) => [variant, linkedCrates(FEATURES[variant])]),
);

/**
 * Returns the npm packages that a bundle's source files belong to.
 * @param {string[]} inputs
 * @returns {Package[]}
 */
function npmPackages(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(PACKAGE_FOLDER)?.[0] ?? []));
  return [...folders].map((folder) => {
    const manifestPath = `${folder}/package.json`;
    return { ...JSON.parse(read(manifestPath)), manifest_path: manifestPath };
  });
}

/**
 * Returns a package's licence, with the MIT licence's standard terms abbreviated.
 * @param {Package} dependency
 */
function licenceText({ name, license, manifest_path, homepage, repository }) {
  const folder = dirname(resolve(ROOT, manifest_path));
  const offersMit = license.includes('MIT');
  const filePattern = offersMit ? MIT_LICENCE_FILE : LICENCE_FILE;
  const files = readdirSync(folder).filter((file) => filePattern.test(file));
  if (files.length === 0 && offersMit && (homepage || repository)) {
    return `Copyright (c) the authors of ${homepage ?? repository}\n[MIT terms]`;
  }
  if (files.length === 0) fail(`${name} has no licence file to pass on.`);

  const text = normalizeText(files.map((file) => read(join(folder, file))).join('\n\n'));
  if (license.startsWith('MPL')) return `Its source, unchanged, is at ${homepage}\n${text}`;
  if (!text.includes(MIT_TERMS)) return text;
  // One file may hold both of the licences on offer.
  return text
    .replace(MIT_TERMS, '[MIT terms]')
    .replace(APACHE_TERMS, '[Apache-2.0 terms, not used]');
}

/**
 * Returns one section for each distinct licence text, headed by the packages that share it.
 * @param {Package[]} dependencies
 */
function licenceSections(dependencies) {
  /** @type {Map<string, Set<string>>} */
  const packagesByText = new Map();
  for (const dependency of dependencies) {
    const { name, version, license } = dependency;
    const text = licenceText(dependency);
    const packages = packagesByText.get(text) ?? new Set();
    packages.add(`${name} ${version} (${license})`);
    packagesByText.set(text, packages);
  }
  return [...packagesByText].map(([text, packages]) => [...packages, text].join('\n'));
}

/**
 * Returns the licence notices for a bundle, and adds its source files to `bundledInputs`.
 * @param {string[]} inputs the bundle's source files, as paths from the project's root
 */
export function noticesFor(inputs) {
  for (const input of inputs) bundledInputs.add(input);
  const wasmVariants = VARIANTS.filter((variant) =>
    inputs.includes(`target/bindings/${variant}/packed.js`),
  );
  const crates = wasmVariants.flatMap((variant) => CRATES_BY_VARIANT[variant]);
  const dependencies = [...npmPackages(inputs), ...crates];
  if (dependencies.length === 0) return `${OWN_NOTICE}\n`;

  const sections = [OWN_NOTICE, INTRODUCTION, ...licenceSections(dependencies)];
  if (wasmVariants.length > 0) sections.push(STANDARD_LIBRARY_NOTICE);
  return `${sections.join('\n\n')}\n`;
}
