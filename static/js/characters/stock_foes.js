// Offering the GM's stock foes as their names are typed into the box. A tap on one adds it.

import { fetchText } from "../requests.js";

const box = document.getElementById("box");
const offers = document.getElementById("stock-offers");
let asking;

function show(html) {
  offers.innerHTML = html;
  offers.hidden = !html;
}

async function suggest() {
  asking?.abort();
  asking = new AbortController();
  const text = box.elements.text.value;
  if (!text.trim() || box.elements.kind.value === "room") return show("");
  const html = await fetchText(`${offers.dataset.source}?${new URLSearchParams({ text })}`, { signal: asking.signal });
  if (html !== null) show(html.trim()); // or else overtaken by more typing, or offline, which the page already says
}

box.addEventListener("input", suggest);
box.addEventListener("done", suggest);
