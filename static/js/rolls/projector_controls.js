// What a TV needs: the whole screen, the sound of dice or stillness if they are wanted, and to stay awake.

const { classList } = document.body;
const [whole, sound, still] = ["full-screen", "sound", "still"].map((id) => document.getElementById(id));
let audio, fading;

function showControls() {
  classList.add("touched");
  clearTimeout(fading);
  fading = setTimeout(() => classList.remove("touched"), 6000);
}

// A die is a few bursts of filtered noise, each sooner and softer than the last.
function rattle(dice) {
  const noise = audio.createBuffer(1, audio.sampleRate * 0.04, audio.sampleRate);
  noise.getChannelData(0).forEach((_, at, all) => (all[at] = (Math.random() * 2 - 1) * (1 - at / all.length) ** 4));
  for (let die = 0; die < Math.min(dice, 6); die++) {
    let moment = audio.currentTime + Math.random() * 0.08;
    for (let force = 1; force > 0.2; force *= 0.6) {
      const knock = new AudioBufferSourceNode(audio, { buffer: noise });
      const wood = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1400 + Math.random() * 1800, Q: 3 });
      knock.connect(wood).connect(new GainNode(audio, { gain: force })).connect(audio.destination);
      knock.start(moment);
      moment += force * (0.09 + Math.random() * 0.05);
    }
  }
}

function setSound(on) {
  sound.setAttribute("aria-pressed", on);
  localStorage.setItem("dice-sounds", on ? "on" : "");
  if (on) (audio = audio || new AudioContext()).resume();
}

// A set older than Chromium 74 cannot tell a page that motion is unwanted.
function setStill(on) {
  still.setAttribute("aria-pressed", on);
  localStorage.setItem("keep-still", on ? "on" : "");
  classList.toggle("still", on);
}

const soundIsOn = () => sound.getAttribute("aria-pressed") === "true";

// Only over HTTPS or on the server's own machine. A browser lets go of it when the tab is hidden.
const stayAwake = () =>
  document.hidden || (navigator.wakeLock && navigator.wakeLock.request("screen").catch(() => null));

// Before Chromium 71 these have only their prefixed names.
const page = document.documentElement;
const fillsScreen = () => Boolean(document.fullscreenElement || document.webkitFullscreenElement);
whole.hidden = !(document.fullscreenEnabled || document.webkitFullscreenEnabled);
whole.addEventListener("click", () => {
  if (fillsScreen()) (document.exitFullscreen || document.webkitExitFullscreen).call(document);
  else (page.requestFullscreen || page.webkitRequestFullscreen).call(page);
});
for (const name of ["fullscreenchange", "webkitfullscreenchange"]) {
  document.addEventListener(name, () => whole.setAttribute("aria-pressed", fillsScreen()));
}
still.addEventListener("click", () => setStill(!classList.contains("still")));
sound.addEventListener("click", () => {
  setSound(!soundIsOn());
  if (soundIsOn()) rattle(2);
});
let heard = 0;
document.addEventListener("updated", () => {
  const newest = [...document.querySelectorAll("#lines > .fresh.roll")].pop();
  const number = newest ? Number(newest.id.replace("entry-", "")) : 0;
  if (number <= heard) return;
  heard = number;
  if (soundIsOn() && audio.state === "running") rattle(newest.querySelectorAll(".die").length);
});

for (const name of ["pointermove", "pointerdown", "keydown"]) addEventListener(name, showControls);
// After a reload, a browser stays silent until it is touched.
for (const name of ["click", "keydown"]) addEventListener(name, () => soundIsOn() && audio.resume());
document.addEventListener("visibilitychange", stayAwake);
if (localStorage.getItem("dice-sounds")) setSound(true);
if (localStorage.getItem("keep-still")) setStill(true);
showControls();
stayAwake();
