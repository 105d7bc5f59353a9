// Nobody can scroll a projector, so the stage shrinks until all of it shows.

import "./handouts.js";
import "./projector_controls.js";

const stage = document.getElementById("stage");

function fit() {
  for (let scale = 1; scale > 0.3; scale -= 0.05) {
    stage.style.setProperty("--fit", scale);
    if (stage.firstElementChild.offsetHeight <= stage.clientHeight) break;
  }
}

new ResizeObserver(fit).observe(stage);
stage.addEventListener("redrawn", fit);
document.fonts.ready.then(fit);
