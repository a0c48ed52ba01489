import { alert, button, dollars, expect, expectAccessible, finishHand, fixRandomness, hurry, open, test } from "./arcade.js";

const advice = (page) => page.getByRole("region", { name: "Advice" });

test.beforeEach(({ context }) => hurry(context));

test("the hint is off until asked for, exact, and blind to the hole card", async ({ page }) => {
  for (const hole of ["5c", "Kc"]) {
    await open(page, `#/blackjack?table=casino&cards=Th,Ts,6d,${hole}`);
    await button(page, "Deal").click();
    if (hole === "5c") {
      await expect(advice(page)).toHaveCount(0);
      await button(page, "Coach").click();
    }
    await expect(advice(page)).toHaveText("Best: Surrender −0.500 Hit −0.535 Stand −0.541 Double −1.069 Bust if you hit: 61%");
  }
  await button(page, "Stand").click();
  await expect(advice(page)).toContainText("Stand cost you $0.41 on average: Surrender was better.");
});

test("hints can wait until they are asked for", async ({ page }) => {
  await open(page, "#/settings");
  for (const name of ["Blackjack coach", "Hide hints until I ask"]) await page.getByRole("switch", { name }).check();
  await page.goto("#/blackjack?table=console&cards=2h,Ts,3d,7c,4s,8s");
  await button(page, "Deal").click();
  await button(page, "Hit").click();
  await button(page, "Hit").click();
  await expect(button(page, "Hint")).toBeVisible();
  await expect(advice(page)).not.toContainText("Best");
  await button(page, "Hint").click();
  // Hard 17 against a ten, but any of four ranks makes five cards.
  await expect(advice(page)).toContainText("Best: Hit −0.385");
});

test("the chart lights the current cell, and the editor shows the edge as rules change", async ({ page }) => {
  await open(page, "#/blackjack?table=casino&cards=9h,7s,9d,Kc");
  await button(page, "Coach").click();
  await button(page, "Deal").click();
  await button(page, "Strategy chart").click();
  const pairs = page.getByRole("table", { name: /^Pairs/ });
  await expect(pairs.getByRole("row", { name: /^9 / }).getByRole("cell").nth(5)).toHaveAttribute("aria-current", "true");
  await expect(page.locator("td[aria-current]")).toHaveText("S");
  await expect(page.locator("td[aria-current]")).toBeInViewport();
  await expect(button(page, "Close")).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Rules").click();
  await expect(page.locator(".edge")).toContainText("House edge 0.330%");
  await page.getByLabel("Dealer on soft 17").selectOption("hit");
  await expect(page.locator(".edge")).toContainText("House edge 0.527%");
  await expect(page.getByRole("dialog")).toContainText("These rules begin with the next round.");
});

test("the count is quizzed and shown, without the hole card", async ({ page }) => {
  await open(page, "#/blackjack?table=casino&decks=1&cards=2h,5s,3d,Kc");
  await button(page, "Coach").click();
  await button(page, "Deal").click();
  await button(page, "Card counting").click();
  await page.getByLabel("Running count").fill("three");
  await button(page, "Mark my count").click();
  await expect(alert(page)).toContainText('"three" is not a number');
  await page.getByLabel("Running count").fill("+3");
  await page.getByLabel("True count").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("running count is right, and your true count is wrong");
  await expectAccessible(page);
  await page.getByRole("switch", { name: "Show the count" }).check();
  await expect(advice(page)).toContainText("Running count +3, true +3.2");
});

test("the record separates skill from luck", async ({ page, context }) => {
  await fixRandomness(context, 4);
  await open(page, "#/blackjack");
  await button(page, "Coach").click();
  await expect(advice(page)).toContainText("House edge 1.928%");
  for (let round = 0; round < 6; round++) {
    await button(page, "Deal").click();
    await finishHand(page);
  }
  await expect(advice(page)).toContainText(/House edge|cost you/);
  await page.getByRole("link", { name: "Record" }).click();
  const panel = page.locator(".panel", { hasText: "Skill and luck" });
  await expect(panel).toContainText("Rounds: 6.");
  const [accuracy, expected, givenUp, luck, together] = (await panel.locator("dd").allTextContents()).map(dollars);
  expect(accuracy).toBeLessThan(100);
  expect(givenUp).toBeLessThan(0);
  expect(expected).toBe(-1.16);
  expect(expected + givenUp + luck).toBeCloseTo(together, 1);
});
