// The check must be able to fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import config from "./eslint.config.js";
import { loadedByTelevisions } from "./television.js";

const noPolyfills = { files: ["**/*.js"], rules: { "browsers/scripts": ["error", []] } };

const complaints = (code, ending, ...more) => complaintsAt(`static/tried.${ending}`, code, ...more);

async function complaintsAt(filePath, code, ...more) {
  const eslint = new ESLint({ overrideConfigFile: true, overrideConfig: [...config, ...more] });
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ message }) => message).join("\n");
}

test("requestSubmit on any object passes only because it is supplied", async () => {
  const code = "addEventListener('change', ({ target }) => target.form?.requestSubmit());";
  assert.match(await complaints(code, "js", noPolyfills), /requestSubmit is missing in .*safari_ios 15\.4/);
  assert.equal(await complaints(code, "js"), "");
});

for (const [ending, code, expected] of [
  ["js", "thing.showPopover();", /showPopover/],
  ["js", "list.toSorted();", /toSorted/],
  ["js", "AbortSignal.timeout(1);", /timeout/],
  ["js", "Object.groupBy([], String);", /groupBy/],
  ["js", "navigator.wakeLock;", /wakeLock/],
  ["js", "requestIdleCallback(print);", /requestIdleCallback/],
  ["js", "new window.CompressionStream();", /CompressionStream/],
  ["js", "/(?<=a)b/;", /lookbehind/],
  ["js", "/a/v;", /Parsing error/],
  ["js", "structuredClone([].at(-1)); dialog.showModal();", /^$/],
  ["css", "a { color: color-mix(in srgb, red, blue); }", /color-mix/],
  ["css", "a { grid-template-rows: subgrid; }", /subgrid/],
  ["css", "a { container-type: size; }", /container-type/],
  ["css", "a { width: 1cqw; }", /cqw/],
  ["css", "a { & b { color: red; } }", /Nesting/],
  ["css", "a:popover-open { color: red; }", /popover-open/],
  ["css", "@container (min-width: 1px) { a { color: red; } }", /@container/],
  ["css", "@media (width < 1px) { a { color: red; } }", /range/],
  ["css", "a:has(b) { height: 1dvh; }", /^$/],
]) {
  test(code, async () => assert.match(await complaints(code, ending), expected));
}

test("a television's files are found through templates and imports", () => {
  const files = [...loadedByTelevisions(".js"), ...loadedByTelevisions(".css")].join(" ");
  for (const loaded of [/campaigns\/log\.js/, /speech\.js/, /morphdom/, /dice\.css/, /television\.css/]) {
    assert.match(files, loaded);
  }
  assert.doesNotMatch(files, /htmx|base\.css/);
});

for (const [ending, code, expected] of [
  ["js", "document.body?.remove();", /Parsing error/],
  ["js", "print(name ?? 1);", /Parsing error/],
  ["js", "[].at(-1);", /at is missing in chrome 68/],
  ["js", "[].flatMap(String);", /flatMap is missing in chrome 68/],
  ["js", "document.body.replaceChildren();", /replaceChildren/],
  ["js", "document.forms[0].requestSubmit();", /requestSubmit/],
  ["js", "Promise.allSettled([]);", /allSettled/],
  ["css", "a:is(.b) { color: red; }", /:is is missing in chrome 68/],
  ["css", "a:has(b) { color: red; }", /:has/],
  ["css", "a:focus-visible { color: red; }", /:focus-visible/],
  ["css", "a { width: min(1px, 2vw); }", /min\(\)/],
  ["css", "a { width: clamp(1px, 2vw, 3px); }", /clamp/],
  ["css", "a { inset: 0; }", /inset/],
  ["css", "a { margin-inline: 0; }", /margin-inline/],
  ["css", "a { rotate: 1deg; }", /rotate/],
  ["css", "a { height: 1dvh; }", /dvh/],
  ["css", "a { overflow-wrap: anywhere; }", /anywhere/],
  ["css", "a { display: flex; gap: 1px; }", /gap outside a grid/],
  ["css", "@supports (top: 0) { a { inset: 0; } }", /inset/],
  ["css", "a { display: grid; gap: 1px; }", /^$/],
]) {
  test(`on a television: ${code}`, async () => {
    assert.match(await complaintsAt(loadedByTelevisions(`.${ending}`)[0], code), expected);
  });
}
