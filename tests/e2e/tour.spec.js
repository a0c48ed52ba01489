// Sittings: the tour, today's shoe, a friend's link, and the card at the end of any table.
// The whole tour, by the command line's advice: WHOLE_TOUR=1 npx playwright test tour -g whole
import { readFileSync } from "node:fs";
import {
  SIZES, alert, button, cardNames, dollars, expect, expectAccessible, expectFits, exportFile, felt, fixRandomness, hand, hurry,
  importFile, money, open, playHands, press, test,
} from "./arcade.js";
import { blackjackBy, card, counting, lit, passively, pokerAgainst, sit, tightly, videoBy } from "./sitter.js";

const KITCHEN = blackjackBy(["double=none", "hands=1", "surrender=none"]);
const link = (page, name) => page.getByRole("link", { name });
const figures = (place) =>
  place.locator(".figures div").evaluateAll((all) => Object.fromEntries(all.map(({ children: [name, value] }) => [name.textContent, value.textContent])));
const amount = (text) => dollars(text.replace("−", "-"));
const score = async (page) => Number(await card(page).locator(".score b").textContent());
const hitting = (page, moves) => (moves.includes("Hit") ? "Hit" : passively(page, moves));
const setDate = (context, date) => context.clock.setFixedTime(`${date}T12:00`);

test.beforeEach(({ context }) => hurry(context));

test("the lobby is one screen, with each table a tap inside its game", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await open(page, "#/");
  await expectFits(page);
  await expect(page.locator("#app .tile h3")).toHaveText([/^Casino/, /^Today/, /^Tour/, /^Blackjack/, /^Poker/, /^Video poker/, /^Learn/, /^Kids/, /^More/]);
  for (const [door, tiles] of [["Blackjack", [/^Classic/, /^Console/]], ["Poker", [/^Sage/, /^Match with Rusty/]], ["More", [/^Odds lab/, /^Build a/]]]) {
    await page.getByRole("link", { name: door, exact: true }).click();
    for (const tile of tiles) await expect(link(page, tile)).toBeVisible();
    await expectAccessible(page);
    await page.goBack();
  }
  await link(page, /Play now$/).click();
  await playHands(page, 1);
  await link(page, "Lobby").click();
  await expect(link(page, /Continue$/)).toBeVisible();
  await expectFits(page);
});

test("good play at a stop earns stars and opens the next, and nothing can redo or double it", async ({ page, context }) => {
  await fixRandomness(context, 3);
  await open(page, "#/tour?stop=hall");
  await expect(page.getByText("Not open yet")).toBeVisible();
  await link(page, "The kitchen table").click();
  await expectAccessible(page);
  await button(page, "Sit down").dblclick();
  await sit(page, KITCHEN, 4);
  await expect(button(page, /Coach|Set balance|Sit out|Choose a table/)).toHaveCount(0);
  const early = await exportFile(page);
  await open(page, "#/");
  await link(page, /^The kitchen table.*Continue/).click();
  await press(page, "Deal");
  await lit(page).first().waitFor();
  const shown = await felt(page);
  await page.reload();
  await expect.poll(() => felt(page)).toEqual(shown);
  const other = await context.newPage();
  await open(other, "#/tour?stop=kitchen");
  await sit(other, KITCHEN, 10);
  await expect(money(page)).toHaveText(await money(other).textContent());
  await sit(page, KITCHEN);
  await expect(button(other, "See how you played")).toBeVisible();

  const result = await figures(card(page));
  expect(result).toMatchObject({ Hands: "30", "Played right": "100%", "Mistakes cost": "$0" });
  expect(amount(result["The house's edge"]) + amount(result.Luck)).toBeCloseTo(amount(result.Result), 1);
  await expect(card(page).getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(card(page)).toContainText("You win a prize of $150. Now open: The village hall.");
  await expectAccessible(page);
  await page.reload();
  await link(page, "Next stop").click();
  await expect(button(page, "Sit down")).toBeVisible();

  await open(page, "#/settings");
  await importFile(page, JSON.stringify({ ...JSON.parse(early), saves: { tour: JSON.parse(early).saves.tour } }));
  await expect(page.getByText("That file holds nothing new")).toBeVisible();
  await open(page, "#/tour");
  const totals = await figures(page);
  expect([amount(totals.Bankroll), totals.Stars]).toEqual([650 + amount(result.Result), expect.stringMatching(/^3 of/)]);
  await expectAccessible(page);
});

test("sloppy play earns one star whatever it wins, and is sent to its drill; leaving earns none", async ({ page }) => {
  await open(page, "#/tour?stop=kitchen");
  await press(page, "Sit down");
  await sit(page, hitting);
  await expect(card(page)).toContainText("A score of 65 earns the second star.");
  await expect(card(page)).toContainText(/One thing to fix.*The mistake was hitting with/);
  await expect(link(page, "Drill this")).toHaveAttribute("href", /^#\/train\?step=chart.*part=hard$/);
  await expect(link(page, "Next stop")).toHaveCount(0);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectFits(page, { whole: false });
  }
  await press(page, "Play again", "Sit down");
  await sit(page, KITCHEN, 2);
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await expectFits(page);
  }
  const balance = await money(page).textContent();
  await press(page, "Leave", "Leave with no stars");
  await expect(card(page)).toContainText(`no stars this time. Your bankroll is ${balance}.`);
  await link(page, /^Your rating at Blackjack is/).click();
  await expect(page.getByRole("region", { name: "Blackjack" })).toContainText(/In your last \d+ rated hands, mistakes cost/);
  await expect(page.getByRole("img", { name: /^Your rating after each sitting/ })).toBeVisible();
});

