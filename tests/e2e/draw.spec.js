import { act, alert, button, cardNames, dollars, drawFive, expect, finishHand, fixRandomness, hand, hurry, markupAtRest, money, open, press, recordFigures, status, test } from "./arcade.js";

/** A practice link. Cards are dealt in turn, the player first; `rest` are the replacements. */
const link = (player, dealer, rest = "", more = "") => {
  const dealt = player.split(" ").flatMap((card, place) => [card, dealer.split(" ")[place]]);
  return `#/draw?cards=${[...dealt, ...rest.split(" ")]}&seed=1${more}`;
};
const KINGS = "Ks Kd As 7d 2s";
const QUADS = "9s 9h 9d 9c 3h";
const JUNK = "7c 5h 4d 2c 9h";
const stacks = async (page, player, dealer) => {
  await expect(money(page)).toHaveText(player);
  await expect(money(page, "Dealer's balance")).toHaveText(dealer);
};
const bet = async (page, amount) => {
  await page.getByLabel("Bet amount").fill(String(amount));
  await button(page, `Bet $${amount}`).click();
};

test.beforeEach(({ context }) => hurry(context));

test("the player folds, and the dealer's hand is never in the page", async ({ page }) => {
  const markup = async (dealer) => {
    await open(page, link(KINGS, dealer));
    await press(page, "Deal");
    await expect(button(page, "Check")).toBeEnabled();
    await expect(button(page, "Fold")).toHaveCount(0);
    const dealt = await markupAtRest(page);
    await press(page, "Check", "Fold");
    await expect(button(page, "Deal")).toBeEnabled();
    return [dealt, await markupAtRest(page)];
  };
  expect(await markup(QUADS)).toEqual(await markup("8s 8h 8d 8c 4h"));
  await expect(status(page)).toContainText(/Rusty wins the \$\d+ pot/);
  await stacks(page, "$490", "$510");
});

test("the dealer folds", async ({ page }) => {
  await open(page, link(KINGS, JUNK));
  await press(page, "Deal");
  await bet(page, 50);
  await expect(status(page)).toContainText("You win the $70 pot. Rusty folds");
  await stacks(page, "$510", "$490");
  await expect(money(page, "Pot")).toHaveText("$0");
  expect(await cardNames(hand(page, "Dealer's hand"))).toEqual(Array(5).fill("Face-down card"));
});

test("a bet after a check is called, marked cards are replaced and sorted, and the showdown explains", async ({ page }) => {
  await open(page, link("Ks 7d Kd 2s As", "Kh Kc Qh 7c 3h", "8c 4d Qd 6h 5s"));
  await press(page, "Deal");
  await press(page, "Check");
  await expect(status(page)).toContainText("Rusty bets $10");
  await expect(money(page, "Pot")).toHaveText("$30");
  await press(page, "Call $10");
  await expect(button(page, "Draw 0")).toBeEnabled();
  await button(page, "Seven of diamonds").click({ position: { x: 20, y: 8 } });
  for (const key of "533") await page.keyboard.press(key);
  await expect(page.getByRole("button", { pressed: true, name: / of / })).toHaveCount(2);
  await press(page, "Draw 2");
  await expect(hand(page, "Dealer's hand")).toContainText("drew 3");
  expect(await cardNames(hand(page))).toEqual([
    "King of spades", "King of diamonds", "Ace of spades", "Eight of clubs", "Four of diamonds",
  ]);
  await finishHand(page);
  await expect(status(page)).toContainText("Both have kings; ace kicker beats queen");
  await expect(hand(page, "Dealer's hand")).toContainText("Pair of kings");
  expect(await cardNames(hand(page).locator(".counts"))).toEqual(["King of spades", "King of diamonds", "Ace of spades"]);
  await expect(page.getByRole("log")).toContainText("Rusty shows King of hearts, King of clubs");
  await press(page, "Last hand");
  await expect(page.locator(".history")).toContainText("You check\nRusty bets $10\nYou call $10");
});

test("an exact tie splits the pot", async ({ page }) => {
  await open(page, link("9s Td Jh Qc Ks", "9h Tc Jd Qs Kh"));
  await press(page, "Deal");
  await finishHand(page);
  await expect(status(page)).toContainText("pot is split");
  await stacks(page, "$500", "$500");
});

