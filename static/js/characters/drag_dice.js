// Dragging a die from a heap, by finger or mouse. Letting go over a target is a tap on it.

export function dragDice(heap, targets) {
  let held = null; // { die, copy, pointer }
  let over = null;

  function follow({ pointerId, clientX, clientY }) {
    if (pointerId !== held?.pointer) return;
    Object.assign(held.copy.style, { left: `${clientX}px`, top: `${clientY}px` });
    over?.classList.remove("under-die");
    over = document.elementsFromPoint(clientX, clientY).find((one) => one.matches(targets));
    over?.classList.add("under-die");
  }

  function letGo({ type, pointerId }) {
    if (pointerId !== held?.pointer) return;
    held.copy.remove();
    held.die.classList.remove("lifted");
    over?.classList.remove("under-die");
    if (type === "pointerup") over?.click();
    held = over = null;
  }

  heap.addEventListener("pointerdown", (event) => {
    // Anywhere on the heap will do, since a die is smaller than a finger.
    const die = [...heap.querySelectorAll(".cube:not(.lost)")].pop();
    if (!die || held || event.button) return;
    event.preventDefault();
    heap.setPointerCapture(event.pointerId);
    held = { die, copy: document.body.appendChild(die.cloneNode(true)), pointer: event.pointerId };
    held.copy.classList.add("dragged");
    die.classList.add("lifted");
    follow(event);
  });
  heap.addEventListener("pointermove", follow);
  heap.addEventListener("pointerup", letGo);
  heap.addEventListener("pointercancel", letGo);
}