test("today's shoe deals everyone the same rounds whatever they choose, counts the first try, and can be sent", async ({ page, context, browser, baseURL }) => {
  const watching = (decide, deals) => async (tab, moves) => {
    const [own, dealers] = [await cardNames(hand(tab)), await cardNames(hand(tab, "Dealer's hand"))];
    const round = await tab.locator(".how-far").textContent();
    if (moves.includes("Hit") && !deals.has(round)) deals.set(round, [...own, dealers[0]]);
    return decide(tab, moves);
  };
  const [mine, theirs] = [new Map(), new Map()];
  await setDate(context, "2027-01-02");
  await open(page, "#/train?step=daily");
  await press(page, "Sit down");
  await sit(page, watching(blackjackBy([]), mine), 9);
  await setDate(context, "2027-01-03");
  await page.reload();
  await sit(page, watching(blackjackBy([]), mine));
  const rows = (tab) => card(tab).locator("tbody tr").evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent)));
  const [[, ...own], [, ...perfect]] = await rows(page);
  expect(own).toEqual(perfect);
  await expect(link(page, "2 January 2027: scored 100")).toBeVisible();
  expect(await figures(page.locator(".calendar"))).toMatchObject({ "Days in a row": "1" });
  await expectAccessible(page);
  await press(page, "Send to a friend");
  await page.getByLabel("Your name").fill("<b>Zoë & 'Al'!");
  const message = await page.locator("dialog .history").textContent();
  expect(message).toContain(`2027-01-02: 100/100\n${"🟩".repeat(20)}\nhttp`);

  await setDate(context, "2027-01-02");
  await open(page, "#/");
  await link(page, /^Today.*You scored 100/).click();
  await expect(card(page)).toBeVisible();
  await expect(button(page, "Sit down")).toHaveCount(0);

  const elsewhere = await browser.newContext({ baseURL, serviceWorkers: "block", timezoneId: "Pacific/Auckland" });
  await Promise.all([hurry(elsewhere), setDate(elsewhere, "2027-01-05")]);
  await elsewhere.addInitScript(() => Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => (globalThis.taps = (globalThis.taps ?? 0) + 1000) }));
  const friend = await elsewhere.newPage();
  await open(friend, message.split("\n").at(-1));
  await press(friend, "Sit down");
  await sit(friend, watching(hitting, theirs));
  expect(theirs).toEqual(mine);
  expect((await rows(friend)).slice(1)).toEqual([["<b>Zoë & 'Al'!", ...own], ["Perfect play", ...own]]);
  expect(await score(friend)).toBeLessThan(50);
  await elsewhere.close();
});

test("the result of a Daily twenty is in the calendar", async ({ page, context }) => {
  await setDate(context, "2027-01-09");
  await open(page, "#/settings");
  await importFile(page, readFileSync("tests/fixtures/train-1.json"));
  await expect(page.getByText("Imported")).toBeVisible();
  await open(page, "#/daily?date=2027-01-02");
  await expect(card(page)).toContainText("your result in that day's Daily twenty");
  expect(await figures(card(page))).toMatchObject({ Hands: "3" });
});

