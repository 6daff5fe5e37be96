// Runs other programs from the project's root.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

/** @import { SpawnOptions } from 'node:child_process' */

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Returns the absolute path of a file in the project.
 * @param {...string} parts
 */
export const fromRoot = (...parts) => join(ROOT, ...parts);

/**
 * Starts a command, and returns its process.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function start(command, args, options = {}) {
  // Output goes to stderr, which keeps `npm pack --json` readable.
  const settings = { cwd: ROOT, stdio: [0, 2, 2], ...options };
  // On Windows `npm` is a batch file, which only a shell can run.
  if (process.platform === 'win32' && command === 'npm') {
    const quotedArgs = args.map((arg) => `"${arg}"`);
    return spawn(`npm ${quotedArgs.join(' ')}`, { ...settings, shell: true });
  }
  const program = command === 'node' ? process.execPath : command;
  return spawn(program, args, settings);
}

/**
 * Runs a command, and returns whether it succeeded. A missing program counts as a failure.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export function succeeds(command, args, options) {
  return new Promise((resolve) => {
    const child = start(command, args, options);
    child.on('error', () => resolve(false));
    child.on('close', (status) => resolve(status === 0));
  });
}

/**
 * Runs a command, and returns whether it succeeded and what it printed.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function capture(command, args, options) {
  const child = start(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const [[status], stdout, stderr] = await Promise.all([
    once(child, 'close'),
    child.stdout ? text(child.stdout) : '',
    child.stderr ? text(child.stderr) : '',
  ]);
  return { ok: status === 0, stdout, stderr };
}

/**
 * Runs a command, and stops this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export async function run(command, args, options) {
  const ok = await succeeds(command, args, options);
  if (!ok) fail(`Failed: ${command} ${args.join(' ')}`);
}

/**
 * Returns the absolute path of a program that one of the development dependencies provides.
 * @param {string} path inside node_modules
 */
export function toolPath(path) {
  return fromRoot('node_modules', path);
}

/**
 * Runs a development dependency's Node program, and stops this process if it fails.
 * @param {string} path inside node_modules
 * @param {string[]} args
 */
export function runTool(path, args) {
  return run('node', [toolPath(path), ...args]);
}

/**
 * Prints a message, and stops this process with a failing status.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Returns the path of the first of these programs that is on the PATH, if any is.
 * @param {...string} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  return candidates.find(existsSync);
}
