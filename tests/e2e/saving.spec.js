import { act, alert, button, expect, felt, finishHand, fixRandomness, hurry, money, open, playHands, press, recordFigures, saves, status, test } from "./arcade.js";

const CLASSIC = "card-arcade:blackjack:classic";

for (const link of ["#/blackjack?table=casino", "#/draw", "#/video"]) {
  test(`${link}: a reload after every action changes nothing`, async ({ page, context }) => {
    await fixRandomness(context, 5);
    await hurry(context);
    const play = async (interrupt) => {
      await open(page, link);
      const seen = [];
      const offered = page.locator(".actions [aria-disabled=false]");
      for (let step = 0; step < 14; step++) {
        await offered.first().waitFor();
        seen.push(await felt(page));
        await act(offered.filter({ hasText: /^(Deal|Hit|No insurance|Bet|Call|Draw)/ }).first());
        await interrupt();
      }
      return seen;
    };
    const undisturbed = await play(() => {});
    await page.evaluate(() => localStorage.clear());
    expect(await play(() => page.reload())).toEqual(undisturbed);
    expect(new Set(undisturbed.map((table) => table.balance)).size).toBeGreaterThan(3);
  });
}

test("leaving during the dealer's pause pays once", async ({ page, context }) => {
  await fixRandomness(context, 2);
  await open(page, "#/blackjack");
  await press(page, "Deal");
  await press(page, "Pass");
  const settled = JSON.parse((await saves(page))[CLASSIC]);
  await page.getByRole("link", { name: "Lobby" }).click();
  await page.waitForTimeout(1200);
  await page.goBack();
  await expect(money(page)).toHaveText(`$${settled.balance / 100}`);
  await page.getByRole("link", { name: "Record" }).click();
  await expect.poll(() => recordFigures(page)).toMatchObject({ Hands: "1" });
});

test("two tabs share one balance and overwrite nothing", async ({ page, context }) => {
  await hurry(context);
  const other = await context.newPage();
  await open(page, "#/blackjack");
  await open(other, "#/blackjack");
  for (const [playing, watching] of [[page, other], [other, page], [page, other]]) {
    await playHands(playing, 1);
    await expect.poll(() => felt(watching)).toEqual(await felt(playing));
  }
  await other.goto("#/record");
  await expect.poll(() => recordFigures(other)).toMatchObject({ Hands: "3" });
});

test("a click made on a stale table is dropped, not played", async ({ page, context }) => {
  await hurry(context);
  await open(page, "#/blackjack");
  await playHands(page, 1);
  const [earlier, table] = [await saves(page), await felt(page)];
  await playHands(page, 1);
  // A tab gets no event for its own writes, so this is a change that it has not heard of yet.
  await page.evaluate((earlier) => Object.assign(localStorage, earlier), earlier);
  await press(page, "Deal");
  await expect(alert(page)).toContainText("another tab");
  expect([await saves(page), await felt(page)]).toEqual([earlier, table]);
});

for (const [cause, breakStorage] of Object.entries({
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => { Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; },
})) {
  test(`with storage ${cause} the games play, say so, and last between pages`, async ({ page, context }) => {
    await context.addInitScript(breakStorage);
    await hurry(context);
    await open(page, "#/blackjack");
    await playHands(page, 2);
    await expect(alert(page)).toContainText(`Cannot save: this browser's storage is ${cause}`);
    const table = await felt(page);
    await page.goto("#/draw");
    await playHands(page, 1);
    await page.goBack();
    await expect.poll(() => felt(page)).toEqual(table);
  });
}

for (const [name, spoil, told] of [
  ["cut", (text) => text.slice(0, 60), "is damaged"],
  ["altered", (text) => text.replace(/"balance":\d+/, '"balance":99900'), "is damaged"],
  ["foreign", () => "null", "is damaged"],
  ["newer", (text) => text.replace(/"version":(\d+)/, (_, version) => `"version":${Number(version) + 1}`), "newer version"],
]) {
  test(`a ${name} save is set aside, not overwritten`, async ({ page, context }) => {
    await hurry(context);
    await open(page, "#/blackjack");
    await playHands(page, 1);
    const spoilt = spoil((await saves(page))[CLASSIC]);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [CLASSIC, spoilt]);
    await page.reload();
    await expect(alert(page)).toContainText(told);
    await expect(money(page)).toHaveText("$500");
    await playHands(page, 1);
    expect(Object.values(await saves(page))).toContain(spoilt);
    await page.goto("#/settings");
    await expect(page.getByText(new RegExp(`Classic Blackjack .*${told}`))).toBeVisible();
  });
}

