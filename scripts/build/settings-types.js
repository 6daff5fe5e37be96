// The TypeScript types of a scene's settings, generated from the engine's table of fields.

/** @import { FieldDescription } from '#bindings/core' */

/** The interface of each section. The fields outside every section have the empty name. */
const INTERFACE_OF_SECTION = {
  '': 'WorldSettings',
  drum: 'DrumSettings',
  flock: 'FlockSettings',
  view: 'ViewSettings',
};

/** The type of each kind or form of field, except a choice. */
const TYPES = {
  number: 'number',
  interval: '[number, number]',
  flag: 'boolean',
  obstacles: 'Obstacle[]',
  // Unlike a plain `string`, this keeps the names of a choice in an editor's suggestions.
  color: '(string & {})',
  text: 'string',
  list: 'unknown[]',
  object: 'object',
  typed: 'Goal',
};

/**
 * The name of the interface for the items of each list of objects.
 * @type {Record<string, string>}
 */
const INTERFACE_OF_ITEM = {
  walls: 'Wall',
  sources: 'Source',
  sinks: 'Sink',
  'drum.gaps': 'Gap',
  'flock.groups': 'Group',
};

/**
 * @param {FieldDescription} field
 * @returns {string}
 */
function typeOf({ path, kind, choices = [], form, item, members }) {
  if (path in INTERFACE_OF_ITEM) return `Array<${INTERFACE_OF_ITEM[path]}>`;
  if (members) return `{ ${memberList(members)} }`;
  if (kind !== 'choice') return TYPES[kind];
  const alternatives = choices.map((name) => `'${name}'`);
  if (item) alternatives.push(`Array<${typeOf(item)}>`);
  else if (form) alternatives.push(TYPES[form]);
  return alternatives.join(' | ');
}

/**
 * @param {string} section
 * @param {string} interfaceName
 * @param {FieldDescription[]} fields
 */
function sectionInterface(section, interfaceName, fields) {
  let members = '';
  for (const field of fields) {
    const [name, sectionOfField = ''] = field.path.split('.').reverse();
    if (sectionOfField === section) {
      members += `  /** ${field.meaning} */\n  ${name}: ${typeOf(field)};\n`;
    }
  }
  return `export interface ${interfaceName} {\n${members}}\n`;
}

/**
 * The members of a list's item, on one line. One that has a default is optional.
 * @param {FieldDescription[]} members
 * @returns {string}
 */
function memberList(members) {
  const declarations = members.map((member) => {
    const isOptional = member.default !== null || member.derived;
    return `${member.path}${isOptional ? '?' : ''}: ${typeOf(member)}`;
  });
  return declarations.join('; ');
}

/**
 * The declarations of every section, and of the items of their lists.
 * @param {FieldDescription[]} fields
 */
export function settingsTypes(fields) {
  const sections = Object.entries(INTERFACE_OF_SECTION).map(([section, interfaceName]) =>
    sectionInterface(section, interfaceName, fields),
  );
  /** @param {string} path */
  const itemOf = (path) => fields.find((field) => field.path === path)?.item;
  const goalVariants = Object.entries(itemOf('flock.goals')?.types ?? {}).map(
    ([type, members]) => `\n  | { type: '${type}'; ${memberList(members)} }`,
  );
  const goal = `export type Goal =${goalVariants.join('')};\n`;
  const items = Object.entries(INTERFACE_OF_ITEM).map(
    ([path, name]) => `export interface ${name} { ${memberList(itemOf(path)?.members ?? [])} }\n`,
  );
  return [...sections, goal, ...items].join('\n');
}
