// What a TV needs: the whole screen, the sound of dice if it is wanted, and to stay awake.

const controls = document.getElementById("controls");
const [whole, sound] = ["full-screen", "sound"].map((id) => document.getElementById(id));
let audio, fading;

function showControls() {
  controls.classList.add("shown");
  clearTimeout(fading);
  fading = setTimeout(() => controls.classList.remove("shown"), 6000);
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
  if (on) (audio ??= new AudioContext()).resume();
}

const soundIsOn = () => sound.getAttribute("aria-pressed") === "true";

// Only over HTTPS or on the server's own machine. A browser lets go of it when the tab is hidden.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => null);

whole.hidden = !document.fullscreenEnabled;
whole.addEventListener(
  "click",
  () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
);
document.addEventListener(
  "fullscreenchange",
  () => whole.setAttribute("aria-pressed", Boolean(document.fullscreenElement)),
);
sound.addEventListener("click", () => {
  setSound(!soundIsOn());
  if (soundIsOn()) rattle(2);
});
new MutationObserver((changes) => {
  if (!soundIsOn() || audio.state !== "running") return;
  const fresh = changes.flatMap((change) => [...change.addedNodes]).filter((line) => line.matches?.(".fresh"));
  const dice = fresh.at(-1)?.querySelectorAll(".die").length;
  if (dice) rattle(dice);
}).observe(document.getElementById("lines"), { childList: true });

for (const name of ["pointermove", "pointerdown", "keydown"]) addEventListener(name, showControls);
// After a reload, a browser stays silent until it is touched.
for (const name of ["click", "keydown"]) addEventListener(name, () => soundIsOn() && audio.resume());
document.addEventListener("visibilitychange", stayAwake);
if (localStorage.getItem("dice-sounds")) setSound(true);
showControls();
stayAwake();
