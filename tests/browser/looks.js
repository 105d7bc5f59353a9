// What sticks out sideways, and what is too small for a finger.
async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  document.getAnimations().forEach((animation) => animation.finish());
  const found = new Set();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const named = (node) => `${node.parentElement?.closest("[id]")?.id ?? ""} ${node.localName}#${node.id}.${node.getAttribute("class") ?? ""}`;

  // These are rows that are meant to be swiped.
  const swiped = ".playing #hand, #who, #tools";
  for (const node of [document.documentElement, root, ...root.querySelectorAll(":not(svg *, input, textarea, select)")]) {
    if (node.scrollWidth <= node.clientWidth + 1 || node.matches(swiped)) continue;
    const frame = node.matches("html, body, main, aside");
    if (frame || ["auto", "scroll"].includes(getComputedStyle(node).overflowX)) found.add(`overflows: ${named(node)}`);
  }

  const inASentence = (link) =>
    getComputedStyle(link).display === "inline" &&
    link.closest("p, li, dd, td")?.textContent.trim().length > link.textContent.trim().length &&
    !link.closest("h1, h2, h3");
  if (matchMedia("(pointer: coarse)").matches) {
    for (const node of root.querySelectorAll("a[href], button, input, select, textarea, summary")) {
      if (!node.checkVisibility() || node.closest("svg, .unseen") || (node.matches("a") && inASentence(node))) continue;
      // An input is tapped by its label, or may itself cover more, such as a whole card.
      const boxes = [node, node.matches("input") && node.closest("label") || node].map((one) => one.getBoundingClientRect());
      const size = Math.max(...boxes.map(({ width, height }) => Math.min(width, height)));
      if (size < 43.5) found.add(`small target: ${named(node)} ${Math.round(size)} px`);
    }
  }
  return [...found];
}
