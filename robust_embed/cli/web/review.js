// The review: one sample at a time, one key for each decision. It serves labels, predictions and cells alike.

import { askFor, drawSample } from "./card.js";
import { Decisions } from "./decisions.js";
import { arePictures, button, counted, enlarge, make, note, sampleAt, textOf, data } from "./samples.js";

const [QUEUE_BEFORE, QUEUE_LENGTH] = [4, 30]; // entries in the list beside the card
const SEEN = 200; // pixels of a card: its heading, and the start of its sample
const SIGNS = { accepted: "✓", rejected: "✗", changed: "✎", removed: "∅", undecided: "" };

// An action's button shows its key. The second click of a double click would fall on the next sample, so it is ignored.
function actionButton({ key, text, run, className = "", pressed, disabled = false }) {
  const sign = { arrowleft: "←", arrowright: "→", backspace: "⌫" }[key] ?? key.toUpperCase();
  const more = { className, disabled, name: key, ariaPressed: pressed === undefined ? null : String(pressed) };
  const label = [make("kbd", { ariaHidden: "true" }, sign), make("span", {}, text)];
  return button(label, (event) => event.detail < 2 && run(), more);
}

export class Review {
  filters = {};
  message = "";

  constructor(review) {
    Object.assign(this, review, { usual: new Map(review.usual) });
    const lists = Object.entries(review.items);
    this.items = review.items.sample.map((sample, place) => {
      const [row, name] = data.samples[sample];
      const item = { place, row, name, isDoubtful: place < review.n_doubtful };
      for (const [field, list] of lists) item[field] = list[place];
      return item;
    });
    // The line below the doubtful items, and the end of the list, are stops with cards of their own.
    const further = this.items.slice(this.n_doubtful);
    this.line = { place: this.n_doubtful - 0.5 };
    const end = further.length ? [{ place: this.items.length }] : [];
    this.stops = [...this.items.slice(0, this.n_doubtful), this.line, ...further, ...end];
    this.decisions = new Decisions(this.items, review);
    [this.status, this.queue, this.card] = ["status", "queue", "card"].map((className) => make("div", { className }));
    this.status.role = "status";
    const desk = make("div", { className: "desk" }, this.queue, this.card);
    this.node = make("div", { className: "review", tabIndex: -1 }, this.drawTools(), this.status, desk);

    const refresh = () => {
      this.decisions.read();
      this.show();
    };
    addEventListener("storage", refresh);
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("beforeunload", (event) => this.decisions.unsaved.size && event.preventDefault());
    const undecided = this.items.find((item) => this.suggests(item) && this.isOpen(item)) ?? this.line;
    this.show(
      this.stops.find((stop) => stop.key && stop.key === history.state) ?? undecided,
      "Keys: A accepts, R rejects.",
    );
  }

  isOpen(stop) {
    return !stop.key || this.decisions.finalOf(stop) === undefined;
  }

  // A label below the line is probably right, so no other is urged in its place.
  suggests(item) {
    return item.isDoubtful || !item.given || this.noun === "value";
  }

  get matching() {
    const tests = Object.values(this.filters).filter(Boolean);
    return this.stops.filter((stop) => !stop.key || tests.every((test) => test(stop)));
  }

  drawTools() {
    const filter = (name, test, row) => {
      this.filters[name] = test;
      const found = this.matching.filter((stop) => stop.key);
      this.show(
        found.find((item) => item.row === row) ?? found.find((item) => this.isOpen(item)) ?? found[0] ?? this.line,
      );
    };
    const list = (field, title) => {
      const values = [...new Set(this.items.map((item) => item[field]))].sort(
        new Intl.Collator("en", { numeric: true }).compare,
      );
      const onchange = ({ target: { selectedIndex } }) =>
        filter(field, selectedIndex && ((item) => item[field] === values[selectedIndex - 1]));
      const options = [title, ...values].map((text) => make("option", {}, text));
      return values.length > 1 && make("select", { ariaLabel: title, onchange }, options);
    };
    const oninput = ({ target }) => {
      const words = target.value.trim().toLowerCase();
      filter("text", words && ((item) => item.row === words || textOf(item.sample).includes(words)), words);
    };
    const onchange = ({ target }) =>
      filter("open", target.checked && ((item) => item === this.at || this.isOpen(item)));
    const file = make("input", { type: "file", accept: ".csv", hidden: true, onchange: () => this.load(file) });
    return make(
      "div",
      { className: "bar tools" },
      this.noun === "label" ? [list("given", "Given"), list("suggested", "Suggested")] : list("column", "Column"),
      make("input", { type: "search", placeholder: "Search the rows", ariaLabel: "Search the rows", oninput }),
      make("label", {}, make("input", { type: "checkbox", onchange }), "Undecided only"),
      make("span", { className: "spacer" }),
      [
        file,
        button("Load", () => file.click(), { title: "Load a decisions.csv" }),
        button("Download", () => this.download()),
      ],
    );
  }

