// One gesture, one move, whatever appears under the finger; and every deliberate tap counts.
import { button, expect, felt, fixRandomness, hand, money, open, status, test } from "./arcade.js";

test.use({ hasTouch: true, reducedMotion: "reduce", realTaps: true });

const DOUBLE_TAP_MS = 300;
const cards = (page) => hand(page).getByRole("img").count();
const LOW_CARDS = "#/blackjack?table=casino&cards=2h,9s,3d,9c,2s,2c";

/** The page's clock moves only between the taps, so a busy machine cannot stretch the gap. */
async function tap(page, control, ...gaps) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  for (const gap of [...gaps, 3000]) {
    await page.touchscreen.tap(x + width / 4, y + height / 2);
    await page.locator("#splash").waitFor({ state: "hidden" });
    await page.evaluate(() => new Promise((done) => globalThis.cardArcade.takeTurn(done)));
    await page.clock.runFor(gap);
  }
}

async function arrive(page, link, ...steps) {
  await page.clock.resume();
  await open(page, link);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  for (const step of steps) await tap(page, button(page, step));
}

test.beforeEach(({ page }) => page.clock.install());

/** A link, the buttons that lead up, the one tapped twice, what to look at, and what one tap and two leave. */
const PAIRS = {
  "Deal then Stand": [LOW_CARDS, [], "Deal", (page) => status(page).textContent(), "You have 5 against 9", "Dealer wins, 18 to 5"],
  "Hit then Hit": [LOW_CARDS, ["Deal"], "Hit", cards, 3, 4],
  "Stand on two split hands": [
    "#/blackjack?table=casino&cards=9s,7d,9h,Tc,Ts,Kd",
    ["Deal", "Split"],
    "Stand",
    (page) => status(page).textContent(),
    "Hand 2 has 19",
    "Player wins over 2 hands",
  ],
  "×2 twice": [LOW_CARDS, [], "×2 the bet", (page) => page.getByLabel("Bet amount").inputValue(), "20", "40"],
  "Deal then Bet at poker": ["#/draw?seed=1", [], "Deal", async (page) => (await money(page).textContent()) === "$490", true, false],
  "a poker card marked twice": [
    "#/draw?dealer=easy&cards=Ks,7c,Kd,5h,As,4d,7d,2c,2s,9h&seed=1",
    ["Deal", "Check"],
    "Two of spades",
    (page) => hand(page).getByRole("button", { pressed: true }).count(),
    1,
    0,
  ],
  "Mute twice": [LOW_CARDS, [], "Mute", (page) => button(page, "Mute").getAttribute("aria-pressed"), "true", "false"],
};

for (const [name, [link, steps, tapped, look, afterOne, afterTwo]] of Object.entries(PAIRS)) {
  test(`${name}: the second tap is ignored after 120 ms, and counts after 400 and 700`, async ({ page }) => {
    for (const gap of [120, 400, 700]) {
      await arrive(page, link, ...steps);
      await tap(page, button(page, tapped), gap);
      expect(await look(page), `${gap} ms`).toBe(gap < DOUBLE_TAP_MS ? afterOne : afterTwo);
      await page.evaluate(() => localStorage.clear());
    }
  });
}

test("a drill's answer can be given twice running", async ({ page, context }) => {
  await fixRandomness(context, 1);
  await open(page, "#/train?step=chart&part=hard");
  await button(page, "Hit").waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  const asked = () => page.locator(".felt").getByRole("img").evaluateAll((all) => all.map((card) => card.ariaLabel).join());
  const mend = async () => (await page.locator(".advised").count()) && tap(page, page.locator(".advised"));
  let repeats = 0;
  for (let tries = 0; tries < 20 && repeats < 2; tries++) {
    await mend();
    const [first, { x, y }] = [await asked(), await button(page, "Hit").boundingBox()];
    await page.touchscreen.tap(x + 20, y + 20);
    await page.clock.runFor(400);
    const second = await asked();
    if (second === first) continue;
    await page.touchscreen.tap(x + 20, y + 20);
    await page.clock.runFor(400);
    expect((await asked()) !== second || (await page.locator(".advised").count()) === 1).toBe(true);
    repeats++;
  }
  expect(repeats).toBe(2);
});

test("the button under the finger is unlit while it would ignore a tap, and the one beside it works at once", async ({ page }) => {
  await arrive(page, LOW_CARDS, "Deal");
  await button(page, "Hit").tap();
  await page.clock.runFor(120);
  await expect(button(page, "Hit")).toBeDisabled();
  await page.clock.runFor(DOUBLE_TAP_MS - 120);
  await button(page, "Hit").tap();
  await page.clock.runFor(120);
  await button(page, "Stand").tap();
  await page.clock.runFor(3000);
  await expect(status(page)).toHaveText("Dealer wins, 18 to 9");
});

test("in quick play by the real clock, no tap on a lit button is lost", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ hasTouch: true, baseURL, serviceWorkers: "block" });
  await open(page, `#/blackjack?table=casino&decks=inf&cards=2h,9s,2d,9c,${Array(7).fill("2s")}`);
  for (let count = 2; count <= 9; count++) {
    const { x, y } = await button(page, count === 2 ? "Deal" : "Hit").boundingBox();
    await page.touchscreen.tap(x + 40, y + 20);
    await page.waitForTimeout(count % 2 ? 400 : 310);
    await expect.poll(() => cards(page)).toBe(count);
  }
  await page.close();
});

test("a double tap on a link, a switch, Done or Close reaches nothing behind it", async ({ page }) => {
  await arrive(page, "#/draw", "Deal");
  const table = await felt(page);
  await tap(page, page.getByRole("link", { name: "Settings" }), 120);
  await tap(page, page.getByRole("switch", { name: "Mute sounds" }), 120);
  await expect(page.getByRole("switch", { name: "Mute sounds" })).toBeChecked();
  await tap(page, button(page, "Done"), 120);
  await tap(page, page.getByRole("link", { name: "Lobby" }));
  await tap(page, page.getByRole("link", { name: /Hand waiting/ }).last(), 120);
  await tap(page, button(page, "Rules"), 120);
  await tap(page, button(page, "Close"), 120);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await felt(page)).toEqual(table);
});
