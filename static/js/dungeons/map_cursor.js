// A place on the play screen's map, in cells, from a pointer or from the arrow keys.

import { shape } from "./pointer.js";

export const UNIT = 40;
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const map = () => document.querySelector("#map > .map");
let cursor;

export function placeOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map().getScreenCTM().inverse());
  return [x / UNIT, y / UNIT];
}

// Null for a key that has nothing to do with it.
export function placeByKey(event) {
  const step = ARROWS[event.key] ?? ([" ", "Enter"].includes(event.key) && [0, 0]);
  if (!step || event.altKey || event.target.id !== "map" || !map()) return null;
  event.preventDefault();
  const { x, y, width, height } = map().viewBox.baseVal;
  const stride = (Math.max(width, height) / UNIT / 50) * (event.shiftKey ? 5 : 1);
  cursor = [[x, width], [y, height]].map(([start, length], axis) => {
    const moved = (cursor?.[axis] ?? (start + length / 2) / UNIT) + step[axis] * stride;
    return Math.min(Math.max(moved, start / UNIT), (start + length) / UNIT);
  });
  map().querySelector(".m-cursor")?.remove();
  map().append(shape("path", { class: "m-cursor", d: `M${cursor[0] * UNIT} ${cursor[1] * UNIT}h0` }));
  return cursor;
}
