// The element's buttons, and the description of its picture for screen readers.
import { button } from '../ui/controls.js';
import { make, setLabel, setPressed } from '../ui/dom.js';
import { iconButtonSetter, PLAYBACK_ICONS } from '../ui/glyphs.js';
import { hasCrank } from './keys.js';
import { hasSound } from './sound.js';

/** @import { FullScene } from '#bindings/core' */

/** While the element runs, its bodies are counted again after this long. */
const RECOUNT_MS = 1000;

const setIconAndLabel = iconButtonSetter(PLAYBACK_ICONS);

/** @param {FullScene} scene */
function kindOfFlock({ flock, view }) {
  if (view.shape === 'fish') return 'school';
  return view.shape === 'person' || flock?.bodyRadius ? 'crowd' : 'flock';
}

export class Controls {
  #host;
  #shadow;
  #playButton;
  #resetButton;
  #velocitiesButton;
  #soundButton;
  /**
   * The scene of the last update.
   * @type {FullScene | undefined}
   */
  #scene;
  #updateTime = 0;

  /**
   * @param {import('./index.ts').GaraponSim} host
   * @param {import('./shadow.js').ShadowTree} shadow
   */
  constructor(host, shadow) {
    this.#host = host;
    this.#shadow = shadow;
    this.#playButton = button({}, () => {
      if (host.paused) host.play();
      else host.pause();
    });
    this.#resetButton = button({}, () => host.reset());
    this.#velocitiesButton = button({}, () => {
      const areShown = host.simulation?.scene().view.velocities;
      host.set({ view: { velocities: !areShown } });
    });
    this.#soundButton = button({}, () => {
      host.audible = !host.audible;
    });
    const buttons = [
      this.#playButton,
      this.#resetButton,
      this.#velocitiesButton,
      this.#soundButton,
    ];
    shadow.frame.append(make('div', { class: 'controls', part: 'controls' }, ...buttons));
  }

  /**
   * Returns whether the scene has changed since the last update, or its bodies may have.
   * @param {FullScene | undefined} scene
   */
  isOutdated(scene) {
    if (scene !== this.#scene || this.#host.paused) return true;
    // A screen reader would read the description out again each time that it changed.
    const isBeingRead = this.#host.shadowRoot?.activeElement === this.#shadow.canvas;
    return !isBeingRead && performance.now() - this.#updateTime > RECOUNT_MS;
  }

  /**
   * @param {FullScene | undefined} scene
   * @param {boolean} needsPlayButton whether to show it even without the `controls` attribute
   */
  update(scene, needsPlayButton) {
    this.#scene = scene;
    this.#updateTime = performance.now();
    const { controls, paused, audible } = this.#host;
    this.#playButton.hidden = !controls && !needsPlayButton;
    this.#resetButton.hidden = !controls;
    this.#velocitiesButton.hidden = !controls || !scene?.drum;
    this.#soundButton.hidden = !hasSound(scene);

    const { t, canvas } = this.#shadow;
    const playAction = paused ? 'play' : 'pause';
    setIconAndLabel(this.#playButton, playAction, t(playAction));
    setIconAndLabel(this.#resetButton, 'reset', t('reset'));
    setIconAndLabel(this.#velocitiesButton, 'velocities', t('velocities'));
    setPressed(this.#velocitiesButton, !!scene?.view.velocities);
    setIconAndLabel(this.#soundButton, audible ? 'sound' : 'muted', t('sound'));
    setPressed(this.#soundButton, audible);

    const description = this.#host.label || this.#describe(scene);
    const keyHelp = hasCrank(scene) ? `${t('keys')} ${t('crankKeys')}` : t('keys');
    setLabel(canvas, `${description} ${keyHelp}`);
  }

  /**
   * Says in words what a scene contains.
   * @param {FullScene | undefined} scene
   */
  #describe(scene) {
    const { t } = this.#shadow;
    const { balls = 0, boids = 0 } = this.#host.simulation?.stats() ?? {};
    const sentences = [];
    if (scene?.drum) sentences.push(t(scene.drum.shell ? 'drum' : 'balls', { balls }));
    if (scene?.flock) sentences.push(t(kindOfFlock(scene), { boids }));
    return sentences.join(' ') || t('empty');
  }
}
