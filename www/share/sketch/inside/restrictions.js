// Closes to a sketch what the frame's sandbox and its content security policy leave open.
import { make } from '../../../ui/dom.js';

/** Removes peer connections, which no policy covers. */
function removePeerConnections() {
  Reflect.deleteProperty(window, 'RTCPeerConnection');
  Reflect.deleteProperty(window, 'webkitRTCPeerConnection');
}

/** Keeps a sketch from changing the history, which the frame shares with the whole tab. */
function disableHistory() {
  for (const method of ['back', 'forward', 'go', 'pushState']) {
    Reflect.set(History.prototype, method, () => {});
  }
}

/**
 * Has a method that moves the focus work only while the frame has the focus already. Otherwise a
 * sketch could take the keyboard away from the page round it.
 * @param {object} owner
 * @param {string} method
 */
function allowOnlyWithFocus(owner, method) {
  const original = Reflect.get(owner, method);
  /**
   * @this {unknown}
   * @param {unknown[]} args
   */
  function callIfFocused(...args) {
    if (document.hasFocus()) Reflect.apply(original, this, args);
  }
  Reflect.set(owner, method, callIfFocused);
}

/** Restricts the frame. This must happen before the sketch runs. */
export function restrictBrowserApis() {
  removePeerConnections();
  disableHistory();
  allowOnlyWithFocus(window, 'focus');
  allowOnlyWithFocus(HTMLElement.prototype, 'focus');
  allowOnlyWithFocus(HTMLInputElement.prototype, 'select');
  allowOnlyWithFocus(HTMLTextAreaElement.prototype, 'select');
}

/** From here on no script is let in: not one that the sketch makes, nor one in a frame of its own. */
export function forbidFurtherScripts() {
  const policy = "script-src 'wasm-unsafe-eval'";
  document.head.append(make('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }));
}
