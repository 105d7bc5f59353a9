// The one dialog, which a button fills from the server.

const dialog = document.getElementById("dialog");

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target === dialog && ctx.response.status < 400 && !dialog.open) dialog.showModal();
});
dialog.addEventListener("click", ({ target }) => {
  if (target.matches("[data-closes]")) dialog.close();
  if (!target.matches("[data-copies]")) return;
  document.getElementById(target.dataset.copies).select();
  // The clipboard API does not exist on plain HTTP.
  if (document.execCommand("copy")) target.textContent = target.dataset.copied;
});
dialog.addEventListener("done", ({ target }) => target.matches("[data-stays]") || dialog.close());
dialog.addEventListener("close", () => dialog.replaceChildren());
