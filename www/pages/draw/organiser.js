// What the organiser can do around the turns: start a draw, mix in the audience's value, save,
// resume, end the draw, and go on to the next.
import { Draw } from '../../engine/draw/index.js';
import { byId } from '../../ui/dom.js';
import { readAudienceValue } from './audience.js';
import { downloadRecord, downloadSavedEvent } from './downloads.js';
import { originalLists, remainingLists } from './next-lists.js';
import { askToConfirm, hideNotice, showNotice } from './prompts.js';
import { planResume } from './resume.js';
import { PageError, t } from './strings.js';
import { countResults, DEFAULT_METADATA } from './view.js';

/** @import { Banner } from './banner.js' */
/** @import { Controller } from './controller.js' */
/** @import { Editor } from './editor.js' */
/** @import { View } from './view.js' */

function scrollToTop() {
  scrollTo(0, 0);
  byId('side').scrollTo(0, 0);
}

/**
 * Asks whether to start anyway, if the awards have more places than the drum has balls.
 * @param {number} places
 * @param {number} balls
 * @returns {Promise<boolean>}
 */
function confirmTooFewBalls(places, balls) {
  return askToConfirm({ text: t('askTooFew', { places, balls }), confirmLabel: t('start') });
}

export class Organiser {
  #controller;
  #session;
  #editor;
  #banner;
  #isStarting = false;

  /**
   * @param {Controller} controller
   * @param {Editor} editor
   * @param {Banner} banner
   */
  constructor(controller, editor, banner) {
    this.#controller = controller;
    this.#session = controller.session;
    this.#editor = editor;
    this.#banner = banner;
  }

