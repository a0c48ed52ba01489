import { readFileSync } from "node:fs";
import { alert, button, cardNames, dollars, expect, hand, hurry, markupAtRest, money, open, press, status, test } from "./arcade.js";

const STAND_ON_20 = "#/blackjack?cards=Th,2s,Kd,3c,4h,5d,4s";
const BUST = "#/blackjack?cards=Th,6s,6d,5c,Kh";
const rounds = readFileSync(new URL("../../crates/rules/tests/rounds.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.split("|").map((field) => field.trim()));

for (const name of ["classic", "console", "casino"]) {
  test(`the shared rounds end the same way at the ${name} table`, async ({ page, context }) => {
    await hurry(context);
    const labels = { stand: name === "classic" ? "Pass" : "Stand", decline: "No insurance" };
    for (const [seed, [table, cards, bet, moves, net, says]] of rounds.filter(([table]) => table.startsWith(name)).entries()) {
      await page.goto(`#/blackjack?table=${table.replaceAll(" ", "&")}&cards=${cards.replaceAll(" ", ",")}&seed=${seed}`);
      await expect(status(page)).toHaveText("Place your bet, then deal");
      await page.getByLabel("Bet amount").fill(bet);
      await press(page, "Deal");
      for (const move of moves.split(" ").filter(Boolean)) {
        await button(page, new RegExp(`^${labels[move] ?? move}$`, "i")).click();
      }
      await expect(status(page), cards).toContainText(moves.includes("split") ? /over \d hands/ : says);
      expect(dollars(await money(page).textContent()), cards).toBe(500 + Number(net));
      await expect(page.getByRole("img")).toHaveCount(cards.split(" ").length);
    }
  });
}

test("the hole card is nowhere in the page until it is turned", async ({ page }) => {
  const markup = async (hole) => {
    await open(page, `#/blackjack?cards=Th,6s,9d,${hole}`);
    await press(page, "Deal");
    await expect(button(page, "Hit")).toBeEnabled();
    return markupAtRest(page);
  };
  expect(await markup("Qc")).toBe(await markup("4h"));
  expect(await cardNames(hand(page, "Dealer's hand"))).toEqual(["Six of spades", "Face-down card"]);
  await expect(hand(page, "Dealer's hand").locator(".total")).toHaveText("6");
});

for (const [setting, pause] of [["usual", 500], ["faster", 166]]) {
  test(`at the ${setting} pace the dealer's cards come ${pause} ms apart, and the money last`, async ({ page }) => {
    await open(page, "#/settings");
    await page.getByRole("switch", { name: "Faster dealer" }).setChecked(setting === "faster");
    await page.clock.install();
    await open(page, STAND_ON_20);
    await press(page, "Deal");
    await expect(button(page, "Pass")).toBeEnabled();
    await page.clock.pauseAt(Date.now() + 60_000);
    await press(page, "Pass");
    for (const count of [2, 3, 4]) {
      await page.clock.runFor(pause - 1);
      await expect(hand(page, "Dealer's hand").getByRole("img")).toHaveCount(count);
      await expect(button(page, "Deal")).toBeDisabled();
      await page.clock.runFor(1);
    }
    await expect(money(page)).toHaveText("$490");
    await page.clock.runFor(pause);
    await expect(money(page)).toHaveText("$510");
    await expect(page.locator(".tally")).toHaveText("Wins 1Losses 0Ties 0");
  });
}

test("a bust at the Classic table consoles, hides no card, and goes with one key", async ({ page }) => {
  for (const key of ["Escape", "Enter", "Space"]) {
    await open(page, BUST);
    await press(page, "Deal");
    await press(page, "Hit");
    const box = page.getByRole("alertdialog");
    await expect(box).toContainText("Bust with 26");
    const felt = await page.locator(".felt").boundingBox();
    expect((await box.boundingBox()).y).toBeGreaterThan(felt.y + felt.height);
    await expect(box.getByRole("button")).toBeFocused();
    await page.keyboard.press(key);
    await expect(box).toHaveCount(0);
    await expect(button(page, "Deal")).toBeFocused();
    await expect(status(page)).toContainText("Dealer wins");
  }
});

test("a bad bet names its cause and deals nothing", async ({ page }) => {
  await open(page, "#/blackjack?seed=1");
  for (const [bet, cause] of [
    ["", "empty"],
    ["0", "at least $1"],
    ["-5", "negative"],
    ["abc", '"abc" is not a number'],
    ["1e9", '"1e9" is not a number'],
    ["2.50", "whole dollars"],
    ["<b>5</b>", '"<b>5</b>" is not a number'],
    ["$1,000", "more than your balance of $500"],
  ]) {
    await page.getByLabel("Bet amount").fill(bet);
    await press(page, "Deal");
    await expect(alert(page)).toContainText(cause);
    await expect(page.getByRole("img")).toHaveCount(0);
  }
  await page.getByLabel("Bet amount").fill(" $25 ");
  await page.keyboard.press("Enter");
  await expect(hand(page).getByRole("img")).toHaveCount(2);
  await expect(alert(page)).toHaveCount(0);
});

test("chips, clear, double and repeat set the bet", async ({ page, context }) => {
  await hurry(context);
  await open(page, "#/blackjack?cards=As,9s,Kd,7c");
  const change = async (name, bet) => {
    await button(page, name).click();
    await expect(page.getByLabel("Bet amount")).toHaveValue(bet);
  };
  await change("Repeat the bet", "10");
  await change("Clear the bet", "");
  await change("Add $25", "25");
  await change("Add $5", "30");
  await change("Take back a chip", "25");
  await change("×2 the bet", "50");
  await press(page, "Deal");
  await expect(money(page)).toHaveText("$575");
  await expect(page.getByLabel("Bet amount")).toHaveValue("50");
  await change("Add $100", "100");
  await change("Add $50", "150");
  await change("×2 the bet", "300");
  await change("×2 the bet", "575");
  await change("Repeat the bet", "50");
});

test("the player sets the balance and the five-card rule, and both are kept", async ({ page }) => {
  await open(page, "#/blackjack");
  await press(page, "Set balance");
  await page.getByLabel("New balance").fill("lots");
  await page.keyboard.press("Enter");
  await expect(alert(page)).toContainText('"lots" is not a number');
  await page.getByLabel("New balance").fill("$1,000");
  await page.keyboard.press("Enter");
  await expect(button(page, "Set balance")).toBeFocused();
  await press(page, "Rules");
  await page.getByRole("switch", { name: "Five-card rule" }).check();
  await page.reload();
  await expect(money(page)).toHaveText("$1,000");
  await press(page, "Rules");
  await expect(page.getByRole("dialog")).toContainText("win for either side");
});

test("a move that the balance cannot cover says so, and a broke player starts afresh", async ({ page, context }) => {
  await hurry(context);
  await open(page, "#/blackjack?table=casino&cards=8h,Ts,8d,Kc");
  await page.getByLabel("Bet amount").fill("500");
  await press(page, "Deal");
  await expect(button(page, "Split")).toBeDisabled();
  await expect(button(page, "Split")).toContainText("Balance under $500");
  await press(page, "Stand");
  await expect(button(page, /^Fresh start/)).toBeVisible();
  await expect(button(page, "Deal")).toHaveCount(0);
  await expect(page.locator(".moment")).toHaveText("You lose $500");
  await button(page, /^Fresh start/).click();
  await expect(money(page)).toHaveText("$500");
  await expect(page.locator(".moment")).toHaveText("");
  await expect(status(page)).toHaveText("Place your bet, then deal");
});

test("a held key acts once", async ({ page }) => {
  await open(page, "#/blackjack?decks=inf&cards=2h,9s,2d,9c,2s,2c,2h,2d,2s,2c");
  await press(page, "Deal", "Hit");
  for (const [key, count] of [["h", 4], ["Enter", 5]]) {
    for (let repeats = 0; repeats < 8; repeats++) await page.keyboard.down(key);
    await page.keyboard.up(key);
    await expect(hand(page).getByRole("img")).toHaveCount(count);
  }
});

test("the longest hand keeps every corner index in sight", async ({ page, context }) => {
  await hurry(context);
  const cards = ["As", "9s", "As", "9c", ...Array(8).fill("As"), "2h", ...Array(8).fill("Ah"), "Kd"];
  await open(page, `#/blackjack?decks=inf&cards=${cards}`);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "Deal");
  for (let hit = 4; hit < cards.length; hit++) await press(page, "Hit");
  await expect(status(page)).toContainText("bust with 30");
  const hidden = await hand(page).getByRole("img").evaluateAll((cards) =>
    cards.filter((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return width < 50 || !card.contains(document.elementFromPoint(x + width * 0.28, y + height * 0.42));
    }).length,
  );
  expect([await hand(page).getByRole("img").count(), hidden]).toEqual([20, 0]);
});

test("a bad link names its cause", async ({ page }) => {
  for (const [link, cause] of [
    ["#/roulette", 'no page called "roulette"'],
    ["#/blackjack?table=vegas", '"vegas" is not a table'],
    ["#/blackjack?decks=9", 'decks cannot be "9"'],
    ["#/blackjack?colour=red", '"colour" is not a setting'],
    ["#/blackjack?cards=As,Zz", '"Zz" is not a card'],
    ["#/blackjack?cards=As,AS", "Ace of spades"],
    ["#/blackjack?table=casino&spots=4", 'spots cannot be "4": use 1, 2 or 3'],
    ["#/blackjack?table=casino&spots=3&others=5", "more than the table's seven spots"],
    ["#/blackjack?table=casino&min=50&max=25", "the min of $50 is above the max of $25"],
    ["#/blackjack?table=casino&seats=yyyy---", 'seats cannot be "yyyy---"'],
    ["#/blackjack?others=2", "others is a setting of the Casino table"],
    ["#/blackjack?seed=x", 'seed cannot be "x"'],
    ["#/blackjack?cards=<img src=x>", '"<img" is not a card'],
    [`#/blackjack?table=console&cards=${"As,".repeat(417)}`, "the limit is 416"],
    ["#/draw?dealer=shark", '"shark"'],
    ["#/draw?cards=Kd,kd", "King of diamonds"],
    ["#/record?game=snap", 'game cannot be "snap"'],
  ]) {
    await page.goto(link);
    await expect(alert(page)).toContainText(cause);
  }
});

test("a natural is called one, even money is offered, and lost insurance is said at once", async ({ page, context }) => {
  await hurry(context);
  await open(page, "#/blackjack?table=casino&cards=As,Ah,Kd,9c,Th,Ad,9d,7c");
  await press(page, "Deal");
  await expect(hand(page).locator(".total")).toHaveText("Blackjack");
  await expect(button(page, "Insure")).toContainText("Even money: win $10");
  await press(page, "Insure");
  await expect(page.locator(".moment")).toHaveText("Blackjack! +$10");
  await press(page, "Deal", "Insure");
  await expect(status(page)).toContainText("your insurance is lost");

  await open(page, "#/blackjack?table=casino&natural=6:5&cards=As,Ah,Kd,9c");
  await press(page, "Deal");
  await expect(status(page)).toHaveText("You have blackjack, against an ace. Insure for $5?");
  await expect(page.getByText(/even money/i)).toHaveCount(0);
});

test("a link's rules last for the visit, are labelled, and leave the player's own alone", async ({ page }) => {
  await open(page, "#/blackjack?table=casino&decks=1&natural=6:5");
  await expect(page.getByText("Rules from a link")).toBeVisible();
  await press(page, "Choose a table");
  await page.getByText("Change the rules one by one").click();
  await page.getByLabel("Insurance").selectOption("off");
  await open(page, "#/blackjack?table=casino");
  await expect(page.getByText("Blackjack pays 3 to 2")).toBeVisible();

  await press(page, "Choose a table");
  await expect(page.locator(".choice").first()).toContainText(/House edge about \d\.\d\d%/);
  await expect(page.getByLabel("Blackjack pays")).toBeHidden();
  await page.getByText("Change the rules one by one").click();
  await page.getByLabel("Blackjack pays").selectOption("6:5");
  await press(page, "Close");
  await expect(page.getByText("Blackjack pays 6 to 5")).toBeVisible();
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.goto("#/tables?game=blackjack");
  await expect(page.getByRole("link", { name: /^Casino/ }).first()).toContainText("Your own rules. Blackjack pays: 6:5.");
});

test("Set balance, opened while the dealer draws, does not undo the win", async ({ page }) => {
  await open(page, STAND_ON_20);
  await press(page, "Set balance", "Close", "Deal", "Pass", "Set balance");
  await expect(money(page)).toHaveText("$510");
  await press(page, "Set");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(money(page)).toHaveText("$510");
});

test("placed chips survive a reload and a new balance that covers them", async ({ page }) => {
  const setBalance = async (amount) => {
    await press(page, "Set balance");
    await page.getByLabel("New balance").fill(amount);
    await press(page, "Set");
    await expect(money(page)).toHaveText(amount);
  };
  await open(page, "#/blackjack?table=casino");
  await press(page, "Add $25", "Add $50");
  await page.reload();
  await setBalance("$900");
  await expect(page.getByLabel("Bet amount")).toHaveValue("75");
  await press(page, "Take back a chip");
  await expect(page.getByLabel("Bet amount")).toHaveValue("25");
  await setBalance("$20");
  await expect(page.getByLabel("Bet amount")).toHaveValue("10");
});

test("Continue says when it leads to a link's rules, and not once they are left", async ({ page }) => {
  const hero = page.getByRole("link", { name: /Continue/ });
  await open(page, "#/blackjack?table=casino&natural=6:5");
  await press(page, "Deal");
  await page.getByRole("link", { name: "Lobby" }).click();
  await expect(hero).toContainText("Rules from a link. Blackjack pays: 6:5.");
  await hero.click();
  await press(page, "Choose a table", "Go back to my own", "Close");
  await page.getByRole("link", { name: "Lobby" }).click();
  await expect(hero).toHaveAttribute("href", "#/blackjack?table=casino");
  await expect(hero).not.toContainText("Rules from a link");
});

test("Rules and the coach open over the table that was there", async ({ page }) => {
  await open(page, STAND_ON_20);
  await press(page, "Deal");
  const card = await hand(page).getByRole("img").first().elementHandle();
  await press(page, "Rules", "Close", "Coach");
  await button(page, "More advice").waitFor();
  expect(await card.evaluate((card) => card.isConnected)).toBe(true);
});
