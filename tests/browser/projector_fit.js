// What is cut off on the projector, and how large its names and dice are, as parts of its height.
async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  document.getAnimations().forEach((animation) => animation.finish());
  const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const within = (inner, outer) => {
    const [a, b] = [inner.getBoundingClientRect(), outer.getBoundingClientRect()];
    return a.left > b.left - 3 && a.right < b.right + 3 && a.top > b.top - 3 && a.bottom < b.bottom + 3;
  };
  const parts = all(":is(#stage, #place, #party) :is(.name, h1, p, .tag, .die, .cube, .poly)");
  const isCut = (one) =>
    one.scrollWidth > one.clientWidth + 1 && one.matches(".name, h1, p")
    || ![one.closest("#stage, aside, #party > li"), document.body].every((frame) => within(one, frame));
  const least = (selector, size) => Math.min(...all(selector).map(size)) / innerHeight;
  return {
    cut: parts.filter(isCut).map((one) => one.outerHTML),
    type: least(".name", (one) => parseFloat(getComputedStyle(one).fontSize)),
    dice: least("#stage :is(.die, .cube, .poly):not(.loss *, #next *)", (one) => one.getBoundingClientRect().height),
  };
}
