// The GM's one box. The server reads the line both for the preview and for Enter, so a line that
// is sent ahead of its preview is done as it would have been shown.

import { parse } from "../campaigns/log.js";
import { announce, element, words } from "../notices.js";
import { fetchText } from "../requests.js";

const box = document.getElementById("box");
const input = box.elements.text;
const sender = document.getElementById("box-sender");
const sheet = document.getElementById("box-sheet");
const list = document.getElementById("box-offers");
const problem = document.getElementById("box-problem");

const waiting = []; // lines that were entered; the first is on its way
let last; // the latest of them, for the up arrow
let choice = ""; // picked by the GM
let lasts = false; // whether it is kept while they mend the line
let shownFor = null; // the line that the offers on the page are for
let asking = null;
let open = false;
let lostArrow = false; // it was pressed, perhaps for “hidden”, and no offers came

const isFresh = () => shownFor === input.value;
const selected = () => (isFresh() ? list.querySelector("[aria-selected=true]") : null);

function draw() {
  sheet.hidden = !open || !(list.children.length || problem.textContent);
  list.hidden = !list.children.length;
  list.setAttribute("aria-busy", !isFresh());
  input.setAttribute("aria-expanded", !sheet.hidden && !list.hidden);
  if (!sheet.hidden && selected()) input.setAttribute("aria-activedescendant", selected().id);
  else input.removeAttribute("aria-activedescendant");
}

function say(message, refused = false) {
  problem.textContent = message;
  problem.classList.toggle("refused", refused);
}

function setOpen(now) {
  open = now;
  draw();
}

// One question at a time, and then one for whatever has been typed meanwhile.
async function ask() {
  const text = input.value;
  const asked = choice;
  const html = await fetchText(`${box.dataset.source}?${new URLSearchParams({ text, choice })}`);
  asking = null;
  if (text !== input.value || asked !== choice) return refresh();
  if (html === null) return; // offline, which the page already says
  const answer = parse(html);
  list.replaceChildren(...answer.querySelectorAll("li"));
  if (!problem.matches(".refused")) say(answer.querySelector("p").textContent);
  shownFor = text;
  lostArrow = false;
  draw();
}

function refresh() {
  if (input.value.trim()) asking ??= ask();
  return asking;
}

function changed() {
  shownFor = null;
  if (!input.value.trim()) {
    lasts = lostArrow = false;
    list.replaceChildren();
  }
  if (!lasts) choice = "";
  if (!input.value.trim() || problem.matches(".refused")) say("");
  setOpen(document.activeElement === input);
  refresh();
}

function put(line) {
  input.value = line.text;
  ({ choice, lasts } = line);
  changed();
}

function send() {
  const { text, choice: field } = sender.elements;
  const [line] = waiting;
  // Only the same line again is a retry, which keeps its one-time key.
  if (text.value !== line.text) text.dispatchEvent(new Event("input", { bubbles: true }));
  text.value = line.text;
  field.value = line.choice;
  sender.requestSubmit();
}

function pick(option) {
  choice = option.dataset.choice;
  lasts = "lasts" in option.dataset && option !== list.firstElementChild;
}

function enter(option) {
  if (option) pick(option);
  last = { text: input.value, choice, lasts };
  put({ text: "" });
  if (waiting.push(last) === 1) send();
}

function sendNext() {
  // Not from within htmx's handling of the answer, while it still counts the form as busy.
  setTimeout(() => {
    waiting.shift();
    if (waiting.length) send();
  });
}

function step(by) {
  const options = [...list.children];
  if (!isFresh() || !options.length) return;
  const at = options.indexOf(selected());
  const next = options.at(at < 0 ? Math.min(by, 0) : (at + by) % options.length);
  for (const option of options) option.setAttribute("aria-selected", option === next);
  pick(next);
  say("");
  setOpen(true);
  next.scrollIntoView({ block: "nearest" });
}

// An arrow that is pressed before the offers have come must still count, and before any Enter.
let arrows = null;
function arrow(by) {
  if (isFresh() && !arrows) return step(by);
  const mine = Promise.resolve(arrows).then(refresh).then(() => {
    lostArrow = !isFresh();
    step(by);
    if (arrows === mine) arrows = null;
  });
  arrows = mine;
}

box.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!input.value.trim()) return;
  const typed = input.value;
  if (arrows) return arrows.then(() => shownFor === typed && box.requestSubmit());
  if (selected() || !(isFresh() || lostArrow)) return enter(selected());
  say(lostArrow ? words.failed : problem.textContent, true);
  if (lostArrow) refresh();
  setOpen(true);
});

sender.addEventListener("done", sendNext);
sender.addEventListener("refused", (event) => {
  event.preventDefault();
  const [line] = waiting;
  if (input.value) {
    announce(event.detail.message, true, element("div", box.dataset.undone), element("blockquote", line.text));
  } else {
    put(line);
    say(event.detail.message, true);
    setOpen(true);
  }
  sendNext();
});

// Typing over the whole line starts another.
input.addEventListener("beforeinput", () => (lasts &&= input.selectionEnd - input.selectionStart < input.value.length));
input.addEventListener("input", changed);
input.addEventListener("focus", () => {
  setOpen(true);
  refresh();
});
input.addEventListener("blur", () => setOpen(false));
input.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Escape") {
    if (sheet.hidden) input.blur();
    setOpen(false);
  } else if (event.key === "ArrowUp" && !input.value) {
    if (last) put(last);
  } else if (event.key === "ArrowUp" || event.key === "ArrowDown") {
    if (open) arrow(event.key === "ArrowUp" ? -1 : 1);
    else setOpen(true);
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
});

// The box keeps the focus, or its offers would close under the finger.
sheet.addEventListener("mousedown", (event) => event.preventDefault());
list.addEventListener("click", ({ target }) => {
  const option = target.closest("[role=option]");
  if (option) enter(option);
});

changed(); // something may have been typed before this script came
