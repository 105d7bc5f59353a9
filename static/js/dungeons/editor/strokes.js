// A stroke, from its first cell to its last. It shows a ghost; the server draws the real thing.

import { SIZE, UNIT, clamp } from "./view.js";

const BOXES = ["rect", "round"];
const TAPS = ["plain", "locked", "secret", "archway", "portcullis", "stairs", "way_in", "columns", "pin"];

export const isTap = (tool) => TAPS.includes(tool);
export const onGrid = (cell) => cell.map((place) => clamp(place, 0, SIZE - 1));
const boxOf = (a, b) => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.abs(a[0] - b[0]) + 1,
  Math.abs(a[1] - b[1]) + 1,
];
export const boxPath = ([x, y, w, h]) => `M${x * UNIT} ${y * UNIT}h${w * UNIT}v${h * UNIT}h${-w * UNIT}z`;

function ellipsePath([x, y, w, h]) {
  const arc = `a${(w * UNIT) / 2} ${(h * UNIT) / 2} 0 1 1`;
  return `M${x * UNIT} ${(y + h / 2) * UNIT}${arc} ${w * UNIT} 0${arc} ${-w * UNIT} 0z`;
}

function cellsIn([x, y, w, h]) {
  return Array.from({ length: w * h }, (_, n) => [x + (n % w), y + Math.floor(n / w)]);
}

// Whatever an outline closes round is part of the room.
function filled(cells) {
  const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => cell[axis]));
  const around = cellsIn(boxOf([Math.min(...xs) - 1, Math.min(...ys) - 1], [Math.max(...xs) + 1, Math.max(...ys) + 1]));
  const inside = new Set(around.map(String));
  const painted = new Set(cells.map(String));
  for (const edge = [around[0]]; edge.length;) {
    const [x, y] = edge.pop();
    if (!painted.has(`${x},${y}`) && inside.delete(`${x},${y}`)) {
      edge.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
  }
  return around.filter((cell) => inside.has(String(cell)));
}

// Each has `to(cell)`, `ghost()` and `cells()`, which is null if the stroke changes nothing.
export function drawing(tool, start, asBox) {
  let end = start;
  const trail = [start];
  const corners = BOXES.includes(tool);
  return {
    to(cell) {
      // A step at a time, so that a quick hand leaves no gap and no diagonal.
      while (String(end) !== String(cell)) {
        const axis = Number(Math.abs(cell[1] - end[1]) > Math.abs(cell[0] - end[0]));
        end = end.map((place, n) => place + (n === axis ? Math.sign(cell[n] - place) : 0));
        trail.push(end);
      }
    },
    ghost() {
      if (corners || asBox) return (tool === "round" ? ellipsePath : boxPath)(boxOf(start, end));
      return (isTap(tool) ? [end] : trail).map((cell) => boxPath([...cell, 1, 1])).join("");
    },
    cells() {
      if (corners) return String(start) === String(end) ? null : [start, end];
      if (asBox) return cellsIn(boxOf(start, end));
      if (isTap(tool)) return [end];
      return tool === "irregular" ? filled(trail) : trail;
    },
  };
}

export function fitting(box, start, resizing) {
  let now = box;
  return {
    to(cell) {
      const [x, y, w, h] = box;
      const [dx, dy] = [cell[0] - start[0], cell[1] - start[1]];
      now = resizing
        ? boxOf([x, y], onGrid([Math.max(x + w - 1 + dx, x), Math.max(y + h - 1 + dy, y)]))
        : [clamp(x + dx, 0, SIZE - w), clamp(y + dy, 0, SIZE - h), w, h];
    },
    ghost: () => boxPath(now),
    cells: () => (String(now) === String(box) ? null : [now.slice(0, 2), [now[0] + now[2] - 1, now[1] + now[3] - 1]]),
  };
}
