// `npm run reference`: writes the table of fields in docs/reference.md, from the engine's own.
import './build.js';
import { replacePart } from './build/output.js';

const { FIELD_ROWS: rows } = await import('./fields.js');
const header = ['Field', 'Id', 'Default', 'Unit', 'Allowed', 'Meaning'];
const lines = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
await replacePart('docs/reference.md', 'fields', lines.join('\n'));
