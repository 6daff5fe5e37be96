// The embed dialog: choose a method, see the scene as readers will, and take the result away.
import { find, make, prefersCalm, say } from '../ui/dom.js';
import { copy, download } from '../ui/files.js';
import { currentLanguage } from '../ui/language.js';
import { recall, remember } from '../ui/preferences.js';
import { mountDialog } from './dialog.js';
import { MARKUP } from './embed-markup.js';
import { folderOf, isLocal, isRelative } from './hosting.js';
import { makePen, PREFILL_URL, penPage } from './pen.js';
import { iframeSnippet, scriptSnippet, standalonePage } from './snippets.js';
import { t } from './strings.js';

/** @typedef {typeof import('./embed-markup.js').METHODS[number]} Method */

/** What someone must put on a server of their own for a snippet to work. */
const TO_HOST = {
  script: 'garapon-sim.js',
  iframe: 'embed.html, garapon-sim.js, assets/',
};

export class EmbedDialog {
  #stage;
  #dialog = mountDialog('embed-dialog', 'embed.title', MARKUP);
  #site = find(this.#dialog, 'input', '[name=site]');
  #code = find(this.#dialog, 'textarea');
  #preview = find(this.#dialog, 'div', '.embed-preview');
  #status = find(this.#dialog, 'p', '.embed-status');
  /** The scene at the moment of opening, and its link if it has one. @type {import('#bindings/core').FullScene | undefined} */
  #scene;
  #fragment = '';
  /** The text of garapon-sim.js, for the two methods that carry it inside. */
  #source = '';
  #sourceFailed = false;
  #wasPlaying = false;

  /** @param {import('./stage.js').Stage} stage */
  constructor(stage) {
    const dialog = this.#dialog;
    this.#stage = stage;
    this.#site.value = recall('host') || new URL('.', location.href).href;
    this.#site.addEventListener('input', () => remember('host', this.#site.value));
    find(dialog, 'form').action = PREFILL_URL;
    dialog.addEventListener('input', () => this.#render());
    dialog.addEventListener('close', () => this.#closed());
    window.addEventListener('popstate', () => dialog.close());
    find(dialog, 'button', '#embed-copy').addEventListener('click', () => this.#copy());
    find(dialog, 'button', '#embed-download').addEventListener('click', () => {
      download('garapon.html', standalonePage(this.#embed(), this.#source), 'text/html');
    });
  }

  open() {
    const { element, fragment } = this.#stage;
    [this.#scene, this.#fragment] = [element.simulation?.scene(), fragment];
    if (!this.#scene) return;
    // One copy of a heavy scene is enough for the device to run.
    this.#wasPlaying ||= !element.paused;
    element.pause();
    this.#dialog.showModal();
    this.#render();
    this.#checked('method').focus();
    if (!this.#source) this.#fetchSource();
  }

  #closed() {
    // The event comes late, when the dialog may be open again.
    if (this.#dialog.open) return;
    this.#preview.replaceChildren();
    if (this.#wasPlaying) this.#stage.element.play();
    this.#wasPlaying = false;
  }

  async #fetchSource() {
    try {
      const response = await fetch('garapon-sim.js');
      if (response.ok) this.#source = await response.text();
    } catch {
      // Offline, or a page on file://. The dialog says so, and tries again when it next opens.
    }
    this.#sourceFailed = !this.#source;
    if (this.#dialog.open) this.#render();
  }

  /** @param {string} name of a group of radio buttons */
  #checked(name) {
    return find(this.#dialog, 'input', `[name=${name}]:checked`);
  }

  /** @returns {import('./snippets.js').Embed} */
  #embed() {
    const [across, down] = this.#checked('shape').value.split(':').map(Number);
    return {
      fragment: this.#fragment || JSON.stringify(this.#scene),
      site: folderOf(this.#site.value) ?? '',
      shape: [across, down],
      theme: this.#checked('theme').value,
      title: t('embed.sceneTitle'),
      language: currentLanguage(),
    };
  }

  #render() {
    const dialog = this.#dialog;
    const method = /** @type {Method} */ (this.#checked('method').value);
    const embed = this.#embed();
    const hosted = method === 'script' || method === 'iframe';
    const canPoint = !!embed.site && (method === 'script' || !!this.#fragment);
    dialog.dataset.method = method;
    for (const part of dialog.querySelectorAll('[data-for]')) {
      part.toggleAttribute('hidden', !part.getAttribute('data-for')?.includes(method));
    }
    for (const button of dialog.querySelectorAll('.embed-finish button')) {
      button.toggleAttribute('disabled', !(hosted ? canPoint : this.#source));
    }
    this.#site.setAttribute('aria-invalid', String(!embed.site));
    say(find(dialog, 'p', '.embed-about'), t(`embed.${method}.about`));
    say(find(dialog, 'p', '.embed-warning'), this.#warning(method, embed.site));
    say(this.#status, '');

    if (method === 'pen') return this.#renderPen();
    const snippet = method === 'iframe' ? iframeSnippet : scriptSnippet;
    this.#code.value = canPoint ? snippet(embed) : '';
    this.#previewElement(embed, hosted ? embed.shape.join('/') : '');
  }

  /** @param {Method} method @param {string} site */
  #warning(method, site) {
    if (method === 'file' || method === 'pen') {
      if (this.#sourceFailed) return t('embed.noSource');
      return method === 'pen' && this.#stage.stalled ? t('embed.heavyPen') : '';
    }
    const files = TO_HOST[method];
    if (method === 'iframe' && !this.#fragment) return t('embed.tooLong');
    if (!site) return t('embed.badSite', { files });
    if (isRelative(site)) return t('embed.relative', { files });
    if (isLocal(site)) return t('embed.local', { files });
    return site.startsWith('http:') ? t('embed.insecure') : '';
  }

  #renderPen() {
    const { engine, stalled } = this.#stage;
    if (!this.#scene) return;
    const pen = makePen(engine, this.#scene, this.#source);
    this.#code.value = pen.js;
    find(this.#dialog, 'input', '[name=data]').value = JSON.stringify(pen);
    // A pen has nothing that holds back a scene that is too heavy, or motion that is not wanted.
    if (stalled || prefersCalm() || !this.#source) return this.#previewElement(this.#embed(), '');
    const frame = { title: t('embed.preview'), tabindex: -1, sandbox: 'allow-scripts' };
    this.#preview.replaceChildren(make('iframe', { ...frame, srcdoc: penPage(pen) }));
  }

  /**
   * @param {import('./snippets.js').Embed} embed
   * @param {string} ratio empty to fill the frame, as a whole page would
   */
  #previewElement({ fragment, theme }, ratio) {
    const shown = this.#preview.querySelector('garapon-sim');
    const element = shown ?? make('garapon-sim');
    element.setAttribute('scene', fragment);
    element.setAttribute('controls', '');
    element.setAttribute('theme', theme);
    element.style.setProperty('--ratio', ratio || '4/3');
    if (!shown) this.#preview.replaceChildren(element);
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
