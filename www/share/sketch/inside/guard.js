// Stops a sketch that blocks its thread, which in Firefox is the editor's thread too. Every loop
// and function of the sketch calls the guard: see `../rewrite.js`.

/** The longest that one task of the event loop may take. */
export const LIMIT_SECONDS = 2;
const LIMIT_MS = 1000 * LIMIT_SECONDS;
/** Once a task is over the limit, a loop that has run for this long is named as the cause. */
const LONG_LOOP_MS = LIMIT_MS / 2;
/** If no such loop has called the guard by this time, whichever line is running is named. */
const HARD_LIMIT_MS = 1.25 * LIMIT_MS;
/** In each task, a line reads the clock on each of its first calls, and then once in this many. */
const CLOCK_STRIDE = 64;

/**
 * @param {number} lineCount how many lines the sketch has
 * @param {(line: number) => void} onStop
 * @returns {(line: number, loopStart?: number) => number} the guard. It returns the time, which a
 *   loop passes back as `loopStart`. Once it has stopped the sketch, every call throws.
 */
export function makeGuard(lineCount, onStop) {
  // These two functions are taken before the sketch can replace them.
  const now = performance.now.bind(performance);
  const { port1, port2 } = new MessageChannel();
  const postToNextTask = port2.postMessage.bind(port2, null);

  const callsByLine = new Uint32Array(lineCount + 1);
  /** When the guard was first called in the present task, or 0 if it has not been. */
  let taskStart = 0;
  /** The last reading of the clock. */
  let time = 0;
  let isOverLimit = false;
  let isStopped = false;

  // A message arrives only once the thread is free. Unlike a timer, it is not held back in a hidden
  // tab.
  port1.onmessage = () => {
    taskStart = 0;
    callsByLine.fill(0);
  };

  return (line, loopStart = Number.POSITIVE_INFINITY) => {
    callsByLine[line]++;
    const calls = callsByLine[line];
    const skipsClock = calls > CLOCK_STRIDE && calls % CLOCK_STRIDE !== 0 && !isOverLimit;
    if (skipsClock) return time;

    time = now();
    if (!taskStart) {
      taskStart = time;
      postToNextTask();
    }
    const taskMs = time - taskStart;
    isOverLimit = isStopped || taskMs > LIMIT_MS;
    if (!isStopped) {
      // A short loop inside an endless one is not the cause, so the outer loop is named instead.
      const isCause = time - loopStart > LONG_LOOP_MS || taskMs > HARD_LIMIT_MS;
      if (!isOverLimit || !isCause) return time;
      isStopped = true;
      onStop(line);
    }
    throw new RangeError('The sketch was stopped.');
  };
}
