import { SIZES, alert, button, cardNames, dollars, expect, expectAccessible, fixRandomness, hand, hurry, money, open, playHands, press, recordFigures, status, test } from "./arcade.js";

const advice = (page) => page.getByRole("region", { name: "Advice" });
const held = (page) => hand(page).getByRole("button", { pressed: true });
const FLUSH_OR_PAIR = "#/video?cards=5h,8h,Kh,2h,5c,9h,Ts,3d";

test.describe(() => {
  test.beforeEach(({ context }) => hurry(context));

  test("held cards stay, the others are replaced from the left, and the row that pays is lit", async ({ page }) => {
    await open(page, "#/video?cards=9s,4d,9h,Kc,2s,9d,Ah,As");
    await press(page, "Deal", "Nine of spades", "King of clubs");
    for (const key of "43") await page.keyboard.press(key);
    expect(await cardNames(held(page))).toEqual(["Nine of spades", "Nine of hearts"]);
    await expect(money(page)).toHaveText("$495");
    await page.keyboard.press("d");
    await expect(status(page)).toHaveText("Full house pays $45");
    expect(await cardNames(hand(page))).toEqual(["Nine of spades", "Nine of diamonds", "Nine of hearts", "Ace of hearts", "Ace of spades"]);
    await expect(page.locator(".pay-table [aria-current]")).toContainText("Full house");
    await expect(page.locator(".pay-table [aria-current] .bet")).toHaveText("45");
    await expect(money(page)).toHaveText("$540");
    await expect(page.getByRole("log")).toContainText("You draw Nine of diamonds, Ace of hearts, Ace of spades. You have $540.");
    await expectAccessible(page);
  });

  test("a royal flush pays 800 a coin at five coins and 250 at fewer, and the coach says what that costs", async ({ page }) => {
    for (const [presses, balance] of [[[], "$4,495"], [["Bet $5", "Bet $1", "Coach"], "$998"]]) {
      await open(page, "#/video?cards=As,Ks,Qs,Js,Ts");
      await press(page, ...presses);
      if (presses.length) await expect(advice(page)).toContainText("That costs $1.17 of every $100 bet");
      await press(page, "Deal");
      for (const key of "12345d") await page.keyboard.press(key);
      await expect(page.locator(".jackpot")).toBeVisible();
      await expect(money(page)).toHaveText(balance);
      await press(page, "Deal");
      await expect(page.locator(".jackpot")).toBeHidden();
    }
  });

  test("the coach marks the best hold, prices a mistake, and takes any equal hold as right", async ({ page }) => {
    await open(page, FLUSH_OR_PAIR);
    await press(page, "Coach", "Deal");
    await expect(advice(page)).toContainText(/Hold 5♥.* 2♥.*\. Four to a flush beats a low pair, by \$1\.95\./);
    await expect(page.locator(".slot.advised")).toHaveCount(4);
    await expectAccessible(page);
    await press(page, "More advice");
    await expect(page.getByRole("dialog").getByRole("row")).toHaveCount(32);
    await press(page, "Close", "Five of hearts", "Five of clubs", "Draw");
    await expect(advice(page)).toContainText("That hold cost you $1.95.");
    for (const keys of ["1234d", "12345d"]) {
      await open(page, "#/video?cards=9s,9h,9d,9c,3h");
      await press(page, "Deal");
      for (const key of keys) await page.keyboard.press(key);
      await expect(advice(page)).toContainText("Right: four of a kind");
    }
  });

  test("a machine is chosen by its return, and a hand in progress keeps its own, through a reload", async ({ page }) => {
    await open(page, "#/");
    await page.getByRole("link", { name: /^Video poker/ }).click();
    await press(page, "Deal");
    await page.keyboard.press("2");
    const cards = await cardNames(hand(page));
    await press(page, "9/6 Jacks or Better");
    await expect(page.locator(".choice")).toContainText(["99.54%", "97.30%", "99.17%", "98.98%", "100.76%"]);
    await expectAccessible(page);
    await press(page, /^Deuces Wild/);
    await expect(page).toHaveURL(/pays=deuces-full/);
    await page.reload();
    await expect(button(page, "9/6 Jacks or Better")).toBeVisible();
    expect([await cardNames(hand(page)), await cardNames(held(page))]).toEqual([cards, [cards[1]]]);
    await press(page, "Draw");
    await page.getByRole("link", { name: "Lobby" }).click();
    await page.getByRole("link", { name: /Continue/ }).click();
    await expect(page.locator(".pay-table")).toContainText("Four deuces");
    await press(page, "Deal");
    await expect(held(page)).toHaveCount(0);
  });

  test("the record splits the result into edge, mistakes and luck, and a hand plays again from its link", async ({ page, context }) => {
    await fixRandomness(context, 3);
    await open(page, "#/video?pays=jacks-8/5");
    await press(page, "Coach");
    await playHands(page, 4);
    const cards = await cardNames(hand(page));
    await page.getByRole("link", { name: "Record" }).click();
    const panel = page.locator(".panel", { hasText: "Skill and luck" });
    await expect(panel).toContainText("Rounds: 4. Decisions: 4.");
    const [, edge, mistakes, luck, together] = (await panel.locator("dd").allTextContents()).map(dollars);
    expect([edge, together]).toEqual([-0.54, dollars((await recordFigures(page))["Won less lost"])]);
    expect(mistakes).toBeLessThan(0);
    expect(edge + mistakes + luck).toBeCloseTo(together, 1);
    await expect(page.locator(".leaks")).toContainText("Taking five new cards over");
    await press(page, /^#4/);
    await page.getByRole("link", { name: "Practise this hand" }).click();
    await playHands(page, 1);
    expect(await cardNames(hand(page))).toEqual(cards);
  });

  test("a bad pay table or hand names its cause", async ({ page }) => {
    for (const [link, cause] of [
      ["#/video?pays=joker", '"joker" is not a pay table'],
      ["#/video?pays=jacks:800,50", "has 9 rows, not 2"],
      ["#/video?cards=As,AS", "Ace of spades"],
      ["#/lab?run=video&pays=jacks-9/x", '"x" is not a pay'],
    ]) {
      await page.goto(link);
      await expect(alert(page)).toContainText(cause);
    }
  });

  test("the lab gives a table's exact figures as its pays are edited, and leads to that machine", async ({ page }) => {
    await open(page, "#/lab?run=video");
    await expect(page.locator(".figures")).toContainText(/99\.543904%.*19\.51468/);
    await expect(page.getByRole("row", { name: /^Royal flush/ })).toContainText("1 in 40,391");
    await page.getByText("Edit what each coin is paid").click();
    await page.getByLabel("Full house").fill("8");
    await page.getByLabel("Flush", { exact: true }).fill("five");
    await expect(alert(page)).toContainText('Flush: "five" is not a pay');
    await page.getByLabel("Flush", { exact: true }).fill("5");
    await expect(page.locator(".figures")).toContainText("97.298434%");
    await page.getByLabel("Royal flush").fill("1,000");
    await page.getByRole("link", { name: "Play this machine" }).click();
    await expect(page.locator(".pay-table .bet").first()).toHaveText("5000");
  });

  test("Train prints a list that gives up under 0.1%, and brings a missed hold back", async ({ page }) => {
    await open(page, "#/train?step=hold-list");
    await expect(page.getByText(/Following this list gives up 0\.0\d\d%/)).toBeVisible();
    await expect(page.locator(".hold-list")).toContainText(/Four to a flush.*A low pair.*Five new cards/);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Drill the hard hands" }).click();
    const lessons = [];
    const holdAll = async () => {
      await button(page, "Hold nothing").waitFor();
      for (const key of "12345d") await page.keyboard.press(key);
    };
    // Five cards are seldom the best hold, and what is missed first is due first.
    while (lessons.length < 12) {
      await holdAll();
      await button(page, /^(Next|Hold nothing)/).waitFor();
      if (!(await button(page, "Next").count())) continue;
      await press(page, "Every hold's value");
      lessons.push(await page.locator(".holds small").first().textContent());
      await press(page, "Close", "Next");
    }
    expect(new Set(lessons).size).toBeLessThan(10);
    await expect(page.locator(".score")).toContainText("0 in a row");
  });

  for (const size of SIZES) {
    test(`at ${size.width}x${size.height} the cards and the buttons keep their places`, async ({ page }) => {
      await page.setViewportSize(size);
      await page.emulateMedia({ reducedMotion: "reduce" });
      const places = () => page.locator(".slot, .controls .button").evaluateAll((parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())));
      await open(page, FLUSH_OR_PAIR);
      await press(page, "Coach");
      await button(page, "More advice").waitFor();
      const before = await places();
      for (const step of ["Deal", "Five of hearts", "Draw"]) {
        await press(page, step);
        expect(await places(), step).toEqual(before);
      }
    });
  }
});

test.describe(() => {
  test.use({ hasTouch: true, realTaps: true, reducedMotion: "reduce" });

  test("a quick player loses no tap, even between the edges of neighbouring cards or while credits count", async ({ page }) => {
    await page.clock.install();
    await open(page, "#/video?cards=As,Ks,Qs,Js,Ts,2c,2d,2h,3c,3d");
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    const tap = async (control, along, gap) => {
      const { x, y, width, height } = await control.boundingBox();
      await page.touchscreen.tap(x + width * along, y + height / 2);
      await page.clock.runFor(gap);
    };
    for (const result of ["Royal flush pays $4,000", "Full house pays $45"]) {
      await tap(page.locator(".actions button"), 0.5, 120);
      for (let place = 0; place < 5; place++) await tap(page.locator(".slot").nth(place), place % 2 ? 0.05 : 0.95, 120);
      await tap(page.locator(".actions button"), 0.5, 320);
      await expect(status(page)).toHaveText(result);
    }
    await page.clock.runFor(5000);
    await expect(money(page)).toHaveText("$4,535");
  });
});
