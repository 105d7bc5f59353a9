// Which of the browsers in `.browserslistrc` lack a feature, by MDN's data.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };
const compare = (a, b) => a.localeCompare(b, "en", { numeric: true });

const oldest = new Map();
for (const entry of browserslist(undefined, { path: import.meta.dirname })) {
  const [name, version] = entry.split(/[ -]/);
  const browser = MDN_NAMES[name] ?? name;
  if (!oldest.has(browser) || compare(version, oldest.get(browser)) < 0) oldest.set(browser, version);
}

function has(version, { version_added: added, version_last: last, flags, prefix, alternative_name: alias }) {
  if (!added || added === "preview" || flags || prefix || alias) return false;
  // A partial implementation ends where the whole one begins.
  return (added.startsWith("≤") || compare(added, version) <= 0) && (!last || compare(last, version) >= 0);
}

export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const without = [...oldest].filter(([browser, version]) =>
    ![support[browser] ?? []].flat().some((one) => has(version, one))
  );
  return without.map((pair) => pair.join(" "));
}

// For a rule whose one option lists the names that are allowed anyway.
export function reporter(context) {
  const allowed = context.options[0] ?? [];
  return (node, name, feature) => {
    const browsers = lacking(feature);
    if (browsers.length && !allowed.includes(name)) {
      context.report({ node, message: `${name} is missing in ${browsers.join(", ")}.` });
    }
  };
}
