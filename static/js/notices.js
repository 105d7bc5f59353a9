// Telling the user what happened, beside the form if they typed in it and on top otherwise.

export const words = document.getElementById("words").dataset;
const notice = document.getElementById("notice");
let fading;

export function element(tag, text, onClick) {
  const made = document.createElement(tag);
  made.textContent = text;
  if (onClick) {
    made.type = "button";
    made.addEventListener("click", onClick);
  }
  return made;
}

// With anything `more` in it, a notice waits to be closed.
export function announce(message, bad = false, ...more) {
  const close = () => notice.replaceChildren();
  const body = element("div", "");
  body.append(element("p", message), ...more);
  notice.className = bad ? "bad" : "";
  notice.replaceChildren(body, element("button", words.close, close));
  clearTimeout(fading);
  if (!more.length) fading = setTimeout(close, bad ? 15000 : 7000);
}

export function complain(form, message, ...more) {
  // A live update redraws any form that holds nothing unsaved, and would take the message along.
  if (!form?.isConnected || !form.matches("[data-unsaved], dialog form")) return announce(message, true, ...more);
  let problem = form.querySelector(".problem");
  if (!problem) {
    problem = form.appendChild(element("div", ""));
    problem.className = "problem";
    problem.setAttribute("role", "alert");
  }
  problem.replaceChildren(element("p", message), ...more);
  problem.scrollIntoView({ block: "nearest" });
}

export function clearComplaint(form) {
  form.querySelector(".problem")?.replaceChildren();
  if (notice.className === "bad" && !notice.querySelector("blockquote")) notice.replaceChildren();
}
