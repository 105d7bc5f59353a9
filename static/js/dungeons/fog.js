// The fog brush. It draws a ghost of each stroke, and the server does the rest.

import { ARROWS, UNIT, map, placeByKey, placeOf } from "./map_cursor.js";
import { shape } from "./pointer.js";
import { strokeQueue } from "./stroke_queue.js";

const byId = (id) => document.getElementById(id);
const brushing = () => byId("brushing")?.checked && !byId("pointing")?.checked && map();
const queues = new WeakMap();
const heldBack = [];
let stroke = null;

function queue() {
  const form = byId("brush");
  if (!queues.has(form)) queues.set(form, strokeQueue(form, settled));
  return queues.get(form);
}

function settled() {
  // Late, in case the stroke changed nothing. Otherwise the new map takes its ghost away.
  setTimeout(showGhosts, 800);
  if (byId("brush") && !queue().unsent.length) {
    heldBack.splice(0).forEach((button) => button.form?.requestSubmit(button));
  }
}

// Undo and the whole picture wait for the strokes before them. One that is still waiting is just dropped.
document.addEventListener("submit", (event) => {
  const { unsent } = event.target.matches("#undo-brush, #brush-all") ? queue() : {};
  if (!unsent?.length) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.target.id === "undo-brush" && unsent.length > 1) unsent.pop();
  else heldBack.push(event.submitter);
  showGhosts();
}, true);

function cellsUnder(trail, radius) {
  const { width, height } = map().viewBox.baseVal;
  const cells = new Set();
  for (const [x, y] of trail) {
    for (let i = Math.max(Math.floor(x - radius), 0); i < Math.min(x + radius, width / UNIT); i++) {
      for (let j = Math.max(Math.floor(y - radius), 0); j < Math.min(y + radius, height / UNIT); j++) {
        if (Math.hypot(i + 0.5 - x, j + 0.5 - y) <= radius) cells.add(`${i},${j}`);
      }
    }
  }
  return [...cells].join(" ");
}

function showGhosts() {
  if (!byId("brush") || !map()) return;
  map().querySelectorAll(".m-ghost").forEach((old) => old.remove());
  for (const { trail, radius, hide } of [...queue().unsent, stroke].filter(Boolean)) {
    const d = `M${trail.map(([x, y]) => [x * UNIT, y * UNIT]).join("L")}h0`;
    map().append(shape("path", { class: hide ? "m-ghost m-hiding" : "m-ghost", d, "stroke-width": 2 * radius * UNIT }));
  }
}

function begin(place) {
  const hide = document.querySelector("[name=brush]:checked").value;
  const picture = new URL(map().querySelector("image").href.baseVal, location).searchParams.get("v");
  stroke = { trail: [place], radius: Number(byId("brush-size").value) + 0.5, hide, picture };
  showGhosts();
}

// A cell at a time, so that a quick hand leaves no gap.
function extend(place) {
  const from = stroke.trail.at(-1);
  const steps = Math.floor(Math.hypot(place[0] - from[0], place[1] - from[1]));
  for (let n = 1; n <= steps; n++) stroke.trail.push(from.map((was, axis) => was + ((place[axis] - was) * n) / steps));
  showGhosts();
}

function cancel() {
  stroke = null;
  showGhosts();
}

function end() {
  const cells = brushing() && cellsUnder(stroke.trail, stroke.radius);
  const { hide, picture } = stroke;
  if (cells) queue().send({ ...stroke, fields: () => ({ cells, hide, picture }) });
  cancel();
}

// A press on a room is a tap until it moves.
let onRoom = false;

document.addEventListener("pointerdown", (event) => {
  if (!brushing() || !map().contains(event.target)) return;
  if (stroke || event.button) return cancel();
  onRoom = event.target.matches(".m-pin");
  begin(placeOf(event));
});
document.addEventListener("pointermove", (event) => {
  if (!stroke || !event.buttons || !brushing()) return;
  extend(placeOf(event));
  // On the holder, which stays while the map in it is drawn again.
  if (!onRoom || stroke.trail.length > 2) byId("map").setPointerCapture(event.pointerId);
});
document.addEventListener("pointerup", () => stroke && (onRoom && stroke.trail.length <= 2 ? cancel() : end()));
document.addEventListener("pointercancel", () => stroke && cancel());

document.addEventListener("keydown", (event) => {
  if (!brushing()) return;
  const place = placeByKey(event);
  if (place && ARROWS[event.key]) return stroke && extend(place);
  if (place) return stroke ? end() : begin(place);
  if (event.key === "Escape" && stroke) cancel();
  if (event.key === "z" && (event.ctrlKey || event.metaKey) && !event.target.closest("[data-unsaved]")) {
    document.querySelector("#undo-brush button").click();
  }
});

document.addEventListener("mapped", showGhosts);
