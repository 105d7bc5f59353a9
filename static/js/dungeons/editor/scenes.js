// An adventure with no map is edited as a list of scenes, until the GM asks for the grid.

import "../../picture_forms.js";
import * as board from "./board.js";

const byId = (id) => document.getElementById(id);
let drawing = !byId("key").children.length; // it was begun as a blank grid

function layOut() {
  const scenes = "scenes" in byId("history").dataset && !drawing;
  if (scenes === document.body.classList.contains("scenes")) return;
  document.body.classList.toggle("scenes", scenes);
  if (!scenes) board.fitAll();
}

document.addEventListener("redrawn", ({ target }) => target.id === "history" && layOut());
document.addEventListener("click", ({ target }) => {
  if (target.id !== "draw-map") return;
  drawing = true;
  layOut();
  byId("canvas").focus();
});
byId("add-scene").addEventListener("done", ({ detail }) => board.select(String(detail.room)));

// Moving an element in the page takes the focus from it.
let moving;
document.addEventListener("click", ({ target }) => (moving = target.closest(".move button")));
document.addEventListener("updated", () => document.activeElement === document.body && moving?.focus());
