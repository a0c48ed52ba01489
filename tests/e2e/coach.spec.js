import { alert, button, dollars, expect, expectAccessible, finishHand, fixRandomness, hurry, open, playHands, press, test } from "./arcade.js";

const advice = (page) => page.getByRole("region", { name: "Advice" });

test.beforeEach(({ context }) => hurry(context));

test("the hint is off until asked for, exact, and blind to the hole card", async ({ page }) => {
  for (const hole of ["5c", "Kc"]) {
    await open(page, `#/blackjack?table=casino&cards=Th,Ts,6d,${hole}`);
    await press(page, "Deal");
    if (hole === "5c") {
      await expect(advice(page)).toHaveCount(0);
      await press(page, "Coach");
    }
    await expect(advice(page)).toContainText("Surrender. Surrender hard 16 against 9 to ace: played out, it loses over half the bet. Worth $0.35 more than hitting.");
    await expect(button(page, "Surrender")).toHaveClass(/advised/);
    await press(page, "More advice");
    await expect(page.getByRole("row")).toHaveText([/Surrender.*-\$5$/, "Hit-$5.35", "Stand-$5.41", "Double-$10.69"]);
    await expect(page.getByRole("dialog")).toContainText("bust this hand 61% of the time");
    await press(page, "Close");
  }
  await press(page, "Stand");
  await expect(advice(page)).toContainText("Mistake: standing on 16 cost $0.41. Surrender hard 16 against 9 to ace.");
});

test("hints can wait until they are asked for", async ({ page }) => {
  await open(page, "#/settings");
  for (const name of ["Blackjack coach", "Hide advice until I have acted"]) await page.getByRole("switch", { name }).check();
  await page.goto("#/blackjack?table=console&cards=2h,Ts,3d,7c,4s,8s");
  await press(page, "Deal");
  await press(page, "Hit");
  await press(page, "Hit");
  await expect(button(page, "Hint")).toBeVisible();
  await expect(advice(page)).not.toContainText("Hit.");
  await press(page, "Hint");
  // Hard 17 against a ten, but any of four ranks makes five cards.
  await expect(advice(page)).toContainText(/Hit\. With 4 cards, .*hit .*: you are close to five cards/);
});

test("the chart lights the current cell, and the editor shows the edge as rules change", async ({ page }) => {
  await open(page, "#/blackjack?table=casino&cards=9h,7s,9d,Kc");
  await press(page, "Coach");
  await press(page, "Deal");
  await press(page, "Strategy chart");
  const pairs = page.getByRole("table", { name: /^Pairs/ });
  await expect(pairs.getByRole("row", { name: /^9 / }).getByRole("cell").nth(5)).toHaveAttribute("aria-current", "true");
  await expect(page.locator("td[aria-current]")).toHaveText("S");
  await expect(page.locator("td[aria-current]")).toBeInViewport();
  await expect(button(page, "Close")).toBeInViewport();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await press(page, "Choose a table");
  await page.getByText("Change the rules one by one").click();
  await expect(page.locator(".edge")).toContainText("House edge about 0.35%");
  await page.getByLabel("Dealer on soft 17").selectOption("hit");
  await expect(page.locator(".edge")).toContainText("House edge about 0.55%");
  await expect(page.getByRole("dialog")).toContainText("These rules begin with the next round.");
});

test("the count is quizzed and shown, without the hole card", async ({ page }) => {
  await open(page, "#/blackjack?table=casino&decks=1&cards=2h,5s,3d,Kc");
  await press(page, "Coach");
  await press(page, "Deal");
  await press(page, "More advice");
  await page.getByLabel("Running count").fill("three");
  await press(page, "Mark my count");
  await expect(alert(page)).toContainText('"three" is not a number');
  await page.getByLabel("Running count").fill("+3");
  await page.getByLabel("True count").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("running count is right, and your true count is wrong");
  await expectAccessible(page);
  await expect(page.getByRole("dialog").locator("select, [role=switch]")).toHaveCount(0);
  await page.getByRole("link", { name: /in Settings$/ }).click();
  await page.getByRole("switch", { name: /^Show the Hi-Lo count/ }).check();
  await page.goto("#/blackjack?table=casino&decks=1&cards=2h,5s,3d,Kc");
  await press(page, "Deal");
  await expect(advice(page)).toContainText("Running count +3, true +3.1");
});

