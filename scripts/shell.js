// Running other programs from the project's root.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {...string} parts */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/**
 * Starts a command. On Windows `npm` is a batch file, which only a shell can run.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export function start(command, args, options = {}) {
  // Output goes to stderr, which keeps `npm pack --json` readable.
  const settings = { cwd: ROOT, stdio: [0, 2, 2], ...options };
  if (process.platform !== 'win32' || command !== 'npm') {
    return spawn(command === 'node' ? process.execPath : command, args, settings);
  }
  return spawn(`npm ${args.map((word) => `"${word}"`).join(' ')}`, { ...settings, shell: true });
}

/** @type {(...call: Parameters<typeof start>) => Promise<boolean>} */
export const succeeds = (...call) =>
  new Promise((resolve) => {
    start(...call)
      .on('error', () => resolve(false))
      .on('close', (status) => resolve(status === 0));
  });

/** Runs a command, and gives what it printed. @param {Parameters<typeof start>} call */
export async function capture(...[command, args, options]) {
  const child = start(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ''));
  const [[status], stdout, stderr] = await Promise.all([once(child, 'close'), ...printed]);
  return { ok: status === 0, stdout, stderr };
}

/**
 * Runs a command, and stops this process if it fails.
 * @type {(...call: Parameters<typeof start>) => Promise<void>}
 */
export async function run(command, args, options) {
  if (!(await succeeds(command, args, options))) fail(`Failed: ${command} ${args.join(' ')}`);
}

/** A program that one of the development dependencies provides. @param {string} path below node_modules */
export const toolPath = (path) => fromRoot('node_modules', path);

/** @type {(path: string, args: string[]) => Promise<void>} */
export const runTool = (path, args) => run('node', [toolPath(path), ...args]);

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** The first of `names` that is on the PATH. @param {...string} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((at) => join(at, name + suffix))).find(existsSync);
}
