// A map is fetched apart from its panel, and only when it has changed: it is large, and packs well.

import { fetchText } from "../connection.js";

const loaded = new WeakMap();

async function load(holder) {
  const url = holder.dataset.map;
  if (loaded.get(holder) === url) return;
  loaded.set(holder, url);
  const svg = await fetchText(url);
  if (loaded.get(holder) !== url) return; // a newer one is on its way
  if (!svg) {
    loaded.delete(holder);
    return setTimeout(() => holder.isConnected && load(holder), 3000);
  }
  const focused = holder.contains(document.activeElement) && document.activeElement.dataset.at;
  const { scrollLeft, scrollTop } = holder;
  holder.innerHTML = svg;
  holder.firstElementChild.style.setProperty("--cells", holder.firstElementChild.viewBox.baseVal.width / 40);
  holder.scrollTo(scrollLeft, scrollTop);
  const spot = focused && holder.querySelector(`[data-at="${focused}"]`);
  if (spot) spot.focus();
}

const loadAll = () => document.querySelectorAll("[data-map]").forEach(load);
document.addEventListener("redrawn", loadAll);
loadAll();