test("the record separates skill from luck", async ({ page, context }) => {
  await fixRandomness(context, 4);
  await open(page, "#/settings");
  // By any other standard, correct play gives up a little more than the edge.
  await page.getByLabel("Grade Blackjack by").selectOption("The exact cards");
  await open(page, "#/blackjack");
  await press(page, "Coach");
  await expect(advice(page)).toContainText("House edge 1.928%");
  for (let round = 0; round < 6; round++) {
    await press(page, "Deal");
    await finishHand(page);
  }
  await expect(advice(page)).toContainText(/nothing to decide|cost |suited|Right/);
  await page.getByRole("link", { name: "Record" }).click();
  const panel = page.locator(".panel", { hasText: "Skill and luck" });
  await expect(panel).toContainText("Rounds: 6.");
  const [accuracy, expected, fromShoe, givenUp, luck, together] = (await panel.locator("dd").allTextContents()).map(dollars);
  expect(accuracy).toBeLessThan(100);
  expect(givenUp).toBeLessThan(0);
  expect([expected, fromShoe]).toEqual([-1.16, 0]);
  expect(expected + givenUp + luck).toBeCloseTo(together, 1);
});

test("the chart's own play is no mistake, though the exact cards differ, until the standard is changed", async ({ page }) => {
  for (const [standard, says, verdict] of [["The chart", /Hit\. .* These exact cards favour standing/, "Right: 2 in a row."], ["The exact cards", /Stand\. /, /^Small slip: hitting 16 cost/]]) {
    await open(page, "#/settings");
    await page.getByRole("switch", { name: "Blackjack coach" }).check();
    await page.getByLabel("Grade Blackjack by").selectOption(standard);
    await page.goto("#/blackjack?table=casino&cards=4h,Ts,5d,9c,7s,2h");
    await press(page, "Deal", "Hit");
    await expect(advice(page)).toContainText(says);
    await press(page, "Hit");
    await expect(advice(page)).toContainText("Stand. Always stand on hard 17 or more");
    await expect(advice(page).locator(".verdict")).toHaveText(verdict);
  }
});

test("a mistake that ends a split hand stays until the next deal, and the chart lights its cell", async ({ page }) => {
  await open(page, "#/blackjack?table=casino&cards=8s,Td,8h,Tc,3d,Ts,Th,9d,9c,Tc");
  await press(page, "Coach", "Deal");
  await expect(advice(page)).toContainText("Split. Always split aces and 8s: 16 is the worst hand there is.");
  await press(page, "Split");
  await expect(advice(page)).toContainText("Double. ");
  await press(page, "Stand");
  const blunder = /^Blunder: standing on 11 cost \$\d\.\d\d\. Double 11 against 2 to 10\.$/;
  await expect(advice(page)).toContainText("Stand. ");
  await expect(advice(page).locator(".verdict")).toHaveText(blunder);
  await press(page, "Strategy chart");
  await expect(page.locator("tr:has(td[aria-current]) th")).toHaveText("11");
  await press(page, "Close", "Stand");
  await expect(button(page, "Deal")).toBeEnabled();
  await expect(advice(page).locator(".verdict")).toHaveText(blunder);

  await press(page, "Deal");
  await expect(advice(page)).toContainText(/Stand\. .* more than hitting\./);
  await expect(advice(page).locator(".verdict")).toHaveText("");
  await press(page, "Stand");
  await expect(advice(page)).toHaveText(/^Right: 2 in a row\.\s*$/);
});

test("a coming shuffle is said, and the count starts again", async ({ page }) => {
  await open(page, "#/settings");
  await page.getByRole("switch", { name: "Blackjack coach" }).check();
  await page.getByRole("switch", { name: /^Show the Hi-Lo count/ }).check();
  await page.goto("#/blackjack?table=casino&decks=1&penetration=5&cards=2h,5s,3d,6c,6h");
  await playHands(page, 1);
  await expect(page.getByText("Shuffle next hand")).toBeVisible();
  await expect(advice(page)).toContainText("Running count +0");
});

test("a mistake becomes a leak, is marked in its replay, and is drilled", async ({ page, context }) => {
  await fixRandomness(context, 4);
  await open(page, "#/blackjack");
  await press(page, "Coach");
  await expect(advice(page)).toContainText("House edge");
  await playHands(page, 6);
  await page.getByRole("link", { name: "Record" }).click();
  await page.locator(".leaks").waitFor();
  const costs = (await page.locator(".leaks b").allTextContents()).map(dollars);
  expect(costs).toEqual(costs.toSorted((one, other) => other - one));
  await button(page, "Replay").first().click();
  await expect(page.getByRole("dialog")).toContainText(/(Blunder|Mistake|Small slip): Pass on .* cost \$[\d.]+\. Hit was better/);
  await press(page, "Close");
  await page.getByRole("link", { name: "Drill these hands" }).click();
  await expect(page.locator(".score")).toHaveText(`You know 0 of ${costs.length}`);
});
