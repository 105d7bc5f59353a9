// Tapping the GM's map: a room is entered, and a corridor or secret door is revealed or hidden.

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

new MutationObserver(armCorridors).observe(document.getElementById("chart"), { childList: true, subtree: true });
armCorridors();

document.addEventListener("change", ({ target }) => {
  if (target.id === "revealing") armCorridors();
  const here = target.id === "close-up" && target.checked && document.querySelector("#map .m-here");
  if (here) here.scrollIntoView({ block: "center", inline: "center" });
});
