// The buttons, and what a screen reader is told of the picture.
import { button } from '../ui/controls.js';
import { make, setLabel, setPressed } from '../ui/dom.js';
import { dresser, PLAYBACK } from '../ui/glyphs.js';

const dress = dresser(PLAYBACK);

export class Controls {
  #host;
  #shadow;
  #buttons;

  /** @param {import('./index.ts').GaraponSim} host @param {import('./shadow.js').Shadow} shadow */
  constructor(host, shadow) {
    this.#host = host;
    this.#shadow = shadow;
    this.#buttons = [
      () => (host.paused ? host.play() : host.pause()),
      () => host.reset(),
      () => host.set({ view: { velocities: !host.simulation?.scene().view.velocities } }),
    ].map((action) => button({}, action));
    shadow.frame.append(make('div', { class: 'controls', part: 'controls' }, ...this.#buttons));
  }

  /**
   * @param {import('#bindings/core').FullScene | undefined} scene
   * @param {boolean} needsPlayButton even without the `controls` attribute
   */
  show(scene, needsPlayButton) {
    const [host, { t, canvas }] = [this.#host, this.#shadow];
    const { controls } = host;
    const states = /** @type {const} */ ([
      [host.paused ? 'play' : 'pause', controls || needsPlayButton],
      ['reset', controls],
      ['velocities', controls && !!scene?.drum],
    ]);
    for (const [at, [action, isShown]] of states.entries()) {
      this.#buttons[at].hidden = !isShown;
      dress(this.#buttons[at], action, t(action));
    }
    setPressed(this.#buttons[2], !!scene?.view.velocities);

    const drum = scene?.drum && t('drum', { balls: scene.drum.balls });
    const flock =
      scene?.flock &&
      t(scene.view.shape === 'fish' ? 'school' : 'flock', { boids: scene.flock.boids });
    const label = host.label || [drum, flock].filter(Boolean).join(' ') || t('empty');
    setLabel(canvas, `${label} ${t('keys')}${drum ? ` ${t('crankKeys')}` : ''}`);
  }
}
