// The organiser's buttons: starting, mixing, saving, resuming, ending, and every file.
import { Draw } from '../../engine/draw/index.js';
import { DrawError } from '../../engine/draw/problem.js';
import { byId } from '../../ui/dom.js';
import { acceptDrops, copy, download, onFileChosen } from '../../ui/files.js';
import { Checker } from './checker.js';
import { readFile, recordText, resultsCsv } from './files.js';
import { Importer } from './importer.js';
import { notify } from './prompts.js';
import { withDraw } from './session.js';
import { Refusal, t } from './strings.js';

/** @typedef {import('../../engine/draw/index.js').SavedDraw} SavedDraw */
/** @typedef {'list' | 'saved' | 'record'} Wanted */

const JSON_TYPE = 'application/json';
/** The advice to save a workbook or a photo as CSV is only for a prize list. */
const ADVICE = ['isWorkbook', 'isPicture', 'isDocument', 'unknownEncoding'];

/**
 * Whether going from one state of a draw to another would undo anything.
 * @param {SavedDraw} from
 * @param {SavedDraw} to
 */
function goesBack(from, to) {
  const voided = new Set(to.voided);
  const isRemixed = from.drawn > 0 && to.mix.length > from.mix.length;
  return (
    to.drawn < from.drawn ||
    (from.ended && (!to.ended || to.drawn > from.drawn)) ||
    from.voided.some((index) => !voided.has(index)) ||
    from.mix.some((value, place) => value !== to.mix[place]) ||
    isRemixed
  );
}

/** @param {import('./show.js').Show} show @param {import('./editor.js').Editor} editor */
export function connectOrganiser(show, editor) {
  const { session } = show;
  const checker = new Checker();
  const importer = new Importer(
    () => session.view !== null,
    (prizes) => editor.set(prizes),
  );

  /** Names the draw and how far it has come, so that one day's file never replaces another's. */
  const fileName = (/** @type {string} */ kind, extension = 'json') => {
    const { commitment = 'unreadable', drawn = 0 } = session.view ?? {};
    return `garapon-${kind}-${commitment.slice(0, 8)}-${drawn}.${extension}`;
  };
  const record = () => ({
    name: fileName('record'),
    text: recordText(withDraw(session.saved ?? '', (draw) => draw.reveal())),
  });
  const downloadRecord = () => {
    const { name, text } = record();
    download(name, text, JSON_TYPE);
  };
  const save = () => download(fileName('saved'), session.saved ?? '', JSON_TYPE);

  /** Makes `draw` this device's, asking first if that would remove another. @param {Draw} draw */
  async function adopt(draw) {
    const { view, saved } = session;
    const replace = () => {
      notify(undefined);
      return session.replace(draw);
    };
    if (!saved || view?.commitment === draw.commitment) {
      await show.run(() => {
        if (session.saved !== saved) throw new Refusal('behind');
        if (view && goesBack(view, draw.save())) throw new Refusal('olderFile');
        return replace();
      });
    } else {
      const question = view ? t('askResume', { count: view.drawn }) : t('askUnreadable');
      await show.confirm(question, t('replace'), replace, save);
    }
    draw.free();
    byId('seal-heading').focus({ preventScroll: true });
    scrollTo(0, 0);
    byId('commitment').scrollIntoView({ block: 'nearest' });
    // Asks the browser not to clear the draw when it wants room.
    navigator.storage?.persist?.().catch(() => {});
  }

  function startOver() {
    const { view } = session;
    if (!view) return;
    const clear = async () => {
      await session.replace(null);
      editor.set(view.prizes.map((prize, place) => ({ ...prize, color: view.colors[place] })));
    };
    return show.confirm(t('askStartOver', { count: view.drawn }), t('startOver'), clear, save);
  }

  function end() {
    return show.confirm(
      t('askEnd', { count: session.view?.remaining ?? 0 }),
      t('end'),
      async () => {
        await session.change((draw) => draw.reveal());
        downloadRecord();
      },
    );
  }

  /**
   * Any file may come in by any door; `wanted` only decides where a refusal shows.
   * @param {File} file
   * @param {Wanted} wanted
   */
  async function open(file, wanted) {
    try {
      const { kind, text } = await readFile(file);
      if (wanted === 'record' || kind === 'record') return checker.open({ name: file.name, text });
      if (kind === 'list' && wanted === 'list') return importer.read(text);
      byId('import', HTMLDialogElement).close();
      await adopt(Draw.resume(text));
    } catch (error) {
      const isAdvice = error instanceof DrawError && ADVICE.includes(error.code);
      if (wanted === 'record') checker.refuse(isAdvice ? new DrawError('notRecord') : error);
      else if (wanted === 'saved') notify(isAdvice ? new DrawError('notSaved') : error);
      else if (isAdvice || !session.view) importer.refuse(error);
      else notify(error);
    }
  }

  const picker = byId('file', HTMLInputElement);
  /** @type {Wanted} */
  let asked = 'list';
  onFileChosen(picker, (file) => open(file, asked));
  /** @param {Wanted} wanted */
  function choose(wanted) {
    asked = wanted;
    picker.click();
  }

  const clicks = {
    'import-prizes': () => importer.open('Prizes'),
    'import-names': () => importer.open('Names'),
    'import-file': () => choose('list'),
    'record-file': () => choose('record'),
    resume: () => choose('saved'),
    check: () => checker.open(),
    'check-own': () => checker.open(record()),
    'download-record': downloadRecord,
    'start-over': startOver,
    end,
    export: () =>
      session.view && download(fileName('results', 'csv'), resultsCsv(session.view), 'text/csv'),
    save() {
      save();
      notify(new Refusal('saved'));
    },
    async copy() {
      getSelection()?.selectAllChildren(byId('commitment'));
      // Where the clipboard is out of reach, the code is left selected for copying by hand.
      if (!(await copy(session.view?.commitment ?? ''))) return;
      byId('copy').textContent = t('copied');
      setTimeout(() => byId('copy').replaceChildren(t('copy')), 2000);
    },
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener('click', action);

  acceptDrops(([file]) => open(file, checker.isOpen ? 'record' : 'list'));
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isCells = /\S\s*[\t\r\n]\s*\S/.test(text);
    if (!isCells || session.view || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    importer.read(text);
  });

  let isStarting = false;
  byId('setup').addEventListener('submit', async (event) => {
    event.preventDefault();
    if (isStarting) return;
    isStarting = true;
    try {
      await adopt(new Draw(editor.prizes()));
    } catch (error) {
      editor.refuse(error);
    }
    isStarting = false;
  });
  // Enter in a name, as when confirming Japanese input, must not seal the list.
  byId('editor').addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
  });

  byId('mix-form').addEventListener('submit', (event) => {
    event.preventDefault();
    const input = byId('mix', HTMLInputElement);
    show.run(async () => {
      if (input.value === '') return;
      await session.change((draw) => draw.mix(input.value.trim()));
      input.value = '';
      byId('seal-heading').focus();
    });
  });
}
