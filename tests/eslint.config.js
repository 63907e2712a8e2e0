import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "public/", "tests/test-results/", "tests/release-1-build/"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
];