test("a short stack goes all in, the match ends, and a new one starts", async ({ page }) => {
  await open(page, "#/draw?seed=1&stacks=30,970");
  await stacks(page, "$30", "$970");
  let allIns = 0;
  while (await button(page, "Deal").count()) {
    await press(page, "Deal");
    await page.getByLabel("Bet amount").fill("50");
    const main = button(page, /^Bet/);
    await expect(main).toBeEnabled();
    const left = await money(page).textContent();
    if (["$10", "$20", "$30", "$40", "$50"].includes(left)) {
      await expect(main).toHaveAccessibleName(`Bet ${left}`);
      await expect(main).toContainText("All in");
      allIns++;
    }
    await main.click();
    await finishHand(page);
  }
  expect(allIns).toBeGreaterThan(0);
  await expect(status(page)).toContainText("Rusty wins the match");
  await stacks(page, "$0", "$1,000");
  await expect(page.getByText(/You won \d+ of this match's \d+ hand/)).toBeVisible();
  await press(page, "New match");
  await stacks(page, "$500", "$500");
});

test("a bad bet names its cause", async ({ page }) => {
  await open(page, link(KINGS, QUADS));
  await press(page, "Deal");
  for (const [amount, cause] of [["", "empty"], ["abc", "not a number"], ["15", "$10"], ["60", "$50"]]) {
    await page.getByLabel("Bet amount").fill(amount);
    await button(page, /^Bet/).click();
    await expect(alert(page)).toContainText(cause);
  }
  await expect(money(page, "Pot")).toHaveText("$20");
});

test("the solved dealer loads when chosen, and not before", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".bin") && fetched.push(request.url()));
  await open(page, link(KINGS, QUADS));
  await press(page, "Deal");
  expect(fetched).toEqual([]);
  await page.goto(link(KINGS, QUADS, "", "&dealer=solved"));
  await press(page, "Deal");
  await finishHand(page);
  await expect(status(page)).toContainText("Four of a kind beats a pair");
  expect(fetched).toHaveLength(1);
});

test.describe(() => {
  test.use({ allowedErrors: /Failed to load resource/ });
  for (const [fault, respond] of Object.entries({
    missing: (route) => route.fulfill({ status: 404 }),
    damaged: (route) => route.fulfill({ body: "not a strategy" }),
  })) {
    test(`with its strategy ${fault}, another dealer is offered`, async ({ page }) => {
      await page.route("**/solved.bin*", respond);
      await open(page, "#/draw?dealer=solved");
      await expect(alert(page)).toContainText("could not be loaded");
      await expect(button(page, "Deal")).toBeDisabled();
      await page.getByRole("link", { name: "Rusty" }).click();
      await expect(button(page, "Deal")).toBeEnabled();
    });
  }
});

test("the coach is off until asked for, is exact, and uses no hidden card", async ({ page }) => {
  const advice = page.getByRole("region", { name: "Advice" });
  const hints = [];
  for (const dealer of [QUADS, "Qh Jh Th 8h 3h"]) {
    await open(page, link("Ah 4c 6c 2c Kc", dealer));
    if (!hints.length) {
      await expect(advice).toHaveCount(0);
      await press(page, "Coach");
    }
    await press(page, "Deal");
    await expect(advice).toContainText(/Worth \$|It is close|is risky/);
    hints.push(await advice.textContent());
  }
  expect(hints[0]).toBe(hints[1]);
  await press(page, "Check");
  await expect(advice).toContainText(/you need to win \d+% of the time/);
  await button(page, /^Call/).click();
  await expect(advice).toContainText("A draw to a flush");
  await expect(page.locator(".markable.advised")).toHaveAccessibleName("Ace of hearts");
  await finishHand(page);
  await press(page, "More advice");
  await expect(page.locator(".review")).toContainText(/At the draw: Stand pat cost you \$[\d.]+: Keep K♣/);
});

test("off the solution's line the coach still draws to nine high, and the review is kept as a leak", async ({ page, context }) => {
  const advice = page.getByRole("region", { name: "Advice" });
  await open(page, "#/draw?dealer=easy&cards=7h,3c,9d,3d,6s,Kh,2s,Js,4d,8c&seed=1");
  await press(page, "Coach", "Deal", "Bet $10");
  await expect(page.locator(".markable.advised").first()).toBeVisible();
  await expect(advice).not.toContainText("Stand pat");

  await fixRandomness(context, 1);
  await open(page, "#/draw?dealer=easy");
  await button(page, "More advice").waitFor();
  await drawFive(page);
  await expect(advice).toContainText(/mistake.* At the draw: Keep nothing cost you \$/);
  await page.getByRole("link", { name: "Record" }).click();
  await expect(page.locator(".leaks")).toContainText("At the draw, keeping the wrong cards");
  await button(page, "Replay").first().click();
  await expect(page.getByRole("dialog")).toContainText(/cost you \$/);
});

