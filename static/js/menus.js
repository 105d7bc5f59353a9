// What is one tap away: a `details.menu` shuts once it has been used, and a log entry's mark unfolds it.

function shut(menu) {
  if (!menu?.open) return;
  if (menu.contains(document.activeElement)) menu.querySelector("summary").focus({ preventScroll: true });
  menu.open = false;
}

const menuOf = (target) => target.closest?.(".menu");

// Found before the answer comes, since the update that a form causes may take it out of its menu first.
const sentFrom = new WeakMap();
const shutItsMenu = ({ target }) => shut(sentFrom.get(target));
document.addEventListener("htmx:before:request", ({ detail: { ctx: { request: { form } } } }) => {
  if (!form || "stays" in form.dataset) return;
  sentFrom.set(form, menuOf(form));
  form.addEventListener("done", shutItsMenu);
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && shut(document.querySelector(".menu[open]")));

// Or it would lie over whatever Tab has reached.
document.addEventListener("focusin", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(target);
});

document.addEventListener("click", ({ target, detail }) => {
  // The arrow keys click a radio too, on their way to another.
  const chosen = target.matches("[type=radio], #revealing, #close-up, #pointing") && detail;
  if (chosen || target.matches("[hx-target='#dialog'], button[form]")) shut(menuOf(target));
  if (!target.matches("#lines .mark")) return;
  const open = target.getAttribute("aria-expanded") !== "true";
  for (const mark of document.querySelectorAll("#lines .mark")) {
    mark.setAttribute("aria-expanded", open && mark === target);
  }
});
