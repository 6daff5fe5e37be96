// The words that a sketch can use, each with its line of help. Fields come from the engine's table.
import tables from '#bindings/core/tables';
import apiEn from '../../locales/api.en.js';
import apiJa from '../../locales/api.ja.js';
import labelsEn from '../../locales/playground.en.js';
import labelsJa from '../../locales/playground.ja.js';
import { currentLanguage, formatNumber } from '../../ui/language.js';
import { t } from './strings.js';

/** @import { FieldDescription } from '#bindings/core' */

/**
 * @typedef {object} Word
 * @property {string} label the word itself
 * @property {string} help
 * @property {string} [detail] what follows the word, such as a method's parameters
 */

/** The playground labels the members of these lists' items, under keys that start like this. */
const LABEL_PREFIX_BY_LIST = new Map([
  ['walls', 'wall'],
  ['sources', 'source'],
  ['sinks', 'sink'],
  ['flock.goals', 'goal'],
]);

/**
 * Returns the last name of a path, such as `sides` for `drum.sides`.
 * @param {string} path
 */
const lastName = (path) => path.replace(/.*\./, '');

/**
 * Returns a path without its last name, which is empty for a path of one name.
 * @param {string} path
 */
const parentOf = (path) => path.replace(/\.?[^.]*$/, '');

/**
 * Returns the key of the playground's label for a field, or for a member of a list's items.
 * @param {string} path
 */
function labelKeyOf(path) {
  const prefix = LABEL_PREFIX_BY_LIST.get(parentOf(path));
  return prefix ? `${prefix}.${lastName(path)}` : path;
}

/**
 * Finds a field, or a member of the items of a list, such as `sources.rate`.
 * @param {string} path
 * @returns {FieldDescription | undefined}
 */
function fieldAt(path) {
  const field = tables.fields.find((candidate) => candidate.path === path);
  if (field || !path.includes('.')) return field;
  const parent = fieldAt(parentOf(path));
  const members = (parent?.item ?? parent)?.members;
  return members?.find((member) => member.path === lastName(path));
}

/**
 * Joins the playground's strings for some keys. A key that has none is passed over.
 * @param {...string} keys
 */
function playgroundText(...keys) {
  /** @type {Record<string, string>} */
  const labels = { en: labelsEn, ja: labelsJa }[currentLanguage()];
  return keys.flatMap((key) => labels[key] ?? []).join(t('colon'));
}

/**
 * Returns the members of a part of the API.
 * @param {string} part such as `element`
 * @returns {Word[]}
 */
export function membersOf(part) {
  const helpByKey = { en: apiEn, ja: apiJa }[currentLanguage()];
  return Object.entries(helpByKey).flatMap(([key, help]) => {
    // A key is the part, a dot, the member's name, and then any parameters.
    const [, keyPart, label, detail] = key.match(/^(\w+)\.(\w+)(.*)/) ?? [];
    return keyPart === part ? [{ label, help, detail }] : [];
  });
}

/**
 * Describes the values that a field allows, such as `0 | 3 to 4,096`.
 * @param {FieldDescription} field
 * @returns {string}
 */
function allowedValues({ kind, min, max, orZero, unit, choices = [], form, item, minLength }) {
  const alternatives = choices.map((name) => `'${name}'`);
  if (orZero) alternatives.push('0');
  if (min !== undefined && max !== undefined) {
    alternatives.push(t('range', { min: formatNumber(min), max: formatNumber(max), unit }).trim());
  }
  if (kind === 'interval') alternatives.push(t('interval'));
  if (form === 'color') alternatives.push("'#rrggbb'");
  if (form === 'text') alternatives.push(t('text'));
  if (item) {
    const isPoint = minLength === 2 && item.kind === 'number';
    alternatives.push(isPoint ? '[x, y]' : `[${allowedValues(item) || '{ … }'}, …]`);
  }
  return alternatives.join(' | ');
}

/**
 * Describes what a field may be, and what it is if it is left out.
 * @param {FieldDescription} field
 */
function valuesAndDefault(field) {
  const parts = [allowedValues(field)];
  if (field.default !== null) {
    parts.push(t('default', { value: JSON.stringify(field.default).replaceAll('"', "'") }));
  }
  return parts.filter(Boolean).join(t('comma'));
}

/**
 * @param {FieldDescription} field
 * @param {string} labelKey the key of its label in the playground
 * @param {Word[]} explained the members of its object that have a line of help of their own
 * @returns {Word}
 */
function wordFor(field, labelKey, explained) {
  const label = lastName(field.path);
  const ownHelp = explained.find((word) => word.label === label)?.help;
  // The engine describes its fields in English only.
  const description = currentLanguage() === 'en' ? field.meaning.replaceAll('`', '') : '';
  const meaning = ownHelp || description || playgroundText(labelKey);
  return { label, help: [meaning, valuesAndDefault(field)].filter(Boolean).join(' · ') };
}

/**
 * Returns the fields directly inside an object in a scene.
 * @param {string} path empty for the scene itself. An item of a list has the path of the list.
 * @param {string} [goalType] without a known type, the members of every type of goal are given
 * @returns {FieldDescription[]}
 */
function childrenOf(path, goalType = '') {
  const field = fieldAt(path);
  if (!field) return tables.fields.filter((child) => parentOf(child.path) === path);
  const { members = [], types } = field.item ?? field;
  if (!types) return members;
  if (Object.hasOwn(types, goalType)) return types[goalType];
  // Several types have members of the same name, which are offered once.
  const allMembers = Object.values(types).flat();
  return [...new Map(allMembers.map((member) => [member.path, member])).values()];
}

/**
 * Returns the members of an object in a scene.
 * @param {string} path empty for the scene itself. An item of a list has the path of the list.
 * @param {string} [goalType] the goal's type, if that has been written
 * @returns {Word[]}
 */
export function fieldsIn(path, goalType = '') {
  const explained = membersOf(lastName(path) || 'scene');
  const prefix = path ? `${path}.` : '';
  const fields = childrenOf(path, goalType).map((field) =>
    wordFor(field, labelKeyOf(prefix + lastName(field.path)), explained),
  );
  const others = explained.filter((word) => fields.every(({ label }) => label !== word.label));
  return [...others, ...fields];
}

/**
 * Returns the strings that a field allows.
 * @param {string} path a field's, or `preset`
 * @param {{ isInList?: boolean }} [options] whether the string is an item of the field's list
 * @returns {Word[]}
 */
export function choicesOf(path, { isInList = false } = {}) {
  const keyPrefix = path === 'flock.goals.type' ? 'goal' : labelKeyOf(path);
  return choiceNames(path, isInList).map((label) => {
    const key = `${keyPrefix}.${label}`;
    return { label, help: playgroundText(key, `${key}.note`, `${key}.about`) };
  });
}

/**
 * @param {string} path
 * @param {boolean} isInList
 * @returns {string[]}
 */
function choiceNames(path, isInList) {
  if (path === 'preset') return tables.presets;
  if (path === 'flock.goals.type') return Object.keys(fieldAt('flock.goals')?.item?.types ?? {});
  const field = fieldAt(path);
  return (isInList ? field?.item?.choices : field?.choices) ?? [];
}
