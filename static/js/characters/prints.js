// Dealing cards onto as few sheets as will hold them: two columns a sheet, tallest card first.

const main = document.querySelector("main");
const first = main.querySelector(".sheet");
const cards = [...first.querySelectorAll(".playing-card")];
const POINTS = [11, 10, 9, 8, 7];

// A lazy picture far down the page would print as a gap.
const pictures = [...main.querySelectorAll("img")].map((img) => ((img.loading = "eager"), img.decode()));
await Promise.allSettled([document.fonts.load("700 1em Alegreya"), ...pictures]);
await document.fonts.ready;

const holder = first.querySelector(".columns");
const gap = parseFloat(getComputedStyle(holder).columnGap);
const room = parseFloat(getComputedStyle(first).minHeight) - first.querySelector(".credit").offsetHeight - gap;
const heights = new Map(cards.map((card) => [card, card.getBoundingClientRect().height]));

function newSheet(...contents) {
  const sheet = first.cloneNode();
  const inner = holder.cloneNode();
  inner.append(...contents);
  sheet.append(inner, first.querySelector(".credit").cloneNode(true));
  main.append(sheet);
}

// Alone, or too tall for a column, a card has the whole width. Past 7 pt it runs on overleaf.
function spread(card) {
  card.classList.add("spread");
  newSheet(card);
  POINTS.some((points) => {
    card.style.fontSize = `${points}pt`;
    return card.offsetHeight <= room;
  });
}

const alone = cards.filter((card) => cards.length === 1 || heights.get(card) > room);
const others = cards.filter((card) => !alone.includes(card)).sort((a, b) => heights.get(b) - heights.get(a));
const used = (column) => column.reduce((sum, card) => sum + heights.get(card) + gap, 0);

// Evenly if that fits, which looks best, or else filling each column in turn.
function deal(sheets, evenly) {
  const columns = Array.from({ length: 2 * sheets }, () => []);
  for (const card of others) {
    const open = columns.filter((column) => used(column) + heights.get(card) <= room);
    if (!open.length) return null;
    (evenly ? open.sort((a, b) => used(a) - used(b)) : open)[0].push(card);
  }
  return columns;
}

let columns;
for (let sheets = 0; !columns; sheets += 1) columns = deal(sheets, true) ?? deal(sheets, false);
const piles = columns.map((column) => {
  const pile = document.createElement("div");
  pile.append(...cards.filter((card) => column.includes(card)));
  return pile;
});
while (piles.length) newSheet(...piles.splice(0, 2));
alone.forEach(spread);
if (cards.length) first.remove();
main.dataset.fitted = "";
document.getElementById("print").addEventListener("click", () => print());
