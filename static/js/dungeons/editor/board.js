// The map being edited: which room is selected, what a press begins, and sending it when it ends.

import { parse } from "../../campaigns/log.js";
import { announce } from "../../notices.js";
import { fetchText } from "../../requests.js";
import { boxPath, drawing, fitting } from "./strokes.js";
import { UNIT, canvas, frame } from "./view.js";

const byId = (id) => document.getElementById(id);
const form = byId("stroke");
let selected = null; // a room's id
let placing = null; // a room of the key that the next shape is for
let stroke = null;
const unsent = []; // finished strokes, kept until the server has answered
let source, extent, pictured, unopened;

const radio = (value) => byId("tools").querySelector(value ? `[value=${value}]` : "[name=tool]:checked");
const spotOf = (room) => canvas.querySelector(`[data-room="${room}"]`);
const boxOf = (room) => spotOf(room)?.dataset.box.split(",").map(Number);

function spotAt([x, y]) {
  const point = new DOMPoint((x + 0.5) * UNIT, (y + 0.5) * UNIT);
  return [...canvas.querySelectorAll("[data-room]")].reverse().find((spot) => spot.isPointInFill(point));
}

function showSelection() {
  const spot = spotOf(selected);
  const [x, y, w, h] = boxOf(selected) ?? [];
  byId("chosen").setAttribute("d", spot?.getAttribute("d") ?? "");
  byId("handle").setAttribute("d", spot ? `M${(x + w) * UNIT} ${(y + h) * UNIT}h0` : "");
}

export function select(room, reveal = true) {
  selected = room;
  showSelection();
  const entry = byId(`room-${room}`);
  unopened = reveal && !entry ? room : null; // a new room's entry may not have arrived yet
  if (!entry || !reveal) return;
  entry.open = true;
  if (matchMedia("(min-width: 900px)").matches) entry.scrollIntoView({ block: "nearest" });
}

export const openLatecomer = () => unopened && select(unopened);

export function chooseTool(value) {
  if (value) radio(value).checked = true;
  if (!["rect", "round", "irregular"].includes(radio().value)) placing = null;
  byId("hint").textContent = placing ? byId("hint").dataset.placing : radio().dataset.hint;
}

export function place(room) {
  placing = room;
  chooseTool("rect");
  byId("board").scrollIntoView({ block: "nearest" });
}

// `nearCorner` says whether the press was on the handle. Returns false if there is nothing to drag.
export function begin(cell, nearCorner) {
  const tool = radio().value === "door" ? byId("door").value : radio().value;
  const under = spotAt(cell)?.dataset.room ?? null;
  if (tool === "select") {
    const [x, y, w, h] = boxOf(selected) ?? [];
    const resizing = w && nearCorner(x + w, y + h);
    if (!resizing) select(under);
    stroke = spotOf(selected) && { tool: "fit", room: selected, ...fitting(boxOf(selected), cell, resizing) };
  } else {
    const extending = tool === "erase" || (tool === "irregular" && under === selected);
    // A picture's corridors are several cells wide.
    const asBox = pictured && ["corridors", "erase"].includes(tool);
    stroke = { tool, room: placing ?? (extending ? selected : null), ...drawing(tool, cell, asBox) };
  }
  extend(cell);
  return Boolean(stroke);
}

function showGhosts() {
  byId("ghost").setAttribute("d", [...unsent, stroke].map((one) => one?.ghost() ?? "").join(""));
}

export function extend(cell) {
  stroke?.to(cell);
  showGhosts();
}

export function cancel() {
  stroke = null;
  showGhosts();
}

function sendNext() {
  form.toggleAttribute("data-unsaved", unsent.length > 0);
  if (!unsent.length) return;
  const [{ tool, room, cells }] = unsent;
  form.elements.tool.value = tool;
  form.elements.room.value = room ?? "";
  form.elements.cells.value = cells().join(" ");
  form.requestSubmit();
}

export function end() {
  if (!stroke?.cells()) return cancel();
  unsent.push(stroke);
  stroke = placing = null;
  if (!form.hasAttribute("data-unsaved")) sendNext();
  chooseTool();
}

export const isDrawing = () => Boolean(stroke);
export const removeSelected = () => byId(`remove-${selected}`)?.requestSubmit();
export const fitAll = () => extent && frame(extent);

export async function refresh() {
  const wanted = byId("history").dataset.source;
  if (wanted === source) return;
  source = wanted;
  const html = await fetchText(wanted);
  const svg = html && parse(html).firstElementChild;
  if (wanted !== source) return;
  if (!svg) {
    source = null;
    return setTimeout(refresh, 3000);
  }
  // Several rooms at once on an empty grid were generated, and not drawn where the view is.
  const filled = !canvas.querySelector("[data-room]") && svg.querySelectorAll("[data-room]").length > 1;
  const refit = !extent || filled || pictured !== svg.matches(".pictured");
  const { x, y, width, height } = svg.viewBox.baseVal;
  [extent, pictured] = [{ x, y, width, height }, svg.matches(".pictured")];
  // The canvas is one stop for the keyboard, however many rooms it has.
  svg.querySelectorAll("[tabindex]").forEach((spot) =>
    ["tabindex", "role", "aria-label"].forEach((name) => spot.removeAttribute(name))
  );
  byId("drawing").replaceChildren(...svg.childNodes);
  byId("drawing").classList.toggle("pictured", pictured);
  if (refit) fitAll();
  showGhosts();
  select(selected, selected === unopened);
}

export function showCursor(cell) {
  byId("cursor").setAttribute("d", boxPath([...cell, 1, 1]));
  const room = byId(`room-${spotAt(cell)?.dataset.room}`);
  byId("position").textContent = `${cell.join(", ")} ${room?.firstElementChild.textContent ?? ""}`;
}

form.addEventListener("done", ({ detail }) => {
  unsent.shift();
  form.dataset.unsaved = ""; // until `sendNext` finds nothing more
  if (detail.room) select(String(detail.room));
  setTimeout(showGhosts, 600); // in case the stroke changed nothing
  setTimeout(sendNext);
});

form.addEventListener("refused", (event) => {
  event.preventDefault();
  const { failed, message } = event.detail;
  announce(failed ? form.dataset.waiting : message, true);
  if (!failed) unsent.shift();
  showGhosts();
  setTimeout(sendNext, failed ? 2000 : 0); // a retry keeps its key, so it is drawn once
});
