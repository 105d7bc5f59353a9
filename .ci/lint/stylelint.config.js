// A rule takes one line if it fits. Otherwise its declarations fill the lines between its braces.

export default {
  extends: ["stylelint-config-recommended", "@stylistic/stylelint-config"],
  rules: {
    "@stylistic/declaration-block-semicolon-newline-after": null,
    "@stylistic/declaration-colon-newline-after": null,
    "@stylistic/selector-list-comma-newline-after": null,
    "@stylistic/value-list-comma-newline-after": null,
    "@stylistic/number-leading-zero": "never",
    "no-descending-specificity": null, // it compares rules for unrelated parts of a page
  },
};
