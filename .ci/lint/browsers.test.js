// The check must be able to fail.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import config from "./eslint.config.js";

const noPolyfills = { files: ["**/*.js"], rules: { "browsers/scripts": ["error", []] } };

async function complaints(code, ending, ...more) {
  const eslint = new ESLint({ overrideConfigFile: true, overrideConfig: [...config, ...more] });
  const [{ messages }] = await eslint.lintText(code, { filePath: `static/tried.${ending}` });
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
