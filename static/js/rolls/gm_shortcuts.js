// The GM's keys. They take Alt, so that a stray letter or dictated word cannot roll or undo.

const ACTIONS = {
  a: () => document.querySelector("#box [name=text]").focus(),
  n: () => document.querySelector("#next-round:not([hidden]) button")?.click(),
  u: () => [...document.querySelectorAll("#lines > li:not(.is-undo) > form button")].at(-1)?.click(),
};

document.addEventListener("keydown", (event) => {
  if (!event.altKey || event.ctrlKey || event.metaKey || event.repeat || document.querySelector("dialog[open]")) return;
  // On a Mac these keys type accents, which a field must still get.
  const typing = event.target.matches("textarea, input:not([type])");
  const letter = typing || /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "");
  const action = ACTIONS[letter.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});
