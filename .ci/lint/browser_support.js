// Which of the browsers in `.browserslistrc` lack a feature, by MDN's data.

import { createRequire } from "node:module";
import browserslist from "browserslist";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };
const whole = (version) => version.replace(/\.0$/, ""); // MDN says 21.0 where Browserslist says 21
const compare = (a, b) => whole(a).localeCompare(whole(b), "en", { numeric: true });

// `env` is a section of that file.
function oldestIn(env) {
  const oldest = new Map();
  for (const entry of browserslist(undefined, { path: import.meta.dirname, env })) {
    const [name, version] = entry.split(/[ -]/);
    const browser = MDN_NAMES[name] ?? name;
    if (!oldest.has(browser) || compare(version, oldest.get(browser)) < 0) oldest.set(browser, version);
  }
  return [...oldest];
}

// The projector is opened in the other browsers too.
const targets = { defaults: oldestIn("defaults"), television: [...oldestIn("television"), ...oldestIn("defaults")] };

function has(version, { version_added: added, version_last: last, flags, prefix, alternative_name: alias }) {
  if (!added || added === "preview" || flags || prefix || alias) return false;
  // A partial implementation ends where the whole one begins.
  return (added.startsWith("≤") || compare(added, version) <= 0) && (!last || compare(last, version) >= 0);
}

export function lacking(feature, env = "defaults") {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const without = targets[env].filter(([browser, version]) =>
    ![support[browser] ?? []].flat().some((one) => has(version, one))
  );
  return without.map((pair) => pair.join(" "));
}

// For a rule whose options are the names that are allowed anyway, and the section to check against.
export function reporter(context) {
  const [allowed = [], env] = context.options;
  return (node, name, feature) => {
    const browsers = lacking(feature, env);
    if (browsers.length && !allowed.includes(name)) {
      context.report({ node, message: `${name} is missing in ${browsers.join(", ")}.` });
    }
  };
}
