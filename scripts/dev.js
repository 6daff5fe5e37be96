// `npm run dev`: as `npm start`, and builds again whenever a source file changes.
import './start.js';
import { ROOT, succeeds } from './shell.js';

const SOURCES = ['src', 'www', 'examples', 'index.html', 'Cargo.toml'];
/** Long enough for an editor or a formatter to finish writing. */
const SETTLE_MS = 100;

let [builds, isDue] = [Promise.resolve(), false];

async function rebuild() {
  await new Promise((resume) => setTimeout(resume, SETTLE_MS));
  isDue = false;
  const built = await succeeds('node', ['scripts/build.js']);
  console.log(built ? 'Built. Reload the page.' : 'The build failed. Waiting for a change.');
}

// On Linux, Node's own watcher loses a file that an editor saves by replacing it.
const watcher = (await import('chokidar')).watch(SOURCES, { cwd: ROOT, ignoreInitial: true });
watcher.on('ready', () => console.log('Watching for changes.'));
watcher.on('all', () => {
  if (!isDue) builds = builds.then(rebuild);
  isDue = true;
});
