import { readFileSync } from "node:fs";
import { alert, button, cardNames, expect, expectAccessible, exportFile, fixRandomness, hand, hurry, importFile, open, press, setHidden, status, test } from "./arcade.js";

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

async function changeRule(page, label, value) {
  await press(page, "Change the rules");
  await page.getByLabel(label).selectOption(value);
  await press(page, "Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function goBackTo(page, link) {
  await expect(async () => {
    if (!page.url().includes(link)) await page.goBack();
    expect(page.url()).toContain(link);
  }).toPass();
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
  await expect(advice(page)).toContainText(/(Small slip|Mistake|Blunder): standing costs \$[\d.]+ of a \$10 bet\.\s*(Hit|Double)\. .*(hit|double) /i);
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

test("the test of 100 is marked, and survives Settings, a reload and a change of rules", async ({ page }) => {
  await open(page, "#/train?step=test");
  await score(page).waitFor();
  const seen = await page.evaluate(standOn, 10);
  await page.getByRole("link", { name: "Settings" }).click();
  await press(page, "Done");
  await expect(score(page)).toContainText("Hand 11 of 100");
  const next = await status(page).textContent();
  const place = await score(page).textContent();
  await page.reload();
  await expect(score(page)).toHaveText(place);
  await page.getByRole("link", { name: "Train" }).click();
  await changeRule(page, "Surrender", "none");
  await goBackTo(page, "step=test");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Your earlier rules");
  await expect(score(page)).toHaveText(place);
  await expect(status(page)).toHaveText(next);
  seen.push(...(await page.evaluate(standOn, 90)));
  const right = seen.filter(({ isMissed }) => !isMissed).length;
  await expect(page.getByRole("heading", { name: `${right} of 100 right` })).toBeVisible();
  await expect(page.locator(".review li")).toHaveCount(100 - right);
  await page.getByRole("link", { name: "Train" }).click();
  await expect(step(page, "The chart")).not.toContainText("Your best");
  await changeRule(page, "Surrender", "late");
  await expect(step(page, "The chart")).toContainText(`Your best: ${right}.`);
});

test("version 1's progress opens whole, and Done and Learned belong to the rules that earned them", async ({ page }) => {
  await page.clock.setFixedTime("2027-01-02T12:00");
  await open(page, "#/settings");
  await importFile(page, readFileSync("tests/fixtures/train-1.json"));
  await expect(page.getByText("Imported")).toBeVisible();
  const learned = async () => {
    await step(page, "Index plays").click();
    await page.getByRole("row").first().waitFor({ timeout: 90_000 });
    const count = await page.getByRole("row", { name: /learned/ }).count();
    await page.getByRole("link", { name: "Train" }).click();
    return count;
  };
  await open(page, "#/train");
  await expect(step(page, "The chart")).toContainText("Done: 95 right in the test of 100. Your best: 100.");
  expect(await learned()).toBe(2);
  await changeRule(page, "Dealer on soft 17", "hit");
  await expect(step(page, "The chart")).toContainText("Goal: 95 right");
  await expect(step(page, "The rules A few")).toContainText("Done");
  expect(await learned()).toBe(0);
  await changeRule(page, "Dealer on soft 17", "stand");
  await expect(step(page, "The chart")).toContainText("Done");
  await page.goto("#/train?step=chart");
  await expect(score(page)).toContainText("You know 100 of");
  await page.goto("#/train?step=shoe");
  await expect(page.getByLabel("Ramp")).toHaveValue("1, 3, 9");
});

test("a deck is counted down in pairs, through a reload, and a hidden tab is not charged", async ({ page }) => {
  await page.clock.setFixedTime(0);
  await open(page, "#/train?step=running");
  await expectAccessible(page);
  await press(page, "In pairs");
  let count = 0;
  for (let pair = 0; pair < 24; pair++) {
    for (const name of await cardNames(page.locator(".felt"))) count += tag(name);
    await page.keyboard.press("n");
    if (pair !== 9) continue;
    await page.clock.setFixedTime(7000);
    await setHidden(page, true);
    await page.clock.setFixedTime(67_000);
    await setHidden(page, false);
    await page.reload();
    await expect(score(page)).toHaveText("7 s");
  }
  await press(page, signed(count));
  await expect(page.getByRole("heading", { name: "Right, in 7 seconds" })).toBeVisible();
});

test("ten trays are judged in a row, after a miss that shows the working", async ({ page }) => {
  await open(page, "#/train?step=true");
  await press(page, "Start");
  const trueCount = async () => {
    const share = await page.locator(".discards").evaluate((tray) => tray.style.getPropertyValue("--per-mille") / 1000);
    return Math.floor(Number((await status(page).locator("b").textContent()).replace("−", "-")) / (6 - 6 * share));
  };
  await press(page, (await trueCount()) > 0 ? "−5" : "+6");
  await expect(advice(page)).toContainText(/Not quite.*The tray held [\d.]+ decks.* ÷ [\d.]+ is (\S+, which rounds down to )?[+−]?\d+\./);
  await expectAccessible(page);
  await press(page, "Next");
  for (let run = 0; run < 10; run++) {
    if (run === 4) await page.reload();
    await expect(score(page)).toHaveText(`${run} of 10 in a row`);
    await press(page, signed(await trueCount()));
  }
  await expect(page.getByRole("heading", { name: "Ten in a row" })).toBeVisible();
});

test("a full table is counted before it is swept, and a miss shows each hand's count", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/train?step=glance");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Start");
  for (let table = 0; table < 10; table++) {
    await hand(page, "Ada's hand").or(hand(page, "Ada's hand 1")).waitFor();
    const count = (await cardNames(page.locator(".felt"))).reduce((sum, name) => sum + tag(name), 0);
    await page.clock.runFor(10_000);
    await expect(page.locator(".felt").getByRole("img")).toHaveCount(0);
    if (table === 0) {
      await press(page, "Answer");
      await expect(alert(page)).toContainText("Type the count first");
    }
    const answer = table === 0 ? count + 1 : count;
    await page.getByLabel("Count", { exact: true }).fill(String(Math.abs(answer)));
    await press(page, ...(answer < 0 ? ["Change the sign"] : []), "Answer");
    await expect(advice(page)).toContainText(table === 0 ? `Not ${signed(answer)}.` : "Right.");
    const each = await page.locator(".total").allTextContents();
    expect(each.reduce((sum, text) => sum + Number(text.replace("−", "-")), 0)).toBe(count);
    await press(page, "Next");
  }
  await expect(page.getByRole("heading", { name: "9 of 10 right" })).toBeVisible();
  await page.clock.resume();
  await page.getByRole("link", { name: "Train" }).click();
  await expect(step(page, "A table at a glance")).toContainText("Done");
});

