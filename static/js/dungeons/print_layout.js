// Fitting a dungeon to paper: the type and the map give way by turns, while both can be read.

const STEPS = [[11, 125], [10, 120], [9.5, 115], [9, 110], [8.5, 100], [8, 90], [7.5, 80], [7, 70], [7, 65]];
// In millimetres.
const WIDTH = 188;
const LEAST_SQUARE = 1.5;
const MOST_PLATE = 200;

function fits(sheet, pages, points, millimetres) {
  sheet.style.setProperty("--type", `${points}pt`);
  sheet.style.setProperty("--plate", `${millimetres}mm`);
  const page = parseFloat(getComputedStyle(sheet).minHeight);
  return pages.every((part) => part.offsetHeight <= page + 1);
}

// The height that the map needs, unless the page's width holds it smaller.
function readable(sheet) {
  const { across = 1, down = 0 } = sheet.querySelector(".plate")?.dataset ?? {};
  return Math.min(down * Math.min(LEAST_SQUARE, WIDTH / across), MOST_PLATE);
}

// Whether it fits one page.
export async function fit(sheet) {
  await Promise.all(["700 1em Alegreya", "1em Atkinson", "700 1em Atkinson"].map((font) => document.fonts.load(font)));
  sheet.classList.remove("apart");
  return STEPS.some(([points, millimetres]) => fits(sheet, [sheet], points, Math.max(millimetres, readable(sheet))));
}

// One page at the map's expense, or else the map stays readable and the key runs on.
export function squeeze(sheet) {
  if (![65, 55, 45].some((millimetres) => fits(sheet, [sheet], 7, millimetres))) {
    fits(sheet, [], 7, Math.max(110, readable(sheet)));
  }
}

// The map on one page, and the key on the next. A key that runs on anyway need not be tiny.
export function setApart(sheet) {
  sheet.classList.add("apart");
  const plate = Math.max(125, readable(sheet));
  if (!STEPS.some(([points]) => fits(sheet, [...sheet.children], points, plate))) fits(sheet, [], 9, plate);
}
