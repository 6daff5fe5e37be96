// The embed dialog: choose a method, see the work as readers will, and take the result away.
import { find, say } from '../ui/dom.js';
import { copy, download } from '../ui/files.js';
import { currentLanguage } from '../ui/language.js';
import { recall, remember } from '../ui/preferences.js';
import { chosen, mountDialog } from './dialog.js';
import { MARKUP } from './embed-markup.js';
import { folderOf, isLocal, isRelative } from './hosting.js';
import { makePen, PREFILL_URL } from './pen.js';
import { barePage, iframeSnippet, scriptSnippet, standalonePage } from './snippets.js';
import { t } from './strings.js';

/** @import { Embed, Work } from './snippets.js' */
/** @typedef {typeof import('./embed-markup.js').METHODS[number]} Method */
/**
 * @typedef {object} Host the page whose scene or sketch is embedded
 * @property {() => Promise<Work>} describe
 * @property {() => Promise<string>} fetchElement the text of garapon-sim.js
 * @property {() => () => unknown} hold stops its own run, and gives what lets that go on
 * @property {(box: HTMLElement, embed: Embed) => void} preview
 */

/** What someone must put on a server of their own for an iframe to work, by its page. */
const TO_HOST = {
  'embed.html': 'embed.html, garapon-sim.js, assets/',
  'result.html': 'result.html, code.html, assets/',
};

export class EmbedDialog {
  #host;
  #dialog = mountDialog('embed-dialog', 'embed.title', MARKUP);
  #site = find(this.#dialog, 'input', '[name=site]');
  #code = find(this.#dialog, 'textarea');
  #preview = find(this.#dialog, 'div', '.sketch-box');
  #status = find(this.#dialog, 'p', '.share-status');
  /** As it was at the moment of opening. @type {Work & { id: string }} */
  #work = { sketch: '', fragment: '', id: '' };
  /** The text of garapon-sim.js, for the two methods that carry it inside. */
  #source = '';
  #sourceFailed = false;
  /** @type {(() => unknown) | undefined} */
  #release;

  /** @param {Host} host */
  constructor(host) {
    const dialog = this.#dialog;
    this.#host = host;
    this.#site.value = recall('host') || new URL('.', location.href).href;
    this.#site.addEventListener('input', () => remember('host', this.#site.value));
    find(dialog, 'form').action = PREFILL_URL;
    dialog.addEventListener('input', ({ target }) => {
      this.#render();
      if (Object(target).name === 'theme') host.preview(this.#preview, this.#embed());
    });
    dialog.addEventListener('close', () => this.#closed());
    find(dialog, 'button', '#embed-copy').addEventListener('click', () => this.#copy());
    find(dialog, 'button', '#embed-download').addEventListener('click', () => {
      download('garapon.html', standalonePage(this.#embed(), this.#source), 'text/html');
    });
  }

  async open() {
    const id = `sketch-${Math.random().toString(36).slice(2, 8)}`;
    this.#work = { ...(await this.#host.describe()), id };
    // One copy of a heavy scene is enough for the device to run.
    this.#release ??= this.#host.hold();
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#render();
    this.#host.preview(this.#preview, this.#embed());
    chosen(this.#dialog, 'method').focus();
    if (this.#source) return;
    // Offline, or on file://, the dialog says so, and tries again when it next opens.
    this.#source = await this.#host.fetchElement().catch(() => '');
    this.#sourceFailed = !this.#source;
    this.#render();
  }

  #closed() {
    // The event comes late, when the dialog may be open again.
    if (this.#dialog.open) return;
    this.#preview.replaceChildren();
    this.#release?.();
    this.#release = undefined;
  }

  /** @returns {Embed} */
  #embed() {
    const [across, down] = chosen(this.#dialog, 'shape').value.split(':').map(Number);
    return {
      ...this.#work,
      site: folderOf(this.#site.value) ?? '',
      shape: [across, down],
      theme: chosen(this.#dialog, 'theme').value,
      title: t('embed.sceneTitle'),
      language: currentLanguage(),
    };
  }

  #render() {
    const dialog = this.#dialog;
    const method = /** @type {Method} */ (chosen(dialog, 'method').value);
    const embed = this.#embed();
    const hosted = method === 'script' || method === 'iframe';
    const canPoint = !!embed.site && (method === 'script' || !!embed.fragment);
    dialog.dataset.method = method;
    for (const part of dialog.querySelectorAll('[data-for]')) {
      part.toggleAttribute('hidden', !part.getAttribute('data-for')?.includes(method));
    }
    for (const button of dialog.querySelectorAll('.share-finish button')) {
      button.toggleAttribute('disabled', !(hosted ? canPoint : this.#source));
    }
    this.#site.setAttribute('aria-invalid', String(!embed.site));
    const about = hosted && !embed.scene ? /** @type {const} */ (`${method}.sketch`) : method;
    say(find(dialog, 'p', '.embed-about'), t(`embed.${about}.about`));
    say(find(dialog, 'p', '.share-warning'), this.#warning(method, embed));
    say(this.#status, '');
    this.#preview.style.setProperty('--ratio', hosted ? embed.shape.join('/') : '4/3');

    if (method === 'pen') {
      const pen = makePen(embed, this.#source);
      this.#code.value = pen.js;
      find(dialog, 'input', '[name=data]').value = JSON.stringify(pen);
    } else {
      const snippet = method === 'iframe' ? iframeSnippet : scriptSnippet;
      this.#code.value = canPoint ? snippet(embed) : '';
    }
  }

  /** @param {Method} method @param {Embed} embed */
  #warning(method, { site, fragment }) {
    if (method === 'file' || method === 'pen') return this.#sourceFailed ? t('embed.noSource') : '';
    if (method === 'iframe' && !fragment) return t('embed.tooLong');
    const files = method === 'script' ? 'garapon-sim.js' : TO_HOST[barePage(fragment)];
    if (!site) return t('embed.badSite', { files });
    if (isRelative(site)) return t('embed.relative', { files });
    if (isLocal(site)) return t('embed.local', { files });
    return site.startsWith('http:') ? t('embed.insecure') : '';
  }

  async #copy() {
    const copied = await copy(this.#code.value);
    if (!copied) {
      this.#code.focus();
      this.#code.select();
    }
    say(this.#status, t(copied ? 'embed.copied' : 'embed.copyByHand'));
  }
}
