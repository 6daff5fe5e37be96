// The words that a sketch can use, each with its line of help. Fields come from the engine's table.
import tables from '#bindings/core/tables';
import apiEn from '../../locales/api.en.js';
import apiJa from '../../locales/api.ja.js';
import labelsEn from '../../locales/playground.en.js';
import labelsJa from '../../locales/playground.ja.js';
import { currentLanguage, formatNumber } from '../../ui/language.js';
import { t } from './strings.js';

/** @import { FieldDescription } from '#bindings/core' */
/** @typedef {{ label: string, help: string, detail?: string }} Word */

/** The playground's words for something, if it has any. @param {...string} keys */
function labelled(...keys) {
  /** @type {Record<string, string>} */
  const labels = { en: labelsEn, ja: labelsJa }[currentLanguage()];
  return keys.flatMap((key) => labels[key] ?? []).join(t('colon'));
}

/** The members of a part of the API, such as `element`. @type {(owner: string) => Word[]} */
export function membersOf(owner) {
  const lines = Object.entries({ en: apiEn, ja: apiJa }[currentLanguage()]);
  return lines.flatMap(([key, help]) => {
    const [, itsOwner, label, detail] = key.match(/^(\w+)\.(\w+)(.*)/) ?? [];
    return itsOwner === owner ? { label, help, detail } : [];
  });
}

/** @type {(field: FieldDescription) => string} */
function allowed({ kind, min, max, orZero, unit, choices = [], form, item, minLength }) {
  const range = min !== undefined && max !== undefined;
  const isPoint = minLength === 2 && item?.kind === 'number';
  const forms = [
    ...choices.map((name) => `'${name}'`),
    orZero && '0',
    range && t('range', { min: formatNumber(min), max: formatNumber(max), unit }).trim(),
    kind === 'interval' && t('interval'),
    (form === 'color' && "'#rrggbb'") || (form === 'text' && t('text')),
    item && (isPoint ? '[x, y]' : `[${allowed(item) || '{ … }'}, …]`),
  ];
  return forms.filter(Boolean).join(' | ');
}

/** What a field may be, and what it is if left out. @param {FieldDescription} field */
function limits(field) {
  const value = JSON.stringify(field.default).replaceAll('"', "'");
  const parts = [allowed(field), field.default !== null && t('default', { value })];
  return parts.filter(Boolean).join(t('comma'));
}

/** @type {(field: FieldDescription, key: string) => Word} `key` is that of its label */
function wordFor(field, key) {
  const meaning =
    (currentLanguage() === 'en' && field.meaning.replaceAll('`', '')) || labelled(key);
  const help = [meaning, limits(field)].filter(Boolean).join(' · ');
  return { label: key.replace(/.*\./, ''), help };
}

/** @param {string} path */
const fieldAt = (path) => tables.fields.find((field) => field.path === path);

/**
 * The members of an object in a scene.
 * @param {string} path empty for the scene itself. A list has the path of its items
 * @param {string} [type] a goal's, if it has been written
 * @returns {Word[]}
 */
export function fieldsIn(path, type = '') {
  const { members = [], types } = fieldAt(path)?.item ?? {};
  const kinds = types && (Object.hasOwn(types, type) ? types[type] : Object.values(types).flat());
  const ofItem = new Map((kinds ?? members).map((member) => [member.path, member]));
  const prefix = path && `${path}.`;
  const own = tables.fields.filter((it) => it.path === prefix + it.path.replace(/.*\./, ''));
  return [
    ...membersOf(path.replace(/.*\./, '') || 'scene'),
    ...own.map((field) => wordFor(field, field.path)),
    ...[...ofItem].map(([name, member]) => wordFor(member, `${types ? 'goal' : 'wall'}.${name}`)),
  ];
}

/** The names that a field, or `preset`, takes. @type {(path: string) => Word[]} */
export function choicesOf(path) {
  const field = fieldAt(path);
  const isGoal = path === 'flock.goals.type';
  const others = isGoal ? Object.keys(fieldAt('flock.goals')?.item?.types ?? {}) : [];
  const names = path === 'preset' ? tables.presets : [field?.choices, field?.item?.choices, others];
  return names.flat().flatMap((label) => {
    const key = `${isGoal ? 'goal' : path}.${label}`;
    return label ? { label, help: labelled(key, `${key}.note`, `${key}.about`) } : [];
  });
}
