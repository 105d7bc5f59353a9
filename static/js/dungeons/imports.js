// The dungeon's part of the page that brings things in: a handed-over paste, and suggestions.

import { complain, write } from "../campaigns/imports.js";
import { upload } from "../uploads.js";

const form = document.getElementById("bring-in");
const { text, carried, stay, suggest, unsuggest, "no-map": noMap } = form.elements;
let unsuggested;

new MutationObserver(() => {
  suggest.disabled = !form.querySelector("[data-unrated]");
  noMap.hidden = !carried.value;
}).observe(document.getElementById("previewed"), { childList: true });

suggest.addEventListener("click", async () => {
  const before = { text: text.value, carried: carried.value };
  const answer = await upload(suggest.dataset.url, new FormData(form), form.querySelector("progress"));
  if (answer.message) return complain(answer.message);
  if (text.value !== before.text) return; // typed on meanwhile
  write(answer);
  unsuggested = before;
  unsuggest.hidden = false;
});
unsuggest.addEventListener("click", () => write(unsuggested));
noMap.addEventListener("click", () => write({ text: text.value, carried: "" }));

// Going back would lose whatever has been typed or opened since.
text.addEventListener("input", () => (unsuggest.hidden = true));

const pasted = JSON.parse(sessionStorage.getItem(location.pathname));
if (pasted) {
  sessionStorage.removeItem(location.pathname);
  stay.value = pasted.stay;
  write({ text: pasted.text, carried: "" });
}
