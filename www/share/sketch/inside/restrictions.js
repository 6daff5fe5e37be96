// Takes away from a sketch the browser APIs that the frame's sandbox and its content security
// policy still allow.
import { make } from '../../../ui/dom.js';

/** Removes WebRTC, which a content security policy cannot block. */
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
 * Makes a method that moves the focus do nothing unless the frame already has the focus. Otherwise
 * a sketch could take the keyboard away from the parent page.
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

/** Blocks every later script, whether the sketch adds it to this document or to a nested frame. */
export function forbidFurtherScripts() {
  const policy = "script-src 'wasm-unsafe-eval'";
  document.head.append(make('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }));
}
