// The ring where someone is pointing, in what a television's browser understands.

const UNIT = 40;
const LASTS = 3000;
let latest, until;

export function shape(name, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const key of Object.keys(attributes)) made.setAttribute(key, attributes[key]);
  return made;
}

export function showPointer() {
  const news = document.getElementById("pointer");
  if (news && news.dataset.when && !(latest && latest.when === news.dataset.when)) {
    [latest, until] = [{ ...news.dataset }, Date.now() + LASTS];
    document.querySelectorAll(".m-pointer").forEach((old) => old.remove());
  }
  if (!(Date.now() < until)) return;
  for (const map of document.querySelectorAll("[data-map] > .map")) {
    if (map.querySelector(".m-pointer") || !map.getScreenCTM()) continue;
    // It is the same size on a map of any scale.
    const place = `translate(${latest.x * UNIT} ${latest.y * UNIT})scale(${1 / map.getScreenCTM().a})`;
    const ring = shape("g", { class: "m-pointer", transform: place, "aria-hidden": true });
    const name = Object.assign(shape("text", { y: "-2.1em" }), { textContent: latest.by });
    ring.append(shape("circle", { r: "1.5em" }), shape("circle", { r: "1.5em" }), name);
    map.append(ring);
    setTimeout(() => ring.remove(), until - Date.now());
  }
}

document.addEventListener("updated", showPointer);
