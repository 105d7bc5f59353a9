// Tapping the GM's map: a room is entered, and a corridor or secret door is revealed or hidden.

import "../rolls/gm_shortcuts.js";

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

document.addEventListener("change", ({ target }) => {
  const here = target.id === "close-up" && target.checked && document.querySelector("#map .m-here");
  if (here) here.scrollIntoView({ block: "center", inline: "center" });
});
