// Reads out each new `[data-speak]`, or the words of a `say` event. TVs run this on Chromium 68.

const speech = window.speechSynthesis;
const heard = new Map(); // by the nearest id, its texts
const all = (selector) => [...document.querySelectorAll(selector)];
let on = false;

function bestVoice() {
  const language = document.documentElement.lang.slice(0, 2);
  const rank = (voice) => 4 * voice.lang.startsWith(language) + 2 * voice.localService + voice.default;
  return [...speech.getVoices()].sort((a, b) => rank(b) - rank(a))[0];
}

function say(texts) {
  const voice = on && texts.length && bestVoice();
  if (!voice) return;
  speech.cancel();
  for (const text of texts) {
    speech.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  }
}

function unheard() {
  const before = new Map(heard);
  const texts = [];
  for (const one of all("[data-speak]")) {
    const text = (one.dataset.speak || one.innerText).replace(/\s+/g, " ").trim();
    if (!text || !one.getClientRects().length || one.closest("details:not([open])")) continue;
    const { id } = one.closest("[id]") || one;
    const old = before.get(id);
    heard.set(id, heard.get(id) === old ? [text] : [...heard.get(id), text]);
    if (!old || !old.includes(text)) texts.push(text);
  }
  return texts;
}

function draw() {
  for (const button of all("button.speech")) {
    const mark = button.querySelector("[data-on]");
    mark.setAttribute("d", mark.dataset[on ? "on" : "off"]);
    button.setAttribute("aria-pressed", on);
    button.hidden = !speech.getVoices().length;
  }
}

function remember(value) {
  try {
    if (value) localStorage.setItem("speech", value);
    return localStorage.getItem("speech");
  } catch {
    return value; // storage is switched off
  }
}

if (speech) {
  on = remember() === "on";
  if (on) unheard();
  draw();
  speech.onvoiceschanged = draw;
  addEventListener("pagehide", () => speech.cancel());
  document.addEventListener("say", (event) => say(event.detail ? [event.detail] : unheard()));
  document.addEventListener("updated", () => {
    draw();
    if (on) say(unheard());
  });
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button.speech");
    if (!button) return;
    on = remember(on ? "off" : "on") === "on";
    draw();
    heard.clear();
    const texts = unheard();
    // With nothing to read it says its own name, since iOS stays mute until a tap has spoken.
    if (on) say(texts.length ? texts : [button.textContent]);
    else speech.cancel();
  });
}
