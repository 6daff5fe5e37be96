// The panel that Share opens once the visitor has played. It offers the replay beside the plain
// scene. It is not modal, so that the timeline can still pick the moment at which the replay starts.
import { gesturesOf } from '../engine/tape.js';
import { find, setText } from '../ui/dom.js';
import { copyToClipboard } from '../ui/files.js';
import { renderOnLanguageChange } from '../ui/language.js';
import { checkedRadio, mountDialog, radioGroup, translatedSpan } from './dialog.js';
import { saveReplay, saveScene } from './files.js';
import { packReplay, replayStarts } from './replay.js';
import { describeCopied, linkTo, shareLink } from './share-link.js';
import { t } from './strings.js';
import { formatTime } from './timeline.js';

/** @typedef {typeof CHOICES[number]} Choice */

const CHOICES = /** @type {const} */ (['input', 'moment', 'scene']);
/** A press on these picks a moment or opens the panel, and so does not close it. */
const RELATED_CONTROLS = '[data-picks-moment], #share-scene, dialog';

const choices = radioGroup({
  name: 'share-what',
  label: 'share.what',
  values: CHOICES,
  markupFor: (choice) => `<b data-text="share.${choice}"></b><span data-about="${choice}"></span>`,
  classes: 'share-choices',
});

const MARKUP = `${choices}
<p class="share-warning" role="status"></p>
<div class="share-finish">
  <button type="button" id="share-copy" class="button primary" data-icon="copy">${translatedSpan('share.copy')}</button>
  <button type="button" id="share-save" class="button" data-icon="save">${translatedSpan('share.save')}</button>
</div>
<p class="share-status" role="status"></p>`;

export class SharePanel {
  #stage;
  #dialog = mountDialog('share-panel', 'share', MARKUP);
  #copyButton = find(this.#dialog, 'button', '#share-copy');
  #saveButton = find(this.#dialog, 'button', '#share-save');
  #status = find(this.#dialog, 'p', '.share-status');
  /**
   * The start that the choices describe.
   * @type {ReturnType<typeof replayStarts>}
   */
  #starts;

  /** @param {import('./stage.js').Stage} stage */
  constructor(stage) {
    const dialog = this.#dialog;
    this.#stage = stage;
    dialog.addEventListener('input', () => this.#showChoice());
    this.#copyButton.addEventListener('click', () => this.#copy());
    this.#saveButton.addEventListener('click', () => this.#save());
    stage.element.addEventListener('paint', () => this.#followTimeline());
    renderOnLanguageChange(() => dialog.close());
    document.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') dialog.close();
    });
    document.addEventListener('pointerdown', ({ target }) => {
      if (target instanceof Element && !target.closest(RELATED_CONTROLS)) dialog.close();
    });
  }

  /** Opens the panel, and copies the link that the visitor most likely wants. */
  async open() {
    const { element } = this.#stage;
    if (!element.simulation) return;
    this.#starts = replayStarts(element);
    if (!this.#dialog.open) {
      // A scene's link holds changed settings too, but nothing that a hand did.
      const { hasTouches } = gesturesOf(element.simulation);
      const isAtMoment = element.paused && this.#starts?.moment !== undefined;
      if (isAtMoment) this.#radio('moment').checked = true;
      else this.#radio(hasTouches ? 'input' : 'scene').checked = true;
    }
    this.#showStarts();
    this.#showChoice();
    this.#dialog.show();
    checkedRadio(this.#dialog, 'share-what').focus();
    // If the browser refuses, the choices stay in view, and Copy link shows the link.
    const { link, message } = this.#chosenLink();
    if (link && (await copyToClipboard(link))) setText(this.#status, describeCopied(link, message));
  }

  /** @param {Choice} choice */
  #radio(choice) {
    return find(this.#dialog, 'input', `[value=${choice}]`);
  }

  get #choice() {
    return /** @type {Choice} */ (checkedRadio(this.#dialog, 'share-what').value);
  }

  /** Returns the chosen replay, or `undefined` if the plain scene is chosen. */
  #chosenReplay() {
    const choice = this.#choice;
    const step = choice === 'scene' ? undefined : this.#starts?.[choice];
    return step === undefined ? undefined : packReplay(this.#stage.element, step);
  }

  #followTimeline() {
    if (!this.#dialog.open) return;
    const momentBefore = this.#starts?.moment;
    this.#starts = replayStarts(this.#stage.element);
    if (!this.#starts) {
      // The run has started again, so there is no replay any more.
      this.#dialog.close();
      return;
    }
    const { moment } = this.#starts;
    if (moment === momentBefore) return;
    const choiceBefore = this.#choice;
    const isPicked = moment !== undefined && this.#stage.element.paused;
    if (isPicked) this.#radio('moment').checked = true;
    else if (moment === undefined && choiceBefore === 'moment') this.#radio('input').checked = true;
    this.#showStarts();
    if (isPicked || this.#choice !== choiceBefore) this.#showChoice();
  }

  #showStarts() {
    const { input = 0, moment } = this.#starts ?? {};
    const about = {
      input: t('share.input.about', { time: formatTime(input) }),
      moment:
        moment === undefined
          ? t('share.moment.how')
          : t('share.moment.about', { time: formatTime(moment) }),
      scene: t('share.scene.about'),
    };
    for (const choice of CHOICES) {
      setText(find(this.#dialog, 'span', `[data-about=${choice}]`), about[choice]);
    }
    this.#radio('moment').disabled = moment === undefined;
  }

  #showChoice() {
    const replay = this.#chosenReplay();
    const fitsInLink = !!(replay ?? this.#stage).fragment;
    this.#copyButton.disabled = !fitsInLink;
    this.#saveButton.classList.toggle('primary', !fitsInLink);
    const warnings = [fitsInLink ? '' : t('share.tooLong'), replay?.warning];
    setText(find(this.#dialog, 'p', '.share-warning'), warnings.filter(Boolean).join('\n'));
    setText(this.#status, '');
  }

  /** Returns the chosen link, which is empty if it is too long, and what to say once it is copied. */
  #chosenLink() {
    const replay = this.#chosenReplay();
    const { fragment } = replay ?? this.#stage;
    /** @type {import('./strings.js').Phrase} */
    const message = replay ? 'link.copiedReplay' : 'link.copied';
    return { link: fragment && linkTo(fragment), message };
  }

  async #copy() {
    const { link, message } = this.#chosenLink();
    // The tape may have outgrown a link since the choice was made.
    if (!link) this.#showChoice();
    else await shareLink(link, message, (getText) => setText(this.#status, getText()));
  }

  #save() {
    const replay = this.#chosenReplay();
    if (replay) saveReplay(this.#stage, replay.file);
    else saveScene(this.#stage);
    setText(this.#status, t('share.saved'));
  }
}
