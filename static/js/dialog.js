// The one dialog, which a button fills from the server.

const dialog = document.getElementById("dialog");

document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
  if (ctx.target === dialog && ctx.response.status < 400 && !dialog.open) dialog.showModal();
});
dialog.addEventListener("click", ({ target }) => target.matches("[data-closes]") && dialog.close());
dialog.addEventListener("done", () => dialog.close());
dialog.addEventListener("close", () => dialog.replaceChildren());
