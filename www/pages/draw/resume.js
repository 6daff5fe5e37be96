// What a saved file would do to the event on this device, and what to ask before it does.
import { readEvent } from './event-file.js';
import { Refusal, t } from './strings.js';
import { NO_NOTES, resultsIn } from './view.js';

/** @import { SavedDraw } from '../../engine/draw/index.js' */

/**
 * Whether going from one state of a draw to another would undo anything.
 * @param {SavedDraw} from
 * @param {SavedDraw} to
 */
function goesBack(from, to) {
  const voidedAt = new Map(to.voided.map((index, place) => [index, to.voidedAt?.[place] ?? 0]));
  const isRemixed = from.drawn > 0 && to.mix.length > from.mix.length;
  return (
    to.drawn < from.drawn ||
    (from.ended && (!to.ended || to.drawn > from.drawn || voidedAt.size > from.voided.length)) ||
    from.voided.some((index, place) => voidedAt.get(index) !== (from.voidedAt?.[place] ?? 0)) ||
    from.mix.some((value, place) => value !== to.mix[place]) ||
    isRemixed
  );
}

/**
 * @param {import('./session.js').Session} session
 * @param {SavedDraw} file
 * @param {string} text the whole file
 */
export function planResume(session, file, text) {
  const { view } = session;
  const same = view?.commitment === file.commitment ? view : undefined;
  if (same && goesBack(same, file)) throw new Refusal('olderFile');
  // A file from the library has no event. If it is of this draw, what the page knows stays.
  const own = same && { ...same, lastTurn: file.drawn > same.drawn ? 1 : same.lastTurn };
  const plain = { notes: own ?? NO_NOTES, earlier: same ? session.earlier : [], look: undefined };
  const event = readEvent(text) ?? plain;

  const coming = [file, ...event.earlier.map(({ saved }) => JSON.parse(saved))];
  const held = view ? [view, ...session.earlier] : session.earlier;
  const lost = held.filter((it) => !coming.some(({ commitment }) => commitment === it.commitment));
  const past = session.progressOf(file.commitment);
  const questions = [
    past?.ended && (!file.ended || file.drawn !== past.drawn) && t('askEnded'),
    past && past.drawn > file.drawn && t('askRewind', { count: past.drawn, saved: file.drawn }),
    lost.length > 0 && t('askResume', { count: resultsIn(lost) }),
    !view && session.saved && t('askUnreadable'),
  ];
  return { ...event, question: questions.filter(Boolean).join('\n') };
}
