// The page of a PDF or a picture, beside what was read from it. The file goes again on saving.

import { complain } from "../campaigns/imports.js";
import { upload } from "../uploads.js";
import { cropped, setCrop } from "./crop.js";

const form = document.getElementById("bring-in");
const byId = (id) => document.getElementById(id);
const [section, wanted, turn] = ["page", "as-map", "page-number"].map(byId);
let file, guess, shown;

function frameOrNot() {
  byId("crop").hidden = !wanted.checked;
  form.elements.crop.value = wanted.checked ? cropped() : "";
}

async function draw(page) {
  const bytes = Uint8Array.from(atob(page.webp), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = Object.assign(section.querySelector("canvas"), { width: picture.width, height: picture.height });
  canvas.getContext("2d").drawImage(picture, 0, 0);
}

function show(page) {
  shown = page;
  setCrop(page.crop ?? [0.1, 0.1, 0.9, 0.9]);
  byId("pins").replaceChildren(...page.numbers.map(({ x, y }) => {
    const pin = document.createElement("i");
    Object.assign(pin.style, { left: `${x * 100}%`, top: `${y * 100}%` });
    return pin;
  }));
  return draw(page);
}

form.addEventListener("opened", ({ detail }) => {
  if (!detail.page && !detail.carried) return; // a key, for the picture that is there
  [file, guess] = [detail.file, detail.page];
  section.hidden = !guess;
  wanted.checked = Boolean(guess?.crop);
  if (guess) {
    turn.replaceChildren(...Array.from({ length: guess.count }, (_, n) => new Option(n + 1)));
    turn.value = guess.number;
    turn.closest("label").hidden = guess.count < 2;
    show(guess);
  }
  frameOrNot();
});

// Before the form hears of it, and asks for a preview.
wanted.addEventListener("input", frameOrNot);

turn.addEventListener("change", async () => {
  if (Number(turn.value) === guess.number) return show(guess);
  const [body, asked] = [new FormData(), guess];
  body.set("file", file);
  body.set("page", turn.value);
  const answer = await upload(form.dataset.opens, body, form.querySelector("progress"));
  if (asked !== guess) return;
  if (answer.page?.number === Number(turn.value)) return show(answer.page);
  if (!answer.message) return;
  turn.value = shown.number;
  complain(answer.message);
});

form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (!wanted.checked) return;
  const fields = { picture: file, page: shown.number, crop: cropped(), numbers: JSON.stringify(shown.numbers) };
  for (const [name, value] of Object.entries(fields)) ctx.request.body.set(name, value);
});

// A reload forgets the file, though it may put the fields back.
wanted.checked = false;
frameOrNot();
