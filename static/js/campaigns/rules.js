// The Rules page's editors: each shows what it would do, and can be saved only once it has.

import { element } from "../notices.js";
import { tooBig, upload } from "../uploads.js";

const PAUSE = 200;
const waiting = new WeakMap(); // form → the timer of its next preview
const turns = new WeakMap(); // form → how many previews it has asked for
const entered = new WeakSet(); // forms in which Enter was pressed before the preview came
let arriving = ""; // the id of a section that was just added, until a redraw brings it

const editorOf = (target) => target.closest?.("form[data-preview]");

function complain(form, message) {
  form.querySelector(".problem").replaceChildren(...(message ? [element("p", message)] : []));
}

// `data-needs="a=1 b"` shows a control while a is 1, or b is anything.
function showWhatApplies(form) {
  const sent = new FormData(form);
  const holds = ([name, value]) => (value ? sent.get(name) === value : sent.get(name));
  for (const control of form.querySelectorAll("[data-needs]")) {
    control.hidden = !control.dataset.needs.split(" ").some((need) => holds(need.split("=")));
  }
}

async function preview(form) {
  const turn = turns.get(form);
  const empty = [...form.querySelectorAll("[required]")].some((input) => !input.value.trim());
  const answer = empty ? {} : await upload(form.dataset.preview, new FormData(form), form.querySelector("progress"));
  if (turn !== turns.get(form)) return;
  complain(form, answer.message);
  const shown = form.querySelector(".previewed");
  shown.innerHTML = answer.html ?? "";
  const save = form.querySelector("button.main");
  save.disabled = !answer.html || Boolean(shown.querySelector("[data-unchanged]"));
  if (entered.delete(form) && !save.disabled) form.requestSubmit();
}

// Both the one on its way and the one not yet asked for.
function dropPreviews(form) {
  turns.set(form, (turns.get(form) ?? 0) + 1);
  clearTimeout(waiting.get(form));
}

function previewSoon(form, pause = PAUSE) {
  showWhatApplies(form);
  dropPreviews(form);
  waiting.set(form, setTimeout(preview, pause, form));
}

function fill(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

function close(form) {
  const place = form.closest("section, #controls");
  form.remove();
  place?.querySelector("button.opener, .opener summary")?.focus({ preventScroll: true });
  if (place?.getBoundingClientRect().top < 0) place.scrollIntoView();
  document.dispatchEvent(new Event("settled"));
}

function showArrival() {
  const section = arriving && document.getElementById(arriving);
  if (!section) return;
  arriving = "";
  section.scrollIntoView({ block: "center" });
}

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  const form = ctx.target.matches?.(".slot") && ctx.target.querySelector("form");
  if (!form) return;
  document.getElementById("offers").open = false;
  previewSoon(form, 0);
  form.querySelector("input[required], textarea, :checked, input[type=number]")?.focus({ preventScroll: true });
  form.scrollIntoView({ block: "nearest" });
});

document.addEventListener("input", ({ target }) => {
  const form = editorOf(target);
  if (!form || !target.name) return;
  entered.delete(form);
  form.dataset.unsaved = "";
  // What is saved must be what was shown.
  form.querySelector("button.main").disabled = true;
  previewSoon(form);
});

document.addEventListener("keydown", ({ target, key }) => {
  const form = key === "Enter" && target.matches("input") && editorOf(target);
  if (form && form.querySelector("button.main").disabled) entered.add(form);
});

document.addEventListener("change", async ({ target }) => {
  const form = editorOf(target);
  if (form && target.dataset.fills && target.value) fill(form.elements[target.dataset.fills], target.value);
  if (!form || !target.files?.length) return;
  const body = new FormData();
  body.set("file", target.files[0]);
  const answer = tooBig(target) ?? await upload(form.dataset.preview, body, form.querySelector("progress"));
  target.value = "";
  if (answer.message) complain(form, answer.message);
  else if (!answer.text.trim()) complain(form, target.dataset.empty);
  else fill(form.elements.text, answer.text);
});

document.addEventListener("click", ({ target }) => target.matches("[data-cancels]") && close(target.form));

// The redraw that a save causes may take its own section away, and nothing is lost by that.
document.addEventListener("submit", ({ target }) => delete editorOf(target)?.dataset.unsaved);

document.addEventListener("refused", ({ target }) => {
  const form = editorOf(target);
  if (!form) return;
  form.dataset.unsaved = "";
  dropPreviews(form); // or they would wipe the reason
});

document.addEventListener("done", ({ target }) => {
  const form = editorOf(target);
  if (!form) return;
  arriving = form.closest("#controls") ? form.dataset.section : "";
  close(form);
  showArrival();
});

// Someone has changed the rules, so "now" is no longer what the open previews say.
document.addEventListener("redrawn", ({ target }) => {
  if (target.id !== "rules") return;
  showArrival();
  for (const form of target.querySelectorAll("form[data-preview]")) {
    if (!form.querySelector(".problem button")) previewSoon(form);
  }
});
