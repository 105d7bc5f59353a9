// The quick box for rooms: one line is saved at once, and more go to the preview.

const isOneLine = (box) => !box.value.trim().includes("\n") && !box.value.trim().startsWith("{");

document.addEventListener("submit", (event) => {
  const form = event.target;
  const box = form.querySelector("[data-previews]");
  if (!box || isOneLine(box)) return;
  const { previews } = box.dataset;
  sessionStorage.setItem(previews, JSON.stringify({ text: box.value, stay: form.elements.stay?.value ?? "" }));
  event.preventDefault();
  event.stopPropagation();
  delete form.dataset.unsaved;
  location.assign(previews);
}, true);

document.addEventListener("keydown", (event) => {
  const box = event.target;
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !box.matches("[data-previews]")) return;
  // The first line of a new dungeon is its title unless it is rated, and more lines will follow.
  const whole = "adding" in box.dataset ? /\S/ : /\(\d+\)/;
  if (box.value.includes("\n") || !whole.test(box.value)) return;
  event.preventDefault();
  box.form.requestSubmit();
});
