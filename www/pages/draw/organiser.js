// The organiser's buttons: starting, mixing, saving, resuming, ending and going on.
import { Draw } from '../../engine/draw/index.js';
import { byId } from '../../ui/dom.js';
import { download } from '../../ui/files.js';
import { Checker } from './checker.js';
import { savedText } from './event-file.js';
import * as exports from './exports.js';
import { Importer } from './importer.js';
import { connectFiles } from './opener.js';
import { ask, notify } from './prompts.js';
import { planResume } from './resume.js';
import { audienceValue } from './show.js';
import { Refusal, t } from './strings.js';
import { countsLeft, holdsNames, NO_NOTES, resultsIn } from './view.js';

/** @import { View } from './view.js' */

function toTop() {
  scrollTo(0, 0);
  byId('side').scrollTo(0, 0);
}

/** A draw's lists for the editor: whole, or only what is left of them. @param {View} view */
function listsOf(view, isRest = false) {
  const { prizes, rounds, colors, rings, open } = view;
  const left = countsLeft(view);
  // What is rare changes as balls go, so the rest keeps each bell as it was.
  const bell = (/** @type {number} */ place) => (isRest || view.bells ? rings[place] : undefined);
  const rows = prizes.map(({ name, count }, place) => ({
    ...{ name, count: isRest ? left[place] : count, color: colors[place] },
    bell: rounds.length ? undefined : bell(place),
  }));
  const awards = rounds.map(({ award, winners }, place) => ({
    name: award,
    count: isRest ? open[place] : winners,
    bell: bell(place),
  }));
  // A prize that has run out stays, to be restocked.
  const keepsEmpty = !isRest || !holdsNames(view);
  return [
    rows.filter(({ count }) => count > 0 || keepsEmpty),
    awards.filter(({ count }) => count > 0),
  ];
}

/**
 * @param {import('./show.js').Show} show
 * @param {import('./editor.js').Editor} editor
 * @param {import('./banner.js').Banner} banner
 */
export function connectOrganiser(show, editor, banner) {
  const { session } = show;
  const isRunning = () => session.view !== null;
  const [checker, importer] = [new Checker(), new Importer(isRunning, editor)];

  function save() {
    const { earlier, saved } = session;
    const view = session.view ?? (saved ? undefined : earlier.at(-1));
    const before = earlier.filter((it) => it !== view);
    const text = view ? savedText(view, before, banner.look) : saved;
    download(exports.fileName('saved', view), text ?? '', exports.JSON_TYPE);
  }
  /** @type {(action: () => unknown) => () => unknown} */
  const reported = (action) => () => (async () => action())().catch(notify);
  const saveFirst = reported(save);

  /**
   * Runs what puts a draw on the stage, after the question if there is one.
   * @type {(put: () => Promise<void>, question?: string, yes?: string) => Promise<void>}
   */
  async function stage(put, question, yes = t('replace')) {
    const { revision } = session;
    const act = async () => {
      if (session.revision !== revision) throw new Refusal('behind');
      notify(undefined);
      await put();
    };
    const canSave = session.saved !== null || session.earlier.length > 0;
    await (question
      ? show.confirm(question, yes, act, canSave ? saveFirst : undefined)
      : show.run(act));
    if (session.revision === revision) return;
    byId('turn').focus({ preventScroll: true });
    toTop();
    // Asks the browser not to clear the draw when it wants room.
    navigator.storage?.persist?.().catch(() => {});
  }

  async function start() {
    // Storage that fails is reported when the draw is stored.
    if (await editor.catchUp().catch(() => false)) throw new Refusal('listChanged');
    const { prizes, rounds, bells, places } = editor.terms();
    const draw = new Draw(prizes, { rounds });
    const figures = { places, balls: draw.remaining };
    if (places <= draw.remaining || (await ask(t('askTooFew', figures), t('start')))) {
      const put = () => session.replace(draw, { ...NO_NOTES, bells });
      if (!session.view) await stage(put, session.saved ? t('askUnreadable') : undefined);
    }
    draw.free();
  }

  /** @param {string} text a saved draw */
  async function resume(text) {
    const draw = Draw.resume(text);
    try {
      const { question, notes, earlier, look } = planResume(session, draw.save(), text);
      const put = async () => {
        await session.replace(draw, notes, earlier);
        if (look?.title || look?.logo) banner.set(look);
      };
      await stage(put, question, t('resumeAnyway'));
    } finally {
      draw.free();
    }
  }

  async function end() {
    await session.change((draw) => draw.reveal());
    if (session.view) exports.downloadRecord(session.view);
  }

  /** @param {View} view */
  function goOn(view) {
    const next = async () => {
      // The lists are kept first, so that a crash in between loses neither them nor the draw.
      await editor.set(...listsOf(view, true));
      if (!view.ended) await end();
      await session.replace(null, NO_NOTES, [...session.earlier, session.view ?? view]);
      toTop();
    };
    if (view.ended) return show.run(() => session.view === view && next());
    return show.confirm(t('askGoOn', { count: view.remaining }), t('goOn'), next);
  }

  /** @param {View} view */
  function startOver(view) {
    const clear = async () => {
      await session.replace(null);
      editor.set(...listsOf(view));
    };
    return show.confirm(t('askStartOver', { count: view.drawn }), t('startOver'), clear, saveFirst);
  }

  /** @type {(action: (view: View) => unknown) => () => unknown} */
  const onView = (action) => () => session.view && action(session.view);
  const clicks = {
    'import-prizes': () => importer.open('prizes'),
    'import-names': () => importer.open('names'),
    'import-awards': () => importer.open('awards'),
    check: () => checker.open(),
    'check-own': onView((view) => checker.open(exports.recordFile(view))),
    'download-record': onView(exports.downloadRecord),
    'start-over': onView(startOver),
    'go-on': onView(goOn),
    end: onView((view) => show.confirm(t('askEnd', { count: view.remaining }), t('end'), end)),
    'new-event': () => {
      const question = t('askNewEvent', { count: resultsIn(session.earlier) });
      return show.confirm(
        question,
        t('newEvent'),
        () => session.replace(null, NO_NOTES, []),
        saveFirst,
      );
    },
    export: () => exports.downloadCsv(show.seen),
    'export-xlsx': () => exports.downloadWorkbook(show.seen),
    print: () => print(),
    save() {
      save();
      notify(new Refusal('saved'));
    },
  };
  for (const [id, action] of Object.entries(clicks)) {
    byId(id).addEventListener('click', reported(action));
  }
  addEventListener('beforeprint', () => exports.preparePrint(show.seen));
  matchMedia('print').addEventListener(
    'change',
    ({ matches }) => matches && exports.preparePrint(show.seen),
  );
  connectFiles(importer, checker, resume, isRunning);

  let isStarting = false;
  byId('setup').addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isStarting) return;
    isStarting = true;
    await start().catch((error) => editor.refuse(error));
    isStarting = false;
  });

  byId('mix-form').addEventListener('submit', (event) => {
    event.preventDefault();
    show.run(async () => {
      if (!audienceValue()) return;
      await session.change((draw) => draw.mix(audienceValue()));
      notify(undefined);
      byId('mix-form', HTMLFormElement).reset();
      byId('mix-heading').focus();
    });
  });
}
