import htmx from "../vendor/htmx-4.0.1.js";
import "./maps.js";
import "./requests.js";
import "./dialog.js";
import "./edits.js";
import "./roller.js";
import { watch } from "./live.js";

// Left to itself htmx starts a moment later, and a quick tap would send a plain form.
htmx.process(document.body);
watch(document.getElementById("connection"));
document.addEventListener("change", ({ target }) => target.matches("[data-sends]") && target.form.requestSubmit());
document.querySelector("form[data-sends-itself]")?.submit();
