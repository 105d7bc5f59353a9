// Which part of the grid is in sight: panning and zooming.

export const UNIT = 40;
export const SIZE = 200;
const BUTTONS = 50; // pixels that they cover at the bottom
export const canvas = document.getElementById("canvas");
const view = { x: 100 * UNIT, y: 100 * UNIT, scale: 1.3 }; // its centre, and units to a pixel

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

function apply() {
  const { width, height } = canvas.getBoundingClientRect();
  view.scale = clamp(view.scale, 0.3, 25);
  for (const axis of ["x", "y"]) view[axis] = clamp(view[axis], 0, SIZE * UNIT);
  const [across, down] = [width * view.scale, height * view.scale];
  canvas.setAttribute("viewBox", `${view.x - across / 2} ${view.y - down / 2} ${across} ${down}`);
}

export const pointAt = (x, y) => new DOMPoint(x, y).matrixTransform(canvas.getScreenCTM().inverse());
export const inCells = (pixels) => (pixels * view.scale) / UNIT;
export const middle = () => [Math.floor(view.x / UNIT), Math.floor(view.y / UNIT)];

export function pan(across, down) {
  view.x -= across * view.scale;
  view.y -= down * view.scale;
  apply();
}

export function zoom(factor, about = view) {
  const before = view.scale;
  view.scale = clamp(before * factor, 0.3, 25);
  for (const axis of ["x", "y"]) view[axis] = about[axis] + ((view[axis] - about[axis]) * view.scale) / before;
  apply();
}

export function frame(box) {
  const { width, height } = canvas.getBoundingClientRect();
  view.x = box.x + box.width / 2;
  view.scale = Math.max(box.width / width, box.height / (height - BUTTONS), 1.1) * 1.04;
  view.y = box.y + (box.height + BUTTONS * view.scale) / 2;
  apply();
}

export function keepInSight([x, y]) {
  const box = canvas.viewBox.baseVal;
  view.x += Math.min((x - 1) * UNIT - box.x, 0) + Math.max((x + 2) * UNIT - box.x - box.width, 0);
  view.y += Math.min((y - 1) * UNIT - box.y, 0) + Math.max((y + 2) * UNIT - box.y - box.height, 0);
  apply();
}

new ResizeObserver(apply).observe(canvas);
