// Installs the package outside the checkout, with the commands that the docs give.
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { fromRoot, ROOT, start } from '../../scripts/shell.js';

// Without the settings that the `npm test` around this run has put into the environment.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|GIT_|NODE_TEST)/.test(name),
  ),
);
Object.assign(env, { npm_config_audit: 'false', npm_config_prefer_offline: 'true' });

/** Returns what a command printed. If it fails, so does the test, with all of its output. */
export async function run(cwd, command, ...args) {
  const child = start(command, args, { cwd, env, stdio: 'pipe' });
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}\n${errors}\n${output}`);
  return output;
}

/**
 * A copy of the working tree, so that packing cannot disturb dist/. It has a history of its own,
 * so it does not matter whether this checkout is shallow, detached or ahead of its last commit.
 */
export function copyCheckout(folder, { withDist }) {
  const skipped = new RegExp(`(^|[\\\\/])(\\.git|node_modules|target${withDist ? '' : '|dist'})$`);
  cpSync(ROOT, folder, { recursive: true, filter: (path) => !skipped.test(relative(ROOT, path)) });
  return folder;
}

/**
 * Makes `folder` a repository. Installing from it runs the whole real build, but its `target`
 * links to a copy of this checkout's, so that the crate's dependencies are not compiled again.
 * `COLD_INSTALL=1` does without, as Windows must: its git stores no links.
 */
export async function commitAll(folder) {
  const git = (...args) => run(folder, 'git', ...args);
  await git('init', '--quiet');
  await git('add', '--all');
  if (!process.env.COLD_INSTALL && process.platform !== 'win32') {
    const cache = `${folder}-target`;
    for (const name of readdirSync(fromRoot('target'))) {
      if (!/^(wasm-|bindings$)/.test(name)) continue;
      const options = { recursive: true, preserveTimestamps: true };
      cpSync(fromRoot('target', name), join(cache, name), options);
    }
    symlinkSync(cache, join(folder, 'target'));
    await git('add', '--force', 'target');
  }
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await git(...settings.flatMap((it) => ['-c', it]), 'commit', '--no-verify', '-qm', 'Test');
}

/** Makes a project of `files`, and runs an install command from the docs in it. */
export async function install(folder, files, command, checkout) {
  mkdirSync(folder);
  const all = { 'package.json': '{ "private": true, "type": "module" }', ...files };
  for (const [name, body] of Object.entries(all)) writeFileSync(join(folder, name), body);
  const words = command.trim().split(' ');
  const places = {
    'file:///path/to/garapon': pathToFileURL(checkout).href,
    '/path/to/garapon': checkout,
  };
  await run(
    folder,
    ...words.map((word) => word.replace(/(file:\/\/)?\/path\/to\/garapon/, (it) => places[it])),
  );
  return folder;
}
