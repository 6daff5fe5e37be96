// The messages that the page shows to its visitor.
import { explainEngine } from '../../share/strings.js';
import { byId } from '../../ui/dom.js';
import { notifier } from '../../ui/notices.js';
import { hasString, t } from './strings.js';

export const notify = notifier(byId('notices'), () => t('dismiss'));

/**
 * Words the engine's refusal with the label of the control, where there is one. The engine's own
 * sentences name fields as a programmer would.
 * @param {import('#bindings/core').SceneError} error
 */
export function explainRefusal(error) {
  // Each end of an interval has a box of its own, so it is explained as one number.
  const sentenceKey = `refused.${error.code === 'interval' ? 'number' : error.code}`;
  // Balls and walkers share this code.
  const isCrowded = error.code === 'noRoom' && error.field.startsWith('flock.');
  if (isCrowded) return t('refused.noRoomToWalk', error.values);
  const labelKey = labelKeyOf(error.field);
  if (!hasString(sentenceKey) || !hasString(labelKey)) {
    return t('refused.other', { cause: explainEngine(error) });
  }
  return t(sentenceKey, { ...error.values, label: t(labelKey) });
}

/**
 * Returns the key of a field's label. A member of a list's item is named as on its card, so
 * `walls[2].thickness` gives `wall.thickness`. An item of another list is named as that list.
 * @param {string} field
 */
function labelKeyOf(field) {
  return field
    .replace(/^(?:flock\.|drum\.)?(goal|wall|gap|source|sink)s\[\d+\]\./, '$1.')
    .replace(/\[\d+\]$/, '');
}
