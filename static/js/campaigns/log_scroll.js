// Keeping a reader's place in the log while it changes. Safari has no scroll anchoring to do it.

const lines = document.getElementById("lines");
const topOf = (box) => (box === document.scrollingElement ? 0 : box.getBoundingClientRect().top);

// Whichever box has scrolled the newest line out of sight, if any has.
export function scrolledBack() {
  for (let box = lines && lines.parentElement; box; box = box.parentElement) {
    if (box.scrollTop > 0 && lines.getBoundingClientRect().top < topOf(box) - 1) return box;
  }
  return null;
}

// Gives a function to call after the change. Where the browser has seen to it, that does nothing.
export function holdPlace() {
  const box = scrolledBack();
  const depth = (line) => line.getBoundingClientRect().top - topOf(box);
  const first = box && [...lines.children].reverse().find((line) => depth(line) + line.offsetHeight > 0);
  if (!first) return () => null;
  const before = depth(first);
  return () => {
    const line = document.getElementById(first.id); // it may have been reworded
    const moved = line ? depth(line) - before : 0;
    if (Math.abs(moved) >= 1) box.scrollTop += Math.round(moved);
  };
}
