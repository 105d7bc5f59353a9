import { fit, setApart, squeeze } from "./print_layout.js";

const sheet = document.querySelector(".sheet");
const apart = document.getElementById("apart");

async function layOut(first) {
  delete sheet.dataset.fitted;
  const fits = await fit(sheet);
  document.getElementById("overflow").hidden = fits;
  if (apart && first) apart.checked = !fits;
  if (apart?.checked) setApart(sheet);
  else if (!fits) squeeze(sheet);
  sheet.dataset.fitted = "";
}

document.getElementById("print").addEventListener("click", () => print());
apart?.addEventListener("change", () => layOut(false));
layOut(true);
