// Watches what a page does with Web Audio.

/**
 * Gives each document that `page` opens from now on two lists: `contexts`, with every live audio
 * context that it makes, and `strikes`, with the `time` and `rate` of every buffer that it plays.
 */
export const spyOnAudio = (page) =>
  page.evaluateOnNewDocument(() => {
    window.contexts = [];
    window.strikes = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        contexts.push(this);
      }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (time) {
      strikes.push({ time, rate: this.playbackRate.value });
      start.call(this, time);
    };
  });
