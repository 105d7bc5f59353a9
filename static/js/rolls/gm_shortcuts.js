// The GM's keys. They take Alt, so that a stray letter or dictated word cannot roll or undo.

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const press = (selector) => document.querySelector(selector)?.click();
const list = document.getElementById("shortcuts");

function choose(radio) {
  if (!radio) return;
  const folded = radio.closest("details");
  if (folded) folded.open = true;
  radio.click();
  radio.focus();
}

// First the Cliché that their card shows, and then each of the others in turn.
function chooseHero(place) {
  const card = all("#hand .hero")[place];
  if (!card) return;
  const radios = all("[name=cliche]", card);
  const now = radios.findIndex((radio) => radio.checked);
  choose(now < 0 ? card.querySelector(".usual input") : radios[(now + 1) % radios.length]);
}

const ACTIONS = {
  a: () => document.querySelector("#box [name=text]").focus(),
  r: () => press("#roll"),
  k: () => press("#ask"),
  p: () => press("#ask-all"),
  o: () => press("#calls .main"),
  n: () => press("#next-round:not([hidden]) button"),
  u: () => all("#lines > li:not(.is-undo) > form button").at(-1)?.click(),
  arrowup: (theirs) => press(theirs ? "#their-one-more" : "#one-more"),
  arrowdown: (theirs) => press(theirs ? "#their-fewer" : "#fewer"),
};

function actionFor({ key, code, shiftKey }, typing) {
  // On a Mac these keys type accents and signs, which a field must still get.
  if (typing && key.length === 1 && !/[a-z\d]/i.test(key) || typing && /^(Dead|Arrow)/.test(key)) return null;
  const place = code.match(/^Digit([1-9])$/)?.[1] - 1;
  if (place >= 0) return () => (shiftKey ? choose(all("#targets [name=against]:enabled")[place]) : chooseHero(place));
  return ACTIONS[(/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase()];
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.repeat || document.querySelector("dialog[open]")) return;
  const typing = event.target.matches("textarea, input:not([type=radio], [type=checkbox])");
  const action = event.altKey ? actionFor(event, typing) : event.key === "?" && !typing && (() => list.showModal());
  if (!action) return;
  event.preventDefault();
  action(event.shiftKey);
});

document.getElementById("show-shortcuts").addEventListener("click", ({ target }) => {
  target.closest(".menu").open = false;
  list.showModal();
});
