// The embed dialog. The user chooses a method, sees a preview, and copies or downloads the result.
import { find, make, setText } from '../ui/dom.js';
import { copyToClipboard, download } from '../ui/files.js';
import { currentLanguage } from '../ui/language.js';
import { loadPreference, savePreference } from '../ui/preferences.js';
import { checkedRadio, mountDialog } from './dialog.js';
import { MARKUP } from './embed-markup.js';
import { folderOf, isLocal, isRelative } from './hosting.js';
import { makePen, PREFILL_URL } from './pen.js';
import { iframePageFor, iframeSnippet, scriptSnippet, standalonePage } from './snippets.js';
import { t } from './strings.js';

/** @import { Embed, Work } from './snippets.js' */
/** @typedef {typeof import('./embed-markup.js').METHODS[number]} Method */
/**
 * @typedef {object} Host the page whose scene or sketch is embedded
 * @property {() => Promise<Work>} describe returns what is to be embedded
 * @property {() => Promise<string>} fetchElement returns the text of garapon-sim.js
 * @property {() => () => unknown} pause pauses the page's own run, and returns a function that
 *   resumes it
 * @property {(box: HTMLElement, embed: Embed) => void} preview shows the embed in a box
 */

/** The files that someone must put on their own server for each page to work in an iframe. */
const FILES_FOR_IFRAME = {
  'embed.html': 'embed.html, garapon-sim.js, assets/',
  'result.html': 'result.html, code.html, assets/',
};

/** Matches a CSS length that is measured against the window, such as `11vw`. */
const VIEWPORT_LENGTH = /\d[dls]?v(w|h|min|max)\b/;
const PAGE_BODY = /\bdocument\.body\b/;

/**
 * Returns whether a method loads Garapon from a server. The others carry garapon-sim.js inside.
 * @param {Method} method
 * @returns {method is 'script' | 'iframe'}
 */
function needsServer(method) {
  return method === 'script' || method === 'iframe';
}

/**
 * Returns whether there is enough to write a snippet: a site and, for an iframe, a link.
 * @param {Method} method
 * @param {Embed} embed
 */
function canWriteSnippet(method, { site, fragment, error }) {
  return !error && !!site && (method === 'script' || !!fragment);
}

export class EmbedDialog {
  #host;
  #dialog = mountDialog('embed-dialog', 'embed.title', MARKUP);
  #siteInput = find(this.#dialog, 'input', '[name=site]');
  #codeArea = find(this.#dialog, 'textarea');
  #previewBox = find(this.#dialog, 'div', '.sketch-box');
  #status = find(this.#dialog, 'p', '.share-status');
  /**
   * What is embedded, as it was when the dialog opened.
   * @type {Work & { id: string }}
   */
  #work = { sketch: '', fragment: '', id: '' };
  /** The text of garapon-sim.js, for the two methods that carry it inside. */
  #elementSource = '';
  #fetchFailed = false;
  #isOpening = false;
  /** @type {(() => unknown) | undefined} */
  #resumeHost;