test("a poker match is twenty hands at most, and its link deals the same cards", async ({ page }) => {
  await open(page, "#/sitting?at=biscuit&seed=5&name=Ann&score=88&net=-4000");
  await sit(page, (tab, moves) => moves.find((move) => move === "Fold") ?? passively(tab, moves));
  expect(await figures(card(page))).toMatchObject({ Hands: "20" });
  await expect(card(page).getByRole("row", { name: /^Ann/ })).toHaveText("Ann88-$40");
  await expect(link(page, "Drill this")).toHaveAttribute("href", "#/train?step=decisions");
  await press(page, "Send to a friend");
  await expect(page.locator("dialog .history")).toContainText(`#/sitting?at=biscuit&seed=5&score=${await score(page)}&net=`);
  await press(page, "Close");
  await link(page, "Play new cards").click();
  await expect(page.getByText("Hand 1 of 20")).toBeVisible();
  await expect(page).toHaveURL(/at=biscuit&seed=\d{3}/);
});

for (const table of ["#/blackjack?table=classic", "#/draw?dealer=easy", "#/video"]) {
  test(`a sitting at ${table} ends with a card, and no hand is rated twice`, async ({ page }) => {
    await open(page, table);
    await playHands(page, 4);
    await expect(link(page, "Finish")).toHaveCount(0);
    await page.reload();
    await playHands(page, 1);
    const balance = dollars(await money(page).textContent());
    await link(page, "Finish").click();
    await card(page).waitFor();
    const first = await figures(card(page));
    expect([first.Hands, amount(first.Result)]).toEqual(["5", balance - 500]);
    await page.goBack();
    await playHands(page, 1);
    await link(page, "Finish").click();
    await expect.poll(() => figures(card(page))).toMatchObject({ Hands: "1" });
    await page.reload();
    await link(page, /^Your rating/).click();
    await expect(page.getByText("In your last 6 rated hands")).toBeVisible();
  });
}

test("a bad link names its cause", async ({ page }) => {
  for (const [address, cause] of [
    ["tour?stop=moon", /stop cannot be .moon.: use one of kitchen, hall/],
    ["daily?date=2026-06-31", /date cannot be/],
    ["daily?date=2999-01-01", /1 January 2999 has not been dealt yet/],
    ["daily?score=101&net=0", /score cannot be .101./],
    ["sitting?at=sage&seed=1&score=9", /cut short/],
    [`sitting?at=sage&name=${"a".repeat(25)}`, /limit of 24 characters/],
    ["sitting?game=video&after=x", /after cannot be/],
    ["tables?game=bridge", /use blackjack or poker/],
  ]) {
    await open(page, `#/${address}`);
    await expect(alert(page)).toContainText(cause);
  }
});

if (process.env.WHOLE_TOUR) {
  test("the whole tour can be played through", async ({ page }) => {
    test.setTimeout(3_600_000);
    const american = ["soft17=hit", "surrender=none"];
    const stops = {
      kitchen: KITCHEN,
      hall: blackjackBy(["hands=1", "surrender=none"]),
      porch: pokerAgainst("easy"),
      riverboat: blackjackBy(american),
      diner: videoBy("jacks-9/6"),
      strip: blackjackBy(american),
      garage: pokerAgainst("house"),
      airport: videoBy("jacks-9/6"),
      boardwalk: blackjackBy(["decks=8"]),
      saloon: videoBy("deuces-full"),
      firehouse: tightly,
      downtown: counting(blackjackBy([...american, "decks=2"])),
      library: pokerAgainst("solved"),
    };
    await open(page, "#/tour?stop=kitchen");
    for (const [stop, decide] of Object.entries(stops)) {
      for (let tries = 1; ; tries++) {
        await press(page, /^(Sit down|Table 14|In the corner)/);
        await sit(page, decide);
        console.log(stop, await score(page), await card(page).locator(".news").textContent());
        await page.screenshot({ path: test.info().outputPath(`${stop}-${tries}.png`), fullPage: true });
        if (await link(page, /^(Next stop|Back to the tour)/).count()) break;
        await press(page, "Play again");
      }
      await link(page, /^(Next stop|Back to the tour)/).click();
    }
    await expect(page.getByText("You have finished the tour")).toBeVisible();
  });
}
