// The reference's table of fields, as rows of cells.
import { loadEngine } from '../www/engine/instance.js';

export const FIELD_ROWS = (await loadEngine()).describeFields().map((field) => {
  const { path, id, derived, unit, allowed, meaning } = field;
  return [`\`${path}\``, `${id}`, derived || JSON.stringify(field.default), unit, allowed, meaning];
});
