// The frame around the map on a page. A press moves the nearest corner, and so do the arrow keys.

import { ARROWS } from "./map_cursor.js";

const sheet = document.getElementById("sheet");
const frame = document.getElementById("crop");
const LEAST = 0.04;
let box = [0, 0, 1, 1]; // left, top, right, bottom, as shares of the page
let held = null; // a corner, as the places in `box` that it sets

export const cropped = () => box.map((share) => share.toFixed(4)).join();

export function setCrop(to) {
  box = [...to];
  const [left, top, right, bottom] = box.map((share) => share * 100);
  frame.style.inset = `${top}% ${100 - right}% ${100 - bottom}% ${left}%`;
}

function move(corner, to) {
  const moved = [...box];
  corner.forEach((side, axis) => {
    const [least, most] = side < 2 ? [0, box[side + 2] - LEAST] : [box[side - 2] + LEAST, 1];
    moved[side] = Math.min(Math.max(to[axis], least), most);
  });
  setCrop(moved);
}

function placeOf({ clientX, clientY }) {
  const { left, top, width, height } = sheet.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

const nearest = (place) => place.map((share, axis) => (2 * share < box[axis] + box[axis + 2] ? axis : axis + 2));
const cornerOf = ({ dataset }) => dataset.corner?.split(" ").map(Number);

sheet.addEventListener("pointerdown", (event) => {
  // A finger anywhere but on a corner may be scrolling.
  if (frame.hidden || event.button || (event.pointerType === "touch" && !cornerOf(event.target))) return;
  held = cornerOf(event.target) ?? nearest(placeOf(event));
  event.target.setPointerCapture(event.pointerId);
});
sheet.addEventListener("pointermove", (event) => held && move(held, placeOf(event)));
sheet.addEventListener("lostpointercapture", () => (held = null));
sheet.addEventListener("click", (event) => {
  if (!frame.hidden && !cornerOf(event.target)) move(nearest(placeOf(event)), placeOf(event));
});
sheet.addEventListener("keydown", (event) => {
  const [corner, step] = [cornerOf(event.target), ARROWS[event.key]];
  if (!corner || !step) return;
  event.preventDefault();
  move(corner, corner.map((side, axis) => box[side] + step[axis] * (event.shiftKey ? 0.05 : 0.005)));
});
