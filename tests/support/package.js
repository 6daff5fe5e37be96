// Installs the package outside the checkout, with the commands that the docs give.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { capture, ROOT } from '../../scripts/shell.js';

// Without the settings that the `npm test` around this run has put into the environment.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|GIT_|NODE_TEST)/.test(name),
  ),
);
Object.assign(env, { npm_config_audit: 'false', npm_config_prefer_offline: 'true' });

/** Returns what a command printed. If it fails, so does the test, with all of its output. */
export async function run(cwd, command, ...args) {
  const { ok, stdout, stderr } = await capture(command, args, { cwd, env });
  if (!ok) throw new Error(`${command} ${args.join(' ')}\n${stderr}\n${stdout}`);
  return stdout;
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

/** Makes `folder` a repository. Installing from it runs the whole real build, from nothing. */
export async function commitAll(folder) {
  const git = (...args) => run(folder, 'git', ...args);
  await git('init', '--quiet');
  await git('add', '--all');
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await git(...settings.flatMap((it) => ['-c', it]), 'commit', '--no-verify', '-qm', 'Test');
}

/** Makes a project of `files`, and runs an install command from the docs in it. */
export async function install(folder, files, command, checkout) {
  mkdirSync(folder);
  const all = { 'package.json': '{ "private": true, "type": "module" }', ...files };
  for (const [name, body] of Object.entries(all)) writeFileSync(join(folder, name), body);
  const words = command.trim().split(' ');
  const place = command.includes('file://') ? pathToFileURL(checkout).href : checkout;
  await run(folder, ...words.map((it) => it.replace(/(file:\/\/)?\/path\/to\/garapon/, place)));
  return folder;
}
