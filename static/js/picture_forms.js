// A form marked `data-picture` sends its file as soon as one is chosen.

import { clearComplaint, complain } from "./notices.js";
import { tooBig, upload } from "./uploads.js";

async function send(input) {
  const { form, files } = input;
  if (!files.length) return;
  clearComplaint(form);
  const { message } = tooBig(input) ?? await upload(form.action, new FormData(form), form.querySelector("progress"));
  input.value = "";
  if (message) complain(form, message);
}

document.addEventListener("change", ({ target }) => target.form?.matches("[data-picture]") && send(target));
