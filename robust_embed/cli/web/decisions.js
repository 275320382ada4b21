// The reader's decisions: how the browser keeps them, and the file that holds them.
// Each is stored by itself, under its sample's fingerprint and given value. So a tab writes only what was decided
// in it, and a decision follows its sample into any later page.

const PREFIX = "robust-embed\t";
const keyOf = ({ fingerprint, given }) => `${PREFIX}${fingerprint}\t${given}`;

// A spreadsheet would run this text. Apostrophes before it count too, so that the guard can always be taken off.
const FORMULA = /^'*(\s*[=+\-@]|[\t\r])/;
const guarded = (text) => (FORMULA.test(text) && !/^-[\d.,]+$/.test(text) ? `'${text}` : text);
const unguarded = (text) => (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text);
const csvLine = (cells) => `${cells.map((text) => `"${guarded(text).replaceAll('"', '""')}"`).join(",")}\r\n`;

// A spreadsheet may have saved the file again, with another separator and fewer quotes.
function parseCsv(text) {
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

export class Decisions {
  records = new Map();
  unsaved = new Map(); // what the browser would not store
  applied = new Set(); // the keys that samples have once `fix` has changed them
  history = [];

  // `source` stands for the data's file and the column under review, and `noun` is "label" or "value".
  constructor(items, { source, noun }) {
    Object.assign(this, { items, source, noun });
    for (const item of items) item.key = keyOf(item);
    this.byKey = new Map(items.map((item) => [item.key, item]));
    this.read();
  }

  read() {
    this.records.clear();
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(PREFIX)) this.records.set(key, JSON.parse(localStorage.getItem(key)));
      }
    } catch {
      // A browser that keeps nothing also fails in `write`, and the reader is told then.
    }
    for (const [key, record] of this.unsaved) this.write(key, record);
    const elsewhere = [...this.records].filter(([key]) => !this.byKey.has(key));
    this.applied = new Set(elsewhere.map(([, record]) => keyOf({ ...record, given: record.final })));
  }

  write(key, record) {
    if (record) this.records.set(key, record);
    else this.records.delete(key);
    try {
      if (record) localStorage.setItem(key, JSON.stringify(record));
      else localStorage.removeItem(key);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, record);
    }
  }

  // The value that was decided for an item: "" for none, and undefined if it is undecided.
  finalOf(item) {
    return this.records.get(item.key)?.final ?? (this.applied.has(item.key) ? item.given : undefined);
  }

  verdictOf(item, final = this.finalOf(item)) {
    if (final === undefined) return "undecided";
    if (final === item.given) return "rejected";
    return final === item.suggested ? "accepted" : final ? "changed" : "removed";
  }

  // The decisions that were made for this file, on samples that the page no longer has.
  get absent() {
    const isShown = (record) =>
      [record.given, record.final].some((given) => this.byKey.has(keyOf({ ...record, given })));
    return [...this.records.values()].filter((record) => record.source === this.source && !isShown(record));
  }

  // Decide some [item, final value] pairs in one step. An undefined value withdraws the decision.
  decide(pairs) {
    this.history.push(pairs.map(([item]) => [keyOf(item), this.records.get(keyOf(item))]));
    for (const [item, final] of pairs) {
      const { fingerprint, name, column, given, suggested } = item;
      const record = { fingerprint, name, column, given, suggested, final, source: this.source };
      this.write(keyOf(item), final === undefined ? undefined : record);
    }
  }

  // Take back this tab's last step, and return the item that it began with.
  undo() {
    const step = this.history.pop() ?? [];
    for (const [key, record] of step) this.write(key, record);
    return this.byKey.get(step[0]?.[0]);
  }

  toCsv() {
    this.read();
    const listed = this.items.filter((item) => item.isDoubtful || this.finalOf(item) !== undefined);
    const lines = [...listed, ...this.absent].map((item) => {
      const { row = "", name, given, suggested, column, fingerprint, final = this.finalOf(item) } = item;
      return [row, name, given, suggested, this.verdictOf(item, final), final ?? given, column, fingerprint];
    });
    const headings = ["row", "name", this.noun, "suggested", "decision", `final_${this.noun}`, "column", "fingerprint"];
    const text = `${headings.join(",")}\r\n${lines.map(csvLine).join("")}`;
    return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text; // without the mark, Excel misreads accents
  }

  // Take over the decisions in a file, and say what came of them. A file that does not fit changes nothing.
  load(text) {
    const [lines, finalHeading] = [parseCsv(text), `final_${this.noun}`];
    if (!lines.length || ![finalHeading, this.noun, "fingerprint"].every((heading) => heading in lines[0])) {
      return `Nothing was loaded. The file needs lines with ${this.noun}, ${finalHeading} and fingerprint, as a download has.`;
    }
    const pairs = lines
      .map((line) => ({
        suggested: "",
        name: "",
        column: "",
        ...line,
        given: line[this.noun],
        final: line[finalHeading],
      }))
      .filter((line) => line.fingerprint && (line.decision !== "undecided" || line.final !== line.given))
      .map((line) => [line, line.final]);
    const known = new Set(this.items.map((item) => item.fingerprint));
    if (!lines.some((line) => known.has(line.fingerprint))) {
      return "Nothing was loaded. None of the file's samples is on this page, so it was made for other data.";
    }
    const replaced = pairs.filter(([line]) => (this.records.get(keyOf(line))?.final ?? line.final) !== line.final);
    this.decide(pairs);
    this.read();
    return `Decisions loaded: ${pairs.length}. Other decisions that they replaced: ${replaced.length}.`;
  }
}
