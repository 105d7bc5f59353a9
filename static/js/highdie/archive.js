// Importing a campaign: choosing the file is all it takes.

import { element } from "../notices.js";
import { upload } from "../uploads.js";

const form = document.getElementById("archive");
const file = form.elements.archive;
const problem = form.querySelector(".problem");

file.addEventListener("change", async () => {
  if (!file.files.length) return;
  const body = new FormData(form);
  const fits = file.files[0].size <= file.dataset.most;
  problem.replaceChildren();
  file.disabled = true;
  const answer = fits
    ? await upload(form.dataset.to, body, form.querySelector("progress"))
    : { message: file.dataset.tooBig };
  form.reset();
  file.disabled = false;
  if (answer.goto) location.assign(answer.goto);
  else problem.append(element("p", answer.message));
});
