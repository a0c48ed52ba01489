import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["js/*.js"], ignores: ["js/sw.js", "js/worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["js/sw.js", "js/worker.js"], languageOptions: { globals: { ...globals.serviceworker, ...globals.worker } } },
  // Tests run in Node, and send functions to the page.
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
