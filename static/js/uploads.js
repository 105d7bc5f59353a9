// Sending a form's data with a progress bar, which htmx's `fetch` cannot feed.

import { words } from "./notices.js";
import { csrfToken } from "./requests.js";

// A refusal like the server's, if the chosen file is over its input's limit.
export const tooBig = ({ files: [file], dataset }) => (file?.size > dataset.most ? { message: dataset.tooBig } : null);

// The answer is JSON, or lines of it: `{ done }` for the server's own progress, then the reply.
// A refusal or a failure gives `{ message }`.
export function upload(url, body, bar) {
  const request = new XMLHttpRequest();
  const latest = () => {
    const lines = request.responseText.split("\n").filter((line) => line.endsWith("}"));
    try {
      return JSON.parse(lines.at(-1));
    } catch {
      return null;
    }
  };
  const show = (part) => (part === undefined ? bar.removeAttribute("value") : (bar.value = part));
  // A quick answer needs no bar.
  const slow = setTimeout(() => (bar.hidden = false), 200);
  request.upload.onprogress = ({ loaded, total }) => show(loaded < total ? loaded / total : undefined);
  request.onprogress = () => show(latest()?.done);
  request.open("POST", url);
  request.setRequestHeader("HX-Request", "true");
  request.setRequestHeader("X-CSRFToken", csrfToken());
  request.send(body);
  return new Promise((resolve) => {
    request.onloadend = () => {
      clearTimeout(slow);
      bar.hidden = true;
      const answer = latest();
      const whole = answer && !("done" in answer); // a reply with nothing to say is `{}`
      resolve(whole ? answer : { message: request.status ? words.fault : words.failed });
    };
  });
}
