// The poker table: side pots, sizes, skipping, tournaments, friends, the coach and the record.
import { SIZES, act, alert, button, expect, expectAccessible, expectFits, fixRandomness, hand, hurry, instrument, money, open, press, recordFigures, status, test } from "./arcade.js";

const lit = (page, name) => page.getByRole("button", { name, disabled: false });
const faces = (page) => page.locator(".oval").getByRole("img", { name: / of / });
/** Kings for the first seat, aces for the second and queens for the third. */
const THREE_PAIRS = "cards=Ks,As,Qs,Kh,Ah,Qh,2c,3c,4c,7d,8d,9d,5s,6s,Ts";

/** Checks, calls and stands pat until the hand is over. */
async function callDown(page) {
  const [move, end] = [lit(page, /^(Check|Call|Draw|I am)/), lit(page, /^(Deal|New tournament|See how)/)];
  for (;;) {
    await move.or(end).waitFor();
    if (await end.count()) return;
    await act(move);
  }
}

async function playHand(page) {
  await act(lit(page, "Deal"));
  await callDown(page);
}

/** Raises whenever it can, from inside the page, until the tournament is over. */
const raiseToTheEnd = (page) =>
  page.evaluate(async () => {
    const lit = (pattern) => [...document.querySelectorAll(".controls [aria-disabled=false]")].find((move) => pattern.test(move.textContent));
    // Drawing would be most of the time.
    document.body.hidden = true;
    while (!lit(/^(New tournament|See how)/)) {
      (lit(/^(Raise|Bet)/) ?? lit(/^(Deal|Call|Check|Draw)/))?.click();
      await new Promise((done) => globalThis.cardArcade.takeTurn(done));
      await new Promise((done) => setTimeout(done));
    }
    document.body.hidden = false;
  });

test.describe("at speed", () => {
  test.beforeEach(({ context }) => hurry(context));

  test("friends size their bets, and each pot goes to its winner", async ({ page }) => {
    await open(page, `#/poker?against=person,person&names=Ann,Bo,<b>Cy&betting=pot-limit&stacks=500,40,500&${THREE_PAIRS}`);
    await press(page, "Deal", "I am <b>Cy", "Pot", "Raise to $35", "I am Ann", "Call $30", "I am Bo", "Call $25");
    await press(page, "I am Ann", "Draw 0", "I am Bo", "Draw 0", "I am <b>Cy", "Draw 0", "I am Ann");
    await page.getByRole("slider", { name: "Bet amount" }).fill("50");
    await press(page, "Bet $50");
    await callDown(page);
    await expect(status(page)).toHaveText("Bo wins the $120 main pot: Pair of aces. Ann wins the $90 side pot: Pair of kings");
    await expect(hand(page, "Ann's hand")).toContainText("$505");
    await expect(faces(page)).toHaveCount(15);
  });

  test("a friend's cards show only while held, and a reload reveals nothing", async ({ page }) => {
    await open(page, "#/poker?seats=2&people=2&names=Ann,Bo");
    await press(page, "Deal");
    await expect(page.getByText("Pass the device to Bo")).toBeVisible();
    await page.keyboard.down("l");
    await expect(faces(page)).toHaveCount(0);
    await page.keyboard.up("l");
    await press(page, "I am Bo");
    await page.keyboard.down("l");
    await expect(faces(page)).toHaveCount(5);
    await page.reload();
    await expect(button(page, "I am Bo")).toBeVisible();
    await expect(faces(page)).toHaveCount(0);
    await page.keyboard.up("l");
    await press(page, "I am Bo", "Call $5", "I am Ann", "Check");

    await expect(button(page, "Draw 0")).toBeEnabled();
    const card = hand(page, "Ann's hand").getByRole("button").first();
    await card.hover();
    await page.mouse.down();
    await expect(faces(page)).toHaveCount(5);
    await page.waitForTimeout(400);
    await page.mouse.up();
    await expect(faces(page)).toHaveCount(0);
    await expect(card).toHaveAttribute("aria-pressed", "false");
    await page.keyboard.press("1");
    await page.keyboard.down("l");
    await press(page, "Draw 1");
    await expect(button(page, "I am Bo")).toBeVisible();
    await expect(faces(page)).toHaveCount(0);
    await press(page, "I am Bo", "Draw 0", "I am Ann", "Bet $20", "I am Bo", "Fold");
    await page.getByRole("link", { name: "Record" }).click();
    await page.locator(".played").click();
    await expect(page.getByRole("dialog")).toContainText("Ann wins the $20 pot");
    await expect(page.getByRole("img", { name: / of / })).toHaveCount(0);
  });

  test("one finger holds the cards while a second marks them", async ({ page, context }) => {
    await open(page, "#/poker?seats=2&people=2&seed=1");
    await press(page, "Deal", "I am Player 2", "Call $5", "I am Player 1", "Check");
    await expect(button(page, "Draw 0")).toBeEnabled();
    const cards = hand(page, "Player 1's hand").getByRole("button");
    const fingers = await Promise.all([0, 4].map(async (id) => ({ id, ...(await cards.nth(id).boundingBox()) })));
    const [first, second] = fingers.map(({ id, x, y }) => ({ id, x: x + 20, y: y + 20 }));
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    await expect(faces(page)).toHaveCount(5);
    await touch("touchStart", first, second);
    await touch("touchEnd", second);
    await expect(button(page, "Draw 1")).toBeVisible();
    await expect(faces(page)).toHaveCount(5);
    await touch("touchEnd");
    await expect(faces(page)).toHaveCount(0);
    await expect(cards.nth(4)).toHaveAttribute("aria-pressed", "true");
    await expect(cards.nth(0)).toHaveAttribute("aria-pressed", "false");
  });

  test("the coach gives the odds, and prices only a clear error", async ({ page }) => {
    await open(page, "#/poker?seats=2&cards=2c,As,7d,Ah,9h,Ad,Js,Ac,4s,5h&button=1&seed=1");
    await press(page, "Coach", "Deal");
    const advice = page.getByRole("region", { name: "Advice" });
    await expect(advice).toContainText(/Raise to \$20\..*Chance of being best: (99|100)%, give or take\s1\. A call needs 25%/);
    await press(page, "Fold");
    await expect(advice).toContainText(/Fold cost about \$\d+\. Raise to \$20 was better/);
  });

  test("a hand resumes, the record adds up, and a copied hand deals the same cards", async ({ page, context }) => {
    await fixRandomness(context, 5);
    await open(page, "#/poker?seats=3");
    await press(page, "Coach");
    for (let played = 0; played < 3; played++) await playHand(page);
    await act(lit(page, "Deal"));
    await lit(page, /^(Check|Call)/).waitFor();
    const own = () => hand(page).getByRole("button").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    const cards = await own();
    await open(page, "#/poker?seats=5");
    expect(await own()).toEqual(cards);
    await expect(page.locator(".chair:visible")).toHaveCount(3);
    await callDown(page);
    const balance = await money(page).textContent();
    await page.getByRole("link", { name: "Record" }).click();
    await expect(page.locator(".played")).toHaveCount(4);
    const figures = await recordFigures(page);
    expect(figures).toMatchObject({ Hands: "4", Balance: balance });
    expect(500 + Number(figures["Won less lost"].replace("$", ""))).toBe(Number(balance.slice(1)));
    await expect(page.getByText(/Decisions with the coach on: \d+/)).toBeVisible();
    await page.locator(".played").first().click();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Practise this hand" }).click();
    await press(page, "Deal");
    await expect.poll(own).toEqual(cards);
  });

  test("the table is set from a form", async ({ page }) => {
    await open(page, "#/poker");
    await press(page, "Table");
    await page.getByLabel("Seats").selectOption("3");
    await page.getByRole("combobox", { name: "Seat 3" }).selectOption("A friend");
    await page.getByLabel("Name in seat 3").fill("Zoë & co");
    await expectAccessible(page);
    await press(page, "Sit down");
    await expect(hand(page, "Zoë & co's hand")).toBeVisible();
    await expect(hand(page, "Ben's hand")).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("six seats fit every screen, with the coach on", async ({ page }) => {
    await open(page, "#/poker?seats=6&betting=pot-limit&seed=3");
    await press(page, "Coach", "Deal");
    await lit(page, /^Call/).waitFor();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expectFits(page, { label: `${size.width}` });
    }
    await expectAccessible(page);
  });
});

test("after a fold, one tap skips to the next hand", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/poker?seats=6&seed=1&button=4");
  await press(page, "Deal");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Fold");
  await page.clock.runFor(400);
  await expect(button(page, "Deal")).toHaveAccessibleDescription("Skip to the next hand");
  await press(page, "Deal");
  await expect(hand(page)).toContainText("blind $10");
});

