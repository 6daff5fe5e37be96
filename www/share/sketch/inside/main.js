// Runs in a sketch's frame before the sketch does: closes what the frame's policy leaves open,
// starts the sketch, and talks to the page outside. That page trusts nothing that it hears.
import { byId, find, make } from '../../../ui/dom.js';
import { Film } from '../../clip/film.js';
import { SOURCE_NAME, watchConsole } from './console.js';
import { LIMIT_SECONDS, makeGuard } from './guard.js';

/** A sketch that still awaits something after this long counts as started. */
const START_MS = 500;

/** @type {import('../sandbox.js').Job} */
const { code, guard, isHeld } = JSON.parse(byId('job').textContent ?? '');
const element = find(document, 'garapon-sim');
const { port1, port2 } = new MessageChannel();
/** @type {(message: import('../sandbox.js').Message) => void} */
const send = port1.postMessage.bind(port1);
parent.postMessage(null, '*', [port2]);

// No policy covers peer connections, and the frame shares the tab's history and its focus.
for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
  Reflect.deleteProperty(window, name);
}
for (const name of ['back', 'forward', 'go', 'pushState']) {
  Reflect.set(History.prototype, name, () => {});
}
/** @type {[owner: object, method: string][]} */
const TAKE_FOCUS = [
  [window, 'focus'],
  [HTMLElement.prototype, 'focus'],
  [HTMLInputElement.prototype, 'select'],
  [HTMLTextAreaElement.prototype, 'select'],
];
for (const [owner, name] of TAKE_FOCUS) {
  const own = Reflect.get(owner, name);
  /** @type {(this: unknown, ...options: unknown[]) => void} */
  function ifFocused(...options) {
    if (document.hasFocus()) Reflect.apply(own, this, options);
  }
  Reflect.set(owner, name, ifFocused);
}

const flush = watchConsole((entries) => send({ entries }), element);
const check = makeGuard(code.split(/[\n\r\u2028\u2029]/).length, (line) => {
  try {
    flush();
  } finally {
    const values = { seconds: LIMIT_SECONDS };
    send({ entries: [{ kind: 'error', code: 'endless', values, line }], isOver: true });
  }
});
Object.defineProperty(window, guard, { value: check });

const film = new Film(element);
if (isHeld) film.hold();
port1.onmessage = async ({ data: { id, method, given } }) => {
  try {
    send({ id, answer: await Reflect.apply(Reflect.get(film, method), film, given) });
  } catch (error) {
    const { code, values, message } = Object(error);
    send({ id, refusal: { kind: 'error', code, values, text: message } });
  }
};

const ran = new Promise((resolve) => {
  Reflect.set(window, `${guard}ran`, resolve);
  setTimeout(resolve, START_MS);
});
const text = `${code}\n;${guard}ran()\n//# sourceURL=${SOURCE_NAME}`;
// The sketch is let in, and after it no script: not one that it makes, nor one in a frame of its own.
document.head.append(make('script', { type: 'module' }, text));
const policy = "script-src 'wasm-unsafe-eval'";
document.head.append(make('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }));

ran
  .then(() => (element.isConnected ? element.whenReady() : undefined))
  .catch(() => {})
  .then(() => send({ isStarted: true }));
