// The roll form. Its heap is drawn by the server, which alone knows the rules.

import htmx from "../vendor/htmx-4.0.1.js";

const form = document.getElementById("roller");
let waiting;

function preview() {
  // Several panels are redrawn by one event; one request will do for them all.
  clearTimeout(waiting);
  waiting = setTimeout(() => {
    const choices = new URLSearchParams(new FormData(form));
    choices.delete("csrfmiddlewaretoken");
    if (document.getElementById("more")?.open) choices.set("unfolded", "");
    htmx.ajax("GET", `${form.dataset.preview}?${choices}`, {
      source: "#preview", target: "#preview", swap: "outerMorph", quiet: true,
    });
  });
}

// What was tapped stays chosen until it has been rolled. Otherwise the form follows the table.
const tapped = {};

function keepAChoice(name) {
  const radios = [...form.elements].filter((input) => input.name === name && !input.disabled);
  const chosen = [(input) => input.value === tapped[name], (input) => input.checked, (input) => input.defaultChecked]
    .map((test) => radios.find(test)).find(Boolean);
  if (chosen) chosen.checked = true;
}

if (form) {
  document.addEventListener("change", ({ target }) => {
    if (target.form !== form) return;
    if (target.type === "radio") tapped[target.name] = target.value;
    preview();
  });
  document.addEventListener("redrawn", ({ target }) => {
    // The odds of a whole side hang on dice that this screen does not show.
    const pooledRound = target.id === "round" && document.getElementById("against-sides")?.checked;
    if (!pooledRound && !target.matches("[data-feeds-preview]")) return;
    ["cliche", "against"].forEach(keepAChoice);
    preview();
  });
  form.addEventListener("toggle", ({ target }) => target.open && preview(), true);
  form.addEventListener("done", () => {
    delete tapped.against;
    // What a roll spends must be asked for each time.
    const spent = [...document.querySelectorAll("[data-once]:checked")];
    spent.forEach((input) => (input.checked = false));
    document.getElementById("more")?.removeAttribute("open");
    document.querySelectorAll("input:not([type])[data-once]").forEach((input) => (input.value = ""));
    if (spent.length) preview();
  });
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("#more")) document.getElementById("more")?.removeAttribute("open");
  });
}
