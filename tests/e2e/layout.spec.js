// The most crowded states and the largest amounts, on every size of screen.
import { button, expect, expectFits, finishHand, hand, hurry, open, playHands, press, status, test } from "./arcade.js";
import { expectReadable } from "./readable.js";

const UPRIGHT = [[320, 568], [360, 640], [375, 553], [390, 844], [768, 1024], [800, 1280], [1080, 1920]];
const SCREENS = UPRIGHT.flatMap(([width, height]) => [{ width, height }, { width: height, height: width }]);
const FOUR_HANDS = "#/blackjack?table=casino&cards=8s,Ad,8h,7c,8d,8c,3s,Ks,Td,Ad,9h";
// Cleo, who is dealt to first, and the player's first spot each split to four hands.
const SEVEN_SPOTS = `#/blackjack?table=casino&spots=3&others=4&side-bets=on&min=25&max=3000&cards=${[
  "8s,Th,7d,2c,As,9c,Td", "6h", "8h,2d,7h,3c,Kd,9d,Jc", "Ts",
  "8d,8c,3s,Kh,2h,9s,Qd,5s", "7s,7c,2s,4d,Jh,Qs,Ah", "4s,5h", "3d",
]}&seed=3`;
const advised = (page) => page.locator(".advised").first().waitFor();

test.use({ reducedMotion: "reduce" });
test.beforeEach(({ context }) => hurry(context));

async function sweep(page, state, { whole = true } = {}) {
  for (const size of SCREENS) {
    await page.setViewportSize(size);
    const label = `${state} at ${size.width}x${size.height}`;
    await expectReadable(page, label, { whole });
    await expectFits(page, { whole, label });
  }
  await page.setViewportSize({ width: 360, height: 640 });
}

async function betBig(page, balance, bet) {
  await press(page, "Set balance");
  await page.getByLabel("New balance").fill(balance);
  await page.keyboard.press("Enter");
  await page.getByLabel("Bet amount").fill(bet);
}

for (const coach of [[], ["Coach"]]) {
  const suffix = coach.length ? ", with the coach" : "";

  test(`four hands of $10,000${suffix}`, async ({ page }) => {
    await open(page, FOUR_HANDS);
    await betBig(page, "1,000,000", "10000");
    await press(page, ...coach);
    await sweep(page, "betting");
    await press(page, "Deal", "Insure", "Split", "Split", "Split");
    if (coach.length) await advised(page);
    await sweep(page, "in play");
    await press(page, "Double");
    await finishHand(page);
    await sweep(page, "settled");
  });

  test(`two hands, even money and a bust${suffix}`, async ({ page }) => {
    await open(page, "#/blackjack?table=casino&cards=8s,6d,8h,Tc,3d,Kc,Ts,2d,As,Ah,Kd,9c");
    await page.getByLabel("Bet amount").fill("125");
    await press(page, ...coach, "Deal", "Split", "Stand");
    if (coach.length) await advised(page);
    await sweep(page, "the second hand");
    await finishHand(page);
    await sweep(page, "two results");
    await open(page, "#/blackjack?table=casino&cards=As,Ah,Kd,9c");
    await press(page, "Deal");
    await expect(button(page, "Insure")).toContainText("Even money");
    await sweep(page, "even money");
    await open(page, "#/blackjack?cards=2h,6s,3d,5c,2s,4h,5d,Kh");
    await press(page, "Deal", "Hit", "Hit", "Hit", "Hit");
    await page.getByRole("alertdialog").waitFor();
    await sweep(page, "a bust");
  });

  test(`seven spots with splits and side bets${suffix}`, async ({ page }) => {
    await open(page, SEVEN_SPOTS);
    await page.getByLabel("Bet amount").fill("25");
    await press(page, ...coach);
    await button(page, /^21\+3/).first().click();
    await sweep(page, "betting");
    await press(page, "Deal", "Split", "Split", "Split", "Hit");
    if (coach.length) await advised(page);
    await expect(hand(page, "Cleo's hand 4")).toBeAttached();
    await sweep(page, "four hands beside four");
    await press(page, "Stand", "Stand", "Stand", "Stand");
    await expect(status(page)).toContainText("Hand 5 has");
    await sweep(page, "the second spot");
    await finishHand(page);
    await sweep(page, "settled");
  });

  test(`video poker's longest pay table${suffix}`, async ({ page }) => {
    await open(page, "#/video?pays=double-double-9/6&cards=As,Ah,Ad,Ac,9h,3d");
    await press(page, ...coach, "Deal");
    if (coach.length) await advised(page);
    await sweep(page, "holding");
    for (const key of "1234d") await page.keyboard.press(key);
    await expect(page.getByLabel("Balance")).toHaveText("$2,495");
    await sweep(page, "paid");
  });

  test(`poker's longest names${suffix}`, async ({ page }) => {
    await open(page, "#/draw?cards=Qs,7h,Qd,7c,Qh,3h,7d,3c,7s,Kh,Ks&seed=1");
    await press(page, ...coach, "Deal");
    await button(page, "Check").waitFor();
    if (coach.length) await advised(page);
    await sweep(page, "betting");
    await finishHand(page);
    await expect(status(page)).toContainText("full house", { ignoreCase: true });
    await sweep(page, "the showdown");
  });
}

test("dialogs", async ({ page }) => {
  await open(page, FOUR_HANDS);
  await press(page, "Coach", "Deal", "No insurance");
  await advised(page);
  for (const [opener, words] of [["Rules", "Spots and bets"], ["Choose a table", "House edge about"], ["Strategy chart", "Pairs"], ["More advice", "Hi-Lo count"]]) {
    await press(page, opener);
    await expect(page.getByRole("dialog")).toContainText(words);
    await sweep(page, opener);
    await page.goBack();
  }
  await open(page, "#/draw?seed=1");
  await press(page, "What beats what");
  await page.getByRole("dialog").waitFor();
  await sweep(page, "What beats what");
});

test("the lobby, the record and the settings", async ({ page }) => {
  await open(page, "#/blackjack?table=casino");
  await betBig(page, "$99,999,999", "1,000,000");
  await playHands(page, 2);
  for (const link of ["#/", "#/record?table=casino", "#/settings", "#/train"]) {
    await open(page, link);
    await sweep(page, link, { whole: false });
  }
  await open(page, "#/blackjack?table=console");
  await betBig(page, "99,999,999", "12600");
  for (const bet of ["12600", "126000", "99999990"]) {
    await page.getByLabel("Bet amount").fill(bet);
    await page.getByLabel("Bet amount").blur();
    await sweep(page, `a bet of ${bet}`);
  }
  await playHands(page, 1);
  await open(page, "#/");
  await sweep(page, "the widest picture in Continue", { whole: false });
});

test("the drills", async ({ page }) => {
  for (const [step, ...presses] of [["rules"], ["chart", "Stand"], ["running", "In pairs"], ["glance", "Start", "I have it"], ["rehearsal", "Buy in"], ["tray", "Start", "½"], ["true", "Start", "−5"], ["poker"], ["decisions"], ["holds"]]) {
    await open(page, `#/train?step=${step}`);
    await press(page, ...presses);
    await page.locator(".felt").waitFor();
    await sweep(page, step);
  }
});
