// Every decision made with a coach on reaches the record, and stays with the hand that it is about.
import { button, drawFive, expect, exportFile, fixRandomness, importFile, instrument, open, playHands, press, rush, saves, test } from "./arcade.js";

test.use({ reducedMotion: "reduce" });
test.beforeEach(async ({ context }) => {
  await context.addInitScript(instrument);
  await fixRandomness(context, 4);
});

/** However slow the machine, this ends when the coach has caught up. */
const caughtUp = (page) => page.waitForFunction(() => !Object.keys(localStorage).some((name) => name.includes("unpriced:")));

test("Blackjack played before the coach has come, at full speed, and left at once is all priced", async ({ page }) => {
  await page.route("**/split_details.wasm*", () => {});
  await open(page, "#/blackjack?table=casino");
  await press(page, "Coach");
  const decisions = await rush(page, 60);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await open(page, "#/record?game=blackjack&table=casino");
  await caughtUp(page);
  await expect(page.getByText(`Rounds: 60. Decisions: ${decisions}.`)).toBeVisible();
});

test("quick poker sends a worker the strategy once and one job at a time, and is all priced", async ({ page }) => {
  test.slow();
  await page.addInitScript(() => {
    const sent = (globalThis.sent = { bytes: 0, mostWaiting: 0 });
    globalThis.Worker = class extends Worker {
      waiting = 0;
      heard = this.addEventListener("message", () => this.waiting--);
      postMessage(message, ...rest) {
        this.waiting += !message.attachment;
        sent.bytes += (message.attachment ?? message).byteLength ?? 0;
        sent.mostWaiting = Math.max(sent.mostWaiting, this.waiting);
        super.postMessage(message, ...rest);
      }
    };
  });
  await open(page, "#/draw?dealer=solved");
  await press(page, "Coach");
  await button(page, "More advice").waitFor();
  const decisions = await rush(page, 3);
  await expect(page.getByRole("region", { name: "Advice" })).toContainText(/mistake/, { timeout: 0 });
  const { bytes, mostWaiting } = await page.evaluate("sent");
  expect(bytes).toBeLessThan(2 * 850_000);
  expect(mostWaiting).toBe(1);
  await open(page, "#/record?game=draw&dealer=solved");
  await caughtUp(page);
  await expect(page.getByText(`Decisions made with the coach on: ${decisions}.`)).toBeVisible();
});

const TABLES = [
  ["#/blackjack?table=classic", "#/record?game=blackjack", (page) => playHands(page, 4), "blackjack:classic"],
  ["#/draw?dealer=easy", "#/record?game=draw&dealer=easy", (page) => drawFive(page).then(() => drawFive(page)).then(() => drawFive(page)), "draw:easy"],
];

for (const [table, record, blunder, save] of TABLES) {
  test(`${save}: mistakes are not pinned on the hands of an import, or of a save that had to be replaced`, async ({ page, context }) => {
    const mistakes = async () => {
      await open(page, record);
      await caughtUp(page);
      return [await page.locator(".played", { hasText: "Mistake" }).count(), await page.locator(".leaks li").count()];
    };
    await open(page, table);
    await playHands(page, 4);
    const uncoached = await exportFile(page);
    await page.evaluate(() => localStorage.clear());

    await fixRandomness(context, 9);
    await open(page, table);
    await press(page, "Coach");
    await blunder(page);
    const own = await mistakes();
    expect(Math.min(...own)).toBeGreaterThan(0);

    await open(page, "#/settings");
    await importFile(page, uncoached);
    await expect(page.getByRole("dialog")).toContainText("the coach's notes");
    await press(page, "Replace them");
    expect(await mistakes()).toEqual([0, 0]);
    await open(page, "#/settings");
    await press(page, "Undo the import");
    expect(await mistakes()).toEqual(own);
    expect(Object.keys(await saves(page)).join()).not.toContain("set-aside");

    await page.evaluate(([name, text]) => localStorage.setItem(name, text), [`card-arcade:${save}`, JSON.stringify(JSON.parse(uncoached).saves[save])]);
    expect((await mistakes())[0]).toBe(0);
  });
}

test("a leak's Replay opens on that very mistake", async ({ page }) => {
  await open(page, "#/blackjack?table=casino");
  await press(page, "Coach");
  await playHands(page, 8);
  await open(page, "#/record?game=blackjack&table=casino");
  await caughtUp(page);
  const leaks = await page.locator(".leaks li").all();
  expect(leaks.length).toBeGreaterThan(1);
  for (const leak of leaks) {
    const [, spot, move] = /On (.*), the move is (\w+)/.exec(await leak.textContent());
    await button(leak, "Replay").click();
    await expect(page.getByRole("dialog").getByRole("button", { pressed: true })).toHaveText(new RegExp(` on ${spot} cost .* ${move} was better`));
    await press(page, "Close");
  }
});
