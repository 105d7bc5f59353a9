// Two ESLint rules. eslint-plugin-compat sees only globals, and would pass `form.requestSubmit()`.

import { data, lacking, reporter } from "./browser_support.js";

const meta = { schema: [{ type: "array" }, { type: "string" }] };
const globals = { ...data.api, ...data.api.Window, ...data.javascript.builtins };

// An object's type is unknown here, so a name passes if any interface has it everywhere.
// Experiments are left out: their names are mostly ordinary words.
function membersFor(env) {
  const members = new Map();
  for (const owner of [...Object.values(data.api), ...Object.values(data.javascript.builtins)]) {
    for (const [name, feature] of Object.entries(owner)) {
      const status = feature.__compat?.status;
      if (!status?.standard_track || status.experimental) continue;
      if (!members.has(name) || !lacking(feature, env).length) members.set(name, feature);
    }
  }
  return members;
}
const membersIn = { defaults: membersFor("defaults"), television: membersFor("television") };

const scripts = {
  meta,
  create(context) {
    const report = reporter(context);
    const members = membersIn[context.options[1] ?? "defaults"];
    const free = new Set(context.sourceCode.scopeManager.globalScope.through.map((use) => use.identifier));
    return {
      Program: () => free.forEach((node) => report(node, node.name, globals[node.name])),
      "MemberExpression[computed=false]"(node) {
        const { object, property, parent } = node;
        const { name } = property;
        // `navigator` is a `Navigator`, and `window` has the globals.
        const type = free.has(object) && object.name[0].toUpperCase() + object.name.slice(1);
        const owner = ["Window", "GlobalThis"].includes(type) ? globals : globals[type];
        // One plain word that is only read, like `lines`, is most likely a script's own.
        const telling = parent.callee === node || /[A-Z]/.test(name);
        report(property, name, owner?.[`${name}_static`] ?? owner?.[name] ?? (telling && members.get(name)));
      },
    };
  },
};

// MDN lists these units by family.
const FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};
const familyOf = (unit) => FAMILIES[unit.slice(0, 2)] ?? unit;

const styles = {
  meta,
  create(context) {
    const complain = reporter(context);
    // `@supports` is there to ask about what may be missing.
    const report = (node, ...about) => isAsked(node) || complain(node, ...about);
    const { properties, selectors, types, "at-rules": atRules } = data.css;
    const functions = {
      ...types,
      ...types.color,
      ...types.image,
      ...types["basic-shape"],
      ...types["easing-function"],
    };
    const parentOf = (node) => context.sourceCode.getParent(node);
    const textOf = (node) => context.sourceCode.getText(node);
    const isAsked = (node) =>
      context.sourceCode.getAncestors(node).some(({ type }) => /^(SupportsDeclaration|FeatureFunction)$/.test(type));
    const pseudo = (node) => node.name.startsWith("-") || report(node, `:${node.name}`, selectors[node.name]);
    return {
      Declaration(node) {
        const prefixed = parentOf(node).children?.some((other) => other.property === `-webkit-${node.property}`);
        if (!prefixed && !node.property.startsWith("-")) report(node, node.property, properties[node.property]);
        // Flex boxes had gaps long after grids, so a rule with one must say that it is a grid.
        if (/^(row-)?gap$/.test(node.property) && !/display: (inline-)?grid/.test(textOf(parentOf(node)))) {
          report(node, "gap outside a grid", properties.gap.flex_context);
        }
      },
      "Declaration > Value > Identifier"(node) {
        const { property } = parentOf(parentOf(node));
        if (property !== "cursor" && !lacking(properties[property], context.options[1]).length) {
          report(node, `${property}: ${node.name}`, properties[property]?.[node.name]);
        }
      },
      Function: (node) => report(node, `${node.name}()`, functions[node.name]),
      Dimension: (node) => report(node, node.unit, types.length[familyOf(node.unit)]),
      Atrule: (node) => report(node, `@${node.name}`, atRules[node.name]),
      Feature: (node) => report(node, `(${node.name})`, atRules.media[node.name]),
      FeatureRange: (node) => report(node, "A range in a query", atRules.media.range_syntax),
      "Rule Rule": (node) => report(node, "Nesting", selectors.nesting),
      PseudoClassSelector: pseudo,
      PseudoElementSelector: pseudo,
    };
  },
};

export default { rules: { scripts, styles } };
