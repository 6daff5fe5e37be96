// `npm run reference`: writes the table of fields in docs/reference.md, from the engine's own.
import './build.js';
import { replacePart } from './build/output.js';

const { loadEngine } = await import('../www/engine/instance.js');
const rows = (await loadEngine())
  .describeFields()
  .map((field) => [
    `\`${field.path}\``,
    field.id,
    field.derived || JSON.stringify(field.default),
    field.unit,
    field.allowed,
    field.meaning,
  ]);
const header = ['Field', 'Id', 'Default', 'Unit', 'Allowed', 'Meaning'];
const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
await replacePart('docs/reference.md', 'fields', lines.join('\n'));
