// Writes CSV whose cells a spreadsheet shows exactly as they were written.

/** A cell that would run as a formula, or that starts with a character that would be dropped. */
const FORMULA = /^\s*[=+\-@]|^[\t\r\n']/;
/** A cell that would be rewritten as a number, an amount of money, a date or a time. */
const NUMBER_OR_DATE = /^[\s$¥\\€£(.]*\d[\d\s.,/:%()eE+\-年月日時分秒]*(am|pm)?$/i;
/** The name of a month with a digit before or after it, which would be rewritten as a date. */
const DATE_WITH_MONTH_NAME =
  /^(\d+[ /-])?(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)[ /-]?\d*$(?<=\d.*)/i;
/** A cell that would be read as a truth value, or as an error such as `#REF!`. */
const BOOLEAN_OR_ERROR = /^(true|false|#.*[!?]|#n\/a)$/i;
const MISREAD_PATTERNS = [FORMULA, NUMBER_OR_DATE, DATE_WITH_MONTH_NAME, BOOLEAN_OR_ERROR];

/** A spreadsheet shows a whole number of up to 11 digits as it is. */
const SHORT_WHOLE_NUMBER = /^(0|[1-9]\d{0,10})$/;
const NEEDS_QUOTES = /[",;\t\r\n]/;
/** Without this, Japanese Excel would read UTF-8 as Shift_JIS. */
const BYTE_ORDER_MARK = '\ufeff';

/** @param {string | number} value */
function escapeCell(value) {
  if (typeof value === 'number' || SHORT_WHOLE_NUMBER.test(value)) return value;
  // Japanese Excel treats full-width signs and digits as the plain ones.
  const normalized = value.normalize('NFKC');
  const wouldBeMisread = MISREAD_PATTERNS.some((pattern) => pattern.test(normalized));
  // A leading apostrophe makes a spreadsheet treat the cell as text.
  const text = wouldBeMisread ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {(string | number)[][]} rows */
export function toCsv(rows) {
  const lines = rows.map((row) => `${row.map(escapeCell).join(',')}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}
