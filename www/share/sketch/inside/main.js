// Runs in a sketch's frame before the sketch does. It restricts the frame, starts the sketch, and
// exchanges messages with the parent page, which trusts none of them.
import { byId, find, make } from '../../../ui/dom.js';
import { Film } from '../../clip/film.js';
import { Outbox, watchConsole } from './console.js';
import { LIMIT_SECONDS, makeGuard } from './guard.js';
import { watchForMistakes } from './mistakes.js';
import { forbidFurtherScripts, restrictBrowserApis } from './restrictions.js';
import { SOURCE_NAME } from './stack.js';

/** A sketch that still awaits something after this long counts as started. */
const MAX_START_MS = 500;
/** Every character that ends a line in JavaScript. */
const LINE_BREAK = /[\n\r\u2028\u2029]/;

/** @type {import('../frame.js').Job} */
const job = JSON.parse(byId('job').textContent ?? '');
const element = find(document, 'garapon-sim');
const { port1: port, port2: portForPage } = new MessageChannel();
/**
 * It is bound before the sketch can replace `postMessage`.
 * @type {(message: import('../sandbox.js').Message) => void}
 */
const send = port.postMessage.bind(port);
const outbox = new Outbox((entries) => send({ entries }));

/** Defines the global that the sketch's loops and functions call. */
function installGuard() {
  const guard = makeGuard(job.code.split(LINE_BREAK).length, (line) => {
    try {
      outbox.flush();
    } finally {
      const values = { seconds: LIMIT_SECONDS };
      send({ entries: [{ kind: 'error', code: 'endless', values, line }], isOver: true });
    }
  });
  Object.defineProperty(window, job.guard, { value: guard });
}

/** Answers the page's calls for a picture or for the frames of a clip. */
function serveFilm() {
  const film = new Film(element);
  if (job.isFrozen) film.freeze();
  port.onmessage = async ({ data: { id, method, given: args } }) => {
    try {
      send({ id, answer: await Reflect.apply(Reflect.get(film, method), film, args) });
    } catch (error) {
      const { code, values, message } = Object(error);
      send({ id, refusal: { kind: 'error', code, values, text: message } });
    }
  };
}

/** Starts with the reader's choice of sound, and tells the page when the reader changes it. */
function keepSoundChoice() {
  element.toggleAttribute('audible', job.isAudible);
  // A sketch may set the attribute too, so only a change that a press makes is the reader's.
  let wasAudible = job.isAudible;
  const noteBeforePress = () => {
    wasAudible = element.hasAttribute('audible');
  };
  /** @param {Event} press */
  const reportAfterPress = ({ isTrusted }) => {
    const isAudible = element.hasAttribute('audible');
    if (isTrusted && isAudible !== wasAudible) send({ isAudible });
  };
  addEventListener('click', noteBeforePress, { capture: true });
  addEventListener('click', reportAfterPress);
}

/**
 * Adds the sketch to the document, as the last script that may run.
 * @returns {Promise<unknown>} resolves when the sketch has reached its end, or has taken too long
 */
function startSketch() {
  const onEndName = `${job.guard}ran`;
  const hasRun = new Promise((resolve) => {
    Reflect.set(window, onEndName, resolve);
    setTimeout(resolve, MAX_START_MS);
  });
  const source = `${job.code}\n;${onEndName}()\n//# sourceURL=${SOURCE_NAME}`;
  document.head.append(make('script', { type: 'module' }, source));
  forbidFurtherScripts();
  return hasRun;
}

parent.postMessage(null, '*', [portForPage]);
restrictBrowserApis();
watchConsole(outbox, element);
if (job.warnsOfMistakes) watchForMistakes(element, job.code, (entry) => outbox.add(() => entry));
installGuard();
serveFilm();
keepSoundChoice();
// The sketch counts as started even if it has removed the element, or its scene was refused.
startSketch()
  .then(() => (element.isConnected ? element.whenReady() : undefined))
  .catch(() => {})
  .then(() => {
    // The page must have any error from the start before it hears that the sketch has started.
    outbox.flush();
    send({ isStarted: true });
  });
