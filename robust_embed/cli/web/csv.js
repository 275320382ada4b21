// Writing and reading CSV text, as spreadsheets expect it.

// A spreadsheet would run this text. Apostrophes before it count too, so that the guard can always be taken off.
const FORMULA = /^'*(\s*[=+\-@]|[\t\r])/;
const guarded = (text) => (FORMULA.test(text) && !/^-[\d.,]+$/.test(text) ? `'${text}` : text);
const unguarded = (text) => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);
const csvLine = (cells) => `${cells.map((text) => `"${guarded(text).replaceAll('"', '""')}"`).join(",")}\r\n`;

export function writeCsv(headings, lines) {
  const text = `${headings.join(",")}\r\n${lines.map(csvLine).join("")}`;
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text; // without the mark, Excel misreads accents
}

// A spreadsheet may have saved the file again, with another separator and fewer quotes.
export function parseCsv(text) {
  const separator = text.match(/[,;\t]/)?.[0] ?? ",";
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^${separator}\\r\\n]*))(${separator}|\\r\\n?|\\n|$)`, "g");
  const records = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    records.at(-1).push(unguarded(quoted?.replaceAll('""', '"') ?? plain.trim()));
    if (end !== separator) records.push([]);
  }
  const [headings = [], ...lines] = records.filter((record) => record.some(Boolean));
  return lines.map((line) => Object.fromEntries(headings.map((heading, place) => [heading, line[place] ?? ""])));
}

// A spreadsheet also respells values, such as 007 and TRUE. Return the one of the `known` that a text stands for.
export function meant(text, known) {
  const loosely = (value) => (value && !Number.isNaN(+value) ? +value : value.length > 1 ? value.toLowerCase() : value);
  const alike = new Set(known.filter((value) => loosely(value) === loosely(text)));
  return alike.size === 1 ? [...alike][0] : text;
}