test("the tray alone is judged to half a deck, and loses its marks", async ({ page }) => {
  await open(page, "#/train?step=tray");
  await press(page, "Start");
  const tray = page.locator(".discards");
  const halves = async () => Math.round((await tray.evaluate((tray) => tray.style.getPropertyValue("--per-mille"))) * 0.012);
  const name = (halves) => `${Math.floor(halves / 2) || ""}${halves % 2 ? "½" : ""}`;
  const first = await halves();
  await press(page, name(first === 1 ? 2 : 1));
  await expect(advice(page)).toContainText(`${name(first)} of 6 in the tray, and ${name(12 - first)} left`);
  await expectAccessible(page);
  await press(page, "Next");
  for (let run = 0; run < 10; run++) {
    await expect(score(page)).toHaveText(`${run} of 10 in a row`);
    await expect(page.locator(".ruled")).toHaveCount(run < 3 ? 1 : 0);
    await press(page, name(await halves()));
  }
  await expect(page.getByRole("heading", { name: "Ten in a row" })).toBeVisible();
});

test("index plays are learned in order of worth, and a whole shoe is marked", async ({ page }) => {
  test.slow();
  await open(page, "#/train?step=indices");
  await expect(page.getByRole("row").first()).toContainText("Insuranceinsure at +3 or more", { timeout: 90_000 });
  const rules = await page.getByRole("row").evaluateAll((rows) => rows.map((row) => row.textContent.toLowerCase()));
  expect(rules).toHaveLength(18);
  expect(rules.join("\n")).toMatch(/^16 against a 10 ?if you cannot surrender, stand at 0/m);
  await press(page, "Start");
  await expect(score(page)).toHaveText("You know 0 of 18");
  for (let asked = 0; asked < 9; asked++) {
    const [, spot, count] = (await status(page).textContent()).toLowerCase().replace("−", "-").match(/(.*), at a true count of (.*)\./);
    const [, above, index, below] = rules.find((rule) => rule.startsWith(spot)).slice(spot.length).match(/ ?(?:if you cannot \w+, )?(.*) at (.*) or more, otherwise (.*)/);
    await press(page, new RegExp(`^${Number(count) >= Number(index.replace("−", "-")) ? above : below}$`, "i"));
    await expect(advice(page)).toContainText(/Right(\.|: \d+ in a row)/);
  }
  await expect(score(page)).toHaveText(/You know [1-3] of 18/);

  await page.goto("#/train?step=shoe");
  await page.getByLabel("Ramp").fill("1,two");
  await expect(alert(page)).toContainText('"two" is not a bet');
  await page.getByLabel("Ramp").fill("$15,$100");
  await expect(page.getByText("$15 up to 0, $100 from +1.")).toBeVisible();
  await page.getByLabel("Ramp").fill("1,3x2");
  await page.getByLabel("At the table").selectOption("You and 5 others");
  await expect(alert(page)).toContainText("do not fit");
  await page.getByLabel("Ramp").fill("1, 4, 2x4");
  await page.getByLabel("Speed").selectOption("Slow");
  await press(page, "Shuffle and start", "Bet $40");
  await expect(hand(page).getByRole("img")).toHaveCount(2);
  await expect(page.locator(".total")).toHaveText(Array(7).fill(""));
  const cards = await cardNames(hand(page));
  await page.reload();
  await hand(page).waitFor({ timeout: 90_000 });
  expect(await cardNames(hand(page))).toEqual(cards);
  // Always stands and bets $40, once on two spots, but counts everyone's cards perfectly.
  let [count, checks, isCounted] = [0, 0, false];
  const pad = button(page, "Give the count");
  const report = page.getByRole("heading", { name: /% right$/ });
  for (;;) {
    await live(page).or(pad).or(report).first().waitFor();
    if (await report.count()) break;
    const [isChecking, isBetting] = [await pad.count(), await button(page, "Bet $40").count()];
    if ((isChecking || isBetting) && !isCounted) for (const name of await cardNames(page.locator(".felt"))) count += tag(name);
    isCounted = isChecking;
    checks += isChecking;
    if (isChecking) {
      await pad.click();
      await expect(page.locator(".felt").getByRole("img")).toHaveCount(0);
      await page.getByLabel("Running count").fill(signed(count));
      await page.keyboard.press("Enter");
    } else if (isBetting && (await score(page).textContent()).endsWith(": 2")) {
      await press(page, "Bet 2 × $40");
      await hand(page, "Your hand 2").waitFor();
    } else await press(page, /^(Bet \$40|Stand|No insurance)$/);
  }
  await expect(page.getByText(/^The goal is 95%, which allows .* You made \d+\.$/)).toBeVisible();
  await expect(page.getByRole("row", { name: /^Count/ })).toHaveText(`Count0 in ${checks}$0`);
  await expect(page.getByRole("row", { name: /^Play/ })).toHaveText(/Play[1-9]\d* in \d+\$\d{2,}/);
  await expect(page.locator(".review")).toContainText("Round 1: you bet $40 at a true count of 0, where your ramp bets $10. Cost: $0.10.");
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

test("ten poker decisions are priced, and a reload takes none back", async ({ page }) => {
  await open(page, "#/train?step=decisions");
  let mistakes = 0;
  for (let spot = 0; spot < 10; spot++) {
    await page.locator(".actions .primary").click();
    if (spot === 3) await page.reload();
    await expect(button(page, "Next")).toBeEnabled();
    mistakes += /cost you \$/.test(await advice(page).textContent());
    await press(page, "Next");
  }
  expect(mistakes).toBeGreaterThan(0);
  await expect(page.getByRole("heading", { name: `${10 - mistakes} of 10 right` })).toBeVisible();
});

test("Poker decisions discards the card that was tapped, even one that has kept its position", async ({ page }) => {
  // With this seed, the ten of clubs is in the middle of the first two hands, but was dealt in other places.
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => bytes.fill(0).fill(69, 0, 1)));
  await open(page, "#/train?step=decisions");
  const middle = hand(page).locator(".markable[aria-keyshortcuts='3']");
  await expect(middle).toHaveAccessibleName("Ten of clubs");
  await page.locator(".actions .primary").click();
  await press(page, "Next");
  await expect(score(page)).toContainText("Spot 2");
  await expect(middle).toHaveAccessibleName("Ten of clubs");
  await middle.click({ position: { x: 15, y: 30 } });
  await press(page, /^Draw 1/);
  await expect(advice(page)).toContainText(/Keep 9♣\S* 8\S+ 8\S+ 6♦\S* (cost|was)/);
});

test("a bad link names its cause", async ({ page }) => {
  for (const [query, cause] of [["step=x", 'step cannot be "x"'], ["step=chart&part=y", 'part cannot be "y"'], ["part=soft", '"part" means nothing']]) {
    await open(page, `#/train?${query}`);
    await expect(alert(page)).toContainText(cause);
  }
});
