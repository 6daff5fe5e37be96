// The clip dialog. The user chooses a format, a shape and a length, and watches the recording.
import { PROGRESS_DELAY_MS } from '../../engine/tape.js';
import { setSlider } from '../../ui/controls.js';
import { find, setText } from '../../ui/dom.js';
import { download } from '../../ui/files.js';
import { formatNumber } from '../../ui/language.js';
import { checkedRadio, mountDialog, radioGroup, translatedSpan } from '../dialog.js';
import { explainSketch, t } from '../strings.js';
import { PastPicker } from './past.js';
import { checkMp4Support, FORMATS, planClip, record, SHAPES } from './record.js';

/** @import { Phrase } from '../strings.js' */
/** @import { Plan, Shape, Support } from './record.js' */
/**
 * @typedef {object} Review
 * @property {string} error a sentence that says why there is nothing to record, or empty
 * @property {string[]} notes sentences about how the clip will differ from the screen
 */
/**
 * What is recorded: a `Film` on this page, or a proxy for one in a sketch's frame. A sketch also
 * has a review, since it may be broken or may show more than its canvas, but it has no past.
 * @typedef {Pick<import('./film.js').Film, 'frame' | 'restart' | 'end'>
 *   & Partial<Pick<import('./film.js').Film, 'describePast' | 'goTo'>>
 *   & { review?: () => Promise<Review> }} Subject
 */

/**
 * At the default length, a GIF of `festival` stays under the 3 MB limit of Zenn, a blogging site.
 */
const SECONDS = { min: 2, default: 3 };
const BYTES_PER_MB = 1e6;
/** Browsers offer a video encoder only on https and on the loopback address. */
const HAS_VIDEO_ENCODER = 'VideoEncoder' in globalThis;
/** @type {Support} */
const GIF_SUPPORT = { canEncode: true };
/** @type {Review} */
const NOTHING_TO_REPORT = { error: '', notes: [] };

/**
 * Returns the markup of one option: its caption, and a radio button for each value.
 * @param {'format' | 'shape' | 'start'} name
 * @param {readonly string[]} values
 */
function optionRow(name, values) {
  const label = /** @type {const} */ (`clip.${name}`);
  const radios = radioGroup({
    name: `clip-${name}`,
    label,
    values,
    markupFor: (value) => translatedSpan(/** @type {Phrase} */ (`clip.${value}`)),
  });
  return `${translatedSpan(label)}${radios}`;
}

/**
 * Returns a sentence about what a clip will lack in this browser, or an empty string.
 * @param {Support} support
 * @param {boolean} hasSound
 */
function describeSupport({ canEncode, audioCodec }, hasSound) {
  if (!HAS_VIDEO_ENCODER) return t('clip.noVideo');
  if (!canEncode) return t('clip.cannotEncode');
  if (hasSound && audioCodec === 'opus') return t('clip.opus');
  if (hasSound && audioCodec === null) return t('clip.noAudio');
  return '';
}

const MARKUP = `<div class="clip-preview"><canvas role="img" data-label="embed.preview"></canvas></div>
<fieldset class="clip-options">
  ${optionRow('format', ['gif', 'mp4'])}
  ${optionRow('shape', SHAPES)}
  ${optionRow('start', ['now', 'beginning', 'last', 'range'])}
  <label for="clip-seconds" data-text="clip.length"></label>
  <div class="clip-length"><input type="range" id="clip-seconds" min="${SECONDS.min}" value="${SECONDS.default}"><span class="clip-seconds" aria-hidden="true"></span></div>
</fieldset>
<p class="share-warning" role="alert"></p>
<div class="share-finish">
  <button type="button" id="clip-record" class="button primary" data-icon="record">${translatedSpan('clip.record')}</button>
  <button type="button" id="clip-cancel" class="button" data-text="clip.cancel" hidden></button>
  <progress data-label="clip.recording" hidden></progress>
  <p class="share-status" role="status"></p>
</div>`;

