// Browsers, keyboards and links as people really have them.
import { alert, button, expect, hand, hurry, money, open, press, status, test } from "./arcade.js";

test.beforeEach(({ context }) => hurry(context));

test("a translated page goes on changing", async ({ page }) => {
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((text) => text.data.trim() && text.parentNode.nodeName !== "FONT")) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    });
  await open(page, "#/blackjack?cards=Ts,7d,9h,Tc");
  for (const move of ["Deal", "Pass"]) {
    await translate();
    await press(page, move);
  }
  await expect(money(page)).toHaveText("$510");
  await expect(status(page)).toHaveText("Player wins, 19 to 17");
});

test("shortcuts work on Russian and French keyboards", async ({ page }) => {
  const key = (key, code) => page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), { key, code });
  await open(page, "#/draw?cards=Ks,2h,7d,4c,Kd,9h,2s,7c,As,Jh&seed=1");
  await key("в", "KeyD");
  await press(page, "Check", "Call $10");
  await page.locator(".markable[aria-pressed]").first().waitFor();
  await key("&", "Digit1");
  await expect(hand(page).getByRole("button", { pressed: true })).toHaveCount(1);
});

test("links open with what mail and prose add to them, and a misspelt setting is still named", async ({ page }) => {
  for (const [link, shows] of [
    ["#/blackjack?table=casino&utm_source=x", "Blackjack Casino"],
    ["#/blackjack?fbclid=1", "Blackjack Classic"],
    ["#/draw.", "Five Card Draw"],
    ["#/blackjack?table=casino)", "Blackjack Casino"],
    ["#/blackjack?table=casino&amp;soft17=hit", "Dealer hits soft 17"],
    ["#/blackjack%3Ftable%3Dcasino%26soft17%3Dhit", "Dealer hits soft 17"],
    ["#%2Fblackjack%3Ftable%3Dcasino", "Blackjack Casino"],
    ["#/blackjack%3Ftable=casino", "Blackjack Casino"],
    ["#/blackjack/?table=casino/", "Blackjack Casino"],
    ["#/blackjack?table=casino&natural=6%3A5%20", "Blackjack pays 6 to 5"],
    ["#/draw%20", "Five Card Draw"],
  ]) {
    await open(page, link);
    await expect(page.locator("#app"), link).toContainText(shows);
    await expect(button(page, "Deal")).toBeEnabled();
  }
  await open(page, "#/blackjack?table=casino&sofft17=hit&utm_source=x");
  await expect(alert(page)).toContainText('"sofft17"');
});

test("Done, on Settings opened directly, leads to the lobby", async ({ page }) => {
  await open(page, "#/settings");
  await press(page, "Done");
  await expect(page.getByRole("heading", { name: "Play", exact: true })).toBeVisible();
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

test("a loss leaves a bet that can be placed", async ({ page }) => {
  await open(page, "#/blackjack?table=casino&cards=Th,Ts,7d,Kc");
  await page.getByLabel("Bet amount").fill("400");
  await press(page, "Deal", "Stand");
  await expect(page.getByLabel("Bet amount")).toHaveValue("100");
  await press(page, "Deal");
  await expect(alert(page)).toHaveCount(0);
});

test("a slider does not rewrite the address faster than Safari allows, and the address catches up", async ({ page }) => {
  await page.addInitScript(() => {
    const { replaceState } = History.prototype;
    globalThis.rewrites = [];
    History.prototype.replaceState = function (...inputs) {
      globalThis.rewrites.push(Date.now());
      if (globalThis.rewrites.filter((time) => time > Date.now() - 30_000).length > 100) reportError(new Error("too many"));
      replaceState.apply(this, inputs);
    };
  });
  await open(page, "#/lab?run=dealer");
  await page.getByRole("slider").first().evaluate(async (slider) => {
    for (let step = 300; step >= 0; step--) {
      slider.value = step ? 1 + (step % 2) : 9;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((next) => queueMicrotask(() => setTimeout(next)));
    }
  });
  await expect(page).toHaveURL(/loose=9/);
  expect(await page.evaluate("rewrites.length")).toBeGreaterThan(30);
});

test("Safari's promise to keep the saves is believed only of an app on the Home Screen", async ({ page }) => {
  await page.addInitScript(() => {
    if (navigator.storage) navigator.storage.persisted = async () => true;
    if (location.hash.endsWith("safari")) Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  });
  for (const [browser, warnings] of [["safari", 1], ["chrome", 0]]) {
    await open(page, `#/settings?ref=${browser}`);
    await expect(page.getByText("has not promised to keep them")).toHaveCount(warnings);
  }
});
