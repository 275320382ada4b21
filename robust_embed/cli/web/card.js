// The card of one sample under review, and the dialog that asks for a class or a value.

import { arePictures, button, data, drawPicture, drawTable, make, note, sampleAt, showDialog } from "./samples.js";

const MOST_MATCHES = 200; // classes in the dialog: typing finds the others

function drawExamples(groups, drawOne) {
  const drawGroup = ({ caption, examples }) =>
    make("div", {}, make("h4", {}, caption), make("div", { className: "strip" }, examples.map(drawOne)));
  return make("div", { className: "examples" }, groups.filter(({ examples }) => examples.length).map(drawGroup));
}

// A line for each column, with the marked ones first: the sample's cell, and each group's usual values and examples.
function drawColumns(columns, sample, marked, groups) {
  const rank = ({ position }) => (marked.includes(position) ? marked.indexOf(position) : marked.length);
  const cell = (tag, className, text) => make(tag, { className }, text);
  const sides = groups.map((group) => ({ ...group, others: group.examples.map(sampleAt) }));
  const drawLine = ({ name, position, at }) =>
    make(
      "tr",
      { className: marked.includes(position) ? "marked" : "" },
      cell("th", "", name),
      cell("td", "subject", sample.cells[at]),
      sides.map(({ usual, others }) => [
        cell("td", "usual", usual?.[position]),
        others.map((other) => cell("td", "example", other.cells[at])),
      ]),
    );
  const table = drawTable(["", "This row"], columns.toSorted((a, b) => rank(a) - rank(b)).map(drawLine), "columns");
  for (const { caption, others } of sides) {
    const rows = others.map((other) => cell("th", "example", `row ${other.row}`));
    table.querySelector("tr").append(cell("th", "usual", caption), ...rows);
  }
  return table;
}

export function drawSample(item, usual) {
  const sample = sampleAt(item.sample);
  const groups = (item.groups ?? []).map(([caption, name, examples]) => ({
    caption,
    examples,
    usual: usual.get(name),
  }));
  if (arePictures) {
    const examples = drawExamples(groups, (number) => drawPicture(number));
    return make("div", { className: "sample pictures" }, drawPicture(item.sample, "subject"), examples);
  }
  const marked = item.marked ?? [];
  const columns = data.columns.map((column, at) => ({ ...column, at }));
  const [aside, texts, values] = ["aside", "text", "value"].map((role) => columns.filter((one) => one.role === role));
  const caption = (column) => texts.length > 1 && make("small", {}, `${column.name} `);
  const quote = ({ cells }, className) =>
    make(
      "blockquote",
      { className },
      texts.map((column) => make("p", {}, caption(column), cells[column.at])),
    );
  return make(
    "div",
    { className: "sample" },
    aside.length > 0 && note(aside.map((column) => `${column.name}: ${sample.cells[column.at]}`).join("  ·  ")),
    texts.length > 0 && quote(sample, "subject"),
    values.length > 0 && drawColumns(values, sample, marked, groups),
    texts.length > 0 && drawExamples(groups, (number) => quote(sampleAt(number), "")),
  );
}

// Ask for one of the `classes` or for new text, and pass the answer to `choose`.
export function askFor(noun, classes, choose) {
  const list = make("div", { className: "matches" });
  const pick = (text, value) =>
    button(text, () => {
      dialog.close();
      choose(value);
    });
  function show() {
    const typed = input.value.trim();
    const place = (name) => name.toLowerCase().indexOf(typed.toLowerCase());
    const matches = classes.filter((name) => place(name) >= 0);
    if (typed) matches.sort((a, b) => (b === typed) - (a === typed) || place(a) - place(b) || a.length - b.length);
    const isNew = typed && !classes.includes(typed);
    const own = isNew ? [pick(noun === "label" ? `New class: ${typed}` : `Use ${typed}`, typed)] : [];
    list.replaceChildren(...matches.slice(0, MOST_MATCHES).map((name) => pick(name, name)), ...own);
  }
  const prompt = noun === "label" ? "Type part of a class" : "Type the value";
  const input = make("input", { placeholder: prompt, ariaLabel: prompt, oninput: show });
  const dialog = showDialog("chooser", make("div", {}, input, list));
  dialog.onkeydown = (event) => {
    const stops = [input, ...list.children];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const takesFirst = event.key === "Enter" && event.target === input && !event.isComposing;
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    if (takesFirst && input.value.trim()) list.firstChild.click();
    if (step || takesFirst) event.preventDefault();
  };
  show();
}
