// The lint rules for all JavaScript in the repository.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "public/", "tests/test-results/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  {
    // It must parse in browsers that are too old for the game, to tell them so.
    files: ["game/scripts/loader.js"],
    languageOptions: { ecmaVersion: 2020, sourceType: "script" },
    rules: {
      "no-restricted-syntax": [
        "error",
        "ChainExpression",
        "[operator='??']",
        "CatchClause[param=null]",
      ],
    },
  },
  {
    // Not every browser runs a module as a service worker, so these are published end to end.
    files: ["site-gen/browser/service/**"],
    languageOptions: { globals: globals.serviceworker, sourceType: "script" },
  },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
];
