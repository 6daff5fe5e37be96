// A slower frame clock for the pages under test. The browsers here paint in software, so a
// simulation that animates at 60 frames a second while a test clicks takes half a core.

/**
 * Runs in a page before its own scripts, and gives animation loops only every third frame, as a
 * slow screen would. A simulation still runs in real time, with more steps in each frame. A frame
 * that is requested from outside a loop, to show a change, is not delayed.
 *
 * While the page's `fullFrameRate` is true, no frame is skipped.
 */
export function slowAnimationLoops() {
  const SKIPPED_FRAMES = 2;
  const requestFrame = window.requestAnimationFrame.bind(window);
  const cancelFrame = window.cancelAnimationFrame.bind(window);
  /** Maps the id that the page was given to the id of the frame that it now waits for. */
  const currentIds = new Map();
  let isInFrameCallback = false;

  window.requestAnimationFrame = (callback) => {
    let framesToSkip = isInFrameCallback ? SKIPPED_FRAMES : 0;
    const id = requestFrame(function onFrame(now) {
      if (framesToSkip > 0 && !window.fullFrameRate) {
        framesToSkip--;
        currentIds.set(id, requestFrame(onFrame));
        return;
      }
      currentIds.delete(id);
      isInFrameCallback = true;
      try {
        callback(now);
      } finally {
        isInFrameCallback = false;
      }
    });
    return id;
  };

  window.cancelAnimationFrame = (id) => {
    cancelFrame(currentIds.get(id) ?? id);
    currentIds.delete(id);
  };
}

/** Gives every document that `page` opens from now on the browser's full frame rate. */
export const useFullFrameRate = (page) => page.evaluateOnNewDocument('window.fullFrameRate = true');

/** Waits for `count` animation frames, none of which the page's own loops skip. */
export const frames = (page, count) =>
  page.evaluate(async (frameCount) => {
    const wasFull = window.fullFrameRate;
    window.fullFrameRate = true;
    for (let frame = 0; frame < frameCount; frame++) await new Promise(requestAnimationFrame);
    window.fullFrameRate = wasFull;
  }, count);
