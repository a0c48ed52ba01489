import { readFile } from "node:fs/promises";
import { alert, button, expect, expectAccessible, expectFits, open, status, test } from "./arcade.js";

const HISTOGRAM = "#/lab?run=histogram&decks=1&hands=1000000&seed=7";
const SIMULATION = "#/lab?run=simulate&table=casino&soft17=hit&rounds=1000000&seed=7";
const BANKROLL = "#/lab?run=bankroll&table=classic&balance=100&bet=10&rounds=200&seed=7";

const panel = (page, name) => page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
const done = (page) => page.getByText(/^Done in/).waitFor();
const useCores = (page, cores) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }), cores);

async function csv(page, title) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Download CSV: ${title}`).click()]);
  return (await readFile(await download.path(), "utf8")).trim().split("\r\n").map((line) => line.split(","));
}

// The seeded figures are those that crates/cli/tests/odds.rs expects of the command line.
test("the histogram answers in words, and its table and CSV hold the bins", async ({ page }) => {
  await open(page, HISTOGRAM);
  await done(page);
  const passing = panel(page, "Drawing until past 21");
  for (const words of [
    "No: 1 in 117 hands needs a seventh place.",
    "53,503 of 1,000,000 hands took six or more: 5.350% (95% confidence interval 5.306% to 5.395%). Exact chance: 5.386%",
    "8,535 of 1,000,000 hands needed one",
    "The longest seen had 10 cards. The longest possible has 12 cards.",
  ]) {
    await expect(passing).toContainText(words);
  }
  await expect(panel(page, "Following basic strategy")).toContainText(/of 1,000,000 hands held five without busting/);

  await passing.getByText("The figures").click();
  await expect(passing.getByRole("rowheader")).toHaveText(["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11+"]);
  await expect(passing.getByRole("row", { name: "6 44,968 45,311" })).toBeVisible();
  const [, ...rows] = await csv(page, "Drawing until past 21");
  expect(rows.reduce((sum, row) => sum + Number(row[1]), 0)).toBe(1e6);
  expect(rows.reduce((sum, row) => sum + Number(row[2]), 0)).toBeCloseTo(1e6, 4);

  const eighth = async () => (await passing.locator("rect").evaluateAll((bars) => bars.at(-4).getBBox().height));
  expect(await eighth()).toBeLessThan(1);
  await passing.getByRole("switch", { name: "Log scale" }).check();
  await expect.poll(eighth).toBeGreaterThan(50);
});

test("a run's link gives the same figures on any number of cores", async ({ page }) => {
  const runs = [];
  for (const cores of [1, 3]) {
    await useCores(page, cores);
    await open(page, SIMULATION);
    await expect(status(page).first()).toContainText(`on ${cores} core`);
    await expect(panel(page, "Closing on the edge")).toContainText(/house kept 0\.7403% .* The exact edge, 0\.527\d%, is inside/);
    const estimates = await csv(page, "The estimate closing on the exact edge");
    await open(page, BANKROLL);
    await done(page);
    runs.push([estimates, await csv(page, "The spread of balances"), await csv(page, "The chance of going broke")]);
  }
  expect(runs[0]).toEqual(runs[1]);
  const [estimates, spread, ruin] = runs[0];
  expect([estimates[1][0], estimates.at(-1)[0]]).toEqual(["1000", "1000000"]);
  expect(spread[1]).toEqual(["0", "100", "100", "100", "100", "100"]);
  // A random walk with this table's edge and spread loses ten bets within 200 rounds about 56% of the time.
  expect(Math.abs(Number(ruin.at(-1)[1]) - 56)).toBeLessThan(4);
  await expect(panel(page, "Going broke")).toContainText(/of 10,000 players went broke: .*95% confidence interval/);
});

test("a run from the form gets a link that repeats it", async ({ page }) => {
  await open(page, "#/lab");
  await page.getByLabel("Decks").selectOption("inf");
  await expect(page.getByText("The longest possible has 22 cards.")).toBeVisible();
  await page.getByLabel("Hands", { exact: true }).fill("123,456");
  await page.keyboard.press("Enter");
  await done(page);
  const findings = await page.locator(".findings").allTextContents();
  expect(page.url()).toMatch(/#\/lab\?run=histogram&decks=inf&hands=123456&seed=\d+$/);
  await expect(page.getByRole("link", { name: /^Link to this run/ })).toHaveAttribute("href", new URL(page.url()).hash);
  await page.reload();
  await done(page);
  await expect(page.locator(".findings")).toHaveText(findings);
});

test("each rule's worth follows the table, beside the Console's two", async ({ page }) => {
  await open(page, "#/lab?table=classic");
  await expect(page.getByText("The house has an exact edge of 1.928%")).toBeVisible();
  await expect(page.getByRole("row", { name: "Five cards win for: both 1.532 -0.397" })).toBeVisible();
  await expect(panel(page, "The Console table's five-card rules")).toContainText("would be 2.421%");
  await expect(page.getByRole("row", { name: "Both, as on the Console 0.518 -1.903" })).toBeVisible();
  await page.getByText("Change the rules").click();
  await page.getByRole("combobox", { name: "Double on" }).selectOption("any");
  await expect(page.getByRole("row", { name: "Double on: none 1.928 +1.595" })).toBeVisible();
  expect(page.url()).toMatch(/#\/lab\?table=classic&double=any$/);
  expect((await csv(page, "The Console table's five-card rules")).length).toBe(4);
});

test("a run can be stopped, replaced or left, and its workers end", async ({ page }) => {
  await useCores(page, 2);
  await open(page, "#/lab?hands=1e12&seed=1");
  await expect(page.getByText(/hands took six or more/)).toBeVisible();
  await expect(page.getByRole("progressbar")).not.toHaveAttribute("value", "0");
  expect(page.workers().length).toBe(3);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped early");
  await expect(button(page, "Stop")).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(1);

  await button(page, "Deal").click();
  await page.getByRole("link", { name: "Is this table fair?" }).click();
  await page.getByLabel("Rounds", { exact: true }).fill("1e12");
  await button(page, "Simulate").click();
  await expect(page.getByText(/the house kept/)).toBeVisible();
  await page.getByRole("combobox", { name: "Table" }).selectOption("Console");
  await expect(page.getByText(/the house kept/)).toBeHidden();
  await button(page, "Simulate").click();
  await button(page, "Play sessions").click();
  await page.getByRole("link", { name: "Lobby" }).click();
  await expect(page.getByRole("heading", { name: "Card Arcade" })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("bad links and inputs are refused with their cause", async ({ page }) => {
  await open(page, "#/lab?run=simulate&rounds=1000000000001");
  await expect(alert(page)).toContainText("the limit is 1,000,000,000,000");
  await open(page, "#/lab?run=bankroll");
  for (const [label, text, cause] of [
    ["Bet", "$1,000", "A bet of $1,000 from $500 is refused"],
    ["Seed (optional)", "<b>", 'Seed cannot be "<b>"'],
    ["Rounds each", "2,000,000", "the limit is 1,000,000 for each player"],
  ]) {
    await panel(page, "Going broke").getByLabel(label, { exact: true }).fill(text);
    await button(page, "Play sessions").click();
    await expect(alert(page)).toContainText(cause);
  }
});

test("a worker that cannot load is reported", async ({ page, context }) => {
  await context.route("**/worker.js", (route) => route.abort());
  await open(page, HISTOGRAM);
  await expect(status(page)).toContainText("could not be loaded");
});

test("both experiments pass axe, and fit 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const link of [HISTOGRAM, BANKROLL]) {
    await open(page, link);
    await done(page);
    if (link === BANKROLL) await page.getByRole("row", { name: /^Both/ }).waitFor();
    for (const summary of (await page.locator("summary").all()).slice(0, 2)) await summary.click();
    await expectFits(page, { whole: false });
    await expectAccessible(page);
  }
  await page.emulateMedia({ forcedColors: "active" });
  await expect(page.locator(".mark-line polyline").first()).not.toHaveCSS("stroke", "rgb(240, 196, 92)");
});
