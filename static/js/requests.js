// Sending forms: one-time keys, replies and refusals. Forms hear back by `done` and `refused`.

import { announce, clearComplaint, complain, element, words } from "./notices.js";

// A reply takes less time than a double tap, so taps count as one until they pause for this long.
const PAUSE = 600;
const TYPED = "textarea, input:not([type=radio], [type=checkbox], [type=hidden], [type=file])";

const attempts = new WeakMap(); // form → its latest { key, button, sending, failed, tapped }
export const activity = { sending: 0, leaving: false };
export const isSending = (form) => Boolean(attempts.get(form)?.sending);

export const csrfToken = () => document.cookie.match(/(?:^|; )highdie_csrf=([^;]*)/)?.[1] ?? "";

export { fetchText } from "./connection.js";

function newKey() {
  // `crypto.randomUUID` is missing on plain HTTP.
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // Where every tap is meant, such as the editor's Undo, the form says so.
  if (button?.type !== "submit" || !button.form || "repeats" in button.form.dataset) return;
  const attempt = attempts.get(button.form);
  const same = attempt?.button === button.value;
  const hammering = same && (attempt.sending || (!attempt.failed && event.timeStamp - attempt.tapped < PAUSE));
  // A second tap may land on whatever the first one's result has put under the finger.
  const strayed = event.detail > 1 && !same && !button.form.hasAttribute("data-unsaved");
  if (hammering) attempt.tapped = event.timeStamp;
  if (hammering || strayed) event.preventDefault();
}, true);

// Whatever is sent after a change is a new action.
document.addEventListener("input", ({ target }) => {
  if (!target.form) return;
  attempts.delete(target.form);
  if (target.matches(TYPED)) target.form.dataset.unsaved = "";
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { form, submitter, body, headers, method } = ctx.request;
  if (method !== "POST") return;
  const button = submitter?.value ?? "";
  const last = attempts.get(form);
  // Without an answer there is no knowing whether it was done, so a retry keeps its key.
  const retry = last?.button === button && (last.failed || (last.sending && !("repeats" in form.dataset)));
  ctx.attempt = { key: retry ? last.key : newKey(), button, retry: retry && last.failed };
  body.set("once", ctx.attempt.key);
  body.delete("csrfmiddlewaretoken"); // the cookie's is fresher: signing in changes it
  headers["X-CSRFToken"] = csrfToken();
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (!ctx.attempt) return;
  attempts.set(ctx.request.form, Object.assign(ctx.attempt, { sending: true, tapped: performance.now() }));
  activity.sending += 1;
});

// htmx follows a redirect straight after this, and `beforeunload` must know by then.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.hx.redirect) activity.leaving = true;
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const { attempt, request, response } = ctx;
  const answer = parse(ctx.text);
  const trouble = answer?.message ?? (response ? words.fault : words.failed);
  if (!attempt?.sending) {
    if (request.method === "GET" && !(response?.status < 400)) announce(trouble, true);
    return;
  }
  activity.sending -= 1;
  attempt.sending = Boolean(ctx.hx?.redirect); // the form stays busy until the next page comes
  attempt.failed = !answer || response.status >= 500;
  const detail = { ...answer, message: trouble, sent: request.body, failed: attempt.failed };
  if (answer && response.status < 400) return succeed(request.form, attempt, detail);
  const offers = answer?.offer ? [element("button", answer.offer, () => insist(request.form))] : [];
  if (tell(request.form, "refused", detail)) complain(request.form, trouble, ...offers);
});

function insist(form) {
  const anyway = Object.assign(document.createElement("input"), { type: "hidden", name: "anyway", value: "on" });
  form.append(anyway);
  form.requestSubmit();
  anyway.remove();
}

// A form that a redraw is taking away has lost htmx's listener, and must not go as a plain one.
document.addEventListener("submit", (event) => event.target.hasAttribute("hx-post") && event.preventDefault());

addEventListener("beforeunload", (event) => {
  const precious = document.querySelector(":is([data-edit], [data-precious])[data-unsaved]");
  if (precious && !activity.leaving) event.preventDefault();
});

function parse(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function tell(form, name, detail) {
  return form.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, cancelable: true }));
}

function succeed(form, attempt, reply) {
  clearComplaint(form);
  const fields = [...form.elements].filter((input) => input.name && input.matches(TYPED));
  const clears = "clears" in form.dataset;
  if (fields.every((input) => input.value === reply.sent.get(input.name))) {
    delete form.dataset.unsaved;
    if (clears) form.reset();
  } else if (clears) {
    // They typed on while it was on its way: only what was sent goes.
    for (const input of fields) {
      const sent = reply.sent.get(input.name);
      if (input.value.startsWith(sent)) input.value = input.value.slice(sent.length);
    }
  }
  tell(form, "done", reply);
  if (reply.notice) announce(reply.notice);
  else if (reply.repeat && attempt.retry) announce(words.repeat);
  if (!reply.goto) document.dispatchEvent(new Event("settled"));
}

// Coming back to a page that was left mid-action, its forms must work again.
addEventListener("pageshow", (event) => event.persisted && activity.leaving && location.reload());
