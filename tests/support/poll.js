// Waits in Node for a condition that the browser's driver cannot watch.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const INTERVAL_MS = 30;
/** This is just under a browser test's own limit, so that the failure names the condition. */
const TIMEOUT_MS = 170_000;

/** Calls `attempt` until it returns something truthy, and returns that. */
export async function pollUntil(attempt) {
  const deadline = Date.now() + TIMEOUT_MS;
  while (Date.now() < deadline) {
    const result = await attempt();
    if (result) return result;
    await sleep(INTERVAL_MS);
  }
  assert.fail(`Never true: ${attempt}`);
}
