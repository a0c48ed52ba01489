// The site as `scripts/serve` gives it: a debug build, unsealed, with Trunk's reload script.
import { defineConfig } from "@playwright/test";
import release from "../../playwright.config.js";

const port = Number(process.env.ARCADE_TEST_PORT ?? 8391);
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  ...release,
  testDir: ".",
  use: { ...release.use, baseURL },
  webServer: { command: `scripts/serve --port ${port}`, cwd: "../..", url: baseURL, timeout: 1_800_000 },
});
