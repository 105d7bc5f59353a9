// The log on the page: adding lines, reading back, and fetching it again when its wording changes.

import { fetchText } from "../connection.js";

const LONGEST_PAGE = 300;
const lines = document.getElementById("lines");
const earlier = document.getElementById("earlier");
const session = document.getElementById("session");
let keep = Number((lines && lines.dataset.keep) || 200);
let edition = session && session.dataset.edition;
let fetching = false;

const numberOf = (line) => Number(line.id.replace("entry-", ""));
const tellOf = (line) => line.dispatchEvent(new Event("logged", { bubbles: true }));
const reading = (line) => [line.textContent, (line.querySelector(".gore") || {}).tagName].join();
const topOf = (box) => (box === document.scrollingElement ? 0 : box.getBoundingClientRect().top);

// Whichever box has scrolled the newest line out of sight, if any has.
function scrolledBack() {
  for (let box = lines && lines.parentElement; box; box = box.parentElement) {
    if (box.scrollTop > 0 && lines.getBoundingClientRect().top < topOf(box) - 1) return box;
  }
  return null;
}

// Safari has no scroll anchoring to keep a reader's place. This gives a function to call after a
// change, which does nothing where the browser has seen to it.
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

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export function addLines(html) {
  if (!html) return;
  const keepPlace = holdPlace();
  for (const line of [...parse(html).children]) {
    for (const ended of line.dataset.ends ? line.dataset.ends.split(" ") : []) {
      lines.querySelectorAll(`[data-until~="${ended}"]`).forEach((button) => button.remove());
    }
    line.classList.add("fresh");
    lines.append(line);
    tellOf(line);
  }
  keepPlace();
  while (lines.children.length > keep && !scrolledBack()) {
    lines.firstElementChild.remove();
    if (earlier) earlier.hidden = false;
  }
}

// Gives the number of the oldest line. They are reading back, so nothing may vanish under them.
export function readBack() {
  keep = Infinity;
  return numberOf(lines.firstElementChild);
}

// Lines that read the same are left alone, or a screen reader would announce them all again.
function replaceUpTo(last, page) {
  const fresh = [...page.querySelectorAll("li[id]")];
  const old = [...lines.children].filter((line) => numberOf(line) <= last);
  const kept = new Set(fresh.map((line) => line.id));
  let next = old.length ? old[old.length - 1].nextElementSibling : null;
  old.filter((line) => !kept.has(line.id)).forEach((line) => line.remove());
  for (const line of fresh.reverse()) {
    const present = document.getElementById(line.id);
    if (present && reading(present) === reading(line)) {
      next = present;
      continue;
    }
    if (present) present.remove();
    next = lines.insertBefore(line, next);
    tellOf(line);
  }
  if (earlier) earlier.hidden = page.getElementById("earlier").hidden;
}

// After an undo, a reveal or the family switch. If it fails, the next heartbeat tries again.
export async function reword() {
  const wanted = session.dataset.edition;
  if (wanted === edition || fetching) return;
  fetching = true;
  const last = lines.lastElementChild ? numberOf(lines.lastElementChild) : 0;
  const size = Math.min(Math.max(lines.children.length + 1, 30), LONGEST_PAGE, keep);
  const url = `${session.dataset.lines}?before=${last + 1}&size=${size}`;
  const html = await fetchText(url, { headers: { "HX-Request": "true" } });
  fetching = false;
  if (!html) return;
  const keepPlace = holdPlace();
  replaceUpTo(last, parse(html));
  keepPlace();
  edition = wanted;
  reword();
}
