// Fitting a dungeon to one page: the type and the map give way by turns, down to 7 pt.

const STEPS = [[11, 125], [10, 120], [9.5, 115], [9, 110], [8.5, 100], [8, 90], [7.5, 80], [7, 70], [7, 55], [7, 45]];

export async function fit(sheet) {
  await Promise.all(["700 1em Alegreya", "1em Atkinson", "700 1em Atkinson"].map((font) => document.fonts.load(font)));
  const page = parseFloat(getComputedStyle(sheet).minHeight);
  return STEPS.some(([points, millimetres]) => {
    sheet.style.setProperty("--type", `${points}pt`);
    sheet.style.setProperty("--plate", `${millimetres}mm`);
    return sheet.offsetHeight <= page + 1;
  });
}
