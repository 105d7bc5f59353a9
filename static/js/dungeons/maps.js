// A map is fetched apart from its panel, and only when it has changed: it is large, and packs well.

import { fetchText } from "../connection.js";
import { showPointer } from "./pointer.js";

const loaded = new WeakMap();

// The old picture stays in sight until a new one can take its place.
async function withItsPicture(holder, svg) {
  const shown = holder.querySelector("image");
  holder.insertAdjacentHTML("beforeend", svg);
  const map = holder.lastElementChild;
  const picture = map.querySelector("image");
  if (shown && picture && shown.href.baseVal !== picture.href.baseVal) {
    map.classList.add("arriving");
    const ended = (done) => ["load", "error"].forEach((name) => picture.addEventListener(name, done));
    if ((await new Promise(ended)).type === "error") return map.remove();
    map.classList.remove("arriving");
  }
  return map;
}

async function load(holder) {
  const url = holder.dataset.map;
  if (loaded.get(holder) === url) return;
  loaded.set(holder, url);
  const svg = await fetchText(url);
  if (loaded.get(holder) !== url) return; // a newer one is on its way
  const focused = holder.contains(document.activeElement) && document.activeElement.dataset.at;
  const { scrollLeft, scrollTop } = holder;
  const map = svg && await withItsPicture(holder, svg);
  if (!map) {
    if (loaded.get(holder) === url) loaded.delete(holder);
    return setTimeout(() => holder.isConnected && load(holder), 3000);
  }
  while (map.previousSibling) map.previousSibling.remove();
  map.style.setProperty("--cells", map.viewBox.baseVal.width / 40);
  holder.scrollTo(scrollLeft, scrollTop);
  const spot = focused && holder.querySelector(`[data-at="${focused}"]`);
  if (spot) spot.focus();
  showPointer();
  holder.dispatchEvent(new Event("mapped", { bubbles: true }));
}

const loadAll = () => document.querySelectorAll("[data-map]").forEach(load);
document.addEventListener("redrawn", loadAll);
loadAll();
