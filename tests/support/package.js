// Installs the package outside the checkout, with the commands that the docs give.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { capture, ROOT } from '../../scripts/shell.js';

/** The variables that the `npm test` around this run has set, which would mislead an inner npm. */
const OUTER_RUN_VARIABLE = /^(npm_(?!config_(registry|cache|userconfig))|GIT_|NODE_TEST)/;
const inherited = Object.entries(process.env).filter(([name]) => !OUTER_RUN_VARIABLE.test(name));
const env = {
  ...Object.fromEntries(inherited),
  npm_config_audit: 'false',
  npm_config_prefer_offline: 'true',
};

/** Returns what a command printed. If it fails, so does the test, with all of its output. */
export async function run(cwd, command, ...args) {
  const { ok, stdout, stderr } = await capture(command, args, { cwd, env });
  if (!ok) throw new Error(`${command} ${args.join(' ')}\n${stderr}\n${stdout}`);
  return stdout;
}

/**
 * Copies the working tree, so that packing cannot disturb dist/. The copy has none of the history,
 * so it does not matter whether this checkout is shallow, detached or ahead of its last commit.
 */
export function copyCheckout(folder, { withDist }) {
  const skippedNames = ['.git', 'node_modules', 'target'];
  if (!withDist) skippedNames.push('dist');
  const isCopied = (path) => !skippedNames.includes(basename(relative(ROOT, path)));
  cpSync(ROOT, folder, { recursive: true, filter: isCopied });
  return folder;
}

/** Makes `folder` a repository. Installing from it runs the whole real build, from nothing. */
export async function commitAll(folder) {
  const git = (...args) => run(folder, 'git', ...args);
  await git('init', '--quiet');
  await git('add', '--all');
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const options = settings.flatMap((setting) => ['-c', setting]);
  await git(...options, 'commit', '--no-verify', '-qm', 'Test');
}

/** Makes a project of `files`, and runs an install command from the docs in it. */
export async function install(folder, files, command, checkout) {
  mkdirSync(folder);
  const project = { 'package.json': '{ "private": true, "type": "module" }', ...files };
  for (const [name, body] of Object.entries(project)) writeFileSync(join(folder, name), body);
  const placeholder = /(file:\/\/)?\/path\/to\/garapon/;
  const location = command.includes('file://') ? pathToFileURL(checkout).href : checkout;
  const words = command.trim().split(' ');
  await run(folder, ...words.map((word) => word.replace(placeholder, location)));
  return folder;
}
