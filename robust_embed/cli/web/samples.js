// The page's data, and the ways to show a sample.
// The user's text must enter the page only through `make`, as text and never as markup.

export const data = JSON.parse(document.getElementById("data").textContent);
export const arePictures = !data.columns.length;

export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(3).filter(Boolean)); // a string becomes a text node
  return node;
}

export const button = (text, onclick, more) => make("button", { type: "button", onclick, ...more }, text);
export const note = (...parts) => make("p", { className: "note" }, parts);
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

// A sample's cells are stored as one string, which is far quicker to open than a list of them.
export function sampleAt(number) {
  const [row, name, label, content] = data.samples[number];
  return { row, name, label, picture: content, cells: arePictures ? [] : content.split("\t") };
}

export function textOf(number) {
  const [, name, , content] = data.samples[number];
  return `${name}\t${arePictures ? "" : content}`.toLowerCase();
}

export function showDialog(className, ...children) {
  const dialog = make("dialog", { className, onclose: () => dialog.remove() }, children);
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function enlarge(number) {
  const { picture, name, row } = sampleAt(number);
  const image = make("img", { src: picture, alt: name || `Row ${row}`, onclick: () => dialog.close() });
  const dialog = showDialog("enlarged", image);
  dialog.onkeydown = (event) => {
    event.stopPropagation();
    if (event.code === "KeyE") dialog.close();
  };
}

export function drawPicture(number, className = "") {
  const { picture, name, row } = sampleAt(number);
  const image = make("img", { src: picture, alt: name || `Row ${row}` });
  return button(image, () => enlarge(number), { className: `picture ${className}`, title: image.alt });
}

// A table with a line for each sample: its `leads`, and then its picture or its cells, of which some are `marked`.
export function drawRows(headings, lines) {
  const samples = lines.map((line) => sampleAt(line.sample));
  const keys = ["row", "name", "label"].filter((key) => samples.some((sample) => sample[key]));
  const names = [...headings, ...keys, ...(arePictures ? [""] : data.columns.map((column) => column.name))];
  const drawLine = ({ leads, sample, marked = [] }, place) => {
    const own = data.columns.map(({ position, role }, at) =>
      make("td", { className: marked.includes(position) ? `${role} marked` : role }, samples[place].cells[at]),
    );
    return make(
      "tr",
      {},
      leads.map((text) => make("th", {}, text)),
      keys.map((key) => make("td", {}, samples[place][key])),
      arePictures ? make("td", {}, drawPicture(sample)) : own,
    );
  };
  return drawTable(names, lines.map(drawLine));
}

export function drawTable(headings, lines, className = "") {
  const top = headings.map((text) => make("th", {}, text));
  const table = make("table", { className }, make("thead", {}, make("tr", {}, top)), make("tbody", {}, lines));
  return make("div", { className: "scroll" }, table);
}
