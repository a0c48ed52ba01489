import { defineConfig } from "@playwright/test";
import { SUB_PATH } from "./tests/e2e/server.js";

const port = Number(process.env.ARCADE_TEST_PORT ?? 8391);
const baseURL = `http://127.0.0.1:${port}${SUB_PATH}`;

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: Number(process.env.ARCADE_TEST_WORKERS ?? 3),
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  // Only for a test that is stuck: a slow or busy machine must not fail one.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 360, height: 640 },
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  webServer: { command: `node tests/e2e/server.js ${port}`, url: baseURL },
});