  /** @param {Host} host */
  constructor(host) {
    const dialog = this.#dialog;
    this.#host = host;
    this.#siteInput.value = loadPreference('host') || new URL('.', location.href).href;
    this.#siteInput.addEventListener('input', () => savePreference('host', this.#siteInput.value));
    find(dialog, 'form').action = PREFILL_URL;
    dialog.addEventListener('input', ({ target }) => {
      this.#render();
      const changesPreview = ['theme', 'embed-what'].includes(Object(target).name);
      if (changesPreview) host.preview(this.#previewBox, this.#currentEmbed());
    });
    dialog.addEventListener('close', () => this.#onClose());
    find(dialog, 'button', '#embed-copy').addEventListener('click', () => this.#copyCode());
    find(dialog, 'button', '#embed-download').addEventListener('click', () => {
      const page = standalonePage(this.#currentEmbed(), this.#elementSource);
      download('garapon.html', page, 'text/html');
    });
  }

  async open() {
    // A sketch may take a moment to start, and the button can be pressed again meanwhile.
    if (this.#isOpening) return;
    this.#isOpening = true;
    const work = await this.#host.describe().finally(() => {
      this.#isOpening = false;
    });
    const id = Math.random().toString(36).slice(2, 8);
    this.#work = { ...work, id };
    this.#dialog.classList.toggle('refused', !!work.error);
    this.#offerReplays(work);
    this.#render();
    if (!this.#dialog.open) this.#dialog.showModal();
    if (work.error) return;
    // The page pauses while the preview runs, so that the device never runs a heavy scene twice.
    this.#resumeHost ??= this.#host.pause();
    this.#host.preview(this.#previewBox, this.#currentEmbed());
    checkedRadio(this.#dialog, 'method').focus();
    if (!this.#elementSource) await this.#fetchElementSource();
  }

  /** @param {Work} work */
  #offerReplays({ replays = [] }) {
    const labels = [t('share.scene'), ...replays.map(({ label }) => label)];
    const buttons = labels.map((label, index) => {
      const input = make('input', { type: 'radio', name: 'embed-what', value: index });
      input.checked = index === 0;
      return make('label', {}, input, make('span', {}, label));
    });
    const group = find(this.#dialog, 'div', '.embed-what');
    group.replaceChildren(...buttons);
    group.hidden = replays.length === 0;
  }

  /** This fails offline and on file://. The dialog then says so, and retries when it next opens. */
  async #fetchElementSource() {
    this.#elementSource = await this.#host.fetchElement().catch(() => '');
    this.#fetchFailed = !this.#elementSource;
    this.#render();
  }

  #onClose() {
    // The event is asynchronous, so the dialog may already be open again.
    if (this.#dialog.open) return;
    this.#previewBox.replaceChildren();
    this.#resumeHost?.();
    this.#resumeHost = undefined;
  }

  /** @returns {Embed} */
  #currentEmbed() {
    const [width, height] = checkedRadio(this.#dialog, 'shape').value.split(':').map(Number);
    // The first choice is the plain scene.
    const replayIndex = Number(checkedRadio(this.#dialog, 'embed-what').value) - 1;
    return {
      ...this.#work,
      ...this.#work.replays?.[replayIndex],
      site: folderOf(this.#siteInput.value) ?? '',
      shape: [width, height],
      theme: checkedRadio(this.#dialog, 'theme').value,
      title: t('embed.sceneTitle'),
      language: currentLanguage(),
    };
  }

  #render() {
    const method = /** @type {Method} */ (checkedRadio(this.#dialog, 'method').value);
    const embed = this.#currentEmbed();
    this.#renderControls(method, embed);
    this.#renderMessages(method, embed);
    this.#renderCode(method, embed);
  }

  /**
   * @param {Method} method
   * @param {Embed} embed
   */
  #renderControls(method, embed) {
    const dialog = this.#dialog;
    dialog.dataset.method = method;
    for (const part of dialog.querySelectorAll('[data-for]')) {
      part.toggleAttribute('hidden', !part.getAttribute('data-for')?.includes(method));
    }
    const canWritePage = !embed.error && !!this.#elementSource;
    const isReady = needsServer(method) ? canWriteSnippet(method, embed) : canWritePage;
    for (const button of dialog.querySelectorAll('.share-finish button')) {
      button.toggleAttribute('disabled', !isReady);
    }
    this.#siteInput.setAttribute('aria-invalid', String(!embed.site));
    // A file and a pen fill a window, which is usually wide.
    const aspectRatio = needsServer(method) ? embed.shape.join('/') : '16/9';
    this.#previewBox.style.setProperty('--ratio', aspectRatio);
  }

  /**
   * @param {Method} method
   * @param {Embed} embed
   */
  #renderMessages(method, embed) {
    const isSketch = !embed.scene;
    const about =
      needsServer(method) && isSketch
        ? t(`embed.${method}.sketch.about`)
        : t(`embed.${method}.about`);
    setText(find(this.#dialog, 'p', '.embed-about'), about);
    const warnings = this.#warningsFor(method, embed).filter(Boolean);
    setText(find(this.#dialog, 'p', '.share-warning'), warnings.join('\n\n'));
    setText(this.#status, '');
  }

  /**
   * @param {Method} method
   * @param {Embed} embed
   */
  #renderCode(method, embed) {
    if (method === 'pen' && !embed.error) {
      const pen = makePen(embed, this.#elementSource);
      this.#codeArea.value = pen.js;
      find(this.#dialog, 'input', '[name=data]').value = JSON.stringify(pen);
    } else if (canWriteSnippet(method, embed)) {
      this.#codeArea.value = method === 'iframe' ? iframeSnippet(embed) : scriptSnippet(embed);
    } else {
      this.#codeArea.value = '';
    }
  }

  /**
   * Returns the reasons why the embed may not look as the preview does. Any of them may be empty.
   * @param {Method} method
   * @param {Embed} embed
   */
  #warningsFor(method, embed) {
    if (embed.error) return [t('embed.failed', { cause: embed.error })];
    // Only a script shares its window and its document with the page around it.
    const isSketchInPage = method === 'script' && !embed.scene;
    // The iframe runs a sketch in the editor's sandbox, and the other methods run it in none.
    const advice = method === 'iframe' ? 'embed.sameSandbox' : 'embed.noSandbox';
    return [
      embed.warning ? `${embed.warning}\n${t(advice)}` : '',
      embed.note,
      this.#hostingWarningFor(method, embed),
      isSketchInPage && VIEWPORT_LENGTH.test(embed.sketch) ? t('embed.viewportUnits') : '',
      isSketchInPage && PAGE_BODY.test(embed.sketch) ? t('embed.pageBody') : '',
    ];
  }

  /**
   * Returns why the embed may not load for its readers, or an empty string.
   * @param {Method} method
   * @param {Embed} embed
   */
  #hostingWarningFor(method, { site, fragment }) {
    if (!needsServer(method)) return this.#fetchFailed ? t('embed.noSource') : '';
    if (method === 'iframe' && !fragment) return t('embed.tooLong');
    const files =
      method === 'script' ? 'garapon-sim.js' : FILES_FOR_IFRAME[iframePageFor(fragment)];
    if (!site) return t('embed.badSite', { files });
    if (isRelative(site)) return t('embed.relative', { files });
    if (isLocal(site)) return t('embed.local', { files });
    return site.startsWith('http:') ? t('embed.insecure') : '';
  }

  async #copyCode() {
    const wasCopied = await copyToClipboard(this.#codeArea.value);
    if (!wasCopied) {
      this.#codeArea.focus();
      this.#codeArea.select();
    }
    setText(this.#status, t(wasCopied ? 'embed.copied' : 'embed.copyByHand'));
  }
}
