// Writing notes: starting one from a link, completing `[[names]]`, and adding a picture.

import { element } from "../notices.js";
import "../picture_forms.js";

const MOST_SUGGESTIONS = 6;
const byId = (id) => document.getElementById(id);
const textBox = () => document.querySelector("#writing textarea");
const fold = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function suggest(box) {
  const begun = box.value.slice(0, box.selectionStart).slice(-100).match(/\[\[([^[\]|\n]*)$/)?.[1];
  const names = begun === undefined ? [] : [...byId("names").options].map((option) => option.value);
  const complete = (name) => {
    const at = box.selectionStart;
    box.setRangeText(`${name}]]`, at - begun.length, box.value.startsWith("]]", at) ? at + 2 : at, "end");
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const place = (name) => fold(name).indexOf(fold(begun));
  const fitting = names.filter((name) => place(name) >= 0).sort((a, b) => place(a) - place(b));
  byId("suggestions").replaceChildren(
    ...fitting.slice(0, MOST_SUGGESTIONS).map((name) => element("button", name, () => complete(name))),
  );
}

document.addEventListener("input", ({ target }) => target === textBox() && suggest(target));

// The text keeps the focus, since saving it would move these buttons from under the finger.
document.addEventListener(
  "mousedown",
  (event) => event.target.closest("#suggestions, #written") && event.preventDefault(),
);

// The editor stays open until the text is safe, so that a conflict or a refusal is seen.
let closing = false;
function finish() {
  const { form } = textBox();
  closing = "unsaved" in form.dataset;
  if (closing) form.requestSubmit();
  else byId("writing").open = false;
}
document.addEventListener("click", ({ target }) => target.id === "written" && finish());
document.addEventListener("settled", () => closing && !("unsaved" in textBox().form.dataset) && finish());
document.addEventListener("refused", ({ target }) => {
  closing = false;
  if (target.closest("#writing")) byId("writing").open = true;
});
document.addEventListener("keydown", (event) => {
  if (event.target !== textBox()) return;
  const first = byId("suggestions").firstElementChild;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) finish();
  else if (event.key === "Enter" && first) first.click();
  else return;
  event.preventDefault();
});

const wanted = new URLSearchParams(location.hash.slice(1)).get("new");
if (wanted && byId("new-note")) {
  const title = byId("new-note").querySelector("[name=title]");
  title.value = wanted;
  title.focus();
}
if (byId("writing")?.open) textBox().focus();
