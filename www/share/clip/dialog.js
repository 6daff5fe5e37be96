// The clip dialog: choose a format, a shape and a length, and watch it being recorded.
import { showNotch } from '../../ui/controls.js';
import { find, say } from '../../ui/dom.js';
import { download } from '../../ui/files.js';
import { formatNumber } from '../../ui/language.js';
import { chosen, mountDialog, radios, words } from '../dialog.js';
import { explainSketch, t } from '../strings.js';
import { canMakeVideo, planClip, record } from './record.js';

/** @typedef {Pick<import('./film.js').Film, 'frame' | 'restart' | 'end'>} Subject a film, here or in a frame */

/** The usual GIF of `festival` stays under the 3 MB that Zenn takes. */
const SECONDS = { least: 2, most: 15, usual: 3 };

/** @type {(name: 'format' | 'shape' | 'start', values: string[]) => string} */
function choice(name, values) {
  const phrase = (/** @type {string} */ it) =>
    /** @type {import('../strings.js').Phrase} */ (`clip.${it}`);
  const choices = radios(`clip-${name}`, phrase(name), values, (it) => words(phrase(it)));
  return `${words(phrase(name))}${choices}`;
}

const MARKUP = `<div class="clip-preview"><canvas role="img" data-label="embed.preview"></canvas></div>
<fieldset class="clip-options">
  ${choice('format', ['gif', 'mp4'])}
  ${choice('shape', ['wide', 'square'])}
  ${choice('start', ['now', 'beginning'])}
  <label for="clip-seconds" data-text="clip.length"></label>
  <div class="clip-length"><input type="range" id="clip-seconds" min="${SECONDS.least}" max="${SECONDS.most}" value="${SECONDS.usual}"><span aria-hidden="true"></span></div>
</fieldset>
<p class="share-warning" role="alert"></p>
<div class="share-finish">
  <button type="button" id="clip-record" class="button primary" data-icon="record">${words('clip.record')}</button>
  <button type="button" id="clip-cancel" class="button" data-text="clip.cancel" hidden></button>
  <progress data-label="clip.recording" hidden></progress>
  <p class="share-status" role="status"></p>
</div>`;

export class ClipDialog {
  #subject;
  #dialog = mountDialog('clip-dialog', 'clip.title', MARKUP);
  #canvas = find(this.#dialog, 'canvas');
  #seconds = find(this.#dialog, 'input', '#clip-seconds');
  #record = find(this.#dialog, 'button', '#clip-record');
  #cancel = find(this.#dialog, 'button', '#clip-cancel');
  #progress = find(this.#dialog, 'progress');
  #warning = find(this.#dialog, 'p', '.share-warning');
  #status = find(this.#dialog, 'p', '.share-status');
  #recording = new AbortController();
  /** The subject does one thing at a time. @type {Promise<unknown>} */
  #turns = Promise.resolve();

  /** @param {Subject} subject */
  constructor(subject) {
    this.#subject = subject;
    this.#dialog.addEventListener('input', ({ target }) => {
      this.#describe();
      if (target !== this.#seconds) this.#inTurn(() => this.#preview());
    });
    this.#record.addEventListener('click', () => this.#start());
    this.#cancel.addEventListener('click', () => this.#recording.abort());
    this.#dialog.addEventListener('close', () => {
      this.#recording.abort();
      this.#inTurn(() => this.#dialog.open || subject.end());
    });
  }

  open() {
    this.#dialog.showModal();
    this.#record.focus();
    this.#describe();
    this.#inTurn(() => this.#preview());
  }

  /** @param {() => unknown} work */
  #inTurn(work) {
    this.#turns = this.#turns.then(work).catch((error) => {
      if (this.#dialog.open) say(this.#warning, t('clip.failed', { cause: explainSketch(error) }));
    });
    return this.#turns;
  }

  get #plan() {
    const format = chosen(this.#dialog, 'clip-format').value === 'mp4' ? 'mp4' : 'gif';
    const shape = chosen(this.#dialog, 'clip-shape').value === 'square' ? 'square' : 'wide';
    return planClip(format, shape, this.#seconds.valueAsNumber);
  }

  #describe() {
    const seconds = this.#seconds.valueAsNumber;
    showNotch(this.#seconds, seconds, t('clip.seconds', { seconds }));
    say(find(this.#dialog, 'span', '[aria-hidden]'), t('clip.seconds', { seconds }));
    const { format, width, height, fps } = this.#plan;
    say(this.#status, t(`clip.${format}.about`, { size: `${width} × ${height}`, fps }));
  }

  async #preview() {
    const { width, height } = this.#plan;
    this.#show(await this.#subject.frame({ width, height }, 0));
    const hasVideo = await canMakeVideo();
    find(this.#dialog, 'input', '[value=mp4]').disabled = !hasVideo;
    say(this.#warning, hasVideo ? '' : t('clip.noVideo'));
  }

  /** @param {ImageData} frame */
  #show(frame) {
    Object.assign(this.#canvas, { width: frame.width, height: frame.height });
    this.#canvas.getContext('2d')?.putImageData(frame, 0, 0);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    find(this.#dialog, 'fieldset').disabled = this.#record.hidden = isBusy;
    this.#cancel.hidden = this.#progress.hidden = !isBusy;
    this.#progress.value = 0;
    (isBusy ? this.#cancel : this.#record).focus();
  }

  async #start() {
    this.#recording = new AbortController();
    const [plan, { signal }] = [this.#plan, this.#recording];
    this.#setBusy(true);
    for (const line of [this.#status, this.#warning]) say(line, '');
    await this.#inTurn(async () => {
      if (chosen(this.#dialog, 'clip-start').value === 'beginning') this.#subject.restart();
      const clip = await record(this.#subject, plan, signal, (frame, done) => {
        this.#show(frame);
        this.#progress.value = done / plan.frames;
      });
      if (!clip) return say(this.#status, t('clip.cancelled'));
      const name = `garapon.${plan.format}`;
      download(name, clip, plan.type);
      say(this.#status, t('clip.saved', { name, size: formatNumber(clip.length / 1e6, 2) }));
    });
    this.#setBusy(false);
  }
}
