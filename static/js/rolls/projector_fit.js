// Nobody can scroll a projector, so each part shrinks until all of it shows.

const [stage, place, party] = ["stage", "place", "party"].map((id) => document.getElementById(id));
const PARTYS_SHARE = 0.26; // of the screen's height
let due = false;

// Leaves `resize` at nearly the largest size that fits, or else at the least.
function shrink(least, resize, fits) {
  let [low, high] = [least, 1];
  resize(high);
  if (fits()) return;
  for (let tries = 0; tries < 5; tries++) {
    const middle = (low + high) / 2;
    resize(middle);
    if (fits()) low = middle;
    else high = middle;
  }
  resize(low);
}

const scale = (part) => (size) => part.style.setProperty("--fit", size);

function scaleStage(size) {
  scale(stage)(size);
  // Words keep most of their size until the dice are as small as them.
  stage.style.setProperty("--words", Math.min(0.55 + size * 0.45, size * 3.2));
}

// The party first, since the others have the height that it leaves.
function fit() {
  due = false;
  shrink(0.6, scale(party), () => party.offsetHeight <= innerHeight * PARTYS_SHARE);
  shrink(0.5, scale(place), () => place.scrollHeight <= place.clientHeight + 1);
  shrink(0.1, scaleStage, () => stage.firstElementChild.offsetHeight <= stage.clientHeight);
}

// Just before the next paint, so that measuring never holds up an update.
function fitSoon() {
  if (!due) requestAnimationFrame(fit);
  due = true;
}

addEventListener("resize", fitSoon);
document.addEventListener("redrawn", fitSoon);
document.fonts.addEventListener("loadingdone", fitSoon);
fitSoon();
