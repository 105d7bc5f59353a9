// Keeping the page in step with its stream. The server replays from our cursor, so nothing is
// missed or doubled however often the connection drops.

import htmx from "../../vendor/htmx-4.0.1.js";
import { addLines, parse, reword } from "./log.js";
import { announce, element, words } from "../notices.js";
import { holdPlace } from "./log_scroll.js";
import { activity, isSending } from "../requests.js";

const SILENCE = 25000; // the server speaks every ten seconds
const LONGEST_WAIT = 2000;

// Forms with unsaved typing are passed over by a redraw, and catch up once they are settled.
const passedOver = new Map();

function rescueTyping(target, html) {
  const doomed = [...target.querySelectorAll("form[data-unsaved]")].filter((form) => {
    // What is inside such a slot belongs to a panel of its own, and goes only with the slot.
    const slot = form.closest("[hx-morph-skip-children]");
    return !parse(html).getElementById(target.contains(slot) ? slot.id : form.id);
  });
  // What is on its way is most likely the very thing that has removed its form.
  const unsent = doomed.filter((form) => !isSending(form) || form.matches("[data-edit], [data-precious]"));
  const fields = unsent.flatMap((form) => [...form.querySelectorAll("textarea, input:not([type])")]);
  const typed = fields.map((input) => input.value).filter(Boolean);
  doomed.forEach((form) => delete form.dataset.unsaved);
  if (typed.length) announce(words.removed, true, element("blockquote", typed.join("\n")));
}

export async function redraw(html) {
  const target = document.getElementById(html.match(/\bid="([^"]+)"/)[1]);
  if (!target) return;
  rescueTyping(target, html);
  if (target.querySelector("[data-unsaved]")) passedOver.set(target, html);
  else passedOver.delete(target);
  // A panel that is waiting to catch up must not bring back this row as it was.
  for (const [outer, held] of passedOver) {
    if (outer === target || !outer.contains(target)) continue;
    const copy = parse(held);
    copy.getElementById(target.id)?.replaceWith(parse(html));
    passedOver.set(outer, copy.firstElementChild.outerHTML);
  }
  await htmx.swap({ text: html.trim(), target, sourceElement: target, swap: "outerMorph" });
  target.dispatchEvent(new Event("redrawn", { bubbles: true }));
}

// Not at once: the update that a save causes is usually just behind its reply.
document.addEventListener("settled", () => setTimeout(() => [...passedOver.values()].forEach(redraw), 500));

document.addEventListener("done", ({ detail }) => detail.panel && redraw(detail.panel));

function reload() {
  if (activity.sending) setTimeout(reload, 50);
  else if (!activity.leaving) location.reload();
}

export function watch(status) {
  if (!status) return;
  let cursor = status.dataset.cursor;
  let source, timer, wait;
  let drawing = Promise.resolve();

  function show(state) {
    if (status.className === state) return;
    status.className = state;
    status.textContent = status.dataset[state];
  }

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  function heard() {
    show("live");
    wait = 0;
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE);
  }

  function lost() {
    close();
    show("offline");
    wait = Math.min((wait || 125) * 2, LONGEST_WAIT);
    timer = setTimeout(connect, wait);
  }

  function startAfresh() {
    close();
    show("offline");
    reload();
  }

  // Connecting again at once would only push out another of this seat's screens.
  function standBy() {
    close();
    show("crowded");
    addEventListener("pointerdown", connect, { once: true });
  }

  async function failed() {
    // An EventSource hides the status, but gives up by itself only if the server answered.
    const answered = source.readyState === EventSource.CLOSED;
    lost();
    const reply = answered && (await fetch(source.url, { method: "HEAD" }).catch(() => null));
    if ([403, 404, 429].includes(reply?.status)) startAfresh();
  }

  function receive(event) {
    const news = JSON.parse(event.data);
    if (news.page && news.page !== status.dataset.page) return startAfresh();
    heard();
    cursor = event.lastEventId;
    addLines(news.lines);
    // In turn, so that `updated` finds all of one update drawn and none of the next.
    drawing = drawing.then(async () => {
      const keepPlace = holdPlace(); // on a phone the panels are above the log
      await Promise.allSettled(news.panels.map(redraw));
      keepPlace();
      document.dispatchEvent(new Event("updated"));
      reword(); // the edition comes in a panel
    });
  }

  function connect() {
    close();
    // Browsers allow six connections to a host, so a tab out of sight gives its own up.
    if (document.hidden) return;
    source = new EventSource(`${location.pathname}?stream=${cursor}&drawn=${status.dataset.drawn}`);
    source.addEventListener("message", receive);
    source.addEventListener("ping", heard);
    source.addEventListener("ping", reword);
    source.addEventListener("closed", startAfresh);
    source.addEventListener("crowded", standBy);
    source.addEventListener("error", failed);
    timer = setTimeout(lost, SILENCE / 3);
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("offline", lost);
  addEventListener("pagehide", close);
  addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}
