// Keeps a tablet's screen on while a draw is under way.

let wantsLock = false;
/**
 * The result of the last update. Each update waits for the one before it, and none rejects.
 * @type {Promise<WakeLockSentinel | undefined>}
 */
let lastLock = Promise.resolve(undefined);

/**
 * Requests or releases the lock as needed, and returns the lock that is then held.
 * @param {WakeLockSentinel | undefined} lock
 */
async function updateLock(lock) {
  if (!wantsLock) {
    await lock?.release();
    return undefined;
  }
  const isHeld = lock?.released === false;
  return isHeld ? lock : navigator.wakeLock?.request('screen');
}

function queueUpdate() {
  lastLock = lastLock.then(updateLock).catch(() => undefined);
}

/** @param {boolean} isWanted */
export function keepScreenAwake(isWanted) {
  wantsLock = isWanted;
  queueUpdate();
}

// A browser drops the lock when the page is hidden, and Safari grants it only after a press.
document.addEventListener('visibilitychange', queueUpdate);
document.addEventListener('click', queueUpdate);
