// The table of scene fields in docs/scenes.md, as rows of cells.
import { loadEngine } from '../www/engine/instance.js';

const engine = await loadEngine();

export const FIELD_ROWS = engine.describeFields().map((field) => {
  // A default that is random, or depends on other fields, is described in words.
  const defaultValue = field.derived || JSON.stringify(field.default);
  return [
    `\`${field.path}\``,
    `${field.id}`,
    defaultValue,
    field.unit,
    field.allowed,
    field.meaning,
  ];
});
