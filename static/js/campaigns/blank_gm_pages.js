// A GM's page empties itself once the GM has left this browser, by signing out or handing it over.
// The server marks that by changing a cookie, which a tab can read at once and with no network.

const drawnWith = document.querySelector("meta[name=curtain]")?.content;
const tabs = new BroadcastChannel("curtain");
let shut = false;

const cookie = () => [...document.cookie.matchAll(/(?:^|; )highdie_curtain=([^;]*)/g)].at(-1)?.[1] ?? "";
const gmHasLeft = () => drawnWith !== undefined && drawnWith !== cookie();

function empty() {
  document.body.replaceChildren();
  document.title = "Highdie";
}

function draw() {
  if (shut) return;
  shut = true;
  empty();
  location.replace(location.pathname); // what was searched for may be a secret too
}

const check = () => gmHasLeft() && draw();

// A page with no stream would not hear of a sign-in that was ended from elsewhere.
async function ask() {
  if (drawnWith === undefined || document.hidden || shut || document.getElementById("connection")) return;
  const reply = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  if (reply?.status === 403) draw();
}

tabs.addEventListener("message", check);
document.addEventListener("done", ({ detail }) => {
  if (!detail.goto || !gmHasLeft()) return;
  shut = true; // this is the tab that did it, and its reply says where to go
  tabs.postMessage("");
});
document.addEventListener("visibilitychange", check);
document.addEventListener("visibilitychange", ask);
// Back may show a page as it was left, before any script runs.
addEventListener("pagehide", () => gmHasLeft() && empty());
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  shut = false;
  check();
});
tabs.postMessage("");
check();
