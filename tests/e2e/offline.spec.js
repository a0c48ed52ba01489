import { cp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { alert, button, choose, expect, felt, finishHand, hurry, open, playHands, press, status, test } from "./arcade.js";
import { DIST, serve } from "./server.js";

const release = (page) => page.locator("html").getAttribute("data-release");
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const checkForRelease = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((changed) => (worker.onstatechange = changed));
    return Boolean(registration.waiting);
  });

/** A copy of the site under another release's name, in which every old asset is gone. */
async function nextRelease(folder, old) {
  await cp(DIST, folder, { recursive: true });
  await rename(join(folder, `app-${old}`), join(folder, "app-next-release"));
  for (const file of ["index.html", "sw.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(old, "next-release"));
  }
  return folder;
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(({ context }) => hurry(context));

  test("after one visit everything works with the server gone", async ({ page }) => {
    const site = await serve();
    await open(page, site.url);
    await controlled(page);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(site.url);
    site.close();
    for (const link of ["#/blackjack?table=casino", "index.html#/draw?dealer=solved"]) {
      await open(page, site.url + link);
      await playHands(page, 1);
      await expect(status(page)).toContainText(/You win|wins|Tie game/);
    }
    await open(page, `${site.url}#/tour?stop=kitchen`);
    await press(page, "Sit down");
    await playHands(page, 1);
    await press(page, "Leave", "Leave with no stars");
    await expect(page.getByRole("region", { name: "How you played" })).toBeVisible();
    await open(page, `${site.url}#/kids?game=pairs`);
    await expect(page.locator(".board button").first()).toBeEnabled();
    await open(page, `${site.url}#/lab?hands=1000&seed=1`);
    await expect(page.getByText(/of 1,000 hands took six or more/).first()).toBeVisible();
    await open(page, `${site.url}#/blackjack?table=casino`);
    await press(page, "Coach");
    await expect(page.getByText("House edge about 0.35%")).toBeVisible();
    await open(page, `${site.url}#/console`);
    await expect(page.locator(".lamp.lit")).toHaveCount(1);
    const isKept = (file) => /\w\.\w+$/.test(file) && file !== "sw.js" && !file.startsWith("firmware");
    const files = (await readdir(DIST, { recursive: true })).filter(isKept);
    const fetched = await page.evaluate((files) => Promise.all(files.map(async (file) => (await fetch(file)).ok)), files);
    expect(fetched).toEqual(files.map(() => true));
  });

  test("a new release waits for the lobby and for other tabs, then replaces the old one whole", async ({ page, context }, info) => {
    let root = DIST;
    const site = await serve({ root: () => root });
    await open(page, `${site.url}#/draw`);
    await controlled(page);
    await press(page, "Deal");
    await expect(button(page, "Check")).toBeEnabled();
    const [old, table] = [await release(page), await felt(page)];

    root = await nextRelease(info.outputPath("next"), old);
    expect(await checkForRelease(page)).toBe(true);
    await page.reload();
    await expect.poll(() => felt(page)).toEqual(table);
    const other = await context.newPage();
    await open(other, site.url);
    await other.waitForTimeout(1500);
    expect([await release(page), await release(other)]).toEqual([old, old]);
    await other.close();

    await page.getByRole("link", { name: "Lobby" }).click();
    await expect(page.locator("html")).toHaveAttribute("data-release", "next-release");
    await page.goto(`${site.url}#/draw`);
    await expect.poll(() => felt(page)).toEqual(table);
    await finishHand(page);
    expect(await page.evaluate(() => caches.keys())).toEqual([`card-arcade ${site.url} next-release`]);
    site.close();
  });

  test("a copy that one request spoilt, or that another site deleted, is mended, and the lobby says when it is whole", async ({ page }) => {
    let failures = 4;
    const site = await serve({ fails: (path) => path.endsWith("split_tables.wasm") && failures-- > 0 });
    await open(page, site.url);
    await expect(page.getByText("Not ready to play offline yet")).toBeVisible();
    await expect(page.getByText("Ready to play offline.", { exact: true })).toBeVisible({ timeout: 30_000 });
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await page.reload();
    await expect(page.getByText("Ready to play offline.", { exact: true })).toBeVisible();
    site.close();
    await open(page, `${site.url}#/draw`);
    await playHands(page, 1);
  });

  test("a release with a file missing is not installed", async ({ page }, info) => {
    let root = DIST;
    const site = await serve({ root: () => root });
    await open(page, site.url);
    await controlled(page);
    const old = await release(page);
    root = await nextRelease(info.outputPath("broken"), old);
    await rm(join(root, "app-next-release", "split_tables.wasm"));
    expect(await checkForRelease(page)).toBe(false);
    await open(page, `${site.url}#/draw`);
    await playHands(page, 1);
    expect(await release(page)).toBe(old);
    site.close();
  });
});

