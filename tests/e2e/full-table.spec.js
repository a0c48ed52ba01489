// The Casino table's seven spots: several hands, neighbours, limits and side bets.
import { SIZES, alert, button, cardNames, dollars, expect, expectAccessible, finishHand, fixRandomness, hand, hurry, money, open, playHands, press, recordFigures, status, test } from "./arcade.js";

const CASINO = "#/blackjack?table=casino";
const bet = (page) => page.getByLabel("Bet amount");
const names = (page) => page.locator(".neighbour").allTextContents();
const advice = (page) => page.getByRole("region", { name: "Advice" });

test.use({ reducedMotion: "reduce" });

test.describe("hurried", () => {
  test.beforeEach(({ context }) => hurry(context));

  test("spots are taken, given their own bets and left by tapping", async ({ page }) => {
    await open(page, `${CASINO}&cards=Th,As,9s,9h,Kd,9c`);
    await press(page, "Take spot 1", "Take spot 6");
    await expect(button(page, /^Take spot/)).toHaveCount(0);
    await press(page, "Add $25", "Choose spot 6, with $25", "Leave spot 6, with $25", "Choose spot 4, with $25", "Add $50");
    await expect(status(page)).toContainText("Tap it again to leave this spot");
    await press(page, "Deal");
    expect(await cardNames(hand(page, "Your hand 1"))).toEqual(["Ten of hearts", "Nine of hearts"]);
    // The second spot's blackjack is paid while the first has yet to play.
    await expect(money(page)).toHaveText("$550");
    await press(page, "Stand");
    await expect(status(page)).toHaveText("Player wins over 2 hands");
    await expect(money(page)).toHaveText("$600");
    await expect(button(page, /spot 1, with \$25$/)).toBeVisible();
    await expect(button(page, /spot 4, with \$50$/)).toBeVisible();
  });

  test("a preset brings its edge, its limits and its print", async ({ page }) => {
    await open(page, CASINO);
    await press(page, "Choose a table");
    const strip = button(page, /^Las Vegas Strip/);
    await expect(strip).toContainText(/House edge about (1\.9|2\.0)\d%/);
    await strip.click();
    await expectAccessible(page);
    await press(page, "Close");
    await page.reload();
    await expect(page.getByLabel("Placard")).toHaveText("Min $15Max $2kPays 6:5");
    await expect(page.getByText("Dealer hits soft 17")).toBeVisible();
    await expect(bet(page)).toHaveValue("15");
    await press(page, "Set balance");
    await page.getByLabel("New balance").fill("5000");
    await press(page, "Set");
    for (const [amount, cause] of [["14", "at least $15"], ["2001", "maximum is $2,000"]]) {
      await bet(page).fill(amount);
      await press(page, "Deal");
      await expect(alert(page)).toContainText(cause);
    }
  });

  test("neighbours play by the chart, the coach counts their cards, and one's own are heard first", async ({ page }) => {
    await open(page, "#/settings");
    await page.getByRole("switch", { name: /Show the Hi-Lo count/ }).check();
    await open(page, `${CASINO}&others=2&cards=6s,5h,2c,6d,5s,6h,3c,Td,4c`);
    await press(page, "Coach", "Deal");
    await expect(page.locator(".advised")).toHaveText(/^Double/);
    await expect(page.locator(".controls .primary")).toHaveCount(1);
    expect(await cardNames(hand(page, "Ada's hand"))).toEqual(["Six of spades", "Five of spades", "Four of clubs"]);
    await expect(advice(page)).toContainText("Running count +8");
    expect(await page.locator(".hand").evaluateAll((hands) => hands.map((one) => one.ariaLabel))).toEqual(["Dealer's hand", "Your hand", "Ada's hand", "Ben's hand"]);
    await expect(page.getByRole("log")).toContainText(/You get the Five of hearts.*You get the Six of hearts.*Ada has the Six of spades.*Ada doubles/s);
    await expectAccessible(page);
  });

  test("a round can be watched for nothing, and a neighbour makes way between shoes", async ({ page }) => {
    await open(page, `${CASINO}&others=3&decks=1&penetration=5&seed=1`);
    const first = await names(page);
    for (const changed of [0, 1]) {
      await press(page, "Sit out");
      await expect(status(page)).toHaveText("You sat that round out");
      const now = await names(page);
      expect([now.length, now.filter((name) => !first.includes(name)).length]).toEqual([3, changed]);
    }
    await expect(page.getByRole("log")).toContainText(/\w+ leaves, and Dev sits down/);
    await expect(money(page)).toHaveText("$500");
    await expect(page.locator(".tally")).toHaveText("Wins 0Losses 0Ties 0");
  });

  test("side bets show their cost, pay after the deal, and are priced for the cards left", async ({ page }) => {
    await open(page, `${CASINO}&side-bets=on&cards=8h,Th,8d,9c`);
    await expect(page.locator(".side p")).toHaveText(["−6.11%", "−4.62%"]);
    await press(page, /^Perfect Pairs, \$0/, /^Perfect Pairs, \$1/, /^21\+3, \$0/);
    await expectAccessible(page);
    await press(page, "Deal");
    await expect(status(page)).toContainText("Perfect Pairs wins $60!");
    await expect(money(page)).toHaveText("$549");
    await press(page, "Stand");
    await expect(status(page)).toHaveText("Dealer wins, 19 to 16. Side bets +$59");
    await expect(page.locator(".side p").first()).toHaveText("−6.11%");
    await press(page, "Coach");
    // As `arcade odds --table casino --side pairs --seen 8h,Th,8d,9c` gives.
    await expect(page.locator(".side p").first()).toHaveText("−6.09%");
    await expect(advice(page)).toContainText("Skip Perfect Pairs and 21+3");
  });

  test("a round of several spots outlasts a reload, and the record keeps side bets apart and replays it", async ({ page, context }) => {
    await fixRandomness(context, 2);
    await open(page, CASINO);
    await press(page, "Choose a table");
    await page.getByRole("combobox", { name: "Other players", exact: true }).selectOption("4");
    await page.getByRole("switch", { name: "Side bets" }).check();
    await press(page, "Close", "Take spot 3");
    await button(page, /^21\+3/).first().click();
    await press(page, "Deal");
    await expect(button(page, /^(Stand|No insurance)$/)).toBeEnabled();
    const table = () => cardNames(page.locator(".felt"));
    const dealt = await table();
    await page.reload();
    await expect.poll(table).toEqual(dealt);
    await finishHand(page);
    await playHands(page, 1);
    const [balance, ended] = [dollars(await money(page).textContent()), await table()];

    await page.getByRole("link", { name: "Record" }).click();
    await expect(page.getByRole("row", { name: /^21\+3/ })).toHaveText(/^21\+3\$4.*-\$0\.18$/);
    expect(dollars((await recordFigures(page))["Won less lost"])).toBe(balance - 500);
    await press(page, /^#2/);
    await expect(hand(page, "Your hand 2")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("dialog").locator("a[href*=cards]").click();
    await press(page, "Deal");
    await finishHand(page);
    expect(await table()).toEqual(ended);
  });

  for (const size of SIZES) {
    test(`at ${size.width}x${size.height} every move keeps its place, and the hand in play is the largest`, async ({ page }) => {
      await page.setViewportSize(size);
      await open(page, `${CASINO}&others=6&cards=Th,Td,Ts,2c,Tc,Kh,Kd,6s,9h,9d,9s,2d,9c,Qh,Qd,Ks,3c`);
      const places = () => page.locator(".controls .moves button").evaluateAll((moves) => moves.map((move) => JSON.stringify(move.getBoundingClientRect())));
      await press(page, "Deal");
      await expect(button(page, "Split")).toBeEnabled();
      const before = await places();
      await press(page, "Hit");
      await expect(button(page, "Split")).toBeDisabled();
      expect([before.length, await places()]).toEqual([5, before]);
      const width = async (name) => (await hand(page, name).getByRole("img").first().boundingBox()).width;
      expect(await width("Your hand")).toBeGreaterThan(await width("Ada's hand"));
    });
  }
});

test("a tap hurries the neighbours, and leaves the dealer's half seconds", async ({ page }) => {
  await page.clock.install();
  await open(page, `${CASINO}&others=2&cards=Th,Td,Ts,6s,9h,9d,9s,2c,3c,8c`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Deal");
  await expect(button(page, "Stand")).toBeDisabled();
  await status(page).click();
  await expect(status(page)).toHaveText("You have 19 against 6");
  // Stand lies where Deal was, so it rests for as long as a double tap takes.
  await page.clock.runFor(300);
  await press(page, "Stand");
  await expect(status(page)).toHaveText("The others play. Tap to hurry");
  await page.keyboard.press("ArrowRight");
  const dealers = hand(page, "Dealer's hand").getByRole("img");
  await expect(dealers.last()).toHaveAccessibleName("Two of clubs");
  await status(page).click();
  await page.clock.runFor(499);
  await expect(dealers).toHaveCount(2);
  await page.clock.runFor(1);
  await expect(dealers).toHaveCount(3);
});
