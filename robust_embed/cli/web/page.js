// Draws the sections in the page's data: a review, figures, tables and lists of cards.

import { Review } from "./review.js";
import { arePictures, button, data, drawPicture, drawRows, drawTable, make, note, textOf } from "./samples.js";

const [ROWS_PER_PAGE, CARDS_PER_PAGE] = [20, 20];

const drawLine = ([first, ...rest]) =>
  make(
    "tr",
    {},
    make("th", {}, first),
    rest.map((text) => make("td", {}, text)),
  );

function drawStrips(strips) {
  if (!arePictures) {
    const lines = strips.flatMap(([caption, samples]) =>
      samples.map((sample, at) => ({ leads: [at ? "" : caption], sample })),
    );
    return drawRows([""], lines);
  }
  const drawFigure = (sample) => {
    const [row, name, label] = data.samples[sample];
    const caption = name || `row ${row}${label && `: ${label}`}`;
    return make("figure", {}, drawPicture(sample), make("figcaption", {}, caption));
  };
  return strips.map(([caption, samples]) => [
    note(caption),
    make("div", { className: "strip" }, samples.map(drawFigure)),
  ]);
}

function drawCard(card) {
  const profile = card.profile && drawTable(card.profile[0], card.profile.slice(1).map(drawLine), "profile");
  const strips = drawStrips(card.strips.filter(([, samples]) => samples.length));
  return make("article", { className: "box" }, make("h3", {}, card.title), note(card.note), profile, strips);
}

// Only one page of a list is drawn at a time, so a list of thousands opens as quickly as a list of ten.
function drawList(items, perPage, wordsOf, draw) {
  let [matching, start] = [items, 0];
  const [list, place] = [make("div", {}), make("span", { className: "note" })];
  function show(first) {
    start = first;
    const end = Math.min(start + perPage, matching.length);
    list.replaceChildren(...draw(matching.slice(start, end)));
    place.textContent = end ? `${start + 1} to ${end} of ${matching.length}` : "Nothing matches";
    previous.disabled = !start;
    next.disabled = end === matching.length;
  }
  const previous = button("Previous", () => show(start - perPage));
  const next = button("Next", () => show(start + perPage));
  const oninput = ({ target }) => {
    matching = items.filter((item) => wordsOf(item).toLowerCase().includes(target.value.toLowerCase()));
    show(0);
  };
  const search = make("input", { type: "search", placeholder: "Filter", ariaLabel: "Filter", oninput });
  show(0);
  return [items.length > perPage && make("div", { className: "bar" }, previous, next, place, search), list];
}

function drawGrid({ headings, rows, samples, marked }) {
  const lines = rows.map((leads, place) => ({ leads, sample: samples?.[place], marked: marked?.[place] }));
  const wordsOf = ({ leads, sample }) => `${leads.join(" ")} ${samples ? textOf(sample) : ""}`;
  const draw = (some) =>
    samples
      ? drawRows(headings, some)
      : drawTable(
          headings,
          some.map(({ leads }) => drawLine(leads)),
        );
  return drawList(lines, ROWS_PER_PAGE, wordsOf, (some) => [make("div", { className: "box" }, draw(some))]);
}

function drawSection(section) {
  if (section.review) return new Review(section.review).node;
  if (section.figure) return make("img", { className: "plot", src: section.figure, alt: section.title });
  if (section.rows) return drawGrid(section);
  const wordsOf = (card) => `${card.title} ${card.note} ${card.profile ?? ""}`;
  return drawList(section.cards, CARDS_PER_PAGE, wordsOf, (cards) => cards.map(drawCard));
}

for (const [place, section] of data.sections.entries()) {
  const heading = [make("h2", {}, section.title), note(section.note)];
  document.querySelector("nav").append(make("a", { href: `#part${place}` }, section.title));
  document.querySelector("main").append(make("section", { id: `part${place}` }, heading, drawSection(section)));
}
