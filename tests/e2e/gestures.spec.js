// One gesture, one move, whatever appears under the finger.
import { alert, button, expect, felt, fixRandomness, hand, money, open, press, saves, status, test } from "./arcade.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const CONTROLS = "#app :is(button, a):not([aria-disabled=true], [data-repeats]):visible";

/** The page's clock stands still between the taps, so a busy machine cannot stretch the gap. */
async function tap(page, control, { times, gap = 200 }) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  for (let taps = 0; taps < times; taps++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.locator("#splash").waitFor({ state: "hidden" });
    await page.clock.runFor(gap);
  }
  await page.clock.runFor(6000);
}

async function stopClock(page) {
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.clock.runFor(3000);
}

const SCENES = {
  "the lobby": ["#/"],
  "a Blackjack bet": ["#/blackjack?table=casino&seed=3"],
  "insurance": ["#/blackjack?table=casino&cards=Th,As,9d,Kc", "Deal"],
  "a Blackjack hand": ["#/blackjack?table=casino&cards=2h,9s,2d,9c,2s,3c,3h,3d", "Deal"],
  "a poker bet": ["#/draw?seed=1", "Deal"],
  "a poker call": ["#/draw?cards=Ks,Kh,7d,Kc,Kd,Qh,2s,7c,As,3h&seed=1", "Deal", "Check"],
};

for (const [name, [link, ...steps]] of Object.entries(SCENES)) {
  test(`${name}: a double tap on any control does what one tap does`, async ({ page, context }) => {
    test.slow();
    await fixRandomness(context, 1);
    await page.clock.install();
    const arrive = async () => {
      await page.clock.resume();
      await open(page, link);
      // With the dialogs' module loaded, no tap waits for the network.
      if (link !== "#/") await press(page, "Rules", "Close", ...steps);
      await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    };
    const outcome = async (place, times) => {
      await arrive();
      await tap(page, page.locator(CONTROLS).nth(place), { times });
      const seen = await page.evaluate(() => ({
        link: location.hash,
        dialog: document.querySelector("dialog")?.ariaLabel,
        table: document.querySelector(".felt")?.textContent,
        pressed: [...document.querySelectorAll("[aria-pressed=true]")].map((control) => control.ariaLabel),
        bet: document.querySelector(".amount input")?.value,
      }));
      const stored = await saves(page);
      await page.evaluate(() => localStorage.clear());
      return { ...seen, stored: Object.keys(stored).sort() };
    };
    await arrive();
    // The lobby's later tiles open other modules, and are links like its first.
    const count = Math.min(await page.locator(CONTROLS).count(), link === "#/" ? 6 : Infinity);
    const first = steps.length ? await page.locator(`.bar :is(button, a):visible, .rail button`).count() : 0;
    for (let place = first; place < count; place++) {
      expect(await outcome(place, 2), `control ${place}`).toEqual(await outcome(place, 1));
    }
  });
}

test("a slow second tap does not take the meaning of the button that has replaced the first", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/draw?seed=1");
  await stopClock(page);
  await tap(page, button(page, "Deal"), { times: 2, gap: 600 });
  await expect(money(page, "Pot")).toHaveText("$20");
  await expect(status(page)).toContainText("Your turn");
});

test("a double tap on Done, on a waiting hand's tile or on Close reaches nothing behind it", async ({ page }) => {
  await page.clock.install();
  await open(page, "#/draw");
  await press(page, "Rules", "Close", "Deal");
  await button(page, "Fold").waitFor();
  const table = await felt(page);
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Done").waitFor();
  await stopClock(page);
  await tap(page, button(page, "Done"), { times: 2 });
  await tap(page, page.getByRole("link", { name: "Lobby" }), { times: 1 });
  await tap(page, page.getByRole("link", { name: /Hand waiting/ }).last(), { times: 2 });
  await tap(page, button(page, "Rules"), { times: 1 });
  await tap(page, button(page, "Close"), { times: 2 });
  expect(await felt(page)).toEqual(table);
});

test("keys go to the table after Enter in the bet box, and Back closes a dialog", async ({ page }) => {
  await open(page, "#/blackjack?cards=2h,9s,3d,9c,4s");
  await press(page, "Set balance");
  await expect(page.getByLabel("New balance")).toBeFocused();
  await page.keyboard.type("200\n");
  await expect(money(page)).toHaveText("$200");
  await press(page, "Rules");
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByLabel("Bet amount").fill("25");
  await page.keyboard.press("Enter");
  await expect(button(page, "Hit")).toBeEnabled();
  await page.keyboard.press("h");
  await expect(hand(page).getByRole("img")).toHaveCount(3);
});

test("a loss leaves a bet that can be placed, and Fold asks first when checking is free", async ({ page }) => {
  await open(page, "#/blackjack?table=casino&cards=Th,Ts,7d,Kc");
  await page.getByLabel("Bet amount").fill("400");
  await press(page, "Deal", "Stand");
  await expect(page.getByLabel("Bet amount")).toHaveValue("100");
  await press(page, "Deal");
  await expect(alert(page)).toHaveCount(0);

  await open(page, "#/draw?seed=1");
  await press(page, "Deal", "Fold");
  await expect(page.getByText("Checking is free")).toBeVisible();
  await expect(money(page, "Pot")).toHaveText("$20");
});