test("the seats alternate, the second can raise, and a restarted match is no fall in the record", async ({ page, context }) => {
  await fixRandomness(context, 1);
  await open(page, "#/tables?game=poker");
  await page.getByRole("link", { name: /^Rusty/ }).click();
  await press(page, "Deal");
  await expect(button(page, "Check")).toBeEnabled();
  await expect(hand(page, "Dealer's hand")).not.toContainText("acts first");
  await finishHand(page);
  await press(page, "Deal");
  await expect(hand(page, "Dealer's hand")).toContainText("acts first");
  await press(page, /^(Raise|Bet) \$10/);
  await finishHand(page);
  const net = dollars(await money(page).textContent()) - 500;
  await press(page, "Restart match", "Restart");
  await stacks(page, "$500", "$500");
  await page.getByRole("link", { name: "Record" }).click();
  await expect.poll(async () => dollars((await recordFigures(page))["Banked from past matches"] ?? "")).toBe(net);
  await expect(page.getByText("Topped up")).toHaveCount(0);
});

test("a practice match, its marks and a typed bet survive a visit to Settings", async ({ page }) => {
  const visitSettings = async () => {
    await page.getByRole("link", { name: "Settings" }).click();
    await press(page, "Done");
  };
  await open(page, link(KINGS, QUADS));
  await press(page, "Deal", /^More: /, /^More: /);
  await visitSettings();
  await expect(button(page, "Bet $30")).toBeEnabled();
  await press(page, "Check", /^Call/, "Two of spades");
  await visitSettings();
  await expect(button(page, "Draw 1")).toBeEnabled();
});

test("a seat chosen in Rules is kept, though no hand is played from it", async ({ page }) => {
  await open(page, "#/draw?dealer=easy");
  await press(page, "Rules");
  await page.getByLabel("From the next hand, sit").selectOption("Always second");
  await press(page, "Close");
  await page.goto("#/tables?game=poker");
  await page.getByRole("link", { name: /^Biscuit/ }).last().click();
  await press(page, "Deal");
  await expect(hand(page, "Dealer's hand")).toContainText("acts first");
});

test("marked discards survive a reload, and go with their hand", async ({ page, context }) => {
  await fixRandomness(context, 1);
  const marked = hand(page).getByRole("button", { pressed: true });
  const reachTheDraw = async () => {
    await press(page, "Deal", "Check");
    await button(page, /^(Call|Draw)/).waitFor();
    if (await button(page, /^Call/).count()) await press(page, /^Call/);
    await expect(button(page, "Draw 0")).toBeEnabled();
  };
  await open(page, "#/draw?dealer=easy");
  await reachTheDraw();
  for (const key of "24") await page.keyboard.press(key);
  const names = await cardNames(marked);
  await page.reload();
  await expect(button(page, "Draw 2")).toBeEnabled();
  expect(await cardNames(marked)).toEqual(names);
  await finishHand(page);
  await page.reload();
  await reachTheDraw();
});

test("each piece of advice is one tap on the only gold button, and the range narrows", async ({ page }) => {
  const advice = page.getByRole("region", { name: "Advice" });
  await open(page, link("9s 9h 9d 4c 3h", "Kh Kc Qh 7c 2h", "8c 4d Qd 6h 5s", "&seat=second"));
  await press(page, "Coach", "Deal");
  const [followed, ranges] = [[], new Set()];
  for (;;) {
    const advised = page.locator(".actions .advised");
    await advised.or(advice.getByText("Well played: no mistakes")).waitFor();
    if (!(await advised.count())) break;
    const move = (await advice.locator(".advice b").textContent()).slice(0, -1);
    await expect(advised).toContainText(move);
    ranges.add(await advice.getByRole("img", { name: /^Rusty probably holds/ }).getAttribute("aria-label"));
    followed.push(move);
    await act(advised);
  }
  expect(followed.join()).toMatch(/^(Bet|Raise) \$[2-5]0,Keep /);
  expect(ranges.size).toBe(followed.length);
});
