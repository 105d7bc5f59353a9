// Tapping the GM's map: a room is entered, and a corridor or secret door is revealed or hidden.

import "./fog.js";
import "./pointing.js";

function tap(spot) {
  const { room, at } = spot.dataset;
  if (room) return document.querySelector(`#room-${room} button`).click();
  const form = document.getElementById("tap");
  form.elements.at.value = at;
  form.requestSubmit();
}

document.addEventListener("click", (event) => {
  if (event.target.matches(".m-spot") && event.detail < 2) tap(event.target);
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".m-spot") || ![" ", "Enter"].includes(event.key)) return;
  event.preventDefault();
  tap(event.target);
});

// In one column, a long list of scenes has pushed the card out of sight.
document.addEventListener("redrawn", ({ target }) => {
  if (target.id === "place" && document.activeElement.closest("#key.stack")) {
    target.scrollIntoView({ block: "nearest" });
  }
});

// Corridors come into sight with their rooms, so they are buttons only while revealing by hand.
function armCorridors() {
  const armed = document.getElementById("revealing")?.checked;
  for (const spot of document.querySelectorAll("#map .m-corridor")) {
    for (const [name, value] of [["role", "button"], ["tabindex", 0]]) {
      if (armed) spot.setAttribute(name, value);
      else spot.removeAttribute(name);
    }
    spot.setAttribute("aria-hidden", !armed);
  }
}

// The map itself takes the arrow keys while it is being brushed or pointed at.
function armMap() {
  const map = document.getElementById("map");
  const mode = document.querySelector("#pointing:checked, #brushing:checked");
  for (const [name, value] of [["role", "application"], ["tabindex", 0], ["aria-label", mode?.dataset.keys]]) {
    if (mode) map?.setAttribute(name, value);
    else map?.removeAttribute(name);
  }
}

document.addEventListener("mapped", armCorridors);
document.addEventListener("updated", armMap);
armCorridors();

document.addEventListener("change", ({ target }) => {
  if (target.id === "revealing") armCorridors();
  armMap();
  if (target.matches("#pointing:checked:focus-visible")) document.getElementById("map").focus();
  const here = target.id === "close-up" && target.checked && document.querySelector("#map .m-here");
  if (here) here.scrollIntoView({ block: "center", inline: "center" });
});
