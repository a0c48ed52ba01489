import { readFile } from "node:fs/promises";
import { alert, button, dollars, expect, exportFile, felt, finishHand, fixRandomness, hurry, importFile, money, open, playHands, press, recordFigures, saves, test } from "./arcade.js";

const tile = (page, name) => page.getByRole("link", { name: new RegExp(`^${name}`) }).last();

test.beforeEach(async ({ context }) => {
  await hurry(context);
  await fixRandomness(context, 3);
});

test("the lobby shows each table's own balance and waiting hand; back and forward work", async ({ page }) => {
  await open(page, "#/tables?game=poker");
  await tile(page, "Rusty").click();
  await press(page, "Deal");
  await expect(button(page, "Check")).toBeEnabled();
  const poker = await felt(page);
  await page.goBack();
  await expect(tile(page, "Rusty")).toContainText("Balance $490 Hand waiting");
  await expect(page.locator(".tiles").getByText("Hand waiting")).toHaveCount(1);
  await expect(tile(page, "Sage")).toContainText("$500");
  await page.goForward();
  await expect.poll(() => felt(page)).toEqual(poker);
  await expect(page).toHaveTitle("Rusty · Five Card Draw · Card Arcade");
  await page.getByRole("link", { name: "Lobby" }).click();
  await expect(page.getByRole("link", { name: /Continue/ })).toContainText("Rusty");
});

for (const link of ["#/blackjack?table=casino&soft17=hit", "#/draw?dealer=easy"]) {
  test(`${link}: a recorded hand steps through, copies as text, and plays again from its link`, async ({ page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(page, link);
    await playHands(page, 3);
    const { balance, ...table } = await felt(page);
    await page.getByRole("link", { name: "Record" }).click();
    await expect.poll(() => recordFigures(page)).toMatchObject({ Hands: "3", Balance: balance });
    const gains = await page.locator(".played .gain").allTextContents();
    expect(500 + gains.map(dollars).reduce((sum, gain) => sum + gain)).toBe(dollars(balance));
    await expect(page.getByRole("img", { name: /^(Balance over time|Your first \$500)/ })).toBeVisible();

    await button(page, /^#3/).click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.getByRole("img", { name: "Face-down card" }).first()).toBeVisible();
    while (await button(page, "Next").isEnabled()) await press(page, "Next");
    await expect(dialog.getByRole("status")).toHaveText(table.status);

    const copy = async (name) => {
      await button(page, name).click();
      await expect(dialog).toContainText("Copied.");
      return page.evaluate(() => navigator.clipboard.readText());
    };
    expect(await copy("Copy as text")).toMatch(/^(Blackjack: Casino table, soft17=hit|Five Card Draw)[^]+\nResult /);
    await open(page, await copy("Copy practice link"));
    await press(page, "Deal");
    await finishHand(page);
    expect(await felt(page)).toMatchObject(table);
    await press(page, "Last hand");
    await expect(dialog).toContainText("Result ");
  });
}

test("an export carries everything to another browser, however it was re-saved", async ({ page }) => {
  await open(page, "#/blackjack");
  await playHands(page, 2);
  await page.goto("#/draw");
  await press(page, "Deal");
  await press(page, "Mute");
  const parsed = async () => Object.entries(await saves(page)).filter(([name]) => !name.endsWith(":imports")).sort().map(([name, text]) => [name, JSON.parse(text)]);
  const [before, file] = [await parsed(), await exportFile(page)];
  for (const content of [file, file.replace(/1\n}\n$/, "1.0}"), `\ufeff${file.replaceAll("\n", "\r\n")}`, Buffer.from(`\ufeff${file}`, "utf16le")]) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await importFile(page, content);
    await expect(page.getByRole("switch", { name: "Mute sounds" })).toBeChecked();
    expect(await parsed()).toEqual(before);
  }
  await press(page, "Undo the import");
  await expect.poll(() => saves(page)).toEqual({});
});

