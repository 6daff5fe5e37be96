// The event's title and logo, which appear over the stage and on the printed page.
import { checkSize } from '../../engine/draw/problem.js';
import { byId, make } from '../../ui/dom.js';
import { onFileChosen } from '../../ui/files.js';
import { renderOnLanguageChange } from '../../ui/language.js';
import { isLongHeading } from './parts.js';
import { showNotice } from './prompts.js';
import { readStored, writeStored } from './storage.js';
import { PageError, t } from './strings.js';

/**
 * @typedef {object} Branding
 * @property {string} title which is empty for the default heading
 * @property {string} logo the data URL of a PNG, or empty for no logo
 */

const STORAGE_KEY = 'look';
const FORMAT_VERSION = 1;
export const MAX_TITLE_LENGTH = 60;
const MAX_LOGO_BYTES = 20e6;
/** A logo is scaled to fit this many pixels. */
const LOGO_BOX = { width: 960, height: 320 };

/**
 * Redraws a picture as a small PNG, which also drops whatever else its file held.
 * @param {File} file
 * @returns {Promise<string>} the PNG's data URL
 */
async function readLogo(file) {
  checkSize(file.size, MAX_LOGO_BYTES);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    // Firefox gives a size of 0 to an SVG that declares none.
    const sourceWidth = image.width || LOGO_BOX.height;
    const sourceHeight = image.height || LOGO_BOX.height;
    const scale = Math.min(LOGO_BOX.width / sourceWidth, LOGO_BOX.height / sourceHeight);
    const width = Math.ceil(sourceWidth * scale);
    const height = Math.ceil(sourceHeight * scale);
    const canvas = make('canvas', { width, height });
    canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
    return canvas.toDataURL();
  } catch {
    throw new PageError('badLogo');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export class Banner {
  /** @type {Branding} */
  branding = { title: '', logo: '' };
  #titleInput = byId('event-title', HTMLInputElement);
  #channel = new BroadcastChannel('garapon-look');

  constructor() {
    this.#titleInput.maxLength = MAX_TITLE_LENGTH;
    this.#titleInput.addEventListener('input', () => this.set({ title: this.#titleInput.value }));

    const picker = byId('logo-file', HTMLInputElement);
    byId('choose-logo').addEventListener('click', () => picker.click());
    byId('remove-logo').addEventListener('click', () => this.set({ logo: '' }));
    onFileChosen(picker, (file) => readLogo(file).then((logo) => this.set({ logo }), showNotice));

    this.#channel.onmessage = ({ data }) => this.#show(data);
    renderOnLanguageChange(() => this.#show(this.branding));
  }

  /** Shows the title and logo that are stored. */
  async restore() {
    /** @type {Partial<Branding> | undefined} */
    const stored = await readStored(STORAGE_KEY);
    const { title = '', logo = '' } = stored ?? {};
    this.#show({ title, logo });
  }

  /**
   * Changes the title, the logo or both, in this tab, in the other tabs and in storage.
   * @param {Partial<Branding>} change
   */
  set(change) {
    this.#show({ ...this.branding, ...change });
    this.#channel.postMessage(this.branding);
    writeStored(STORAGE_KEY, { version: FORMAT_VERSION, ...this.branding }).catch(showNotice);
  }

  /** @param {Branding} branding */
  #show(branding) {
    this.branding = branding;
    const { title, logo } = branding;
    if (this.#titleInput.value !== title) this.#titleInput.value = title;
    this.#titleInput.placeholder = t('heading');
    byId('heading').textContent = title.trim() || t('heading');
    byId('heading').classList.toggle('long', isLongHeading(title));
    byId('logo').hidden = !logo;
    byId('remove-logo').hidden = !logo;
    if (logo) byId('logo', HTMLImageElement).src = logo;
  }
}
