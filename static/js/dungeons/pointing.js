// Pointing at the map: a player taps it, and the GM right-clicks it or first ticks Point.

import { ARROWS, map, placeByKey, placeOf } from "./map_cursor.js";

const form = document.getElementById("point");
const armed = () => !document.body.matches(".gm") || document.getElementById("pointing")?.checked;

function point(place) {
  [form.elements.x.value, form.elements.y.value] = place.map((cells) => cells.toFixed(2));
  form.requestSubmit();
  const once = document.getElementById("pointing");
  if (once?.checked) once.click();
}

document.addEventListener("click", (event) => armed() && map()?.contains(event.target) && point(placeOf(event)));

document.addEventListener("contextmenu", (event) => {
  if (!map()?.contains(event.target)) return;
  event.preventDefault();
  const restingOnTheBrush = event.pointerType === "touch" && document.getElementById("brushing")?.checked;
  if (!restingOnTheBrush) point(placeOf(event));
});

document.addEventListener("keydown", (event) => {
  const place = armed() && placeByKey(event);
  if (place && !ARROWS[event.key]) point(place);
});