test("a bad file is refused with its cause, and changes nothing", async ({ page }) => {
  await open(page, "#/blackjack");
  await playHands(page, 1);
  const file = await exportFile(page);
  await page.goto("#/blackjack");
  await playHands(page, 1);
  const [before, balance] = [await saves(page), await money(page).textContent()];
  await page.goto("#/settings");
  for (const [content, cause] of [
    ["", "it is empty"],
    ["name,score\n", "not valid JSON"],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0xff]), "not valid JSON"],
    ['{"a":1}', "not a Card Arcade export"],
    [file.slice(0, file.length / 2), "cut short"],
    ["[".repeat(100_000), "not valid JSON"],
    [file + " ".repeat(5 * 1024 * 1024), "the limit is 5 MB"],
    [JSON.stringify({ ...JSON.parse(file), version: 2 }), "newer version"],
    [file.replace('"data": "0', '"data": "1'), '"blackjack:classic" is damaged'],
  ]) {
    await importFile(page, content);
    await expect(alert(page)).toContainText(cause);
    expect(await saves(page)).toEqual(before);
  }
  await page.goto("#/blackjack");
  await expect(money(page)).toHaveText(balance);
});

test("sounds play until muted, and the mute and the four-colour deck are remembered", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
  });
  const inks = () => page.locator(".card").evaluateAll((cards) => new Set(cards.map((card) => getComputedStyle(card).backgroundImage.match(/g%20fill%3D%22%23(\w+)%22%20transform%3D%22translate\(50/)[1])).size);
  await open(page, "#/blackjack?seed=1");
  await playHands(page, 1);
  await expect.poll(() => page.evaluate("sounds")).toBeGreaterThan(0);
  await press(page, "Mute");
  await page.reload();
  await playHands(page, 1);
  expect(await page.evaluate("sounds")).toBe(0);

  await open(page, "#/settings");
  expect(await inks()).toBe(2);
  await page.getByRole("switch", { name: "Four-colour deck" }).check();
  await open(page, "#/settings");
  expect(await inks()).toBe(4);
});

test("an import asks before it replaces, and what it replaced comes back after a restart", async ({ page }) => {
  await open(page, "#/settings");
  const empty = await exportFile(page);
  await page.goto("#/blackjack");
  await playHands(page, 1);
  const file = await exportFile(page);
  await page.goto("#/blackjack");
  await playHands(page, 2);
  const own = await saves(page);
  await page.goto("#/settings");
  await importFile(page, empty);
  await expect(page.getByText("nothing has changed")).toBeVisible();
  await importFile(page, file);
  await expect(page.getByRole("dialog")).toContainText("Classic Blackjack (balance $");
  expect(await saves(page)).toEqual(own);
  await press(page, "Replace them");
  await expect(page.getByText("Imported.")).toBeVisible();
  await importFile(page, file);
  await expect(page.getByText("nothing has changed")).toBeVisible();
  await open(page, "#/settings");
  await press(page, "Undo the import");
  await expect.poll(() => saves(page)).toEqual(own);

  await importFile(page, file);
  await press(page, "Replace them", "Delete", "Delete for good?");
  await expect(page.getByRole("heading", { name: "Saves set aside" })).toHaveCount(0);
});

test("an open record follows another tab, and downloads as one row a hand", async ({ page, context }) => {
  await open(page, "#/record");
  const other = await context.newPage();
  await open(other, "#/blackjack");
  await playHands(other, 2);
  await expect.poll(() => recordFigures(page)).toMatchObject({ Hands: "2" });
  const download = page.waitForEvent("download");
  await press(page, "Download CSV: Hands");
  const [headings, ...rows] = (await readFile(await (await download).path(), "utf8")).trim().split("\r\n");
  expect(headings).toBe('"hand","cards","dealer_cards","moves","stake","result","net"');
  expect(rows.reduce((sum, row) => sum + Number(row.split(",").at(-1)), 500)).toBe(dollars(await money(other).textContent()));
});

test("Practise this hand starts again even at its own address", async ({ page }) => {
  await open(page, "#/blackjack?table=classic&cards=Th,7s,9d,Kc");
  await playHands(page, 1);
  await press(page, "Last hand");
  await page.getByRole("link", { name: "Practise this hand" }).click();
  await expect(money(page)).toHaveText("$500");
});
