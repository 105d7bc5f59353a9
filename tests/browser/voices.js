// Stands in for the browser's speech, and keeps what it was asked to do in `spoken`.
window.spoken = [];
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  configurable: true,
  value: {
    voices: [
      { name: "German", lang: "de-DE", localService: true, default: true },
      { name: "Online", lang: "en-US", localService: false, default: false },
      { name: "Local", lang: "en-GB", localService: true, default: false },
    ],
    getVoices() {
      return this.voices;
    },
    cancel: () => spoken.push("(hush)"),
    speak({ text, voice }) {
      spoken.push(text);
      this.used = voice.name;
    },
  },
});
