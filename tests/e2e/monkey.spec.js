// Random clicks, keys, reloads, route changes and a second tab.
// A long run: MONKEY_HANDS=10000 npx playwright test monkey; or at one table, STAY_HANDS=10000
import { dollars, expect, fixRandomness, footprint, instrument, open, recordFigures, rush, saves, test } from "./arcade.js";

const HANDS = Number(process.env.MONKEY_HANDS ?? 120);
const STAY = Number(process.env.STAY_HANDS ?? 300);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const TABLES = [
  ...["classic", "console", "casino"].map((table) => ["blackjack", `table=${table}`]),
  ...["easy", "house", "solved"].map((dealer) => ["draw", `dealer=${dealer}`]),
  ["video", ""],
  ["poker", ""],
];
const ROUTES = [
  ...TABLES.flatMap(([game, query]) => Array(4).fill(`#/${game}?${query}`)),
  ...["format=tournament&betting=pot-limit", "seats=6&people=3"].flatMap((query) => Array(2).fill(`#/poker?${query}`)),
  ...["#/tour?stop=kitchen", "#/daily", "#/sitting?at=diner", "#/sitting?at=biscuit", "#/kids?game=pairs"],
  ...["#/", "#/record", "#/record?game=draw", "#/settings", "#/console", "#/lab", "#/train?step=chart", "#/blackjack?decks=0"],
];
const KEYS = ["Tab", "Enter", "Space", "Escape", "ArrowUp", ..."dhspxlrinbckf12345"];
const OFFERED = ".controls [aria-disabled=false], [role=alertdialog] button";

/** Runs in the page, where a click costs far less than one sent from outside. */
async function burst([rolls, offered]) {
  const pick = (list, roll) => list[Math.floor(roll * list.length)];
  const all = (selector) => [...document.querySelectorAll(selector)].filter((control) => !control.closest("[inert]"));
  for (const [kind, which, value] of rolls) {
    const scope = document.querySelector("dialog[open]") ? "dialog" : "#app";
    const moves = scope === "#app" && kind < 0.9 ? all(`:is(${offered}):not(.quiet)`) : [];
    const control = pick(moves.length ? moves : all(`${scope} :is(button, select, input:not([type=file]))`), which);
    if (/^(Export|Download|Run|Connect|Copy|Print)/.test(control?.textContent)) continue;
    if (control?.matches("select")) {
      control.selectedIndex = Math.floor(value * control.length);
      control.dispatchEvent(new Event("change"));
    } else if (control?.matches("input:not([type])")) {
      control.value = pick(["", "10", "20", "50", "7", "$1,000", "-1", "abc", "1e9"], value);
      control.dispatchEvent(new Event("input"));
    } else {
      control?.click();
      if (value < 0.1) control?.click();
    }
    if (scope === "dialog" && value > 0.6) document.querySelector("dialog")?.close();
    await new Promise((next) => setTimeout(next));
  }
}

/** Checks that every table's record explains its balance, and counts the hands. */
async function audit(page) {
  let hands = 0;
  for (const [game, query] of TABLES) {
    await open(page, `#/record?game=${game}&${query}`);
    const figures = Object.fromEntries(Object.entries(await recordFigures(page)).map(([name, text]) => [name, dollars(text)]));
    const added = figures["Topped up"] ?? figures["Taken away by Set balance"] ?? -figures["Banked from past matches"];
    expect(500 + figures["Won less lost"] + added - figures["In play now"], query).toBeCloseTo(figures.Balance, 2);
    if (figures.Hands <= 200) {
      const gains = await page.locator(".played .gain").allTextContents();
      expect(gains.reduce((sum, gain) => sum + dollars(gain), 0), query).toBeCloseTo(figures["Won less lost"], 2);
    }
    hands += figures.Hands;
  }
  return hands;
}