test("the first hand needs at most 260 KB, and none of the chunks", async ({ page }) => {
  const requests = [];
  page.on("requestfinished", (request) => requests.push(request));
  await open(page, "#/");
  await page.getByRole("link", { name: /Play now$/ }).click();
  await playHands(page, 1);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  expect(sizes.reduce((sum, size) => sum + size.responseBodySize, 0)).toBeLessThanOrEqual(260_000);
  const code = requests.map((request) => request.url().split("/").pop()).filter((name) => /\.(js|wasm|bin)$/.test(name));
  expect(code.sort()).toEqual(["app.js", "app_bg.wasm"]);
});

test("the offline copy has at most 2 MB of wasm", async () => {
  const files = (await readdir(DIST, { recursive: true })).filter((file) => file.endsWith(".wasm"));
  const sizes = await Promise.all(files.map(async (file) => gzipSync(await readFile(join(DIST, file))).length));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(2_000_000);
});

test("the lobby can be read and tapped before any wasm has come", async ({ page }) => {
  const requested = new Promise((resolve) => page.route("**/app_bg.wasm", resolve));
  await page.goto("", { waitUntil: "commit" });
  await page.getByRole("link", { name: /Play now$/ }).click();
  await expect(page.getByText("Shuffling…")).toBeVisible();
  await (await requested).continue();
  await expect(button(page, "Deal")).toBeEnabled();
});

// After a change to the lobby: UPDATE_LOBBY=1 npx playwright test offline -g stand-in
test("the stand-in is the lobby that a newcomer gets, less what needs the app", async ({ page }) => {
  await open(page, "#/");
  const markup = await page.locator("#app").evaluate((app) => {
    const copy = app.cloneNode(true);
    const all = (selector, change) => copy.querySelectorAll(selector).forEach(change);
    all("[style]", (part) => part.removeAttribute("style"));
    all("button", (button) => (button.disabled = true));
    all(".purse:not(:empty), .footnote p + p", (news) => (news.textContent = "\u00a0"));
    return copy.innerHTML.replace(/<!--.*?-->/g, "").replace(/<(a|section|main) /g, "\n$&");
  });
  const file = new URL("../../src/lobby.html", import.meta.url);
  if (process.env.UPDATE_LOBBY) await writeFile(file, `${markup}\n`);
  expect(await readFile(file, "utf8")).toBe(`${markup}\n`);
});

test.describe("when things go wrong", () => {
  test.use({ allowedErrors: /Failed to load resource|Content Security Policy|answered 404/ });

  test("the page says what it is before the wasm arrives, and says so if it never does", async ({ page }) => {
    const requested = new Promise((resolve) => page.route("**/*.wasm", resolve));
    await page.goto("", { waitUntil: "commit" });
    await expect(page.getByRole("heading", { name: "Card Arcade" }).first()).toBeVisible();
    await (await requested).fulfill({ status: 503 });
    await expect(alert(page)).toContainText("could not load (the server answered 503)");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.locator("#app").getByRole("link", { name: /^Casino/ })).toBeVisible();
  });

  test("after a deploy, with no service worker, a page of the old release loads the new one", async ({ page }, info) => {
    let root = DIST;
    const site = await serve({ root: () => root });
    await open(page, site.url);
    root = await nextRelease(info.outputPath("next"), await release(page));
    await choose(page, "Poker", /^Biscuit/);
    await expect(page.locator("html")).toHaveAttribute("data-release", "next-release");
    await expect(button(page, "Deal")).toBeEnabled();
    site.close();
  });

  test("a browser without WebAssembly is told", async ({ page }) => {
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.goto("");
    await expect(alert(page)).toContainText("needs WebAssembly");
  });

  test("the security policy stops injected script", async ({ page }) => {
    await open(page, "#/");
    const ran = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return window.ran;
    });
    expect(ran).toBeUndefined();
  });
});
