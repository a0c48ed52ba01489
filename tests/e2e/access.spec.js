import { SIZES, button, expect, expectAccessible, expectFits, finishHand, hurry, open, playHands, press, settled, status, test } from "./arcade.js";

const FOUR_HANDS = "#/blackjack?table=casino&cards=8h,As,8d,6c,8s,8c,Th,9h,2h,Kh,Qd";
/** A link, and the buttons to press on it. */
const SCENES = [
  ["#/blackjack?cards=Th,6s,6d,5c,Kh", "Deal", "Hit"],
  ["#/blackjack?table=console&cards=Th,6s,2d,5c", "Deal", "Stand"],
  [FOUR_HANDS, "Coach", "Deal", "No insurance", "Split", "Split", "Split"],
  ["#/draw?cards=Ks,Kh,7d,Kc,Kd,Qh,2s,7c,As,3h&seed=1", "Coach", "Deal", "Check", /^Call/, "Two of spades", "Draw 1"],
];

test.beforeEach(({ context }) => hurry(context));

for (const size of SIZES) {
  test(`at ${size.width}x${size.height} the felt and the main buttons keep their places between steps`, async ({ page }) => {
    await page.setViewportSize(size);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const places = () => page.locator(".felt, .actions, .bar .tool").evaluateAll((parts) =>
      parts.map((part) => JSON.stringify(part.getBoundingClientRect())),
    );
    for (const [link, ...steps] of SCENES) {
      await open(page, link);
      if (steps[0] === "Coach") {
        await button(page, steps.shift()).click();
        await button(page, "More advice").waitFor();
      }
      const before = await places();
      for (const step of steps) {
        await press(page, step);
        await expectFits(page);
        expect(await places(), `${link} ${step}`).toEqual(before);
      }
      await page.evaluate(() => localStorage.clear());
    }
  });
}

for (const [link, ...steps] of SCENES) {
  test(`${link} passes axe mid-hand, at its end and in its dialogs`, async ({ page }) => {
    await open(page, link);
    for (const step of steps) {
      await press(page, step);
      if (step === "Deal" || step === "Two of spades") await expectAccessible(page);
    }
    await finishHand(page);
    await expectAccessible(page);
    for (const opener of ["Rules", "Last hand"]) {
      await press(page, opener);
      await page.getByRole("dialog").waitFor();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await expect(button(page, opener)).toBeFocused();
    }
  });
}

test("the other pages pass axe", async ({ page }) => {
  await open(page, "#/draw");
  await playHands(page, 1);
  for (const link of ["#/", "#/nowhere", "#/settings", "#/record", "#/record?game=video", "#/record?game=draw"]) {
    await open(page, link);
    await expectAccessible(page);
  }
  await page.getByText("The figures").click();
  await expectAccessible(page);
  await button(page, /^#1/).click();
  await page.getByRole("dialog").waitFor();
  await expectAccessible(page);
});

test("a Casino round can be played by keys and followed from announcements", async ({ page }) => {
  await open(page, "#/");
  for (let tabs = 0; tabs < 2; tabs++) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Blackjack Casino" })).toBeFocused();

  await open(page, "#/blackjack?table=casino&cards=8h,As,8d,6c,3h,Th,Kc");
  await button(page, "Deal").focus();
  for (const [key, name] of [["Enter", "Deal"], ["Enter", "Insure"], ["l", "Split"], ["x", "Double"], ["s", "Stand"]]) {
    await expect(button(page, name)).toBeEnabled();
    if (key === "Enter") await button(page, name).focus();
    await page.keyboard.press(key);
    await expect(page.locator("button:focus")).toHaveCount(1);
  }
  await expect(status(page)).toHaveText("Player wins over 2 hands. Insurance -$5");
  expect((await page.getByRole("log").textContent()).trim()).toBe(
    "You bet $10. You get the Eight of hearts: 8. Dealer gets the Ace of spades: soft 11. " +
      "You get the Eight of diamonds: 16. Dealer gets a card face down. You insure. Insurance: -$5. " +
      "You split. You get the Three of hearts: 11. You double. You get the Ten of hearts: 21. " +
      "Now hand 2. You get the King of clubs: 18. You stand. Dealer turns the Six of clubs: soft 17. " +
      "Hand 1: Player wins, 21 to 17, +$20. Hand 2: Player wins, 18 to 17, +$10. You have $525.",
  );
});

test("reduced motion stills the cards, and forced colours keep them readable", async ({ page }) => {
  const longest = async () => {
    await open(page, "#/blackjack?cards=Th,6s,6d,5c");
    await press(page, "Deal");
    const card = page.getByRole("img", { name: "Ten of hearts" });
    return card.evaluate((card) => parseFloat(getComputedStyle(card).animationDuration));
  };
  expect(await longest()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  expect(await longest()).toBe(0);
  await settled(page);
  await expect(page.getByRole("img", { name: "Ten of hearts" })).toHaveCSS("background-image", /%23c4283c/);
  const ink = (name) => button(page, name).evaluate((button) => getComputedStyle(button).color);
  expect(await ink("Deal")).not.toBe(await ink("Hit"));
});
