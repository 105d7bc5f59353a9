// Keeping the page in step with its stream. The server replays from our cursor, so nothing is
// missed or doubled however often the connection drops.

import htmx from "../vendor/htmx-4.0.1.js";
import { activity } from "./requests.js";

const SILENCE = 25000; // the server speaks every ten seconds
const LONGEST_WAIT = 2000;
const lines = document.getElementById("lines");
const earlier = document.getElementById("earlier");
let keep = Number(lines?.dataset.keep ?? 200);

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

function addLines(html) {
  for (const line of [...parse(html).children]) {
    line.classList.add("fresh");
    lines.append(line);
    htmx.process(line);
  }
  while (lines.children.length > keep) {
    lines.firstElementChild.remove();
    if (earlier) earlier.hidden = false;
  }
}

document.addEventListener("htmx:config:request", ({ target, detail: { ctx } }) => {
  if (target !== earlier) return;
  keep = Infinity; // they are reading back, so nothing may vanish under them
  ctx.request.body.set("before", lines.firstElementChild.id.replace("entry-", ""));
});

// Forms with unsaved typing are passed over by a redraw, and catch up once they are settled.
const passedOver = new Map();

async function redraw(html) {
  const target = document.getElementById(html.match(/\bid="([^"]+)"/)[1]);
  if (!target) return;
  if (target.querySelector("[data-unsaved]")) passedOver.set(target, html);
  else passedOver.delete(target);
  await htmx.swap({ text: html.trim(), target, sourceElement: target, swap: "outerMorph" });
  target.dispatchEvent(new Event("redrawn", { bubbles: true }));
}

// Not at once: the update that a save causes is usually just behind its reply.
document.addEventListener("settled", () => setTimeout(() => [...passedOver.values()].forEach(redraw), 500));

function reload() {
  if (activity.sending) setTimeout(reload, 50);
  else if (!activity.leaving) location.reload();
}

export function watch(status) {
  if (!status) return;
  let cursor = status.dataset.cursor;
  let source, timer, wait;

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

  async function failed() {
    // An EventSource hides the status, but gives up by itself only if the server answered.
    const answered = source.readyState === EventSource.CLOSED;
    lost();
    const reply = answered && (await fetch(source.url, { method: "HEAD" }).catch(() => null));
    if ([403, 404].includes(reply?.status)) startAfresh();
  }

  function receive(event) {
    const news = JSON.parse(event.data);
    if (news.page !== status.dataset.page) return startAfresh();
    heard();
    cursor = event.lastEventId;
    addLines(news.lines);
    news.panels.forEach(redraw);
  }

  function connect() {
    close();
    // Browsers allow six connections to a host, so a tab out of sight gives its own up.
    if (document.hidden) return;
    source = new EventSource(`${location.pathname}?stream=${cursor}`);
    source.addEventListener("message", receive);
    source.addEventListener("ping", heard);
    source.addEventListener("closed", startAfresh);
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
