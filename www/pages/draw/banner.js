// The event's title and logo, over the stage and on paper.

import { checkSize } from '../../engine/draw/problem.js';
import { byId } from '../../ui/dom.js';
import { onFileChosen } from '../../ui/files.js';
import { inEachLanguage } from '../../ui/language.js';
import { isLong } from './parts.js';
import { notify } from './prompts.js';
import { load, store } from './storage.js';
import { Refusal, t } from './strings.js';

/** @typedef {{ title: string, logo: string }} Look `logo` is a PNG's data address, or empty */

const KEY = 'look';
export const MAX_TITLE = 60;
const MAX_LOGO_BYTES = 20e6;
const LOGO = { width: 960, height: 320 };

/** A small copy, which also leaves behind whatever else the file held. @param {File} file */
async function logoOf(file) {
  checkSize(file.size, MAX_LOGO_BYTES);
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    // A drawing without a size of its own has none in Firefox.
    const [across, down] = [image.width || LOGO.height, image.height || LOGO.height];
    const scale = Math.min(LOGO.width / across, LOGO.height / down);
    const [width, height] = [Math.ceil(across * scale), Math.ceil(down * scale)];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    return canvas.toDataURL();
  } catch {
    throw new Refusal('badLogo');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export class Banner {
  /** @type {Look} */
  look = { title: '', logo: '' };
  #title = byId('event-title', HTMLInputElement);
  #channel = new BroadcastChannel('garapon-look');

  constructor() {
    const picker = byId('logo-file', HTMLInputElement);
    this.#title.maxLength = MAX_TITLE;
    this.#title.addEventListener('input', () => this.set({ title: this.#title.value }));
    byId('choose-logo').addEventListener('click', () => picker.click());
    byId('remove-logo').addEventListener('click', () => this.set({ logo: '' }));
    onFileChosen(picker, (file) => logoOf(file).then((logo) => this.set({ logo }), notify));
    this.#channel.onmessage = ({ data }) => this.#show(data);
    inEachLanguage(() => this.#show(this.look));
  }

  async restore() {
    const { title = '', logo = '' } = /** @type {Partial<Look>} */ ((await load(KEY)) ?? {});
    this.#show({ title, logo });
  }

  /** @param {Partial<Look>} change */
  set(change) {
    this.#show({ ...this.look, ...change });
    this.#channel.postMessage(this.look);
    store(KEY, { version: 1, ...this.look }).catch(notify);
  }

  /** @param {Look} look */
  #show(look) {
    this.look = look;
    const { title, logo } = look;
    if (this.#title.value !== title) this.#title.value = title;
    this.#title.placeholder = t('heading');
    byId('heading').textContent = title.trim() || t('heading');
    byId('heading').classList.toggle('long', isLong(title));
    byId('logo').hidden = !logo;
    byId('remove-logo').hidden = !logo;
    if (logo) byId('logo', HTMLImageElement).src = logo;
  }
}
