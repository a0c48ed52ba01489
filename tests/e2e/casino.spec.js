// Train's path for someone going to a casino.
import { readFileSync } from "node:fs";
import { SIZES, alert, button, dollars, expect, expectAccessible, expectFits, fixRandomness, instrument, open, press, rush, status, test } from "./arcade.js";

const heading = (page, name) => page.getByRole("heading", { name });

test.use({ reducedMotion: "reduce" });
test.beforeEach(async ({ context }) => {
  await context.addInitScript(instrument);
  await fixRandomness(context, 1);
});

test("the cheaper table is the right one, and a reload takes no answer back", async ({ page }) => {
  await open(page, "#/train");
  await page.getByRole("link", { name: /^Pick a table/ }).click();
  await press(page, "Start");
  let right = 0;
  for (let pair = 0; pair < 8; pair++) {
    await expect(page.getByText(`${pair + 1} of 8`)).toBeVisible();
    await page.locator(".pick").first().click();
    if (pair === 2) await page.reload();
    await expect(page.getByText("per 100 hands")).toHaveCount(2);
    const [first, second] = (await page.getByText("per 100 hands").allTextContents()).map((text) => dollars(text.split(" ")[0]));
    await expect(status(page)).toContainText(first < second ? "Right." : "Not that one.");
    right += first < second;
    if (pair === 0) await expectAccessible(page);
    await press(page, "Next");
  }
  await expect(heading(page, `${right} of 8 right`)).toBeVisible();
  await page.getByRole("link", { name: "Next: at the table" }).click();
  await expect(heading(page, "Buying in")).toBeVisible();
});

test("manners are learned, and the step is done", async ({ page }) => {
  await open(page, "#/train?step=manners");
  await expectAccessible(page);
  await press(page, "Start");
  for (const answer of [/on the felt between/, /^Tap/, /alone$/, /^Wave/, /^Leave the bet/, /two fingers/, /^Beside/, /printed/, /^Carry on/, /cashier/]) {
    await press(page, answer);
    await expect(status(page)).toContainText("Right.");
    await page.keyboard.press("Enter");
  }
  await expect(heading(page, "10 of 10 right")).toBeVisible();
  await page.getByRole("link", { name: "Train" }).click();
  await expect(page.getByRole("link", { name: /^At the table/ })).toContainText("Done");
});

test("a plan is rehearsed at its table, and then allows for the mistakes made there", async ({ page }) => {
  await open(page, "#/train?step=plan");
  await page.getByLabel("Budget").fill("lots");
  await expect(alert(page)).toContainText('"lots" is not a number');
  await page.getByLabel("Budget").fill("$1,000");
  await page.getByLabel("Mistakes").selectOption("None");
  await expect(heading(page, "Sit at a $25 table, or lower")).toBeVisible();
  // 140 hands of $25, at 0.66%.
  await expect(page.getByText(/you lose \$2[234] on average/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Rehearse at a $15 table" }).click();
  await heading(page, "Twenty rounds at a $15 table").waitFor();
  await press(page, "Buy in");
  await expect(page.getByRole("group", { name: "Placard" })).toContainText("$15");
  await expect(page.locator(".score")).toHaveText("$1,000 · round 1 of 20");
  await press(page, "Strategy card");
  await expect(page.getByRole("dialog")).toContainText("Dealer hits soft 17");
  await press(page, "Close");
  const live = page.locator(".controls [aria-disabled=false]").filter({ hasText: /^(Bet \$15|Stand|No insurance|Leave)/ });
  let bets = 0;
  for (let label = "", moves = 0; !label.startsWith("Leave"); moves++) {
    if (moves === 7) await page.reload();
    label = await live.textContent();
    bets += label.startsWith("Bet");
    await live.dispatchEvent("click");
  }
  expect(bets).toBe(20);
  await expect(heading(page, /% of moves right/)).toBeVisible();
  await expect(page.locator(".review")).toContainText(/Hit\s*Standing cost \$/);
  await page.goto("#/blackjack?table=casino");
  await press(page, "Coach");
  await rush(page, 30);
  await page.waitForFunction(() => !Object.keys(localStorage).some((name) => name.includes("unpriced:")));
  await open(page, "#/train?step=plan");
  await expect(page.getByLabel("Budget")).toHaveValue("$1,000");
  await page.getByLabel("Mistakes").selectOption("My own");
  // Always standing costs about 15%.
  await expect(page.getByText(/In about (4[5-9]|5[0-2]) hands, .* your mistakes cost \$([89]|1\d|2[0-4])\b/)).toBeVisible();
  await expect(heading(page, /^Sit at a \$(10|15|25) table/)).toBeVisible();
  await expect(page.getByRole("row").filter({ hasText: /^\$10\$/ })).toContainText(/^\$10\$[123]\d\d/);
});

test("the card follows its rules, saves as a picture, and prints at a wallet's size", async ({ page }) => {
  await open(page, "#/train?step=card");
  const card = page.getByRole("list", { name: "Strategy card" });
  await expect(card).toContainText("Hard 11: Double, or else hit, against 2 to A.");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Atlantic City");
  await expect(card).toContainText(/Hard 11: .* Hit against A\..*Never take insurance.*8 decks/s);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await press(page, "Save as a picture");
  const png = readFileSync(await (await download).path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1080, 2340]);
  expect(png.length).toBeGreaterThan(80_000);
  await page.emulateMedia({ media: "print" });
  const { width, height } = await page.locator(".on-paper svg").boundingBox();
  expect([width, height].map((pixels) => Math.round((pixels * 25.4) / 48))).toEqual([216, 171]);
  await expect(button(page, "Save as a picture")).toBeHidden();
});

test("each page fits each screen", async ({ page }) => {
  for (const [step, ready, ...presses] of [["placards", ".pick", "Start"], ["manners", ".signal"], ["plan", ".values"], ["card", ".strategy-card"], ["rehearsal", ".card", "Buy in", "Bet $10"]]) {
    await open(page, `#/train?step=${step}`);
    await press(page, ...presses);
    await page.locator(ready).first().waitFor();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expectFits(page, { whole: step === "rehearsal", label: `${step} at ${size.width}` });
    }
  }
});