export class ClipDialog {
  #subject;
  #dialog = mountDialog('clip-dialog', 'clip.title', MARKUP);
  #canvas = find(this.#dialog, 'canvas');
  #secondsSlider = find(this.#dialog, 'input', '#clip-seconds');
  #recordButton = find(this.#dialog, 'button', '#clip-record');
  #cancelButton = find(this.#dialog, 'button', '#clip-cancel');
  #progress = find(this.#dialog, 'progress');
  #warning = find(this.#dialog, 'p', '.share-warning');
  #status = find(this.#dialog, 'p', '.share-status');
  #pastPicker = new PastPicker();
  /** Cancels the recording, or the seek for a preview. */
  #work = new AbortController();
  #isRecording = false;
  #review = NOTHING_TO_REPORT;
  /** What the browser can do for the options of the last preview. */
  #support = GIF_SUPPORT;
  #hasSound = false;
  /** The length that the user chose. A format that allows less does not make it forgotten. */
  #chosenSeconds = SECONDS.default;
  /**
   * Settles when the last queued task has ended. The subject can do only one thing at a time.
   * @type {Promise<unknown>}
   */
  #queue = Promise.resolve();

  /** @param {Subject} subject */
  constructor(subject) {
    this.#subject = subject;
    find(this.#dialog, 'input', '[value=mp4]').disabled = !HAS_VIDEO_ENCODER;
    this.#dialog.addEventListener('input', ({ target }) => {
      if (target === this.#secondsSlider) this.#chosenSeconds = this.#secondsSlider.valueAsNumber;
      this.#describeOptions();
      // The length decides where the last few seconds begin.
      if (target !== this.#secondsSlider || this.#filmsPast) this.#requestPreview();
    });
    find(this.#dialog, 'label', '[for=clip-seconds]').before(this.#pastPicker.node);
    this.#recordButton.addEventListener('click', () => this.#onRecordClick());
    this.#cancelButton.addEventListener('click', () => this.#work.abort());
    this.#dialog.addEventListener('close', () => {
      this.#work.abort();
      this.#enqueue(async () => {
        // The dialog may have been opened again while this task waited.
        if (!this.#dialog.open) await subject.end();
      });
    });
  }

  open() {
    this.#setReview(NOTHING_TO_REPORT);
    this.#dialog.showModal();
    this.#recordButton.focus();
    this.#pastPicker.forgetRange();
    this.#offerPast();
    this.#describeOptions();
    this.#enqueue(async () => this.#setReview(await this.#subject.review?.()));
    this.#requestPreview();
  }

  get #start() {
    return checkedRadio(this.#dialog, 'clip-start').value;
  }

  get #filmsPast() {
    return this.#start === 'last' || this.#start === 'range';
  }

  /** Offers the choices that film the past, if there is one. */
  #offerPast() {
    const past = this.#subject.describePast?.();
    if (past) this.#pastPicker.setPast(past);
    else if (this.#filmsPast) find(this.#dialog, 'input', '[value=now]').checked = true;
    for (const value of ['last', 'range']) {
      find(this.#dialog, 'input', `[value=${value}]`)
        .closest('label')
        ?.toggleAttribute('hidden', !past);
    }
  }

  /**
   * Takes the subject to where the clip begins, unless the clip restarts it.
   * @param {AbortSignal} signal
   */
  async #goToStart(signal) {
    const start = this.#start;
    const seconds = this.#secondsSlider.valueAsNumber;
    const isPast = start === 'last' || start === 'range';
    const [step] = isPast ? this.#pastPicker.spanOf(start, seconds) : [];
    const startTime = performance.now();
    try {
      await this.#subject.goTo?.(step, signal, (share) => {
        if (performance.now() - startTime < PROGRESS_DELAY_MS) return;
        this.#showProgress(true);
        this.#progress.value = share;
        setText(this.#status, t('clip.seeking'));
      });
    } finally {
      if (!this.#isRecording) this.#showProgress(false);
      else setText(this.#status, '');
    }
  }

  /** Previews the present options, in place of any preview that is still seeking. */
  #requestPreview() {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    this.#enqueue(() => this.#preview(signal));
  }

  /** @param {Review} [review] */
  #setReview(review = NOTHING_TO_REPORT) {
    const { error } = review;
    this.#review = review;
    this.#dialog.classList.toggle('refused', !!error);
    this.#recordButton.disabled = !!error;
    setText(this.#warning, error && t('clip.failed', { cause: error }));
    if (error) find(this.#dialog, 'button', '.share-close').focus();
  }

  /**
   * Runs a task after all earlier ones, and shows any error that it throws.
   * @param {() => unknown} task
   */
  #enqueue(task) {
    this.#queue = this.#queue.then(task).catch((error) => {
      if (!this.#dialog.open) return;
      setText(this.#warning, t('clip.failed', { cause: explainSketch(error) }));
    });
    return this.#queue;
  }

  #currentPlan() {
    const format = checkedRadio(this.#dialog, 'clip-format').value === 'mp4' ? 'mp4' : 'gif';
    const shape = /** @type {Shape} */ (checkedRadio(this.#dialog, 'clip-shape').value);
    return planClip(format, shape, this.#secondsSlider.valueAsNumber);
  }

  #describeOptions() {
    const { format, width, height, fps } = this.#currentPlan();
    this.#secondsSlider.max = String(FORMATS[format].maxSeconds);
    const seconds = Math.min(this.#chosenSeconds, FORMATS[format].maxSeconds);
    const lengthText = t('clip.seconds', { seconds });
    setSlider(this.#secondsSlider, seconds, lengthText);
    setText(find(this.#dialog, 'span', '.clip-seconds'), lengthText);
    this.#pastPicker.node.hidden = this.#start !== 'range';
    this.#pastPicker.show(seconds);
    const mentionsSound = this.#hasSound && this.#support.audioCodec !== null;
    const about = mentionsSound ? 'aboutSound' : 'about';
    setText(this.#status, t(`clip.${format}.${about}`, { size: `${width} × ${height}`, fps }));
  }

  /** @param {AbortSignal} signal cancels only the seek, since Record needs the rest */
  async #preview(signal) {
    if (this.#review.error) return;
    await this.#goToStart(signal);
    const plan = this.#currentPlan();
    const { width, height } = plan;
    const { picture, sound } = await this.#subject.frame({ width, height }, 0);
    this.#showPicture(picture);
    this.#hasSound = sound !== 'none';
    this.#support = plan.format === 'mp4' ? await checkMp4Support(plan) : GIF_SUPPORT;
    this.#recordButton.disabled = !this.#support.canEncode;
    this.#showNotes();
    // Record may have been pressed while this task waited.
    if (!this.#isRecording) this.#describeOptions();
  }

  #showNotes() {
    const notes = [...this.#review.notes, describeSupport(this.#support, this.#hasSound)];
    setText(this.#warning, notes.filter(Boolean).join('\n'));
  }

  /** @param {ImageData} picture */
  #showPicture(picture) {
    this.#canvas.width = picture.width;
    this.#canvas.height = picture.height;
    this.#canvas.getContext('2d')?.putImageData(picture, 0, 0);
  }

  /** @param {boolean} isRecording */
  #setRecording(isRecording) {
    this.#isRecording = isRecording;
    find(this.#dialog, 'fieldset').disabled = isRecording;
    this.#showProgress(isRecording);
    this.#progress.value = 0;
    const visibleButton = isRecording ? this.#cancelButton : this.#recordButton;
    visibleButton.focus();
  }

  /**
   * Shows the progress bar and Cancel in place of Record, or the other way round.
   * @param {boolean} isBusy
   */
  #showProgress(isBusy) {
    const hadFocus = this.#recordButton.matches(':focus') || this.#cancelButton.matches(':focus');
    this.#recordButton.hidden = isBusy;
    this.#cancelButton.hidden = !isBusy;
    this.#progress.hidden = !isBusy;
    if (hadFocus) (isBusy ? this.#cancelButton : this.#recordButton).focus();
  }

  async #onRecordClick() {
    this.#work.abort();
    this.#work = new AbortController();
    const { signal } = this.#work;
    const plan = this.#currentPlan();
    this.#setRecording(true);
    setText(this.#status, '');
    this.#showNotes();
    await this.#enqueue(() => this.#recordAndSave(plan, signal));
    this.#setRecording(false);
    // Filming the present has made the tape longer, and a restart has emptied it.
    this.#offerPast();
  }

  /**
   * @param {Plan} plan
   * @param {AbortSignal} signal
   */
  async #recordAndSave(plan, signal) {
    // Record may have been pressed before the review or the encoder found a fault.
    if (this.#review.error || !this.#support.canEncode) return;
    if (this.#start === 'beginning') this.#subject.restart();
    else await this.#goToStart(signal);
    const clip = await record(this.#subject, plan, signal, (picture, framesDone) => {
      this.#showPicture(picture);
      this.#progress.value = framesDone / plan.frames;
    });
    if (!clip) {
      setText(this.#status, t('clip.cancelled'));
      return;
    }
    const name = `garapon.${plan.format}`;
    download(name, clip, plan.type);
    const size = formatNumber(clip.length / BYTES_PER_MB, 2);
    setText(this.#status, t('clip.saved', { name, size }));
  }
}
