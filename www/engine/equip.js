// What every copy of the bindings gets on top of what wasm-bindgen wrote.
import { explainFreed } from './freed.js';
import { allowRules } from './rule.js';

/**
 * A library's `Simulation` has under this key a function that starts the library and gives all of its
 * bindings. An element needs those to paint, and they are not exported.
 */
export const INSIDE = Symbol.for('garapon.inside');

/**
 * @param {{ Simulation: { prototype: import('#bindings/core').Simulation } }} bindings
 * @param {() => Promise<object>} [init] a library's
 */
export function equip(bindings, init) {
  explainFreed(bindings.Simulation);
  allowRules(bindings.Simulation);
  Reflect.set(bindings.Simulation, INSIDE, async () => ({ ...bindings, ...(await init?.()) }));
}
