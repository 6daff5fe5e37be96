// Runs sketches, one at a time, each in a frame of its own. The page that holds the sandbox must
// have the policy `frame-src 'none'`: nothing else keeps a frame from going to another address.
//
// A new frame starts underneath the last one, which is removed once the new sketch has painted. So
// the picture does not flash at each edit.
import english from '../../locales/sketch.en.js';
import { sanitizeEntry } from './entries.js';
import { buildFrame, prepareJob } from './frame.js';

/** @import { Entry } from './entries.js' */

/**
 * @typedef {object} RunOptions
 * @property {string} [theme]
 * @property {boolean} [paused]
 * @property {boolean} [isFrozen] whether the sketch stands still until a clip asks for its frames
 * @property {boolean} [warnsOfMistakes] whether misspelt names and the like are reported
 */

/**
 * A message from the frame.
 * @typedef {object} Message
 * @property {Entry[]} [entries] for the console
 * @property {boolean} [isStarted] whether the sketch has started
 * @property {boolean} [isOver] whether the guard has stopped the sketch
 * @property {boolean} [isAudible] whether the sound is on, when that has changed
 * @property {number} [id] of the call that `answer` or `refusal` is for
 * @property {unknown} [answer] what the call returned
 * @property {Entry} [refusal] what the call threw
 */

/** A sketch that has started gets this long to paint, before the last frame is removed. */
const HANDOVER_MS = 80;
/**
 * Chromium runs all these frames in one process, so a stuck sketch keeps the next from starting.
 * After this long, the last sketch counts as stuck.
 */
const STUCK_MS = 5000;
/** Chromium ends a stuck process only a moment after its last frame has been removed. */
const PROCESS_EXIT_MS = 1500;
const MAX_ENTRIES_PER_MESSAGE = 250;

/** @type {Entry} */
const NO_PICTURE = { kind: 'error', code: 'noPicture', text: english.noPicture };

export class Sandbox {
  /**
   * The error for which the sandbox stopped the last sketch, if it did.
   * @type {Entry | undefined}
   */
  stopCause;
  /**
   * The first error of the present run.
   * @type {Entry | undefined}
   */
  firstError;

  #container;
  #report;
  /** Is aborted when the present run ends, which removes its listeners and cancels its timers. */
  #run = new AbortController();
  /**
   * Gives the port to the frame once its sketch has started, or `undefined` if it never does.
   * @type {Promise<MessagePort | undefined>}
   */
  #startedPort = Promise.resolve(undefined);
  /**
   * The functions that resolve the unanswered calls, by their ids.
   * @type {Map<number | undefined, (reply: Message) => void>}
   */
  #pendingCalls = new Map();
  #nextCallId = 0;
  /** Whether the reader has turned the sound on. It then stays on from one run to the next. */
  #isAudible = false;

  /**
   * @param {HTMLElement} container
   * @param {(entries: Entry[]) => void} report is given what the sketches log and throw
   */
  constructor(container, report) {
    this.#container = container;
    this.#report = report;
  }