  async load(input) {
    const message = this.decisions.load(await input.files[0].text());
    input.value = "";
    this.show(this.at, message);
  }

  download() {
    const text = this.decisions.toCsv();
    if (!text) return this.show(this.at, "Nothing is decided yet.");
    const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
    make("a", { href, download: "decisions.csv" }).click();
    this.show(this.at, this.command && `Downloaded. With the file's own path for decisions.csv, run: ${this.command}`);
  }

  decide(final) {
    const item = this.at;
    this.decisions.decide([[item, final]]);
    const next = this.matching.find((stop) => stop.place > item.place && this.isOpen(stop));
    this.show(final === undefined ? item : next, `Row ${item.row}: ${this.describe(item)}.`);
  }

  decideMany(text, pairs) {
    const run = (event) => {
      if (event.detail > 1) return;
      this.decisions.decide(pairs);
      this.show(this.at, `${counted(pairs.length, "decision")} made. Undo takes them back.`);
    };
    return pairs.length > 0 && button(`${text} (${pairs.length.toLocaleString("en")})`, run);
  }

  describe(item) {
    const final = this.decisions.finalOf(item);
    if (final === undefined) return "undecided";
    return final === item.given ? `stays ${final || "empty"}` : `becomes ${final || "empty"}`;
  }

  // With up to ten classes, each has its own digit throughout. With more, the digits offer the next likeliest.
  classActions(item) {
    const areDigits = this.classes.every((name) => /^\d$/.test(name));
    const offered = this.classes.length <= 10 ? this.classes : (item.others ?? []);
    const keyed = offered.map((name, place) => [areDigits ? name : String((place + 1) % 10), name]);
    return keyed.map(([key, name]) => ({ key, text: name, final: name }));
  }

  choices(item) {
    const [accept, reject] = this.suggests(item) ? ["Accept:", "Reject: keep"] : ["Change to", "Keep"];
    const keep = `${reject} ${item.given || "it empty"}`;
    const other = () => askFor(this.noun, this.classes, (final) => this.decide(final));
    return [
      { key: "a", text: `${accept} ${item.suggested}`, final: item.suggested, className: "accepted" },
      { key: "r", text: keep, final: item.given, className: "rejected" },
      { key: "o", text: "Other…", run: other },
      ...(item.given ? [{ key: "n", text: `No ${this.noun}`, final: "" }] : []),
      ...this.classActions(item),
    ].map((action) => {
      const pressed = action.final === this.decisions.finalOf(item);
      return action.run ? action : { ...action, pressed, run: () => this.decide(action.final) };
    });
  }

  moves(stops) {
    const [item, place] = [this.at, stops.indexOf(this.at)];
    const move = (key, text, to) => ({ key, text, run: () => this.show(to), disabled: !to });
    const undo = () => this.show(this.decisions.undo(), "Undone.");
    return [
      move("arrowleft", "Back", stops[place - 1]),
      move("arrowright", item.key ? "Skip" : "Further rows", stops[place + 1]),
      move("f", "Finish", item !== this.line && this.line),
      { key: "u", text: "Undo", run: undo, disabled: !this.decisions.history.length },
      { key: "backspace", text: "Withdraw", run: () => this.decide(), disabled: !this.decisions.records.has(item.key) },
      ...(arePictures && item.key ? [{ key: "e", text: "Enlarge", run: () => enlarge(item.sample) }] : []),
    ];
  }

