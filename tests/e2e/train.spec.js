import { alert, button, cardNames, expect, expectAccessible, exportFile, fixRandomness, hand, hurry, open, press, status, test } from "./arcade.js";

const advice = (page) => page.getByRole("region", { name: "Advice" });
const score = (page) => page.locator(".score");
const step = (page, name) => page.getByRole("link", { name: new RegExp(`^${name}`) });
const live = (page) => page.locator(".controls [aria-disabled=false]");
const tag = (name) => (/^(Two|Three|Four|Five|Six)/.test(name) ? 1 : /^(Seven|Eight|Nine|Face-down)/.test(name) ? 0 : -1);
const signed = (count) => (count > 0 ? `+${count}` : String(count).replace("-", "−"));

test.use({ reducedMotion: "reduce" });
test.beforeEach(async ({ context }) => {
  await hurry(context);
  await fixRandomness(context, 1);
});

/** Runs in the page. Stands on every hand, puts each miss right, and gives the hands that were missed. */
async function standOn(hands) {
  const click = async (control) => {
    // A key press ends the guard against double taps.
    dispatchEvent(new KeyboardEvent("keydown"));
    control.click();
    await new Promise((next) => setTimeout(next));
  };
  const seen = [];
  for (let played = 0; played < hands; played++) {
    const spot = document.querySelector("[role=status]").textContent;
    await click([...document.querySelectorAll(".actions button")].at(-1));
    const right = document.querySelector(".advised");
    seen.push({ spot, isMissed: Boolean(right) });
    if (right) await click(right);
  }
  return seen;
}

test("a first visit offers the rules, and the guided hands end at the table", async ({ page }) => {
  await open(page, "#/");
  await page.getByRole("link", { name: /^Never played/ }).click();
  await expect(advice(page)).toContainText("Get closer to 21");
  await expectAccessible(page);
  let taps = 0;
  for (; !(await page.getByRole("heading", { name: "You can play Blackjack" }).count()); taps++) {
    await expect(live(page)).toHaveCount(1);
    await live(page).click();
  }
  expect(taps).toBe(20);
  await page.getByRole("link", { name: "Train" }).click();
  await expect(step(page, "The rules A few")).toContainText("Done");
  await expect(step(page, "The chart")).toHaveAttribute("aria-current", "step");
  await expectAccessible(page);
  expect(JSON.parse(await exportFile(page)).saves).toHaveProperty("train");
});

