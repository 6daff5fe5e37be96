// CSV that a spreadsheet shows as it was written.

/** What would run as a formula, or be rewritten as a number, a date, a time or a truth value. */
const NOT_TEXT = [
  /^\s*[=+\-@]|^[\t\r\n']/,
  /^[\s$¥\\€£(.]*\d[\d\s.,/:%()eE+\-年月日時分秒]*(am|pm)?$/i,
  /^(\d+[ /-])?(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)[ /-]?\d*$(?<=\d.*)/i,
  /^(true|false|#.*[!?]|#n\/a)$/i,
];

/** @param {string | number} value */
function cell(value) {
  // A spreadsheet shows up to 11 plain digits as they are.
  if (typeof value === 'number' || /^(0|[1-9]\d{0,10})$/.test(value)) return value;
  // Japanese Excel treats full-width signs and digits as the plain ones.
  const plain = value.normalize('NFKC');
  const text = NOT_TEXT.some((pattern) => pattern.test(plain)) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Without the byte-order mark, Japanese Excel would read UTF-8 as Shift_JIS.
 * @param {(string | number)[][]} rows
 */
export const toCsv = (rows) =>
  `\ufeff${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`;