  press(event) {
    if (event.altKey || event.target.closest("dialog")) return;
    if (event.target.type === "search") return event.key === "Enter" && this.node.focus({ preventScroll: true });
    const withControl = event.ctrlKey || event.metaKey;
    // On a keyboard with another script, a key counts by its place.
    const typed = /^\w+$/.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "");
    const key = withControl ? event.key === "z" && "u" : typed.toLowerCase();
    const action = this.actions.find((one) => one.key === key && !one.disabled);
    if (!action) return;
    event.preventDefault();
    // Nothing is decided unseen: neither by a key that is held down, nor while the sample is off the screen.
    const { top } = this.card.getBoundingClientRect();
    this.node.scrollIntoView();
    if (top < -20 || top > innerHeight - SEEN) this.show(this.at, "Here is the sample. That key has decided nothing.");
    else if (!event.repeat || key.startsWith("arrow")) action.run();
  }

  drawItem(item) {
    const { row, name, label } = sampleAt(item.sample);
    const what = this.noun === "label" ? "" : `${item.column}: `;
    const change = this.suggests(item)
      ? [item.given && `${item.given} → `, make("em", {}, item.suggested)]
      : item.given;
    const facts = [`Row ${row}`, name, this.noun === "value" && label, item.note].filter(Boolean).join("  ·  ");
    const verdict = !this.isOpen(item) && make("span", { className: "verdict" }, this.describe(item));
    const heading = make("div", { className: "bar" }, make("h3", {}, what, change), verdict);
    return [make("div", {}, heading, note(facts)), drawSample(item, this.usual)];
  }

  drawStop(stop, nOpen) {
    const [nFurther, isFiltered] = [this.items.length - this.n_doubtful, Object.values(this.filters).some(Boolean)];
    const open = this.matching.filter((item) => item.key && this.suggests(item) && this.isOpen(item));
    const acceptAll = (text, isDoubtful) =>
      this.decideMany(
        text,
        open.filter((item) => item.isDoubtful === isDoubtful).map((item) => [item, item.suggested]),
      );
    const title = this.n_doubtful ? `That is the end of the ${this.doubtful}s` : `There is no ${this.doubtful}`;
    return make(
      "div",
      { className: "sample stop" },
      make("h3", {}, stop === this.line ? title : "That is the end of the list"),
      isFiltered && make("p", {}, "Only the rows that pass the filters were shown."),
      nOpen > 0 && make("p", {}, `Still undecided: ${counted(nOpen, this.doubtful)}.`),
      this.command && make("p", {}, "Download your decisions, and apply them to a copy of your data:"),
      this.command && make("pre", {}, this.command),
      stop === this.line &&
        nFurther > 0 &&
        note(`Below this line: ${nFurther.toLocaleString("en")} more. ${this.further}`),
      make(
        "div",
        { className: "bar" },
        acceptAll("Accept all undecided above the line", true),
        acceptAll("Accept all undecided below the line", false),
      ),
    );
  }

  drawEntry(stop) {
    const more = { className: "line", ariaCurrent: String(stop === this.at), tabIndex: -1 };
    if (!stop.key)
      return button(stop === this.line ? `End of the ${this.doubtful}s` : "End", () => this.show(stop), more);
    const verdict = this.decisions.verdictOf(stop);
    const final = this.decisions.finalOf(stop) ?? (this.suggests(stop) ? stop.suggested : stop.given);
    const text = final === stop.given || !stop.given ? final || "empty" : `${stop.given} → ${final || "empty"}`;
    const parts = [
      make("small", {}, stop.row),
      make("span", {}, this.noun === "value" && `${stop.column}: `, text),
      make("small", {}, SIGNS[verdict]),
    ];
    return button(parts, () => this.show(stop), { ...more, className: verdict, title: text });
  }

  drawStatus(nDecided, nFurther) {
    const { absent, offered, unsaved } = this.decisions;
    const tally = `${nDecided.toLocaleString("en")} of ${counted(this.n_doubtful, this.doubtful)} decided`;
    const warnings = [
      unsaved.size > 0 && "This browser does not keep your decisions, so download them before you leave.",
      offered.length > 0 && [
        "Equal samples were decided in another review. ",
        this.decideMany("Use those decisions", offered),
      ],
      absent.length > 0 &&
        `Earlier decisions whose samples have changed or are not listed here: ${absent.length}. The download keeps them.`,
    ];
    this.status.replaceChildren(
      make("progress", { value: nDecided, max: Math.max(this.n_doubtful, 1) }),
      make("strong", {}, tally, nFurther > 0 && `, and ${nFurther} more`),
      make("span", { className: "note" }, this.message),
      ...warnings.filter(Boolean).map((text) => make("p", { className: "warning" }, text)),
    );
  }

  show(stop = this.at, message = "") {
    Object.assign(this, { at: stop, message });
    history.replaceState(stop.key ?? null, ""); // a reload comes back to this sample
    const stops = this.matching;
    const decided = this.items.filter((item) => !this.isOpen(item));
    const nDecided = decided.filter((item) => item.isDoubtful).length;
    this.drawStatus(nDecided, decided.length - nDecided);
    const start = Math.max(stops.indexOf(stop) - QUEUE_BEFORE, 0);
    this.queue.replaceChildren(...stops.slice(start, start + QUEUE_LENGTH).map((one) => this.drawEntry(one)));

    const download = { key: "d", text: "Download decisions.csv", run: () => this.download() };
    const choices = stop.key ? this.choices(stop) : [download];
    const rows = { others: choices.slice(2), choices: choices.slice(0, 2), moves: this.moves(stops) };
    const body = stop.key ? this.drawItem(stop) : [this.drawStop(stop, this.n_doubtful - nDecided)];
    const focused = this.card.contains(document.activeElement) && document.activeElement.name;
    this.actions = Object.values(rows).flat();
    this.card.className = `card ${stop.key ? this.decisions.verdictOf(stop) : ""}`;
    const bars = Object.entries(rows).map(([kind, row]) =>
      make("div", { className: `bar actions ${kind}` }, row.map(actionButton)),
    );
    this.card.replaceChildren(...body, ...bars);
    if (focused) this.card.querySelector(`[name="${focused}"]`)?.focus({ preventScroll: true });
  }
}
