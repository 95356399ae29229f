import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    // The files become one module, so they share their names; tsc knows which exist.
    languageOptions: {sourceType: "script"},
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", {vars: "local", argsIgnorePattern: "^_$"}],
      "eqeqeq": "error",
      "max-len": ["error", 130],
      "max-lines-per-function": ["error", 60],
      "no-shadow": ["error", {hoist: "never"}],
      "no-var": "error",
      "prefer-const": "error",
      // Names and drawings come from strangers, and must never become markup or code.
      "no-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": [
        "error", {property: "innerHTML"}, {property: "outerHTML"}, {property: "insertAdjacentHTML"},
      ],
    },
  },
];
