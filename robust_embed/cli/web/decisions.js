// The reader's decisions: how the browser keeps them, and the file that holds them.
// Each is stored by itself, under its source, its sample's fingerprint and its given value. So a tab writes only what
// was decided in it, and a decision follows its sample into any later page on the same file.

import { meant, parseCsv, writeCsv } from "./csv.js";

const PREFIX = "robust-embed\t";
const keyOf = ({ fingerprint, given }) => `${fingerprint}\t${given}`;
const keyOnceFixed = ({ fingerprint, final }) => keyOf({ fingerprint, given: final });
const contentsOf = ({ fingerprint }) => fingerprint.split("-")[0]; // without its place among twins

function grouped(list, nameOf) {
  const groups = new Map();
  for (const entry of list) (groups.get(nameOf(entry)) ?? groups.set(nameOf(entry), []).get(nameOf(entry))).push(entry);
  return groups;
}

export class Decisions {
  unsaved = new Map(); // what the browser would not store
  history = [];

  // `source` stands for the data's file and the column under review, and `noun` is "label" or "value".
  constructor(items, { source, noun, classes }) {
    Object.assign(this, { items, noun, classes, prefix: `${PREFIX}${source}\t` });
    for (const item of items) item.key = keyOf(item);
    this.byKey = new Map(items.map((item) => [item.key, item]));
    this.read();
  }

  read() {
    [this.records, this.foreign] = [new Map(), []];
    try {
      for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
        const record = JSON.parse(localStorage.getItem(key));
        if (key.startsWith(this.prefix)) this.records.set(keyOf(record), record);
        else this.foreign.push(record);
      }
    } catch {
      // A browser that keeps nothing also fails in `write`, and the reader is told then.
    }
    for (const [key, record] of this.unsaved) this.write(key, record);
    this.sortOut();
  }

  // A decision whose sample is not on the page has been `applied` to it by `fix`, or else the sample is `absent`.
  sortOut() {
    const unplaced = [...this.records.values()].filter((record) => !this.byKey.has(keyOf(record)));
    this.applied = new Map(unplaced.map((record) => [keyOnceFixed(record), record]));
    this.absent = unplaced.filter((record) => !this.byKey.has(keyOnceFixed(record)));
    this.spare = grouped([...this.foreign, ...this.absent], contentsOf);
  }

  write(key, record) {
    if (record) this.records.set(key, record);
    else this.records.delete(key);
    try {
      if (record) localStorage.setItem(this.prefix + key, JSON.stringify(record));
      else localStorage.removeItem(this.prefix + key);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, record);
    }
  }

  // The value that was decided for an item: "" for none, and undefined if it is undecided.
  finalOf(item) {
    return (this.records.get(item.key) ?? this.applied.get(item.key))?.final;
  }

  verdictOf(item, final = this.finalOf(item)) {
    if (final === undefined) return "undecided";
    if (final === item.given) return "rejected";
    return final === item.suggested ? "accepted" : final ? "changed" : "removed";
  }

  // Decisions on equal samples of another file, or on former twins, may be about something else, so they are only
  // offered. Return the [item, final value] pairs on which they agree.
  get offered() {
    return (this.spare.size ? this.items : []).flatMap((item) => {
      const fits = (record) => record.column === item.column && [record.given, record.final].includes(item.given);
      const finals = new Set((this.spare.get(contentsOf(item)) ?? []).filter(fits).map((record) => record.final));
      return finals.size === 1 && this.finalOf(item) === undefined ? [[item, ...finals]] : [];
    });
  }

  // Decide some [item, final value] pairs in one step. An undefined value withdraws the decision.
  decide(pairs) {
    const step = [];
    const change = (key, record) => {
      step.push([key, this.records.get(key)]);
      this.write(key, record);
    };
    for (const [{ fingerprint, name, column, given, suggested }, final] of pairs) {
      const record = { fingerprint, name, column, given, suggested, final };
      change(keyOf(record), final === undefined ? undefined : record);
      const outdated = this.applied.get(keyOf(record));
      if (outdated) change(keyOf(outdated), undefined);
    }
    this.history.push(step);
    this.sortOut();
  }

  // Take back this tab's last step, and return the item that it began with.
  undo() {
    const step = this.history.pop() ?? [];
    for (const [key, record] of step.toReversed()) this.write(key, record);
    this.sortOut();
    return this.byKey.get(step[0]?.[0]);
  }

  // Return the text of decisions.csv, or "" if it would have no lines.
  toCsv() {
    this.read();
    const listed = this.items.filter((item) => item.isDoubtful || this.finalOf(item) !== undefined);
    const lines = [...listed, ...this.absent].map((item) => {
      const { row = "", name, given, suggested, column, fingerprint, final = this.finalOf(item) } = item;
      return [row, name, given, suggested, this.verdictOf(item, final), final ?? given, column, fingerprint];
    });
    const headings = ["row", "name", this.noun, "suggested", "decision", `final_${this.noun}`, "column", "fingerprint"];
    return lines.length ? writeCsv(headings, lines) : "";
  }

  // Take over the decisions in a file, read as `fix` reads them. Return a sentence on what came of them.
  load(text) {
    const [lines, finalHeading] = [parseCsv(text), `final_${this.noun}`];
    if (!lines.length || ![finalHeading, this.noun, "fingerprint"].every((heading) => heading in lines[0])) {
      return `Nothing was loaded. The file needs lines with ${this.noun}, ${finalHeading} and fingerprint, as a download has.`;
    }
    const byFingerprint = grouped(this.items, (item) => item.fingerprint);
    const ownItems = (line) =>
      (byFingerprint.get(line.fingerprint) ?? []).filter((item) => item.column === (line.column ?? item.column));
    if (!lines.some((line) => ownItems(line).length)) {
      return "Nothing was loaded. None of the file's samples is on this page, so it was made for other data.";
    }
    const pairs = lines.flatMap((line) => {
      const known = [...this.classes, ...ownItems(line).flatMap((item) => [item.given, item.suggested])];
      const [given, final] = [line[this.noun], line[finalHeading]].map((value) => meant(value, known));
      const decision = (line.decision ?? "").toLowerCase();
      const isOpen = final
        ? decision === "undecided" && final === given
        : decision !== (given ? "removed" : "rejected");
      return isOpen || !line.fingerprint ? [] : [[{ suggested: "", name: "", column: "", ...line, given }, final]];
    });
    const replaced = pairs.filter(([line, final]) => (this.records.get(keyOf(line))?.final ?? final) !== final);
    this.decide(pairs);
    return `Decisions loaded: ${pairs.length}. Other decisions that they replaced: ${replaced.length}.`;
  }
}
