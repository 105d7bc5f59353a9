import { fit } from "./fit.js";

document.getElementById("print").addEventListener("click", () => print());
const sheet = document.querySelector(".sheet");
document.getElementById("overflow").hidden = await fit(sheet);
sheet.dataset.fitted = "";
