// Runs sketches, one at a time, in a frame that has no origin and may request nothing. The page
// that holds it must have the policy `frame-src 'none'`, which alone keeps the frame from leaving.
import scripts from '#built/frame';
import english from '../../locales/sketch.en.js';
import { make } from '../../ui/dom.js';
import { currentLanguage } from '../../ui/language.js';
import { inlineScript, wholePage } from '../snippets.js';
import { t } from '../strings.js';
import { checked } from './entries.js';
import { guarded } from './rewrite.js';

/** @import { Entry } from './entries.js' */
/** @typedef {{ code: string, guard: string, isHeld: boolean }} Job */
/**
 * @typedef {object} Message from the frame
 * @property {Entry[]} [entries]
 * @property {boolean} [isStarted]
 * @property {boolean} [isOver]
 * @property {number} [id] of the call that `answer` or `refusal` is for
 * @property {unknown} [answer]
 * @property {Entry} [refusal]
 */

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval'",
  "style-src 'unsafe-inline'",
  ...['img-src', 'font-src', 'media-src'].map((kind) => `${kind} data: blob:`),
].join('; ');
const HEAD = `
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="X-DNS-Prefetch-Control" content="off">`;

/** Time for a sketch that has started to paint, before the last one is taken from over it. */
const HANDOVER_MS = 80;
/** Chromium gives all frames one process, and ends a stuck one only a moment after its last frame. */
const [STUCK_MS, RELEASE_MS] = [5000, 1500];
const MAX_ENTRIES = 250;

/** @type {Entry} */
const NO_PICTURE = { kind: 'error', code: 'noPicture', text: english.noPicture };

export class Sandbox {
  #container;
  #report;
  /** Ends the run. */
  #run = new AbortController();
  /** @type {Promise<MessagePort | undefined>} */
  #started = Promise.resolve(undefined);
  /** @type {Map<number | undefined, (message: Message) => void>} */
  #calls = new Map();
  #callCount = 0;

  /** @param {HTMLElement} container @param {(entries: Entry[]) => void} report */
  constructor(container, report) {
    this.#container = container;
    this.#report = report;
  }

  /**
   * A text that is no sketch is reported, and the last one runs on.
   * @param {string} sketch
   * @param {{ theme?: string, isHeld?: boolean, paused?: boolean }} [options] held, it waits for a clip
   */
  run(sketch, { theme = '', isHeld = false, paused = false } = {}) {
    const guard = `_${crypto.getRandomValues(new Uint32Array(2)).join('_')}`;
    let job;
    try {
      job = JSON.stringify({ code: guarded(sketch, guard), guard, isHeld });
    } catch (error) {
      this.#report([checked({ ...Object(error), kind: 'error', text: Object(error).message })]);
      return;
    }
    const look = { theme, paused, title: t('sketch.title'), language: currentLanguage() };
    const start = `<script type="application/json" id="job">${job.replaceAll('<', '\\u003c')}</script>`;
    const srcdoc = wholePage(look, scripts.element, start + inlineScript(scripts.inside), HEAD);
    const frame = make('iframe', { title: look.title, sandbox: 'allow-scripts', srcdoc });
    // A frame is opaque unless this is the colour scheme of the page inside it.
    frame.style.colorScheme = theme || 'light dark';

    this.#forget();
    this.#started = this.#listen(frame, this.#run.signal);
    // The one that is seen stays on top for now. Any other had not started yet.
    for (const other of [...this.#container.children].slice(0, -1)) other.remove();
    this.#container.prepend(frame);
    this.#later(STUCK_MS, () => {
      if (!frame.nextElementSibling) return;
      this.stop();
      this.#later(RELEASE_MS, () => this.run(sketch, { theme, isHeld, paused }));
    });
  }

  stop() {
    this.#forget();
    this.#container.replaceChildren();
  }

  #forget() {
    this.#run.abort();
    [this.#run, this.#started] = [new AbortController(), Promise.resolve(undefined)];
  }

  /** Unless another run has begun by then. @param {number} ms @param {() => unknown} act */
  #later(ms, act) {
    const { signal } = this.#run;
    setTimeout(() => signal.aborted || act(), ms);
  }

  /**
   * Calls a method of the `Film` in the frame.
   * @param {keyof import('../clip/film.js').Film} method
   * @param {unknown[]} given
   * @returns {Promise<any>}
   */
  async call(method, ...given) {
    const [{ signal }, port, id] = [this.#run, await this.#started, this.#callCount++];
    /** @type {Message} */
    const { answer, refusal } = await new Promise((resolve) => {
      if (!port || signal.aborted) return resolve({ refusal: NO_PICTURE });
      this.#calls.set(id, resolve);
      port.postMessage({ id, method, given });
    });
    this.#calls.delete(id);
    if (refusal) throw checked(refusal);
    return answer;
  }

  /** @type {(frame: HTMLIFrameElement, signal: AbortSignal) => Promise<MessagePort | undefined>} */
  #listen(frame, signal) {
    const left = () => this.#end([{ kind: 'error', code: 'left' }]);
    // The page's policy refuses every address but that of a reload or of a blank page.
    let loads = 0;
    frame.addEventListener('load', () => ++loads > 1 && left(), { signal });
    /** @param {SecurityPolicyViolationEvent} event */
    const refused = ({ effectiveDirective }) => effectiveDirective === 'frame-src' && left();
    addEventListener('securitypolicyviolation', refused, { signal });

    return new Promise((resolve) => {
      /** @type {MessagePort | undefined} */
      let port;
      /** @param {MessageEvent} event the frame's first, which is sent before the sketch runs */
      const connect = ({ source, ports }) => {
        if (port || source !== frame.contentWindow) return;
        [port] = ports;
        port.onmessage = ({ data }) => {
          if (signal.aborted) return;
          /** @type {Message} */
          const message = Object(data);
          const entries = [message.entries ?? []].flat().slice(0, MAX_ENTRIES).map(checked);
          if (message.isOver) return this.#end(entries);
          if (entries.length > 0) this.#report(entries);
          this.#calls.get(message.id)?.(message);
          if (!message.isStarted) return;
          resolve(port);
          this.#later(HANDOVER_MS, () => frame.nextElementSibling?.remove());
        };
      };
      addEventListener('message', connect, { signal });
      signal.addEventListener('abort', () => {
        port?.close();
        resolve(undefined);
        for (const answer of this.#calls.values()) answer({ refusal: NO_PICTURE });
      });
    });
  }

  /** @param {Entry[]} entries which say why */
  #end(entries) {
    this.stop();
    this.#report(entries);
  }
}