test("a miss is explained, comes back, and shows on a chart that prints on one page", async ({ page }) => {
  await open(page, "#/train?step=chart&part=soft");
  await expect(score(page)).toHaveText(/^You know 0 of \d+/);
  const seen = await page.evaluate(standOn, 14);
  const missed = seen.find(({ isMissed }) => isMissed);
  expect(seen.every(({ spot }) => spot.includes("soft"))).toBe(true);
  expect(seen.filter(({ spot }) => spot === missed.spot).length).toBeGreaterThan(1);
  await press(page, "Stand");
  await expect(advice(page)).toContainText(/Not Stand.*(Hit|Double): .* gives up \$[\d.]+ on a \$10 bet/);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Your chart" }).click();
  await expect(page.getByRole("table", { name: /^Soft/ }).getByTitle("Missed").first()).toBeVisible();
  await expect(page.getByRole("table", { name: /^Hard/ }).getByTitle("Missed")).toHaveCount(0);
  await expectAccessible(page);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("the drills follow the rules that the player chose, and so does the table", async ({ page }) => {
  await open(page, "#/train");
  await press(page, "Change the rules");
  await page.getByLabel("Surrender").selectOption("none");
  await page.getByLabel("Dealer on soft 17").selectOption("hit");
  await press(page, "Close");
  await expect(page.getByRole("link", { name: "Surrender" })).toHaveCount(0);
  await step(page, "See or print").click();
  await expect(page.getByRole("table", { name: /^Hard/ }).getByRole("row", { name: /^11 / }).getByRole("cell").last()).toHaveText("Dh");
  await page.goto("#/blackjack?table=casino");
  await expect(page.getByText("Dealer hits soft 17")).toBeVisible();
});

test("the test of 100 is marked, and survives a visit to Settings", async ({ page }) => {
  await open(page, "#/train?step=test");
  await score(page).waitFor();
  const seen = await page.evaluate(standOn, 10);
  await page.getByRole("link", { name: "Settings" }).click();
  await press(page, "Done");
  await expect(score(page)).toContainText("Hand 11 of 100");
  seen.push(...(await page.evaluate(standOn, 90)));
  const right = seen.filter(({ isMissed }) => !isMissed).length;
  await expect(page.getByRole("heading", { name: `${right} of 100 right` })).toBeVisible();
  await expect(page.locator(".review li")).toHaveCount(100 - right);
});

test("the daily twenty is the same for everyone on a date, goes on after a reload, and can be shared", async ({ browser, baseURL }) => {
  const sit = async (date, play) => {
    const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
    await hurry(context);
    await context.addInitScript((date) => {
      globalThis.Date = class extends Date {
        constructor() {
          super(date);
        }
      };
    }, `${date}T12:00`);
    const page = await context.newPage();
    await open(page, "#/train?step=daily");
    await score(page).waitFor();
    const seen = await page.evaluate(standOn, 5);
    await play?.(page, seen);
    await context.close();
    return seen;
  };
  const finish = async (page, seen) => {
    await page.reload();
    await expect(score(page)).toContainText("Hand 6 of 20");
    const marks = [...seen, ...(await page.evaluate(standOn, 15))].map(({ isMissed }) => (isMissed ? "○" : "●"));
    const right = marks.filter((mark) => mark === "●").length;
    await page.reload();
    await expect(page.locator(".history")).toContainText(`daily twenty, 2027-01-02: ${right}/20 ${marks.join("")} http`);
  };
  const first = await sit("2027-01-02", finish);
  expect(await sit("2027-01-02")).toEqual(first);
  expect(await sit("2027-01-03")).not.toEqual(first);
});

test("a deck is counted down in pairs", async ({ page }) => {
  await open(page, "#/train?step=running");
  await expectAccessible(page);
  await press(page, "In pairs");
  let count = 0;
  for (let pair = 0; pair < 24; pair++) {
    for (const name of await cardNames(page.locator(".felt"))) count += tag(name);
    await page.keyboard.press("n");
  }
  await press(page, signed(count));
  await expect(page.getByRole("heading", { name: /^Right, in \d+ seconds/ })).toBeVisible();
});

test("ten trays are judged in a row, after a miss that shows the working", async ({ page }) => {
  await open(page, "#/train?step=true");
  await press(page, "Start");
  const trueCount = async () => {
    const share = await page.locator(".discards").evaluate((tray) => Number(tray.style.getPropertyValue("--share")));
    return Math.floor(Number((await status(page).locator("b").textContent()).replace("−", "-")) / (6 - 6 * share));
  };
  await press(page, (await trueCount()) > 0 ? "−5" : "+6");
  await expect(advice(page)).toContainText(/Not quite.*The tray held [\d.]+ decks.*rounds down to/);
  await expectAccessible(page);
  await press(page, "Next");
  for (let run = 0; run < 10; run++) {
    await expect(score(page)).toHaveText(`${run} of 10 in a row`);
    await press(page, signed(await trueCount()));
  }
  await expect(page.getByRole("heading", { name: "Ten in a row" })).toBeVisible();
});

test("index plays are learned in order of worth, and a whole shoe is marked", async ({ page }) => {
  test.slow();
  await open(page, "#/train?step=indices");
  await expect(page.getByRole("row").first()).toContainText("Insuranceinsure at +3 or more", { timeout: 90_000 });
  const rules = await page.getByRole("row").evaluateAll((rows) => rows.map((row) => row.textContent.toLowerCase()));
  expect(rules).toHaveLength(18);
  await press(page, "Start");
  await expect(score(page)).toHaveText("You know 0 of 18");
  for (let asked = 0; asked < 9; asked++) {
    const [, spot, count] = (await status(page).textContent()).toLowerCase().replace("−", "-").match(/(.*), at a true count of (.*)\./);
    const [, above, index, below] = rules.find((rule) => rule.startsWith(spot)).slice(spot.length).match(/ ?(.*) at (.*) or more, otherwise (.*)/);
    await press(page, new RegExp(`^${Number(count) >= Number(index.replace("−", "-")) ? above : below}$`, "i"));
    await expect(advice(page)).toContainText("Right.");
  }
  await expect(score(page)).toHaveText(/You know [1-3] of 18/);

  await page.goto("#/train?step=shoe");
  await page.getByLabel("Ramp").fill("1,two");
  await expect(alert(page)).toContainText('"two" is not a bet');
  await page.getByLabel("Ramp").fill("1, 4");
  await press(page, "Shuffle and start", "Bet $40");
  await expect(hand(page).getByRole("img")).toHaveCount(2);
  await expect(hand(page).locator(".total")).toBeEmpty();
  // Always stands and bets $40, but keeps the count perfectly.
  let [count, checks, isCounted] = [0, 0, false];
  const pad = page.getByRole("group", { name: "Running count" });
  const report = page.getByRole("heading", { name: /% right$/ });
  for (;;) {
    await live(page).or(pad).or(report).first().waitFor();
    if (await report.count()) break;
    const [isChecking, isBetting] = [await pad.count(), await button(page, "Bet $40").count()];
    if ((isChecking || isBetting) && !isCounted) for (const name of await cardNames(page.locator(".felt"))) count += tag(name);
    isCounted = isChecking;
    checks += isChecking;
    await press(page, isChecking ? signed(count) : /^(Bet \$40|Stand|No insurance)$/);
  }
  await expect(page.getByRole("row", { name: /^Count/ })).toHaveText(`Count0 in ${checks}$0`);
  await expect(page.getByRole("row", { name: /^Play/ })).toHaveText(/Play[1-9]\d* in \d+\$\d{2,}/);
  await expect(page.locator(".review")).toContainText("Round 1: you bet $40 at a true count of 0, where your ramp bets $10.");
  await expectAccessible(page);
});

test("poker is taught by guided hands", async ({ page }) => {
  await open(page, "#/train?step=poker");
  const discard = page.locator(".markable.advised[aria-pressed=false]");
  const heard = new Set();
  while (!(await page.getByRole("heading", { name: "You can play Five Card Draw" }).count())) {
    await discard.or(live(page)).first().waitFor();
    heard.add(await advice(page).textContent());
    await discard.or(live(page)).first().click({ position: { x: 20, y: 30 } });
  }
  for (const term of ["ante", "check", "call", "raise", "the draw", "flush", "Fold"]) expect([...heard].join(" ")).toContain(term);
});

test("ten poker decisions are priced", async ({ page }) => {
  await open(page, "#/train?step=decisions");
  let mistakes = 0;
  for (let spot = 0; spot < 10; spot++) {
    await page.locator(".actions .primary").click();
    await expect(button(page, "Next")).toBeEnabled();
    mistakes += /cost you \$/.test(await advice(page).textContent());
    await press(page, "Next");
  }
  expect(mistakes).toBeGreaterThan(0);
  await expect(page.getByRole("heading", { name: `${10 - mistakes} of 10 right` })).toBeVisible();
});

test("a bad link names its cause", async ({ page }) => {
  for (const [query, cause] of [["step=x", 'step cannot be "x"'], ["step=chart&part=y", 'part cannot be "y"'], ["part=soft", '"part" means nothing']]) {
    await open(page, `#/train?${query}`);
    await expect(alert(page)).toContainText(cause);
  }
});
