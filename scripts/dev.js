// `npm run dev`: serves the site as `npm start` does, and rebuilds it when a source file changes.
// package.json passes `--dev`, so the wasm is the quick one with names and panic messages.
import './start.js';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT, succeeds } from './shell.js';

const SOURCES = ['src', 'www', 'examples', 'index.html', 'Cargo.toml'];
/** Long enough for an editor or a formatter to finish writing. */
const SETTLE_MS = 100;

/** Builds run one after another. This is the end of their queue. */
let lastBuild = Promise.resolve();
/** Whether a build is queued that has not read the sources yet. */
let isQueued = false;

async function rebuild() {
  await sleep(SETTLE_MS);
  isQueued = false;
  const isBuilt = await succeeds('node', ['scripts/build.js', '--dev']);
  console.log(isBuilt ? 'Built. Reload the page.' : 'The build failed. Waiting for a change.');
}

// On Linux, Node's own watcher loses a file that an editor saves by replacing it.
const { watch } = await import('chokidar');
const watcher = watch(SOURCES, { cwd: ROOT, ignoreInitial: true });
watcher.on('ready', () => console.log('Watching for changes.'));
watcher.on('all', () => {
  if (isQueued) return;
  isQueued = true;
  lastBuild = lastBuild.then(rebuild);
});
