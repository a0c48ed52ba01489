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
  await press(page, "Check");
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
