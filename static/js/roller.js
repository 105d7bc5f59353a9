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
    htmx.ajax("GET", `${form.dataset.preview}?${choices}`, {
      source: "#preview", target: "#preview", swap: "outerMorph", quiet: true,
    });
  });
}

function keepAChoice(name) {
  const radios = [...form.elements].filter((input) => input.name === name && !input.disabled);
  const fallback = radios.find((input) => input.defaultChecked);
  if (fallback && !radios.some((input) => input.checked)) fallback.checked = true;
}

if (form) {
  document.addEventListener("change", ({ target }) => target.form === form && preview());
  document.addEventListener("redrawn", ({ target }) => {
    if (!target.matches("#hand, #targets")) return;
    ["cliche", "against"].forEach(keepAChoice);
    preview();
  });
  // What is spent by a roll must be asked for each time.
  form.addEventListener("done", () => {
    const spent = [...document.querySelectorAll("[data-once]:checked")];
    spent.forEach((input) => (input.checked = false));
    if (spent.length) preview();
  });
}