test("a tournament's blinds rise, it ends with a place, and the record counts it", async ({ page, context }) => {
  await fixRandomness(context, 2);
  test.slow();
  await context.addInitScript(instrument);
  await open(page, "#/poker?seats=3&format=tournament");
  await raiseToTheEnd(page);
  await expect(status(page)).toContainText(/^You (win the tournament|finish (2nd|3rd) of 3)/);
  await expect(page.getByText(/^Blinds/)).not.toContainText("$5/$10");
  await press(page, "New tournament");
  await expect(money(page)).toHaveText("$500");
  await page.getByRole("link", { name: "Record" }).click();
  await expect.poll(() => recordFigures(page)).toMatchObject({ Tournaments: "1" });
});

test("the tour's tournament ends with a card", async ({ page, context }) => {
  test.slow();
  await context.addInitScript(instrument);
  await open(page, "#/sitting?at=firehouse&seed=1");
  await raiseToTheEnd(page);
  await press(page, "See how you played");
  await expect(page.getByRole("region", { name: "How you played" })).toContainText(/Result\s*(-\$100|\+\$40|\+\$160).*You held/s);
});

test("a bad link names its cause", async ({ page }) => {
  for (const [query, cause] of [
    ["seats=7", 'seats cannot be "7": use 2 to 6'],
    ["seats=3&people=4", 'people cannot be "4": use 1 to 3'],
    ["betting=no-limit", "use limit or pot-limit"],
    ["against=tight,sly", '"sly" is not a character'],
    ["seats=4&against=tight", "does not agree"],
    ["seed=1&stacks=5,5", "2 amounts for 4 seats"],
    ["people=2&names=Bartholomew the Great", "limit of 12 letters"],
  ]) {
    await open(page, `#/poker?${query}`);
    await expect(alert(page)).toContainText(cause);
  }
});
