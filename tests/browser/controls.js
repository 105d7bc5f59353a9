// The name of every control of which any part can be seen, rooms on the map included.
() => {
  const CONTROLS = "a[href], button, input:not([type=hidden]), select, textarea, summary, [role=button]";
  const inView = (node) => {
    let { left, right, top, bottom } = node.getBoundingClientRect();
    const cut = (box) => {
      [left, top] = [Math.max(left, box.left), Math.max(top, box.top)];
      [right, bottom] = [Math.min(right, box.right), Math.min(bottom, box.bottom)];
    };
    cut(new DOMRect(0, 0, innerWidth, innerHeight));
    for (let outer = node.parentElement; outer; outer = outer.parentElement) {
      const { overflowX, display } = getComputedStyle(outer);
      if (overflowX !== "visible" && display !== "contents") cut(outer.getBoundingClientRect());
    }
    // A radio or checkbox lies unseen over its label.
    const shown = node.checkVisibility({ visibilityProperty: true, opacityProperty: !node.matches("input") });
    return shown && right - left > 1 && bottom - top > 1;
  };
  const name = (node) => node.getAttribute("aria-label") ?? (node.closest("label") ?? node).textContent;
  return [...document.querySelectorAll(CONTROLS)].filter(inView).map((node) => name(node).replace(/\s+/g, " ").trim());
}
