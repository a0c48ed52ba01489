// Every file of the release fails once, comes slowly and hangs, and the page that needs it recovers.
import { readdirSync } from "node:fs";
import { alert, button, expect, hurry, open, press, test } from "./arcade.js";
import { DIST } from "./server.js";

const ASSETS = readdirSync(DIST).find((name) => name.startsWith("app-"));
const FILES = readdirSync(`${DIST}/${ASSETS}`);
const plainPage = (link, ready) => ({ link, ready: (page) => page.locator(ready).first() });
const COACH = { link: "#/blackjack", ask: "Coach", ready: (page) => page.getByText("House edge 1.928%") };
/** By the first word of a file's name: where it is needed, and what shows that it came. Others are pages. */
const NEEDS = {
  tables: plainPage("#/", ".tile"),
  draw: plainPage("#/draw", ".actions .primary"),
  solved: plainPage("#/draw?dealer=solved", ".actions .primary"),
  coached: COACH,
  worker: COACH,
  odds: COACH,
};

const FAULTS = {
  "fails once": (route) => route.fulfill({ status: 503 }),
  "comes slowly": async (route) => {
    await new Promise((later) => setTimeout(later, 400));
    await route.continue();
  },
  hangs: () => {},
};

test.use({ allowedErrors: /Failed to load resource|Failed to fetch|^$/ });

for (const file of FILES) {
  test(`${file} fails once, comes slowly and hangs`, async ({ browser, baseURL }) => {
    const [module] = file.split(/[._]/);
    const { link, ask, ready } = NEEDS[module] ?? plainPage(`#/${module}`, "#app main");
    for (const [fault, respond] of Object.entries(FAULTS)) {
      const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
      // The patience for a silent download, cut from 15 seconds to one and a half.
      await context.addInitScript(() => {
        const { setTimeout: later } = globalThis;
        globalThis.setTimeout = (task, delay = 0, ...rest) => later(task, delay >= 15_000 ? 1500 : delay, ...rest);
      });
      const asked = [];
      await context.route(`**/${file}*`, (route) => (asked.push(route.request().url()) > 1 ? route.continue() : respond(route)));
      const page = await context.newPage();
      await page.goto(link, { waitUntil: "commit" });
      if (ask) await press(page, ask);
      await expect(async () => {
        if (await button(page, "Try again").count()) await button(page, "Try again").click({ timeout: 2000 });
        await expect(ready(page)).toBeVisible({ timeout: 500 });
      }, fault).toPass({ timeout: 30_000, intervals: [0] });
      expect(asked.length, fault).toBeGreaterThan(fault === "comes slowly" ? 0 : 1);
      await context.close();
    }
  });
}

test("a script that failed is asked for under a new address, and a page's styles arrive with it", async ({ page, context }) => {
  await hurry(context);
  const asked = [];
  page.on("request", (request) => request.url().includes("/draw.js") && asked.push(request.url()));
  await open(page, "#/");
  await context.setOffline(true);
  await page.getByRole("link", { name: /^Biscuit/ }).click();
  await expect(alert(page)).toContainText("could not load");
  await page.goBack();
  await context.setOffline(false);
  await page.getByRole("link", { name: /^Biscuit/ }).click();
  await press(page, "Deal");
  await expect(page.locator(".markable").first()).toHaveCSS("display", "block");
  expect(new Set(asked).size).toBe(2);
});

test("a dialog that is slow to come says so, and the last one asked for opens", async ({ page }) => {
  const requested = new Promise((resolve) => page.route("**/coached_bg.wasm", resolve));
  await open(page, "#/blackjack");
  await press(page, "Set balance", "Rules");
  await expect(page.getByText("Loading…")).toBeVisible();
  await (await requested).continue();
  await expect(page.getByRole("dialog", { name: "Rules of this table" })).toBeVisible();
  await press(page, "Close", "Set balance");
  await expect(page.getByLabel("New balance")).toBeFocused();
});
