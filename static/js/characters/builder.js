// The builder's shrinking heap and its extra rows. The server checks the budget again.

const form = document.getElementById("builder");
const budget = Number(form.dataset.budget);
const TYPED_RATING = /\s*[([（]\s*(\d+)\s*(?:[dw]6?|dice|die)?\s*[)\]）][.,; ]*$/i;

const rows = (list = form) => [...list.querySelectorAll("[data-row]")];
const textOf = (row) => row.querySelector("[data-cliche]").value.trim();

function diceOf(row) {
  if (!textOf(row)) return 0;
  return Number(textOf(row).match(TYPED_RATING)?.[1] ?? row.querySelector(".rating :checked").value);
}

function drawHeap() {
  const luck = ["lucky_shots", "rerolls"].map((name) => Math.ceil(form.elements[name].value / form.dataset.luckPerDie));
  const left = [...rows().map(diceOf), ...luck].reduce((rest, cost) => rest - cost, budget);
  const output = form.querySelector("output");
  form.querySelectorAll(".budget .cube").forEach((cube, place) => cube.classList.toggle("lost", place >= left));
  output.textContent = output.dataset[left < 0 ? "over" : "left"].replace("%s", Math.abs(left));
  output.classList.toggle("over", left < 0);
  document.getElementById("unspent").hidden = left <= 0 || left === budget;
}

function offerClichesForSpecialty() {
  const select = form.elements.specialty_of;
  const chosen = select.value;
  const named = rows(document.getElementById("cliches")).filter(textOf);
  select.replaceChildren(select.options[0], ...named.map((row) => new Option(textOf(row), row.dataset.row)));
  select.value = named.some((row) => row.dataset.row === chosen) ? chosen : "";
}

form.addEventListener("input", ({ target }) => {
  if (target.matches("[data-cliche]")) offerClichesForSpecialty();
  drawHeap();
});

// "Ferryman (4)", as written on paper, sets the dice too.
form.addEventListener("change", ({ target }) => {
  const typed = target.matches("[data-cliche]") && target.value.match(TYPED_RATING);
  const radio = typed && target.closest("[data-row]").querySelector(`.rating [value="${typed[1]}"]`);
  if (!radio) return;
  radio.checked = true;
  target.value = target.value.replace(TYPED_RATING, "");
  offerClichesForSpecialty();
});

form.addEventListener("click", ({ target }) => {
  const list = document.getElementById(target.dataset.adds);
  if (!list) return;
  const html = document.getElementById(`more-${list.id}`).innerHTML;
  list.insertAdjacentHTML("beforeend", html.replaceAll("ROW", list.children.length));
  list.lastElementChild.querySelector("input").focus();
  target.hidden = list.children.length >= list.dataset.most;
});

// Enter on a phone's keyboard means "next", and would otherwise save half a hero.
form.addEventListener("keydown", (event) => {
  const fields = [...form.querySelectorAll("input:not([type])")];
  if (event.key !== "Enter" || event.isComposing || !fields.includes(event.target)) return;
  event.preventDefault();
  (fields[fields.indexOf(event.target) + 1] ?? form.querySelector(".big")).focus();
});

form.querySelector(".budget .heap").setAttribute("aria-hidden", "true");
drawHeap();
