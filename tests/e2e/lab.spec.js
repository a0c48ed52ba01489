import { readFile } from "node:fs/promises";
import { alert, button, expect, expectAccessible, expectFits, money, open, status, test } from "./arcade.js";

/** @typedef {import("@playwright/test").Page} Page */

const HISTOGRAM = "#/lab?run=histogram&decks=1&hands=1000000&seed=7";
const SIMULATION = "#/lab?run=simulate&table=casino&soft17=hit&rounds=1000000&seed=7";
const BANKROLL = "#/lab?run=bankroll&table=classic&balance=100&bet=10&rounds=200&seed=7";

/** @param {Page} page @param {string} name */
const panel = (page, name) => page.locator("section", { has: page.getByRole("heading", { name, exact: true }) });
/** @param {Page} page @param {string | RegExp} name */
const row = (page, name) => page.getByRole("row", { name });
/** @param {Page} page */
const done = (page) => page.getByText(/^Done in/).waitFor();
/** @param {Page} page */
const link = (page) => new URL(page.url()).hash;
/** @param {Page} page @param {number} cores */
const useCores = (page, cores) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true }), cores);

/**
 * The rows under the headings, and the link that ends each.
 * @param {Page} page @param {string} title
 */
async function csv(page, title) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Download CSV: ${title}`).click()]);
  const [, ...lines] = (await readFile(await download.path(), "utf8")).trim().split("\r\n");
  const rows = lines.map((line) => (line.match(/"[^"]*"|[^,]+/g) ?? []).map((cell) => cell.replaceAll('"', "")));
  const [source] = rows.map((cells) => cells.pop());
  return { rows, source: new URL(source ?? "").hash };
}

/** @param {string[][]} rows @param {number} column */
const sum = (rows, column) => rows.reduce((total, cells) => total + Number(cells[column]), 0);

// The seeded figures are those that crates/cli/tests/cli/odds.rs expects of the command line.
test("the histogram answers in words, and its table and CSV hold the bins", async ({ page }) => {
  await open(page, HISTOGRAM.replace("run=histogram&", ""));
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
  await expect(row(page, "6 44,968 45,311")).toBeVisible();
  const { rows, source } = await csv(page, "Drawing until past 21");
  expect([sum(rows, 1), Math.round(sum(rows, 2)), source]).toEqual([1e6, 1e6, HISTOGRAM]);

  const eighth = () => passing.locator("rect").nth(-4).evaluate((bar) => bar.getBoundingClientRect().height);
  expect(await eighth()).toBeLessThan(1);
  await passing.getByRole("switch", { name: "Log scale" }).check();
  await expect.poll(eighth).toBeGreaterThan(50);
});

test("a run's link gives the same figures on any number of cores", async ({ page }) => {
  const runs = [];
  for (const cores of [1, 3]) {
    await useCores(page, cores);
    await open(page, SIMULATION);
    await expect(status(page)).toContainText(`on ${cores} core`);
    await expect(panel(page, "Closing on the edge")).toContainText(/house kept 0\.7403% .* with the cut card, about 0\.5[45]%, is inside/);
    const estimates = await csv(page, "The estimate closing on the edge");
    await open(page, BANKROLL);
    await done(page);
    runs.push([estimates, await csv(page, "The spread of balances"), await csv(page, "The chance of going broke")]);
  }
  expect(runs[0]).toEqual(runs[1]);
  const [estimates, spread, ruin] = runs[0].map((file) => file.rows);
  expect([estimates[0][0], estimates.at(-1)?.[0]]).toEqual(["1000", "1000000"]);
  expect(spread[0]).toEqual(["0", "100", "100", "100", "100", "100"]);
  // A random walk with this table's edge and spread loses ten bets within 200 rounds about 56% of the time.
  expect(Math.abs(Number(ruin.at(-1)?.[1]) - 56)).toBeLessThan(4);
  await expect(panel(page, "Going broke")).toContainText(/of 10,000 players went broke: .*95% confidence interval/);
});

test("a run gets a link that repeats it, and outlasts a change and a visit to Settings", async ({ page }) => {
  await open(page, "#/lab");
  await page.getByRole("link", { name: "Is six places enough?" }).click();
  await page.getByLabel("Decks").selectOption("inf");
  await expect(page.getByText("The longest possible has 22 cards.")).toBeVisible();
  await page.getByLabel("Hands", { exact: true }).fill("123,456");
  await page.keyboard.press("Enter");
  await done(page);
  const findings = page.locator(".findings");
  await expect(findings).toContainText(["of 123,456 hands", "of 123,456 hands"]);
  const found = await findings.allTextContents();
  expect(link(page)).toMatch(/^#\/lab\?run=histogram&decks=inf&hands=123456&seed=\d+$/);
  await expect(page.getByRole("link", { name: /^Link to this run/ })).toHaveAttribute("href", link(page));
  await page.reload();
  await expect(findings).toHaveText(found);

  await page.getByLabel("Decks").selectOption("2");
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Back").click();
  await expect(page.getByText("This run was made before your last change. Decks: inf.")).toBeVisible();
  await expect(findings).toHaveText(found);
});

test("a stopped run's link and CSV hold only what was dealt, and its workers end", async ({ page }) => {
  await useCores(page, 2);
  await open(page, "#/lab?hands=1e12&seed=1");
  await expect(page.getByText(/hands took six or more/).first()).toBeVisible();
  expect([link(page), page.workers().length]).toEqual(["#/lab?run=histogram&decks=1&hands=1000000000000&seed=1&start=no", 3]);
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped early");
  await expect(button(page, "Stop")).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(1);
  const stopped = await csv(page, "Following basic strategy");
  const hands = /of ([\d,]+) hands took/.exec(await panel(page, "Drawing until past 21").innerText())?.[1].replaceAll(",", "");
  expect(stopped.source).toBe(`#/lab?run=histogram&decks=1&hands=${hands}&seed=1`);
  expect(sum(stopped.rows, 2) / sum(stopped.rows, 1)).toBeCloseTo(1, 9);

  await page.getByRole("link", { name: /^Link to this run/ }).click();
  await done(page);
  expect(await csv(page, "Following basic strategy")).toEqual(stopped);
  await page.getByLabel("Hands", { exact: true }).fill("1e12");
  await button(page, "Deal").click();
  await expect(page).toHaveURL(/start=no/);
  await page.reload();
  await expect(page.getByText("needs a seventh place").first()).toBeVisible();
  await expect(status(page)).toContainText("Stopped early");
  await button(page, "Deal").click();
  await page.getByRole("link", { name: "All questions" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("each rule's worth follows the table, and no other rules' edge stands in the meantime", async ({ page }) => {
  await open(page, "#/lab?table=classic");
  await expect(page.getByText("The house has an exact edge of 1.928%")).toBeVisible();
  await expect(row(page, "Five cards win for: both 1.532 -0.397")).toBeVisible();
  await expect(panel(page, "The Console table's five-card rules")).toContainText("would be 2.421%");
  await expect(row(page, "Both, as on the Console 0.518 -1.903")).toBeVisible();
  await page.getByText("Change the rules").click();
  await page.getByRole("combobox", { name: "Double on" }).selectOption("any");
  expect(await page.getByRole("main").innerText()).not.toMatch(/edge (of|is) 1\.928%/);
  await expect(row(page, "Double on: none 1.928 +1.595")).toBeVisible();
  expect((await csv(page, "What each rule is worth")).source).toBe("#/lab?run=simulate&table=classic&double=any&rounds=10000000");
});

test("the verdict is true of the table as it is dealt, cut card included", async ({ page }) => {
  await open(page, "#/lab?run=simulate&table=casino&decks=1&soft17=hit&penetration=0");
  await expect(page.locator(".conclusion")).toContainText("Better than fair.");
  await page.getByText("Change the rules").click();
  await page.getByLabel("Cut card").selectOption("75");
  await expect(page.locator(".conclusion")).toContainText(/^Not quite\. .* gives the house an edge of about 0\.[01]\d%/);
});

test("two tables are set side by side", async ({ page }) => {
  await open(page, "#/lab?run=compare&table=casino&decks=1&soft17=hit&double=10-11&other-table=casino");
  await expect(row(page, "House edge about 0.39% about 0.35%")).toBeVisible();
  await expect(page.getByText("The second. With")).toBeVisible();

  await open(page, "#/lab?run=compare&table=casino&penetration=0&other-table=casino&other-penetration=0&other-soft17=hit");
  await expect(row(page, "House edge 0.330% 0.527%")).toBeVisible();
  await expect(page.getByText("The first. With the best play, it saves you $1.97 of every $1,000")).toBeVisible();
  await page.getByText("Hands to play differently").click();
  await expect(row(page, "11 against an ace Hit Double")).toBeVisible();
  await page.getByRole("combobox", { name: "First table" }).selectOption("Classic");
  await expect(page.getByText("The second. With")).toBeVisible();
  expect(link(page)).toBe("#/lab?run=compare&table=classic&other-table=casino&other-penetration=0&other-soft17=hit");
});

test("a hand is explored by tapping, and cards that are gone change the move", async ({ page }) => {
  await open(page, "#/lab?run=explore&table=casino&surrender=none&hand=Ts,6d&up=Th");
  await expect(status(page)).toContainText("Hit.");
  await button(page, "Cards gone").click();
  for (const value of ["4", "5", "5"]) await button(page, `Add ${value}`).click();
  await expect(status(page)).toContainText("Stand.");
  const { rows, source } = await csv(page, "How the dealer finishes");
  expect([rows.map(([name]) => name).join(), Math.round(sum(rows, 1))]).toEqual(["17,18,19,20,21,Bust", 100]);
  expect(source).toMatch(/&hand=Ts,6d&up=Th&seen=4c,5c,5d$/);
  await button(page, "Take away: Six of diamonds").click();
  await expect(alert(page)).toHaveText("A hand needs at least two cards.");
});

test("a chart is changed by touch or by key, priced exactly, and kept in its link", async ({ page }) => {
  await open(page, "#/lab?run=chart&table=casino&strategy=stand-on:17");
  await expect(status(page)).toContainText("House edge about 5.68%");
  await page.getByLabel("Start from").selectOption("Basic strategy");
  await expect(status(page)).toContainText("The same as basic strategy");
  await page.getByRole("gridcell", { name: "11 against a 5: Double" }).click();
  await button(page, "Stand").click();
  await expect(row(page, /^Stand on 11 against a 5/)).toBeVisible();
  const { rows } = await csv(page, "What each change costs");
  await expect(status(page)).toContainText(`$${Number(rows[0][1]).toFixed(2)} more than basic strategy`);
  await page.getByRole("gridcell", { name: "11 against a 5: Stand" }).click();
  for (const key of ["ArrowDown", "h"]) await page.keyboard.press(key);
  await expect(page.getByRole("gridcell", { name: /^12 against a 5: Hit/ })).toBeFocused();
  expect(link(page)).toBe("#/lab?run=chart&table=casino&strategy=chart&cells=hard-11-5-S,hard-12-5-H");
  await page.reload();
  expect((await csv(page, "Your chart")).rows.find(([, total]) => total === "12")?.join()).toBe("hard,12,H,H,S,H,S,H,H,H,H,H");
});

test("a chart is loaded from what is pasted or from a file, and the rows filled in are named", async ({ page }) => {
  await open(page, "#/lab?run=chart&table=casino");
  await page.getByText("Load a chart of your own").click();
  await page.getByLabel("Paste it here").fill("\t2\t3\t4\t5\t6\t7\t8\t9\tT\tA\nH12\tS\tH\tS\tS\tS\tH\tH\tH\tH\tH");
  await button(page, "Load").click();
  await expect(page.getByText("Filled in from basic strategy: hard 4 to 11, hard 13 to 20")).toBeVisible();
  await expect(page).toHaveURL(/&cells=hard-12-2-S$/);
  /** @param {string} cells */
  const choose = (cells) =>
    page.getByLabel("Open a file").setInputFiles({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(`,2,3,4,5,6,7,8,9,10,11\nA,7,${cells}`) });
  await choose("0,2,2,2,2,0,0,1,1,1");
  await expect(alert(page)).toContainText("line 2");
  await choose("stand,double,double,double,double,stand,stand,hit,hit,stand");
  await expect(page).toHaveURL(/&cells=soft-18-A-S$/);
  await expect(alert(page)).toBeHidden();
});

test("what is typed outdates a run and reaches the link, and a CSV keeps the run's seed", async ({ page }) => {
  await open(page, "#/lab?run=bankroll&table=classic&players=100&rounds=20&seed=7");
  await done(page);
  await page.getByLabel("Starting balance").fill("$1,000");
  await expect(page.locator(".earlier")).toContainText("Starting balance: $500.");
  await expect(page).toHaveURL(/&balance=1000&.*&seed=7&start=no$/);
  expect((await csv(page, "The spread of balances")).source).toMatch(/&balance=500&.*&seed=7$/);
  await page.getByLabel("Starting balance").fill("500");
  await expect(page.locator(".earlier")).toBeHidden();

  await open(page, "#/lab?run=draws&hands=1000&seed=7");
  await done(page);
  await button(page, "Two of hearts").click();
  expect((await csv(page, "How often each hand is dealt")).source).toMatch(/&discard=4s&hands=1000&seed=7$/);
});

test("a counter's own tags and bets are on show, and a short run gives no verdict", async ({ page }) => {
  await open(page, "#/lab?run=count&system=zen&tags=-1,1,1,1,1,1,0,0,0,-1&ramp=$15,$30,$100&indices=none&rounds=100&seed=1");
  await expect(page.locator(".conclusion")).toContainText("Too few rounds to tell");
  await expect(page.getByLabel("Counting system").locator(":checked")).toHaveText("Your own tags");
  await expect(page.getByLabel("Your bets")).toHaveValue("$15,$30,$100");
  await expect(page.getByLabel(/^(Smallest|Largest) bet/)).toHaveCount(0);
  await page.getByLabel("Counting system").selectOption("Hi-Lo");
  await page.getByRole("combobox", { name: /^Bets/ }).selectOption("Find the best");
  await expect(page).not.toHaveURL(/tags|ramp/);

  await open(page, "#/lab?run=count&bankroll=50&indices=none&rounds=1e6&seed=1");
  await done(page);
  expect(Math.max(...(await csv(page, "What to bet")).rows.map(([, bet]) => Number(bet)))).toBe(20);
});

test("betting systems change the spread, and not the loss per dollar", async ({ page }) => {
  await open(page, "#/lab?run=betting&table=classic&players=40000&seed=1");
  await done(page);
  const [flat, martingale] = (await csv(page, "How the evening ends")).rows.map(([, ahead, broke]) => ({ ahead: Number(ahead), broke: Number(broke) }));
  expect([martingale.ahead > flat.ahead + 15, martingale.broke > 20, flat.broke < 1]).toEqual([true, true, true]);
  const bar = panel(page, "How the evening ends").locator("line.thick").nth(1);
  await expect(bar).toHaveAttribute("x2", `${martingale.ahead.toFixed(2)}%`);
  const { rows } = await csv(page, "The loss per dollar bet");
  const atTheEdge = rows.filter(([, loss, margin]) => Math.abs(Number(loss) - 1.928) < 2 * Number(margin));
  expect(atTheEdge.map(([name]) => name)).toEqual(["Flat", "Martingale", "Paroli", "d'Alembert"]);
});

test("the planner finds a counter's bets, and says when a game cannot be beaten", async ({ page }) => {
  await open(page, "#/lab?run=count&table=casino&rounds=5e6&seed=1");
  await done(page);
  await expect(page.locator(".conclusion")).toContainText(/^Yes, slowly: you would win \$[45]\d.* more than \$[56]\d\d better or worse/);
  await expect(row(page, /^Take insurance \+3/)).toBeVisible();
  await expect(row(page, /^16 against a 10, if you cannot surrender: stand/)).toBeVisible();
  await expect(page.getByText("The win above is with these 20 plays.")).toBeVisible();
  const bets = (await csv(page, "What to bet")).rows.map(([, bet]) => Number(bet));
  expect([bets[0], bets.at(-1), bets]).toEqual([10, 120, bets.toSorted((a, b) => a - b)]);

  await open(page, "#/lab?run=count&table=casino&natural=6:5&spread=4&indices=none&rounds=2e6&seed=1");
  await done(page);
  await expect(page.locator(".conclusion")).toContainText("the table cannot be beaten");
  await page.getByRole("combobox", { name: /^Table/ }).selectOption("Classic");
  await expect(page.getByText("No: this table shuffles for every deal")).toBeVisible();
});

test("poker hands and draws are dealt beside their exact chances", async ({ page }) => {
  await open(page, "#/lab?run=draws&hand=2h,7h,9h,Kh,4s&discard=4s&seed=1");
  await done(page);
  const draw = panel(page, "After this draw");
  await expect(draw.getByRole("row", { name: /^Flush 19\.1 5\.2 19/ })).toBeVisible();
  await expect(row(page, /^Pair 42\.3 2\.4 42\./)).toBeVisible();
  await button(page, "Two of hearts").click();
  await expect(draw.getByRole("row", { name: /^Flush 3\.33 30$/ })).toBeVisible();
});

test("the solution is walked move by move, and marks what it never does", async ({ page }) => {
  await open(page, "#/lab?run=solution");
  await expect(panel(page, "What the second seat holds").getByRole("row", { name: "Two pair 4.8" })).toBeVisible();
  await button(page, /^Check/).click();
  await expect(page.getByText("Second seat to act. The pot is $20.")).toBeFocused();
  await button(page, /^Fold never/).click();
  await expect(page.getByText("The solution never plays this line.")).toBeVisible();
  expect(link(page)).toBe("#/lab?run=solution&line=bet:0,fold");
  await button(page, "Take back a move").click();
  const { rows } = await csv(page, "What the second seat holds");
  expect(rows.map((cells) => cells.slice(2).reduce((total, share) => total + Number(share), 0).toFixed(3))).toEqual(Array(9).fill("1.000"));
});

test("a dealer made with sliders plays ours, and then a friend", async ({ page }) => {
  await open(page, "#/lab?run=dealer&deals=6000&seed=1");
  await expect(page.getByText("Your dealer beats Biscuit, is level with Rusty, and loses to Sage.")).toBeVisible();
  await page.getByRole("slider", { name: "How loose" }).fill("10");
  await page.getByRole("link", { name: "Play it yourself" }).click();
  expect(link(page)).toBe("#/draw?dealer=custom:loose=10,bold=5,bluff=5&seat=alternate");
  await expect(money(page)).toHaveText("$500");

  // Only a loose dealer calls the largest bet with a pair of twos.
  for (const [loose, balance] of [["0", "$490"], ["10", "$440"]]) {
    await open(page, `#/draw?dealer=custom:loose=${loose},bluff=0&cards=As,2c,Ad,2d,Kh,7s,9c,9d,4h,Jc&seed=1`);
    await button(page, "Deal").click();
    await page.getByLabel("Bet amount").fill("50");
    await button(page, "Bet $50").click();
    await expect(money(page, "Dealer's balance")).toHaveText(balance);
  }
});

test("each link in the teacher's page shows what the page says it will", async ({ page }) => {
  const text = await readFile("docs/teaching.md", "utf8");
  const exercises = [...text.matchAll(/`(#\/lab[^`]*)`\s+shows\s+"([^"]+)"/g)];
  expect(exercises.length).toBe(text.split("`#/lab?").length - 1);
  expect(exercises.length).toBeGreaterThan(2);
  await open(page, "#/lab");
  for (const [, address, words] of exercises) {
    await page.goto(address);
    await expect(page.getByRole("main")).toContainText(words.replaceAll(/\s+/g, " "), { timeout: 40_000 });
  }
});

test("bad links and inputs are refused with their cause", async ({ page }) => {
  await open(page, "#/lab");
  for (const [query, cause] of [
    ["run=roulette", 'run cannot be "roulette": use one of explore'],
    ["run=simulate&rounds=1000000000001", "the limit is 1,000,000,000,000"],
    ["hands=10.000", "write 10,000 if you mean thousands"],
    ["bet=5", '"bet" means nothing'],
    ["run=histogram&table=casino", "not a table"],
    ["run=bankroll&bet=600&seed=1", "a bet of $600 from $500 is refused"],
    ["run=count&ramp=1,x", '"x" is not a bet'],
    ["run=count&tags=1,2", "ten tags"],
    ["run=compare&other-decks=0", 'decks cannot be "0"'],
    ["run=explore&up=As,Ks", "up is one card"],
    ["run=draws&discard=Qd", "Qd is not in the hand"],
    ["run=solution&line=bet:25", '"bet:25" cannot be played'],
    ["run=dealer&bold=11", "from 0 to 10"],
  ]) {
    await page.goto(`#/lab?${query}`);
    await expect(alert(page)).toContainText(cause);
  }
  await open(page, "#/lab?run=bankroll");
  await page.getByText("More settings").click();
  for (const [label, text, cause] of [
    ["Bet", "$1,000", "A bet of $1,000 from $500 is refused"],
    ["Seed (optional)", "<b>", 'Seed cannot be "<b>"'],
    ["Rounds each", "2,000,000", 'Rounds each cannot be "2,000,000": the limit is 1,000,000'],
  ]) {
    await page.getByLabel(label, { exact: true }).fill(text);
    await expect(alert(page)).toBeHidden();
    await button(page, "Play sessions").click();
    await expect(alert(page)).toContainText(cause);
  }
});

test.describe(() => {
  test.use({ allowedErrors: /Failed to load/ });

  test("a calculator that cannot load is reported, offers no figures, and recovers", async ({ page, context }) => {
    await context.route("**/odds_bg.wasm*", (route) => route.fulfill({ status: 503 }));
    await open(page, HISTOGRAM);
    await expect(alert(page)).toContainText(Array(3).fill("could not be loaded"), { timeout: 40_000 });
    await expect(button(page, /Download CSV/)).toBeHidden();
    await context.unrouteAll();
    await button(page, "Try again").first().click();
    await button(page, "Deal").click();
    await expect(page.getByText("53,503 of 1,000,000 hands took")).toBeVisible();
  });
});

test("every question passes axe, and fits 320 px", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "#/lab");
  await expectAccessible(page);
  const questions = await page.locator(".tile").evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute("href") ?? ""));
  /** @type {Record<string, string>} */
  const runs = { simulate: "rounds", betting: "players", count: "rounds", bankroll: "players", histogram: "hands", draws: "hands", dealer: "deals" };
  for (const question of questions) {
    const size = runs[question.split("=")[1]];
    // A counter's report needs a million rounds.
    await page.goto(size ? `${question}&${size}=${question.endsWith("count") ? 1e6 : 2000}&seed=1` : question);
    await (size ? done(page) : page.locator(".answers :is(table, dl)").first().waitFor());
    await expect(page.getByText("Working it out")).toHaveCount(0);
    await page.locator("details").evaluateAll((all) => all.forEach((details) => details.setAttribute("open", "")));
    await expectFits(page, { whole: false });
    await expectAccessible(page);
  }
  expect(questions.length).toBe(12);
});
