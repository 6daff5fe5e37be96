// Stops a sketch that keeps the thread, which in Firefox is the editor's too.

export const LIMIT_SECONDS = 2;
const LIMIT_MS = 1000 * LIMIT_SECONDS;
/** A line reads the clock on its first calls of a task, and then on every so many. */
const STRIDE = 64;

/**
 * @param {number} lines how many the sketch has
 * @param {(line: number) => void} stopped
 * @returns {(line: number, loopStart?: number) => number} gives the time, or throws
 */
export function makeGuard(lines, stopped) {
  // Taken now, before the sketch can replace them.
  const now = performance.now.bind(performance);
  const { port1, port2 } = new MessageChannel();
  const askForBreak = port2.postMessage.bind(port2, null);
  const calls = new Uint32Array(lines + 1);
  let [taskStart, time, isLate, isStopped] = [0, 0, false, false];

  // A message arrives only once the thread is free, and is not held back in a hidden tab.
  port1.onmessage = () => {
    taskStart = 0;
    calls.fill(0);
  };

  return (line, loopStart = Number.POSITIVE_INFINITY) => {
    const count = ++calls[line];
    if (count > STRIDE && count % STRIDE !== 0 && !isLate) return time;
    time = now();
    if (!taskStart) {
      taskStart = time;
      askForBreak();
    }
    isLate = isStopped || time - taskStart > LIMIT_MS;
    // The loop that is to blame has run for long. One inside it waits a little for that one's turn.
    const isToBlame = time - loopStart > LIMIT_MS / 2 || time - taskStart > 1.25 * LIMIT_MS;
    if (!isStopped && !(isLate && isToBlame)) return time;
    if (!isStopped) {
      isStopped = true;
      stopped(line);
    }
    throw new RangeError('The sketch was stopped.');
  };
}
