import { alert, button, cardNames, expect, finishHand, hand, hurry, money, open, status, test } from "./arcade.js";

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

test.beforeEach(({ context }, { title }) => title.includes("double click") || hurry(context));

test("the player folds, and the dealer's hand is never in the page", async ({ page }) => {
  const markup = async (dealer) => {
    await open(page, link(KINGS, dealer));
    await button(page, "Deal").click();
    await button(page, "Fold").click();
    await expect(button(page, "Deal")).toBeEnabled();
    return page.content();
  };
  expect(await markup(QUADS)).toBe(await markup(JUNK));
  await expect(status(page)).toContainText("Dealer wins the $20 pot");
  await stacks(page, "$490", "$510");
});

test("the dealer folds", async ({ page }) => {
  await open(page, link(KINGS, JUNK));
  await button(page, "Deal").click();
  await bet(page, 50);
  await expect(status(page)).toContainText("Player wins the $70 pot. Dealer folds");
  await stacks(page, "$510", "$490");
  expect(await cardNames(hand(page, "Dealer's hand"))).toEqual(Array(5).fill("Face-down card"));
});

test("a raise is called, marked cards are replaced in their gaps, and the showdown explains", async ({ page }) => {
  await open(page, link("Ks 7d Kd 2s As", "Kh Kc Qh 7c 3h", "8c 4d Qd 6h 5s"));
  await button(page, "Deal").click();
  await button(page, "Check").click();
  await expect(status(page)).toContainText("Dealer raises $10");
  await expect(money(page, "Pot")).toHaveText("$30");
  await button(page, "Call $10").click();
  await expect(button(page, "Draw 0")).toBeEnabled();
  await button(page, "Seven of diamonds").click({ position: { x: 20, y: 8 } });
  for (const key of "455") await page.keyboard.press(key);
  await expect(page.getByRole("button", { pressed: true, name: / of / })).toHaveCount(2);
  await button(page, "Draw 2").click();
  await expect(hand(page, "Dealer's hand")).toContainText("drew 3");
  expect(await cardNames(hand(page))).toEqual([
    "King of spades", "Eight of clubs", "King of diamonds", "Four of diamonds", "Ace of spades",
  ]);
  await finishHand(page);
  await expect(status(page)).toContainText("Both have kings; ace kicker beats queen");
  await expect(hand(page, "Dealer's hand")).toContainText("Pair of kings");
  expect(await cardNames(hand(page).locator(".counts"))).toEqual(["King of spades", "King of diamonds", "Ace of spades"]);
  await expect(page.getByRole("log")).toContainText("Dealer shows King of hearts, King of clubs");
});

test("an exact tie splits the pot", async ({ page }) => {
  await open(page, link("9s Td Jh Qc Ks", "9h Tc Jd Qs Kh"));
  await button(page, "Deal").click();
  await finishHand(page);
  await expect(status(page)).toContainText("pot is split");
  await stacks(page, "$500", "$500");
});

test("a short stack goes all in, the match ends, and a new one starts", async ({ page }) => {
  await open(page, "#/draw?seed=1");
  // Folding 47 hands leaves $30: an ante, and a $20 bet that is everything.
  for (let folds = 0; folds < 47; folds++) {
    await expect(button(page, "Deal")).toBeEnabled();
    await page.keyboard.press("d");
    await expect(button(page, "Fold")).toBeEnabled();
    await page.keyboard.press("f");
  }
  await stacks(page, "$30", "$970");
  let allIns = 0;
  while (await button(page, "Deal").count()) {
    await button(page, "Deal").click();
    await page.getByLabel("Bet amount").fill("50");
    const main = page.locator(".actions .primary");
    await expect(main).toBeEnabled();
    const left = await money(page).textContent();
    if (["$10", "$20", "$30", "$40", "$50"].includes(left)) {
      await expect(main).toHaveAccessibleName(`Bet ${left}`);
      allIns++;
    }
    await main.click();
    await finishHand(page);
  }
  expect(allIns).toBeGreaterThan(0);
  await expect(status(page)).toContainText("Dealer wins the match");
  await stacks(page, "$0", "$1,000");
  await button(page, "New match").click();
  await stacks(page, "$500", "$500");
});

test("a double click does not trigger the next step's meaning", async ({ page }) => {
  await open(page, link(KINGS, QUADS));
  await button(page, "Deal").dblclick({ delay: 60 });
  await expect(button(page, "Bet $10")).toBeEnabled();
  await expect(money(page, "Pot")).toHaveText("$20");
  await page.waitForTimeout(500);
  await button(page, "Bet $10").dblclick({ delay: 60 });
  await expect(button(page, /^(Call|Draw)/)).toBeEnabled();
  await expect(money(page)).toHaveText("$480");
});

test("a bad bet names its cause", async ({ page }) => {
  await open(page, link(KINGS, QUADS));
  await button(page, "Deal").click();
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
  await button(page, "Deal").click();
  expect(fetched).toEqual([]);
  await page.goto(link(KINGS, QUADS, "", "&dealer=solved"));
  await button(page, "Deal").click();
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
      await page.route("**/solved.bin", respond);
      await open(page, "#/draw?dealer=solved");
      await expect(alert(page)).toContainText("could not be loaded");
      await expect(button(page, "Deal")).toBeDisabled();
      await page.getByRole("link", { name: "House dealer" }).click();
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
      await button(page, "Coach").click();
    }
    await expect(advice).toContainText("costs even a perfect player about $2");
    await button(page, "Deal").click();
    await expect(advice).toContainText("Solution:");
    hints.push(await advice.textContent());
  }
  expect(hints[0]).toBe(hints[1]);
  await button(page, "Check").click();
  await expect(advice).toContainText(/Call \$\d+ to win/);
  await button(page, /^Call/).click();
  await button(page, "Ace of hearts").click();
  await expect(advice).toContainText("Flush 19.1%");
  await expect(advice).toContainText("Discard Ah");
  await finishHand(page);
  await expect(advice).toContainText(/Review: the solution agrees with you on \d of \d/);
});