  /**
   * Runs a sketch in place of the last. If it has a syntax error or an import, that is reported,
   * and the last sketch runs on.
   * @param {string} sketch
   * @param {RunOptions} [options]
   * @returns {Promise<Entry | undefined>} resolves when the sketch has started or its run has ended,
   *   with the syntax error or import that kept it from running, if it has one
   */
  async run(sketch, options = {}) {
    let job;
    try {
      job = prepareJob(sketch, options, this.#isAudible);
    } catch (error) {
      const entry = sanitizeEntry({ ...Object(error), kind: 'error', text: Object(error).message });
      this.#report([entry]);
      return entry;
    }
    const frame = buildFrame(job, options);

    this.#abortRun();
    this.firstError = undefined;
    this.stopCause = undefined;
    this.#watchForNavigation(frame);
    this.#startedPort = this.#connect(frame);
    // The last child is the frame that is seen, and it stays for now. Any others had not started.
    for (const unstarted of [...this.#container.children].slice(0, -1)) unstarted.remove();
    this.#container.prepend(frame);

    let isStuck = false;
    const stuckTimer = setTimeout(() => {
      // Only the last sketch's frame, which comes after this one, can be in the way.
      isStuck = !!frame.nextElementSibling;
      if (isStuck) this.stop();
    }, STUCK_MS);
    await this.#startedPort;
    clearTimeout(stuckTimer);
    if (!isStuck) return undefined;

    const { signal } = this.#run;
    await new Promise((resolve) => setTimeout(resolve, PROCESS_EXIT_MS));
    return signal.aborted ? undefined : this.run(sketch, options);
  }

  stop() {
    this.#abortRun();
    this.#container.replaceChildren();
  }

  /**
   * Calls a method of the `Film` in the frame, once the sketch has started.
   * @param {keyof import('../clip/film.js').Film} method
   * @param {unknown[]} args
   * @returns {Promise<any>} rejects with an `Entry`
   */
  async call(method, ...args) {
    const { signal } = this.#run;
    const port = await this.#startedPort;
    if (!port || signal.aborted) throw sanitizeEntry(NO_PICTURE);
    const id = this.#nextCallId++;
    /** @type {Message} */
    const { answer, refusal } = await new Promise((resolve) => {
      this.#pendingCalls.set(id, resolve);
      port.postMessage({ id, method, given: args });
    });
    this.#pendingCalls.delete(id);
    if (refusal) throw sanitizeEntry(refusal);
    return answer;
  }

  /** Stops listening to the present frame, and leaves it in the page. */
  #abortRun() {
    this.#run.abort();
    this.#run = new AbortController();
    this.#startedPort = Promise.resolve(undefined);
  }

  /** @param {Entry[]} entries which say why the sketch was stopped */
  #stopAndReport(entries) {
    this.stop();
    this.stopCause = entries[0];
    this.#reportFromRun(entries);
  }

  /** @param {Entry[]} entries */
  #reportFromRun(entries) {
    this.firstError ??= entries.find(({ kind }) => kind === 'error');
    this.#report(entries);
  }

  /**
   * Sets a timer that does nothing if the present run has ended by then.
   * @param {number} ms
   * @param {() => void} callback
   */
  #setTimeoutInRun(ms, callback) {
    const { signal } = this.#run;
    setTimeout(() => {
      if (!signal.aborted) callback();
    }, ms);
  }

  /**
   * Stops a sketch that sends its frame to another address.
   * @param {HTMLIFrameElement} frame
   */
  #watchForNavigation(frame) {
    const { signal } = this.#run;
    const onNavigation = () => this.#stopAndReport([{ kind: 'error', code: 'left' }]);

    // The page's policy allows only a reload and a blank page. Those show as a second `load`.
    let loadCount = 0;
    const onLoad = () => {
      loadCount++;
      if (loadCount > 1) onNavigation();
    };
    frame.addEventListener('load', onLoad, { signal });

    /** @param {SecurityPolicyViolationEvent} event */
    const onViolation = ({ effectiveDirective }) => {
      if (effectiveDirective === 'frame-src') onNavigation();
    };
    addEventListener('securitypolicyviolation', onViolation, { signal });
  }

  /**
   * Takes the port from the frame's first message, which is sent before the sketch runs. From then
   * on, only messages on that port are accepted from the frame.
   * @param {HTMLIFrameElement} frame
   * @returns {Promise<MessagePort | undefined>} resolves when the sketch starts or the run ends
   */
  #connect(frame) {
    const { signal } = this.#run;
    return new Promise((resolve) => {
      /** @type {MessagePort | undefined} */
      let port;

      const onStarted = () => {
        resolve(port);
        this.#setTimeoutInRun(HANDOVER_MS, () => frame.nextElementSibling?.remove());
      };

      /** @param {MessageEvent} event */
      const onWindowMessage = ({ source, ports }) => {
        if (port || source !== frame.contentWindow) return;
        port = ports[0];
        port.onmessage = ({ data }) => {
          if (!signal.aborted) this.#receive(Object(data), onStarted);
        };
      };
      addEventListener('message', onWindowMessage, { signal });

      signal.addEventListener('abort', () => {
        port?.close();
        resolve(undefined);
        for (const resolveCall of this.#pendingCalls.values()) resolveCall({ refusal: NO_PICTURE });
      });
    });
  }

  /**
   * @param {Message} message which the sketch may have forged
   * @param {() => void} onStarted
   */
  #receive(message, onStarted) {
    const untrustedEntries = [message.entries ?? []].flat();
    const entries = untrustedEntries.slice(0, MAX_ENTRIES_PER_MESSAGE).map(sanitizeEntry);
    if (message.isOver) {
      this.#stopAndReport(entries);
      return;
    }
    if (entries.length > 0) this.#reportFromRun(entries);
    this.#pendingCalls.get(message.id)?.(message);
    if (typeof message.isAudible === 'boolean') this.#isAudible = message.isAudible;
    if (message.isStarted) onStarted();
  }
}
