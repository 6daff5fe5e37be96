// Connects the organiser's buttons and forms, and the ways in which files reach the page.
import { byId } from '../../ui/dom.js';
import { Checker } from './checker.js';
import { createRecordFile, downloadRecord } from './downloads.js';
import { connectFiles, connectPaste } from './file-input.js';
import { Importer } from './importer.js';
import { Organiser } from './organiser.js';
import { connectPrinting } from './print.js';
import { showNotice } from './prompts.js';
import { downloadCsv, downloadWorkbook } from './spreadsheets.js';

/** @import { Banner } from './banner.js' */
/** @import { Controller } from './controller.js' */
/** @import { Editor } from './editor.js' */
/** @import { View } from './view.js' */

/**
 * Runs an action at each click of a button, and shows any error in the notice.
 * @param {string} buttonId
 * @param {() => unknown} action
 */
function onClick(buttonId, action) {
  byId(buttonId).addEventListener('click', async () => {
    try {
      await action();
    } catch (error) {
      showNotice(error);
    }
  });
}

/**
 * @param {string} formId
 * @param {() => unknown} action which is run in place of submitting the form
 */
function onSubmit(formId, action) {
  byId(formId).addEventListener('submit', (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * @param {Controller} controller
 * @param {Editor} editor
 * @param {Banner} banner
 */
export function connectOrganiserControls(controller, editor, banner) {
  const { session } = controller;
  const hasDrawStarted = () => session.view !== null;
  const organiser = new Organiser(controller, editor, banner);
  const checker = new Checker();
  const importer = new Importer(editor, hasDrawStarted);

  /**
   * Connects a button that acts on the current draw, and does nothing between draws.
   * @param {string} buttonId
   * @param {(view: View) => unknown} action
   */
  function onClickWithDraw(buttonId, action) {
    onClick(buttonId, async () => {
      if (session.view) await action(session.view);
    });
  }

  onClick('import-prizes', () => importer.open('prizes'));
  onClick('import-names', () => importer.open('names'));
  onClick('import-awards', () => importer.open('awards'));
  onSubmit('setup', () => organiser.start());
  onSubmit('mix-form', () => organiser.mixAudienceValue());

  onClickWithDraw('end', (view) => organiser.end(view));
  onClickWithDraw('go-on', (view) => organiser.goOn(view));
  onClickWithDraw('start-over', (view) => organiser.startOver(view));
  onClick('new-event', () => organiser.startNewEvent());
  onClick('save', () => organiser.save());

  onClick('check', () => checker.open());
  onClickWithDraw('check-own', (view) => checker.open(createRecordFile(view)));
  onClickWithDraw('download-record', downloadRecord);

  onClick('export', () => downloadCsv(controller.shownDraws));
  onClick('export-xlsx', () => downloadWorkbook(controller.shownDraws));
  onClick('print', () => print());
  connectPrinting(() => controller.shownDraws);

  connectFiles({ importer, checker, resume: (fileText) => organiser.resume(fileText) });
  connectPaste(importer, hasDrawStarted);
}
