// The GM's play screen.

import "../dungeons/play.js";
import "./gm_shortcuts.js";

// A second tap on a card of like foes spreads them out, and the next tap anywhere gathers them.
let wasChosen;
document.addEventListener("pointerdown", ({ target }) => (wasChosen = target.checked));
document.addEventListener("click", ({ target, detail }) => {
  const group = detail && target.matches(".like input") ? target.closest(".like") : null;
  const spreads = group && wasChosen && !("spread" in group.dataset);
  for (const other of document.querySelectorAll("[data-spread]")) delete other.dataset.spread;
  if (spreads) group.dataset.spread = "";
});
