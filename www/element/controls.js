// The element's buttons, and the description of its picture for screen readers.
import { button } from '../ui/controls.js';
import { make, setLabel, setPressed } from '../ui/dom.js';
import { iconButtonSetter, PLAYBACK_ICONS } from '../ui/glyphs.js';

/** @import { FullScene } from '#bindings/core' */

const setIconAndLabel = iconButtonSetter(PLAYBACK_ICONS);

export class Controls {
  #host;
  #shadow;
  #playButton;
  #resetButton;
  #velocitiesButton;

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
    const buttons = [this.#playButton, this.#resetButton, this.#velocitiesButton];
    shadow.frame.append(make('div', { class: 'controls', part: 'controls' }, ...buttons));
  }

  /**
   * @param {FullScene | undefined} scene
   * @param {boolean} needsPlayButton whether to show it even without the `controls` attribute
   */
  update(scene, needsPlayButton) {
    const { controls, paused } = this.#host;
    this.#playButton.hidden = !controls && !needsPlayButton;
    this.#resetButton.hidden = !controls;
    this.#velocitiesButton.hidden = !controls || !scene?.drum;

    const { t, canvas } = this.#shadow;
    const playAction = paused ? 'play' : 'pause';
    setIconAndLabel(this.#playButton, playAction, t(playAction));
    setIconAndLabel(this.#resetButton, 'reset', t('reset'));
    setIconAndLabel(this.#velocitiesButton, 'velocities', t('velocities'));
    setPressed(this.#velocitiesButton, !!scene?.view.velocities);

    const description = this.#host.label || this.#describe(scene);
    const keyHelp = scene?.drum ? `${t('keys')} ${t('crankKeys')}` : t('keys');
    setLabel(canvas, `${description} ${keyHelp}`);
  }

  /**
   * Says in words what a scene contains.
   * @param {FullScene | undefined} scene
   */
  #describe(scene) {
    const { t } = this.#shadow;
    const sentences = [];
    if (scene?.drum) sentences.push(t('drum', { balls: scene.drum.balls }));
    if (scene?.flock) {
      const kind = scene.view.shape === 'fish' ? 'school' : 'flock';
      sentences.push(t(kind, { boids: scene.flock.boids }));
    }
    return sentences.join(' ') || t('empty');
  }
}
