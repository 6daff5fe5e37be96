// What the page tells its visitor. The engine's sentences name fields as a programmer would.
import { explainEngine } from '../../share/strings.js';
import { byId } from '../../ui/dom.js';
import { notifier } from '../../ui/notices.js';
import { hasString, t } from './strings.js';

export const notify = notifier(byId('notices'), () => t('dismiss'));

/** Names the control if it can. @param {import('#bindings/core').SceneError} error */
export function explainRefusal(error) {
  // Each end of an interval has a box of its own.
  const key = `refused.${error.code === 'interval' ? 'number' : error.code}`;
  // A goal's or a wall's member is named as its card names it, and an item of a list as the list is.
  const field = error.field
    .replace(/^(?:flock\.)?(goal|wall)s\[\d+\]\./, '$1.')
    .replace(/\[\d+\]$/, '');
  if (!hasString(key) || !hasString(field))
    return t('refused.other', { cause: explainEngine(error) });
  return t(key, { ...error.values, label: t(field) });
}
