// `npm run reference` writes the table in docs/scenes.md from the engine's own list of fields.
import './build.js';
import { replacePart } from './build/output.js';

// This module loads the engine, so it can only be imported once the build has finished.
const { FIELD_ROWS } = await import('./fields.js');

const header = ['Field', 'Id', 'Default', 'Unit', 'Allowed', 'Meaning'];
const separator = header.map(() => '---');
const lines = [header, separator, ...FIELD_ROWS].map((cells) => `| ${cells.join(' | ')} |`);
await replacePart('docs/scenes.md', 'fields', lines.join('\n'));
