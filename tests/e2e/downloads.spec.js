// Each file of the release fails once, each kind comes slowly and hangs, and the page recovers.
import { readdirSync } from "node:fs";
import { alert, button, expect, hurry, open, press, test } from "./arcade.js";
import { DIST } from "./server.js";

const ASSETS = readdirSync(DIST).find((name) => name.startsWith("app-"));
const plainPage = (link, ready = "#app main:not(:has(.problem))") => ({ link, ready: (page) => page.locator(ready).first() });
const COACH = { link: "#/blackjack", ask: "Coach", ready: (page) => page.getByText("House edge 1.928%") };
const SAGE = plainPage("#/draw?dealer=solved", ".actions .primary");
/** Between them, these need every file. */
const NEEDS = [COACH, SAGE, ...["video", "poker", "settings", "train", "lab", "console", "tour", "kids"].map((page) => plainPage(`#/${page}`))];

const FAULTS = {
  "comes slowly": async (route) => {
    await new Promise((later) => setTimeout(later, 400));
    await route.continue();
  },
  hangs: () => {},
};

test.use({ allowedErrors: /Failed to load resource|Failed to fetch|^Error: |^$/ });

/** The first request for each file that matches meets the fault. Gives the times that each was asked for. */
async function recover({ browser, baseURL }, { link, ask, ready }, files, fault) {
  const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
  const asked = {};
  await context.route(`**/${ASSETS}/${files}`, (route) => {
    const file = new URL(route.request().url()).pathname.split("/").pop();
    asked[file] = (asked[file] ?? 0) + 1;
    return asked[file] > 1 ? route.continue() : fault(route);
  });
  const page = await context.newPage();
  await page.clock.install();
  await page.goto(link, { waitUntil: "commit" });
  await expect(async () => {
    // Patience runs out only for a file that hangs, and never for a busy machine.
    if (fault === FAULTS.hangs && Object.values(asked).includes(1)) await page.clock.fastForward(31_000);
    if (ask && (await page.getByRole("button", { name: ask, pressed: false }).count())) await press(page, ask);
    if (await button(page, "Try again").count()) await button(page, "Try again").click({ timeout: 2000 });
    await expect(ready(page)).toBeVisible({ timeout: 300 });
  }, `${link} without ${files}`).toPass({ intervals: [0] });
  await context.close();
  return asked;
}

test("every file fails once", async ({ browser, baseURL }) => {
  test.slow();
  const retried = new Set();
  for (const need of NEEDS) {
    const asked = await recover({ browser, baseURL }, need, "*", (route) => route.fulfill({ status: 503 }));
    Object.keys(asked).filter((file) => asked[file] > 1).forEach((file) => retried.add(file));
  }
  expect([...retried].sort()).toEqual(readdirSync(`${DIST}/${ASSETS}`).sort());
});

for (const [file, need] of [["app.js", COACH], ["app_bg.wasm", COACH], ["split_details.wasm", COACH], ["later.css", SAGE], ["worker.js", COACH], ["solved.bin", SAGE]]) {
  test(`${file} comes slowly, and hangs`, async ({ browser, baseURL }) => {
    for (const [name, fault] of Object.entries(FAULTS)) {
      const asked = await recover({ browser, baseURL }, need, `${file}*`, fault);
      expect(asked[file], name).toBeGreaterThan(name === "hangs" ? 1 : 0);
    }
  });
}

test("a page that could not be fetched opens once it can, with its styles", async ({ page, context }) => {
  await hurry(context);
  await open(page, "#/tables?game=poker");
  await context.setOffline(true);
  await page.getByRole("link", { name: /^Biscuit/ }).click();
  await expect(alert(page)).toContainText("could not load this page (there is no connection)");
  await page.goBack();
  await context.setOffline(false);
  await page.getByRole("link", { name: /^Biscuit/ }).click();
  await press(page, "Deal");
  await expect(page.locator(".markable").first()).toHaveCSS("display", "block");
});

test("a dialog that is slow to come says so, and the last one asked for opens", async ({ page }) => {
  const requested = new Promise((resolve) => page.route("**/split_details.wasm", resolve));
  await open(page, "#/blackjack");
  await press(page, "Set balance", "Rules");
  await expect(page.getByText("Loading…")).toBeVisible();
  await (await requested).continue();
  await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
  await press(page, "Close", "Set balance");
  await expect(page.getByLabel("New balance")).toBeFocused();
});
