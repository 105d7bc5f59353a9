// Importing a campaign: choosing the file is all it takes.

import { element } from "../notices.js";
import { tooBig, upload } from "../uploads.js";

const form = document.getElementById("archive");
const file = form.elements.archive;
const problem = form.querySelector(".problem");

file.addEventListener("change", async () => {
  if (!file.files.length) return;
  const body = new FormData(form);
  problem.replaceChildren();
  file.disabled = true;
  const answer = tooBig(file) ?? await upload(form.dataset.to, body, form.querySelector("progress"));
  form.reset();
  file.disabled = false;
  if (answer.goto) location.assign(answer.goto);
  else problem.append(element("p", answer.message));
});
