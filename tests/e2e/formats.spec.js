// What each released format stored must open, whole, and play on with the same cards.
import { readFileSync, readdirSync } from "node:fs";
import { button, expect, exportFile, felt, finishHand, hurry, importFile, money, open, recordFigures, test } from "./arcade.js";

const FIXTURES = new URL("../fixtures/", import.meta.url);
const TENS = ["Ten of spades", "Ten of hearts", "Eight of hearts", "Three of hearts", "Two of diamonds"];
const ACE_HIGH = ["Ace of clubs", "Jack of hearts", "Six of clubs", "Four of hearts", "Two of hearts"];
/** For each table: the balance of the waiting hand, and how that hand ends if it is played passively. */
const FIRST_TABLES = [
  ["blackjack", "table=classic", "$460", { status: "Dealer wins, 17 to 14" }],
  ["blackjack", "table=console", "$480", { status: "Dealer wins, 19 to 12" }],
  ["blackjack", "table=casino", "$480", { status: "Player wins, 19 to 17" }],
  ["draw", "dealer=easy", "$430", { player: TENS }],
  ["draw", "dealer=house", "$460", { player: TENS }],
  ["draw", "dealer=solved", "$560", { player: ACE_HIGH }],
];

/** What each fixture must show once it is in the browser. */
const CHECKS = {
  "export-poker-table-1.json": async (page) => {
    await open(page, "#/record?game=poker");
    expect(await recordFigures(page)).toMatchObject({ Hands: "2", "In play now": "$10", Balance: "$455" });
    await expect(page.locator(".leaks")).toContainText(/\$20\.76\s*Keeping the wrong cards/);
    await expect(page.locator(".played").first()).toContainText("Gus wins the $60 pot: Three of a kind, nines");
    for (const [query, words] of [
      ["seats=3&betting=pot-limit", "Pair of fives"],
      ["seats=2&format=tournament", "Pair of twos"],
      ["seats=2&people=2", "Pass the device to Ann"],
    ]) {
      await open(page, `#/poker?${query}`);
      await expect(page.getByText(words, { exact: true })).toBeVisible();
    }
  },
  "export-1.json": async (page) => {
    for (const [game, query, balance, ending] of FIRST_TABLES) {
      await open(page, `#/record?game=${game}&${query}`);
      expect(await recordFigures(page), query).toMatchObject({ Hands: "3", Balance: balance });
      await expect(page.locator(".played .gain")).toHaveCount(3);
      if (game === "blackjack") await expect(page.getByText("Rounds: 3.")).toBeVisible();
      await page.goto(`#/${game}?${query}`);
      await finishHand(page);
      expect(await felt(page), query).toMatchObject(ending);
    }
    await open(page, "#/blackjack?table=casino");
    await expect(page.getByText("Dealer hits soft 17")).toBeAttached();
    await open(page, "#/console?game=blackjack");
    await expect(money(page)).toHaveText("$490");
    expect((await felt(page)).player).toEqual(["Ace of clubs", "Seven of spades"]);
    await open(page, "#/settings");
    await expect(page.getByRole("switch", { name: "Four-colour deck" })).toBeChecked();
  },
  "export-tour-and-kids.json": async (page) => {
    await open(page, "#/");
    await expect(page.getByRole("link", { name: /^Tour/ })).toContainText("$485");
    await page.getByRole("link", { name: /^Rusty's garage.*Continue/ }).click();
    await finishHand(page);
    await expect(money(page)).toHaveText("$500");
    expect((await felt(page)).player).toContain("Seven of diamonds");
    await open(page, "#/tour?stop=kitchen");
    await expect(page.getByText("Hand 2 of 30")).toBeVisible();
    expect(await felt(page)).toMatchObject({ player: ["Jack of hearts", "Eight of hearts"], balance: "$485" });
    await open(page, "#/daily?date=2026-12-30");
    await expect(page.locator(".same-cards tbody")).toHaveText("You3-$25Perfect play100-$5");
    await expect(page.getByText("The mistake was standing with 9 against an ace.")).toBeVisible();
    await open(page, "#/kids?game=tic-tac-toe");
    await expect(button(page, "centre, yours")).toBeDisabled();
  },
  "export-2.json": async (page) => {
    await open(page, "#/record?game=blackjack&table=casino");
    expect(await recordFigures(page)).toMatchObject({ Hands: "3", Balance: "$470" });
    await expect(page.getByText("Rounds: 3. Decisions: 2.")).toBeVisible();
    await expect(page.locator(".leaks")).toContainText(/\$4\.18\s*On 9 against a 4.*\$3\.32\s*On soft 16 against a 6/s);
    await open(page, "#/record?game=draw&dealer=house");
    await expect(page.locator(".leaks")).toContainText("Before the draw, folding where");
    await open(page, "#/tables?game=poker");
    await page.getByRole("link", { name: /Rusty at poker.*\$480.*Hand waiting/ }).first().click();
    await expect(page.getByText("acts first")).toBeAttached();
    await open(page, "#/train");
    await expect(page.getByRole("link", { name: /^The rules A few/ })).toContainText("Done");
    await open(page, "#/console?game=tic-tac-toe");
    await expect(button(page, "centre, yours")).toBeDisabled();
  },
  // Each table has some decisions in its ledger, and some still to be priced.
  "export-3.json": async (page) => {
    for (const [query, figures, count, leaks] of [
      ["blackjack&table=casino", { Hands: "4", Balance: "$480" }, "Rounds: 4. Decisions: 3.", /\$8\.42.*\$1\.41.*\$1\.14/s],
      ["draw&dealer=easy", { Hands: "2", Balance: "$470" }, "with the coach on: 5.", /\$10\.88.*\$9\.71.*\$2\.64.*\$1\.87/s],
      ["video", { Hands: "3", Balance: "$485" }, "Rounds: 3. Decisions: 3.", /\$15\.48\s*Taking five new cards over the deuces alone.*\$4\.03.*\$1\.16/s],
    ]) {
      await open(page, `#/record?game=${query}`);
      expect(await recordFigures(page), query).toMatchObject(figures);
      await expect(page.getByText(count)).toBeVisible();
      await expect(page.locator(".leaks")).toContainText(leaks);
    }
    await open(page, "#/video?pays=deuces-full");
    await expect(button(page, "Two of hearts")).toBeEnabled();
    await expect(button(page, "Draw")).toBeEnabled();
    await open(page, "#/train");
    await expect(page.getByLabel("Machine").locator(":checked")).toHaveText("8/5 Bonus Poker");
  },
  // A round is in progress among neighbours, with a side bet.
  "export-full-table.json": async (page) => {
    await open(page, "#/record?game=blackjack&table=casino");
    expect(await recordFigures(page)).toMatchObject({ Hands: "2", "In play now": "$26", Balance: "$422" });
    await expect(page.getByRole("row", { name: /^Perfect Pairs/ })).toHaveText("Perfect Pairs$2-$2-$0.08");
    await open(page, "#/blackjack?table=casino");
    await finishHand(page);
    expect(await felt(page)).toMatchObject({ player: ["King of spades", "Nine of clubs"], status: "Dealer wins, 21 to 19. Side bets -$1" });
    await expect(page.locator(".neighbour")).toHaveText(["Cleo", "Ada", "Ben"]);
    await expect(page.getByRole("group", { name: "Placard" })).toContainText("$25");
    await open(page, "#/train?step=plan");
    await expect(page.getByLabel("Budget")).toHaveValue("$750");
    await expect(page.getByLabel("Time at the table").locator(":checked")).toHaveText("4 hours");
  },
};

const ARRIVALS = {
  "as an exported file": async (page, file) => {
    await importFile(page, file);
    await expect(page.getByRole("button", { name: "Undo the import" })).toBeVisible();
  },
  "as the browser's saves": (page, file) =>
    page.evaluate(({ saves, set_aside: setAside }) => {
      for (const [name, save] of Object.entries(saves)) localStorage[`card-arcade:${name}`] = JSON.stringify(save);
      for (const [name, text] of Object.entries(setAside)) localStorage[`card-arcade:set-aside:${name}`] = text;
    }, JSON.parse(file)),
};

for (const name of readdirSync(FIXTURES).filter((name) => name.startsWith("export-"))) {
  for (const [how, arrive] of Object.entries(ARRIVALS)) {
    test(`${name} opens ${how}`, async ({ page, context }) => {
      await hurry(context);
      const file = readFileSync(new URL(name, FIXTURES), "utf8");
      await open(page, "#/settings");
      await arrive(page, file);
      await CHECKS[name](page);
      expect(JSON.parse(await exportFile(page)).set_aside).toEqual(JSON.parse(file).set_aside);
    });
  }
}