  /** Starts a draw from the editor's lists, or shows under them why it cannot. */
  async start() {
    if (this.#isStarting) return;
    this.#isStarting = true;
    try {
      await this.#startFromEditor();
    } catch (error) {
      this.#editor.showError(error);
    }
    this.#isStarting = false;
  }

  async #startFromEditor() {
    // A failure of storage is ignored here, since it is reported when the draw is stored.
    const changedInOtherTab = await this.#editor.refresh().catch(() => false);
    if (changedInOtherTab) throw new PageError('listChanged');
    const { prizes, rounds, bells, awardPlaces } = this.#editor.readSetup();
    const draw = new Draw(prizes, { rounds });
    try {
      const hasTooFewBalls = awardPlaces > draw.remaining;
      if (hasTooFewBalls && !(await confirmTooFewBalls(awardPlaces, draw.remaining))) return;
      // Another tab may have started a draw meanwhile.
      if (this.#session.view) return;
      await this.#installDraw({
        warnings: this.#session.saved ? [t('askUnreadable')] : [],
        confirmLabel: t('replace'),
        store: () => this.#session.replaceDraw(draw, { ...DEFAULT_METADATA, bells }),
      });
    } finally {
      draw.free();
    }
  }

  /**
   * Replaces the event on this device with the one in a saved file.
   * @param {string} fileText
   */
  async resume(fileText) {
    const draw = Draw.resume(fileText);
    try {
      const { event, warnings } = planResume(this.#session, draw.save(), fileText);
      const { metadata, earlier, branding } = event;
      const store = async () => {
        await this.#session.replaceDraw(draw, metadata, earlier);
        if (branding?.title || branding?.logo) this.#banner.set(branding);
      };
      await this.#installDraw({ warnings, confirmLabel: t('resumeAnyway'), store });
    } finally {
      draw.free();
    }
  }

  /**
   * Makes a draw the current one and readies the page for its first turn. If there are warnings,
   * the organiser must confirm first.
   * @param {object} options
   * @param {string[]} options.warnings
   * @param {string} options.confirmLabel
   * @param {() => Promise<void>} options.store stores the draw in the session
   */
  async #installDraw({ warnings, confirmLabel, store }) {
    const session = this.#session;
    const { revision } = session;
    const storeUnlessStale = async () => {
      if (session.revision !== revision) throw new PageError('behind');
      hideNotice();
      await store();
    };
    if (warnings.length > 0) {
      const canSave = session.saved !== null || session.earlier.length > 0;
      const onSaveFirst = canSave ? this.#saveFirst : undefined;
      const question = { text: warnings.join('\n'), confirmLabel, onSaveFirst };
      await this.#controller.confirmAndRun(question, storeUnlessStale);
    } else {
      await this.#controller.run(storeUnlessStale);
    }

    const isUnchanged = session.revision === revision;
    if (isUnchanged) return;
    byId('turn').focus({ preventScroll: true });
    scrollToTop();
    // This asks the browser not to clear the draw when it is short of space.
    navigator.storage?.persist?.().catch(() => {});
  }

  /** Mixes the value that is typed for the audience into the seed. */
  mixAudienceValue() {
    return this.#controller.run(async () => {
      const value = readAudienceValue();
      if (!value) return;
      await this.#session.changeDraw((draw) => draw.mix(value));
      hideNotice();
      byId('mix-form', HTMLFormElement).reset();
      byId('mix-heading').focus();
    });
  }

  /** Saves the event to a file, and reminds the organiser that the file holds the secret seed. */
  save() {
    downloadSavedEvent(this.#session, this.#banner.branding);
    showNotice(new PageError('saved'));
  }

  /** Saves the event from the third button of a question, before the event is replaced. */
  #saveFirst = () => {
    try {
      downloadSavedEvent(this.#session, this.#banner.branding);
    } catch (error) {
      showNotice(error);
    }
  };

  /**
   * Ends the current draw and downloads its record, once the organiser confirms.
   * @param {View} view
   */
  end(view) {
    const question = { text: t('askEnd', { count: view.remaining }), confirmLabel: t('end') };
    return this.#controller.confirmAndRun(question, () => this.#endAndDownloadRecord());
  }

  async #endAndDownloadRecord() {
    await this.#session.changeDraw((draw) => draw.reveal());
    if (this.#session.view) downloadRecord(this.#session.view);
  }

  /**
   * Moves the current draw to the earlier ones, and fills the editor with what is left of it. If
   * the draw has not ended, the organiser must confirm that it will.
   * @param {View} view
   */
  goOn(view) {
    const session = this.#session;
    const moveOn = async () => {
      // The lists are stored first, so that a crash in between loses neither them nor the draw.
      await this.#editor.setLists(remainingLists(view));
      if (!view.ended) await this.#endAndDownloadRecord();
      await session.replaceDraw(null, DEFAULT_METADATA, [...session.earlier, session.view ?? view]);
      scrollToTop();
    };
    if (view.ended) {
      return this.#controller.run(async () => {
        if (session.view === view) await moveOn();
      });
    }
    const question = { text: t('askGoOn', { count: view.remaining }), confirmLabel: t('goOn') };
    return this.#controller.confirmAndRun(question, moveOn);
  }

  /**
   * Discards the current draw and puts its lists back into the editor, once the organiser confirms.
   * @param {View} view
   */
  startOver(view) {
    const question = {
      text: t('askStartOver', { count: view.drawn }),
      confirmLabel: t('startOver'),
      onSaveFirst: this.#saveFirst,
    };
    return this.#controller.confirmAndRun(question, async () => {
      await this.#session.replaceDraw(null);
      this.#editor.setLists(originalLists(view));
    });
  }

  /** Discards the earlier draws, once the organiser confirms. */
  startNewEvent() {
    const question = {
      text: t('askNewEvent', { count: countResults(this.#session.earlier) }),
      confirmLabel: t('newEvent'),
      onSaveFirst: this.#saveFirst,
    };
    return this.#controller.confirmAndRun(question, () =>
      this.#session.replaceDraw(null, DEFAULT_METADATA, []),
    );
  }
}