test("a damaged save that there is no room to move stays where it is", async ({ page, context }) => {
  await hurry(context);
  await context.addInitScript((key) => {
    localStorage.setItem(key, "damaged");
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, text) {
      if (name !== key) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, name, text);
    };
  }, CLASSIC);
  await page.goto("#/blackjack");
  await playHands(page, 1);
  await expect(alert(page)).toContainText("Cannot save");
  expect(await saves(page)).toEqual({ [CLASSIC]: "damaged" });
});

test("a practice table reads and writes no save, and a seed repeats", async ({ page, context }) => {
  await hurry(context);
  await open(page, "#/blackjack");
  await playHands(page, 3);
  const before = await saves(page);
  for (const link of ["#/blackjack?seed=9", "#/draw?seed=9"]) {
    const tables = [];
    for (let visit = 0; visit < 2; visit++) {
      await open(page, link);
      await expect(page.getByRole("heading", { level: 1 })).toContainText("Practice");
      await expect(money(page)).toHaveText("$500");
      await press(page, "Deal");
      await finishHand(page);
      tables.push(await felt(page));
    }
    expect(tables[0]).toEqual(tables[1]);
    await expect(status(page)).toContainText(/You win|wins|Tie game/);
  }
  expect(await saves(page)).toEqual(before);
});

test("hands that a full storage refused never replace another tab's, and the warning lasts", async ({ page, context }) => {
  await hurry(context);
  await open(page, "#/blackjack");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
    globalThis.freeSpace = () => (Storage.prototype.setItem = setItem);
  });
  await playHands(page, 1);
  await page.getByRole("link", { name: "Settings" }).click();
  await press(page, "Done");
  await expect(alert(page)).toContainText("Cannot save");
  await page.evaluate("void freeSpace()");
  const other = await context.newPage();
  await open(other, "#/blackjack");
  await playHands(other, 4);
  await expect(alert(page)).toContainText("Another tab has gone on");
  await playHands(page, 1);
  await other.goto("#/record");
  await expect.poll(() => recordFigures(other)).toMatchObject({ Hands: "5" });
});

test("two tabs that press at the same instant lose no settled hand", async ({ page, context }) => {
  await context.addInitScript(() => {
    const { setItem } = Storage.prototype;
    globalThis.settled = 0;
    Storage.prototype.setItem = function (name, text) {
      globalThis.settled += name.endsWith("blackjack:classic") && !JSON.parse(text).waiting;
      setItem.call(this, name, text);
    };
  });
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await open(tab, "#/blackjack");
  const start = Date.now() + 500;
  const pressInStep = async (start) => {
    for (let beat = 0; beat < 14; beat++) {
      await new Promise((next) => setTimeout(next, start + beat * 800 - Date.now()));
      [...document.querySelectorAll(".actions [aria-disabled=false]")].at(-1)?.click();
    }
  };
  await Promise.all(tabs.map((tab) => tab.evaluate(pressInStep, start)));
  await page.waitForTimeout(1000);
  const [one, other] = await Promise.all(tabs.map((tab) => tab.evaluate("settled")));
  await page.goto("#/record");
  await expect.poll(() => recordFigures(page)).toMatchObject({ Hands: String(one + other) });
  expect(one + other).toBeGreaterThan(1);
});

test("damaged saves are named in the lobby and in play, and a browser that will not promise to keep them is called out", async ({ page, context }) => {
  await hurry(context);
  await open(page, "#/");
  await page.evaluate(() => Object.assign(localStorage, { "card-arcade:draw:easy": "{", "card-arcade:skill:casino": "{" }));
  await page.reload();
  await expect(page.getByText("This browser may delete")).toHaveCount(0);
  await page.getByRole("link", { name: "Poker", exact: true }).click();
  await expect(page.getByRole("link", { name: /^Biscuit/ })).toContainText("Save damaged");
  await page.goto("#/blackjack?table=casino");
  await press(page, "Coach");
  await button(page, "More advice").waitFor();
  await playHands(page, 1);
  await expect(alert(page)).toContainText("(skill:casino) is damaged");
  await page.goto("#/");
  await expect(page.getByText("This browser may delete your games")).toBeVisible();
});
