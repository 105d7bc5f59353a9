// Making a hero without reading: pick pictures, then drop dice on them.

import { dragDice } from "./drag_dice.js";
import { PictureDice } from "./picture_dice.js";

const byId = (id) => document.getElementById(id);
const form = byId("picture-builder");
const tiles = new Map([...byId("pictures").children].map((tile) => [tile.value, tile]));
const places = new Map(); // picture → its card on the felt
const dice = new PictureDice();
const nameField = form.elements.name;
const names = nameField.dataset.names.split("|");
let offered = Math.floor(Math.random() * names.length);

const copyOf = (template) => byId(template).content.firstElementChild.cloneNode(true);
const clicheOf = (picture) => (dice.isCareer(picture) ? form.dataset.career : tiles.get(picture).textContent);
// With no words it reads the step's heading, the first time that it is shown.
const say = (detail) => document.dispatchEvent(new CustomEvent("say", { detail }));

function words(sentence, picture) {
  const values = { cliche: picture && clicheOf(picture), dice: dice.on.get(picture) ?? 0, left: dice.left };
  return form.dataset[sentence].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function drawDice(holder, filled, sockets) {
  while (holder.children.length < sockets) holder.append(copyOf("a-die"));
  while (holder.children.length > sockets) holder.lastChild.remove();
  [...holder.children].forEach((die, place) => die.classList.toggle("lost", place >= filled));
}

function newPlace(picture) {
  const place = copyOf("a-place");
  place.querySelector("img").src = tiles.get(picture).querySelector("img").src;
  place.querySelector(".drop").addEventListener("click", () => drop(picture));
  place.querySelector(".take").addEventListener("click", () => take(picture));
  byId("placed").lastElementChild.before(place);
  places.set(picture, place);
  return place;
}

// Cards are changed where they stand, so that the one in use keeps the focus.
function drawFelt() {
  for (const [picture, place] of places) {
    if (!dice.on.has(picture) && places.delete(picture)) place.remove();
  }
  for (const [picture, count] of dice.on) {
    const place = places.get(picture) ?? newPlace(picture);
    place.querySelector("b").textContent = clicheOf(picture);
    place.querySelector(".drop").setAttribute("aria-label", words("add", picture));
    place.querySelector(".take").setAttribute("aria-label", words("take", picture));
    drawDice(place.querySelector(".sockets"), count, dice.sockets(picture));
  }
  drawDice(byId("spare"), dice.left, dice.budget);
  byId("spare").setAttribute("aria-label", words("left"));
  byId("spare").hidden = !dice.budget;
  const done = !dice.left || (dice.on.size === dice.room && ![...places.keys()].some((one) => dice.takesMore(one)));
  byId("create").classList.toggle("ready", done);
}

function drawChoice() {
  for (const [picture, tile] of tiles) tile.setAttribute("aria-pressed", dice.on.has(picture));
  const chosen = [...dice.on.keys()].map((picture) => tiles.get(picture).querySelector("img").cloneNode());
  while (chosen.length < dice.wanted) chosen.push(document.createElement("i"));
  byId("chosen").replaceChildren(...chosen);
  byId("next").disabled = !dice.on.size;
}

function draw() {
  drawChoice();
  drawFelt();
  const field = (value) => Object.assign(document.createElement("input"), { type: "hidden", name: "dice", value });
  const each = [...dice.on].flatMap(([picture, count]) => Array(count).fill(picture));
  byId("dropped").replaceChildren(...each.map(field));
}

function changed(picture, spoken) {
  draw();
  byId("told").value = words("dice", picture);
  // So that sending it again is a new action, with a new key.
  byId("told").dispatchEvent(new Event("input", { bubbles: true }));
  say(spoken);
}

function showStep(step) {
  for (const part of form.querySelectorAll("[data-step-of]")) part.hidden = part.dataset.stepOf !== step;
  byId(`${step}-title`).focus();
  say();
}

function sayDice(picture) {
  changed(picture, `${clicheOf(picture)}, ${dice.on.get(picture) ?? 0}`);
}

function drop(picture) {
  places.get(picture).classList.toggle("full", !dice.add(picture));
  sayDice(picture);
}

function take(picture) {
  dice.remove(picture);
  sayDice(picture);
  if (!dice.on.size) showStep("choosing");
  else if (!dice.on.has(picture)) byId("more-pictures").focus();
}

function offerName() {
  offered = (offered + 1) % names.length;
  nameField.value = names[offered];
}

function readLimits() {
  dice.limit(byId("limits").dataset);
  draw();
}

for (const [picture, tile] of tiles) {
  tile.addEventListener("click", () => {
    dice.toggle(picture);
    byId("caption").textContent = dice.on.has(picture) ? tile.textContent : "";
    changed(picture, tile.textContent);
  });
}
byId("next").addEventListener("click", () => showStep("sharing"));
byId("more-pictures").addEventListener("click", () => showStep("choosing"));
byId("rename").addEventListener("click", () => {
  offerName();
  say(byId("told").value = nameField.value);
});
form.addEventListener("animationend", ({ target }) => target.classList.remove("full"));
// The GM may change the rules meanwhile.
document.addEventListener("redrawn", ({ target }) => target.id === "limits" && readLimits());
dragDice(byId("spare"), "#placed .drop");
offerName();
readLimits();
