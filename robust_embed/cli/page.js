// The script of report.html. It draws the sections in the page's JSON, and keeps the reader's decisions.
// The user's text must enter the page only through `make`, as text and never as markup.

const data = JSON.parse(document.getElementById("data").textContent);

function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat(2));  // a string becomes a text node
  return node;
}

const cells = (tag, texts) => texts.map(text => make(tag, {}, text));

function drawPictures(strips) {
  const figure = ({row, name, label, picture}) => make("figure", {},
    make("img", {src: picture, alt: name ?? `row ${row}`}),
    make("figcaption", {}, name ?? `row ${row}` + (label ? `: ${label}` : "")));
  return make("div", {className: "strips"}, strips.map(([caption, samples]) => make("div", {},
    make("p", {className: "note"}, caption),
    make("div", {className: "strip"}, samples.map(sample => figure(data.samples[sample]))))));
}

function drawRows(strips, firstIsSubject) {
  const keys = ["row", "name", "label"].filter(key => key in data.samples[strips[0][1][0]]);
  const line = (caption, sample) => make("tr", {},
    cells("th", [caption]), cells("td", [...keys.map(key => sample[key]), ...sample.cells]));
  return make("div", {className: "scroll"}, make("table", {},
    make("thead", {}, make("tr", {}, cells("th", ["", ...keys, ...data.columns]))),
    strips.map(([caption, samples], place) => make("tbody", {className: firstIsSubject && !place ? "subject" : ""},
      samples.map((sample, first) => line(first ? "" : caption, data.samples[sample]))))));
}

function drawCard(card) {
  const strips = card.strips.filter(([, samples]) => samples.length);
  const heading = make("div", {className: "bar"}, make("h3", {}, card.title));
  const body = data.columns.length ? drawRows(strips, card.choice) : drawPictures(strips);
  const article = make("article", {}, heading, make("p", {className: "note"}, card.note), body);
  if (card.choice) heading.append(...decisionButtons(card.choice, article));
  return article;
}

function drawGrid(section, rows) {
  const table = make("table", {className: section.shaded ? "matrix" : ""},
    make("thead", {}, make("tr", {}, cells("th", section.headings))),
    make("tbody", {}, rows.map(([first, ...rest]) => make("tr", {}, cells("th", [first]), cells("td", rest)))));
  const counts = section.shaded ? [...table.querySelectorAll("td")] : [];
  const most = Math.max(1, ...counts.map(cell => cell.textContent));
  for (const cell of counts) cell.style.background = `rgb(70 130 210 / ${0.7 * Math.sqrt(cell.textContent / most)})`;
  return make("div", {className: "box scroll"}, table);
}

function drawList(items, perPage, wordsOf, draw, extras) {
  let matching = items, start = 0;
  const list = make("div", {}), place = make("span", {className: "note"});
  const turn = step => { start += step; show(); list.parentNode.scrollIntoView(); };
  const previous = make("button", {onclick: () => turn(-perPage)}, "Previous");
  const next = make("button", {onclick: () => turn(perPage)}, "Next");
  const search = make("input", {type: "search", placeholder: "Filter", ariaLabel: "Filter", oninput: () => {
    matching = items.filter(item => wordsOf(item).toLowerCase().includes(search.value.toLowerCase()));
    start = 0;
    show();
  }});
  function show() {
    const end = Math.min(start + perPage, matching.length);
    list.replaceChildren(...draw(matching.slice(start, end)));
    place.textContent = end ? `${start + 1} to ${end} of ${matching.length}` : "Nothing matches";
    previous.disabled = !start;
    next.disabled = end === matching.length;
  }
  show();
  const controls = [...items.length > perPage ? [previous, next, place, search] : [], ...extras];
  return controls.length ? [make("div", {className: "bar controls"}, controls), list] : [list];
}

function drawSection(section) {
  if (section.figure) return [make("img", {className: "plot", src: section.figure, alt: section.title})];
  if (section.rows) return drawList(section.rows, 30, row => row.join(" "), rows => [drawGrid(section, rows)], []);
  const extras = section.cards.some(card => card.choice) ? decisionTools : [];
  return drawList(section.cards, 20, card => `${card.title} ${card.note}`, cards => cards.map(drawCard), extras);
}

// Decisions are kept under the page's own key, so that they survive a reload.
const choices = data.sections.flatMap(section => section.cards ?? []).flatMap(card => card.choice ?? []);
const tally = make("span", {className: "note", role: "status"});
let decisions = {}, kept = true;
try { decisions = JSON.parse(localStorage.getItem(data.key)) ?? {}; } catch { kept = false; }

function count() {
  const unsaved = kept ? "" : ". This browser will not keep them, so download them before you leave";
  tally.textContent = `${Object.keys(decisions).length} of ${choices.length} decided${unsaved}`;
}

function decisionButtons({sample}, article) {
  const buttons = [["Accept", "accepted"], ["Reject", "rejected"]].map(([word, value]) =>
    make("button", {value, onclick: () => decide(value)}, word));
  function mark() {
    article.className = decisions[sample] ?? "";
    for (const button of buttons) button.setAttribute("aria-pressed", button.value === decisions[sample]);
  }
  function decide(value) {
    if (decisions[sample] === value) delete decisions[sample]; else decisions[sample] = value;
    try { localStorage.setItem(data.key, JSON.stringify(decisions)); } catch { kept = false; }
    mark();
    count();
  }
  mark();
  return buttons;
}

function csvCell(text) {
  const risky = /^(\s*[=+\-@]|[\t\r])/.test(text) && !/^-[\d.]+$/.test(text);
  return `"${(risky ? `'${text}` : text).replaceAll('"', '""')}"`;
}

function download() {
  const lines = choices.map(({sample, suggested}) => {
    const {row, name, label} = data.samples[sample], decision = decisions[sample] ?? "undecided";
    return [row, name ?? "", label, suggested, decision, decision === "accepted" ? suggested : label].map(csvCell);
  });
  const text = ["row,name,label,suggested,decision,final_label", ...lines, ""].join("\n");
  make("a", {href: URL.createObjectURL(new Blob([text], {type: "text/csv"})), download: "decisions.csv"}).click();
}

const decisionTools = [
  make("span", {className: "spacer"}), tally, make("button", {onclick: download}, "Download decisions as CSV")];
count();
data.sections.forEach((section, place) => {
  document.querySelector("nav").append(make("a", {href: `#part${place}`}, section.title));
  document.querySelector("main").append(make("section", {id: `part${place}`},
    make("h2", {}, section.title), make("p", {className: "note"}, section.note), drawSection(section)));
});