test(`a monkey plays ${HANDS} hands, and every dollar is accounted for`, async ({ page: veteran, context }) => {
  test.setTimeout(0);
  let state = SEED;
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  await fixRandomness(context, SEED);
  await context.addInitScript(instrument);
  // The first tab is never reloaded, so that a leak has time to show.
  const other = await context.newPage();
  for (const tab of [veteran, other]) {
    await tab.emulateMedia({ reducedMotion: "reduce" });
    await open(tab, ROUTES[0]);
  }

  const samples = [];
  let hands = 0;
  while (hands < HANDS) {
    for (let turn = 0; turn < Math.max(12, HANDS / 100); turn++) {
      const tab = random() < 0.7 ? veteran : other;
      await tab.bringToFront();
      if (random() < 0.5) await tab.evaluate((route) => (location.hash = route), pick(ROUTES));
      if (tab === other && random() < 0.4) await tab.reload();
      await tab.locator("#splash").waitFor({ state: "hidden" });
      const isTable = await tab.locator(".game").count();
      if (isTable) await expect(tab.locator(OFFERED).first(), "a stuck table").toBeAttached();
      const rolls = Array.from({ length: isTable ? 120 : 6 }, () => [random(), random(), random()]);
      if (!tab.url().includes("settings")) await tab.evaluate(burst, [rolls, OFFERED]);
      if (!isTable) continue;
      await tab.keyboard.press(pick(KEYS));
      await tab.mouse.click(random() * 360, 50 + random() * 590, { clickCount: random() < 0.3 ? 2 : 1 });
    }
    hands = await audit(other);
    await veteran.goto("#/");
    await veteran.locator("#app .lobby").waitFor();
    samples.push({ hands, ...(await footprint(veteran)) });
  }
  expect(Object.keys(await saves(other)).filter((name) => name.includes("set-aside"))).toEqual([]);

  // Records fill up to 200 hands a table, so only in a long run do the memory and the saves level off.
  const isLong = HANDS >= 5000;
  if (isLong) console.table(samples);
  const [half, end] = [samples.find((sample) => sample.hands >= HANDS / 2), samples.at(-1)];
  for (const measure of isLong ? ["heap", "wasm", "nodes", "saved"] : ["nodes"]) {
    expect(end[measure], measure).toBeLessThan(half[measure] * 1.3);
  }
});

for (const link of ["#/blackjack?table=casino&seed=1", "#/draw?seed=1", "#/video?seed=1"]) {
  test(`${link}: a stay at the table leaves no callbacks behind, and takes no more memory`, async ({ page }) => {
    test.setTimeout(0);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(instrument);
    await page.addInitScript(() => {
      // wasm-bindgen registers each closure here.
      globalThis.callbacks = [];
      FinalizationRegistry.prototype.register = (closure) => globalThis.callbacks.push(new WeakRef(closure));
    });
    const alive = async () => {
      await page.requestGC();
      return page.evaluate("callbacks.filter((callback) => callback.deref()).length");
    };
    await open(page, link);
    await page.locator(OFFERED).first().waitFor();
    const before = await alive();
    // By then the record is full.
    await rush(page, 260);
    const { wasm } = await footprint(page);
    await rush(page, STAY);
    expect((await footprint(page)).wasm - wasm, "one page of 64 KB at most").toBeLessThanOrEqual(65_536);
    expect(await page.evaluate("callbacks.length"), "callbacks made in play").toBeGreaterThan(before + 50);
    await expect.poll(alive).toBeLessThan(before + 50);
  });
}

test("the serial monitor takes no more memory as lines go by", async ({ page }) => {
  test.setTimeout(0);
  await page.addInitScript(instrument);
  await open(page, "#/console?game=blackjack&seed=1");
  await page.locator(".lamp.lit").waitFor({ state: "attached" });
  const press = (clicks) =>
    page.evaluate(burst, [Array.from({ length: clicks }, (_, click) => [0, click % 2 ? 0 : 0.99, 1]), ".lesser [aria-disabled=false]"]);
  await press(100);
  const { wasm } = await footprint(page);
  await press(1000);
  await expect(page.getByRole("log", { name: "Serial traffic" })).toContainText("release component");
  expect((await footprint(page)).wasm - wasm).toBeLessThan(300_000);
});
