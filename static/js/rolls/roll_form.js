// The roll form. Its heap is drawn by the server, which alone knows the rules.

import { redraw } from "../campaigns/live.js";
import { fetchText } from "../requests.js";

const form = document.getElementById("roller");
const more = () => document.getElementById("more");
let asking;

function choices() {
  const chosen = new URLSearchParams(new FormData(form));
  chosen.delete("csrfmiddlewaretoken");
  if (more()?.open) chosen.set("unfolded", "yes");
  return chosen;
}

async function preview() {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  const asked = choices();
  const html = await fetchText(`${form.dataset.preview}?${asked}`, { signal });
  if (!html || signal.aborted) return;
  await redraw(html);
  // A box that was ticked may be on offer no more.
  if (!signal.aborted && gist(choices()) !== gist(asked)) preview();
}

// Leaves out what cannot change the dice: the round, and what is ticked under other Clichés.
function gist(chosen) {
  const cliche = chosen.get("cliche");
  const counts = ([name, value]) => {
    const [, kind, of, part] = name.match(/^(with|spell)-(\d+)(.*)/) ?? [];
    if (kind) return of === cliche && (kind === "with" || part === "-on");
    return value && !["fight", "round", "call"].includes(name);
  };
  return [...chosen].filter(counts).map(String).sort().join();
}

// What was tapped stays chosen until it has been rolled. Otherwise the form follows the table.
const tapped = {};
const usual = {};

function keepAChoice(name) {
  const radios = [...form.elements].filter((input) => input.name === name && !input.disabled);
  const offered = radios.find((input) => input.defaultChecked);
  // A browser stops following the markup for any radio that has once been checked by script.
  const moved = name in usual && offered?.value !== usual[name];
  usual[name] = offered?.value;
  const chosen = radios.find((input) => input.value === tapped[name])
    ?? (moved ? offered : null) ?? radios.find((input) => input.checked) ?? offered;
  if (chosen) chosen.checked = true;
}

if (form) {
  ["cliche", "against"].forEach(keepAChoice);
  document.addEventListener("change", ({ target }) => {
    if (target.form !== form) return;
    if (target.type === "radio") tapped[target.name] = target.value;
    if (target.id === "against-number") document.getElementById("number").focus();
    preview();
  });
  document.addEventListener("input", ({ target }) => target.id === "number" && preview());
  // When the dice in play change, the server sends the preview for the likeliest choices.
  let stale = false;
  document.addEventListener("updated", () => {
    if (!stale) return;
    stale = false;
    const likeliest = document.getElementById("usual-preview");
    if (gist(new URLSearchParams(likeliest.dataset.choices)) !== gist(choices())) return preview();
    asking?.abort();
    redraw(likeliest.innerHTML);
  });
  document.addEventListener("redrawn", ({ target }) => {
    const feeds = target.matches("[data-feeds-preview]");
    stale ||= feeds;
    if (feeds) ["cliche", "against"].forEach(keepAChoice);
    // The odds of a whole side hang on dice that this screen does not show.
    else if (target.id === "round" && document.getElementById("against-sides")?.checked) preview();
  });
  form.addEventListener("toggle", ({ target }) => target.open && preview(), true);
  form.addEventListener("done", () => {
    delete tapped.against;
    // What a roll spends must be asked for each time.
    const spent = [...document.querySelectorAll("[data-once]:checked")];
    spent.forEach((input) => (input.checked = false));
    more()?.removeAttribute("open");
    document.querySelectorAll("input:not([type])[data-once]").forEach((input) => (input.value = ""));
    if (spent.length) preview();
  });
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("#more")) more()?.removeAttribute("open");
  });
}
