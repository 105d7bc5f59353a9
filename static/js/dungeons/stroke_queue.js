// Sending strokes one after another, each kept until the server has answered.

import { announce } from "../notices.js";

// A stroke has `fields()` for the form. `settled` hears of each that is answered, with the reply if it was taken.
export function strokeQueue(form, settled) {
  const unsent = [];

  function sendNext() {
    form.toggleAttribute("data-unsaved", unsent.length > 0);
    if (!unsent.length) return;
    for (const [name, value] of Object.entries(unsent[0].fields())) form.elements[name].value = value;
    form.requestSubmit();
  }

  form.addEventListener("done", ({ detail }) => {
    unsent.shift();
    form.dataset.unsaved = ""; // until `sendNext` finds nothing more
    settled(detail);
    setTimeout(sendNext);
  });

  form.addEventListener("refused", (event) => {
    event.preventDefault();
    const { failed, message } = event.detail;
    announce(failed ? form.dataset.waiting : message, true);
    if (!failed) unsent.shift();
    settled(null);
    setTimeout(sendNext, failed ? 2000 : 0); // a retry keeps its key, so it is drawn once
  });

  return {
    unsent,
    send(stroke) {
      unsent.push(stroke);
      if (!form.hasAttribute("data-unsaved")) sendNext();
    },
  };
}
