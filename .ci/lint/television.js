// The scripts and styles that a television loads, found by following its templates and their imports.

import { readFileSync } from "node:fs";
import { posix } from "node:path";

const PAGES = ["rolls/projector.html", "rolls/stage.html", "campaigns/pair_projector.html"];

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const all = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);

function linksFrom(path) {
  if (path.endsWith(".js")) {
    const imports = all(read(path), /\b(?:from|import)\s*\(?["'](\.[^"']+)["']/g);
    return imports.map((one) => posix.join(posix.dirname(path), one));
  }
  if (!path.endsWith(".html")) return [];
  // television.html replaces that block.
  const text = read(path).replace(/{% block modern %}\n.*{% endblock modern %}/s, "");
  return [
    ...all(text, /{% (?:extends|include) ["']([^"'#]+)/g).map((one) => `templates/${one}`),
    ...all(text, /{% static ["']([^"']+\.(?:js|css))["']/g).map((one) => `static/${one}`),
  ];
}

const found = new Set(PAGES.map((page) => `templates/${page}`));
for (const path of found) linksFrom(path).forEach((link) => found.add(link));

export const loadedByTelevisions = (ending) => [...found].filter((path) => path.endsWith(ending));
