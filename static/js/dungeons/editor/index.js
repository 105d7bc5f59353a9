// Mouse, touch and keyboard for the map editor, all ending in the same strokes.

import { ARROWS } from "../map_cursor.js";
import { fit } from "../print_layout.js";
import { parse } from "../../campaigns/log.js";
import { fetchText } from "../../requests.js";
import * as board from "./board.js";
import "./scenes.js";
import { onGrid } from "./strokes.js";
import { UNIT, canvas, clamp, inCells, keepInSight, middle, pan, pointAt, zoom } from "./view.js";

const pointers = new Map();
const cellAt = ({ x, y }) => onGrid([Math.floor(x / UNIT), Math.floor(y / UNIT)]);

canvas.addEventListener("pointerdown", (event) => {
  canvas.setPointerCapture(event.pointerId);
  canvas.classList.remove("keyed");
  pointers.set(event.pointerId, event);
  const point = pointAt(event.clientX, event.clientY);
  const nearCorner = (x, y) => Math.hypot(point.x / UNIT - x, point.y / UNIT - y) < inCells(20);
  if (pointers.size > 1 || event.button) board.cancel(); // a second finger, or another button, pans
  else board.begin(cellAt(point), nearCorner);
});

canvas.addEventListener("pointermove", (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  pointers.set(event.pointerId, event);
  if (board.isDrawing()) return board.extend(cellAt(pointAt(event.clientX, event.clientY)));
  pan((event.clientX - before.clientX) / pointers.size, (event.clientY - before.clientY) / pointers.size);
  const other = [...pointers.values()].find((one) => one !== event);
  const apart = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
  if (other) zoom(apart(before) / apart(event), pointAt(other.clientX, other.clientY));
});

for (const [name, finish] of [["pointerup", board.end], ["pointercancel", board.cancel]]) {
  canvas.addEventListener(name, (event) => pointers.delete(event.pointerId) && board.isDrawing() && finish());
}
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  zoom(Math.exp(clamp(event.deltaY, -100, 100) / 500), pointAt(event.clientX, event.clientY));
}, { passive: false });

let cursor;

function press() {
  if (board.isDrawing()) return board.end();
  board.begin(cursor, (x, y) => cursor[0] === x - 1 && cursor[1] === y - 1);
  if (board.isTapping()) board.end();
}

const KEYS = {
  " ": press,
  Enter: press,
  Escape: board.cancel,
  Delete: board.removeSelected,
  "+": () => zoom(0.7),
  "=": () => zoom(0.7),
  "-": () => zoom(1.43),
  0: board.fitAll,
};

canvas.addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  const tool = /^[a-z]$/.test(event.key) && document.querySelector(`#tools [data-letter=${event.key}]`);
  if (event.ctrlKey || event.metaKey || event.altKey || !(step || tool || KEYS[event.key])) return;
  event.preventDefault();
  cursor ??= middle();
  if (step) {
    cursor = onGrid(cursor.map((place, axis) => place + step[axis] * (event.shiftKey ? 5 : 1)));
    keepInSight(cursor);
    board.extend(cursor);
  } else if (tool) {
    board.chooseTool(tool.value);
  } else {
    KEYS[event.key]();
  }
  if (step || KEYS[event.key] === press) canvas.classList.add("keyed");
  board.showCursor(cursor);
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  // A field that is being typed in has its own undo.
  if (!(event.ctrlKey || event.metaKey) || !"zy".includes(key) || event.target.closest("[data-unsaved]")) return;
  event.preventDefault();
  document.querySelector(key === "y" || event.shiftKey ? "#redo button" : "#undo button").click();
});

document.addEventListener("click", ({ target }) => {
  const { zoom: factor, places } = target.dataset;
  if (factor !== undefined) factor ? zoom(Number(factor)) : board.fitAll();
  if (places) board.place(places);
  if (target.id === "skip-pin") board.skipPin();
  const entry = target.closest("summary")?.parentNode;
  if (entry?.dataset.room) board.select(entry.open ? null : entry.dataset.room, false);
});
document.getElementById("tools").addEventListener("change", () => board.chooseTool());

// The warning comes from laying out the real page, out of sight.
const overflow = document.getElementById("overflow");
let measuring;

async function measure() {
  const html = await fetchText(overflow.dataset.sheet);
  if (!html) return;
  const sheet = parse(html).firstElementChild;
  sheet.classList.add("measuring");
  document.body.append(sheet);
  overflow.hidden = await fit(sheet);
  sheet.remove();
}

document.addEventListener("redrawn", ({ target }) => {
  if (!target.matches("#history, #key")) return;
  board.refresh();
  board.openLatecomer();
  clearTimeout(measuring);
  measuring = setTimeout(measure, 400);
});
document.addEventListener("updated", () => board.chooseTool());
board.chooseTool();
board.refresh();
measure();
