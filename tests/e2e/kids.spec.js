import { readFileSync } from "node:fs";
import { SIZES, alert, button, expect, expectAccessible, expectFits, exportFile, hurry, importFile, open, press, setHidden, status, test } from "./arcade.js";

const link = (game) => `#/kids?game=${game}`;
const spots = (page) => page.locator(".board button");
const PADS = { Green: "1", Red: "2", Yellow: "3", Blue: "4" };

/** Real touches, several at once. Each step lists the fingers that land, move or lift. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const at = async (id, name, slide = 0) => {
    const { x, y, width, height } = await button(page, name).boundingBox();
    return { id, x: x + width / 2 + slide, y: y + height / 2 };
  };
  return { at, send: (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints }) };
}

/** Watches Simon's round, and gives the keys that repeat it. */
async function watch(page) {
  await expect(status(page)).toHaveText(/^(Green|Red|Yellow|Blue)/);
  const keys = (await status(page).textContent()).split(", ").map((colour) => PADS[colour]);
  await expect(status(page)).toHaveText("Your turn.");
  return keys;
}

test("every game fills the screen at every size, with no words on it", async ({ page }) => {
  for (const game of ["", "tic-tac-toe", "simon", "dots", "pairs"]) {
    await open(page, game ? link(game) : "#/kids");
    if (/dots|pairs/.test(game)) await press(page, "Large board");
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expectFits(page, { label: `${game} at ${size.width}` });
      const { x, y, width, height } = await page.locator(".board, .games").boundingBox();
      expect(Math.max(width / size.width, height / size.height)).toBeGreaterThan(0.85);
      expect(Math.min(x, y, size.width - x - width, size.height - y - height)).toBeGreaterThanOrEqual(0);
    }
    const words = await page.locator(".kids > :not(.unseen, .symbols)").allInnerTexts();
    expect(words.join("")).not.toMatch(/[a-z]/i);
    await expectAccessible(page);
  }
  await open(page, link("chess"));
  await expect(alert(page)).toContainText('game cannot be "chess"');
});

test("Back stays with the kids' menu, and leaving takes a press and hold", async ({ page }) => {
  await open(page, link("dots"));
  await page.reload();
  await spots(page).first().waitFor();
  await page.goBack();
  await expect(page.getByRole("link", { name: "Simon" })).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe("about:blank");

  await open(page, "#/");
  await page.getByRole("link", { name: /^Kids/ }).click();
  await page.getByRole("link", { name: "Pairs" }).click();
  await spots(page).first().waitFor();
  for (let presses = 0; presses < 3; presses++) {
    await page.goBack();
    await expect(page.getByRole("link", { name: "Simon" })).toBeVisible();
  }
  await button(page, /^Leave/).click();
  await expect(page.getByText("Hold to leave")).toBeVisible();
  await page.mouse.down();
  await expect(page.getByRole("heading", { name: "Card Arcade" })).toBeVisible();
});

test.describe("small hands", () => {
  test.use({ hasTouch: true, realTaps: true });

  test("a sliding tap counts, beside a resting thumb; two fingers at once are one move", async ({ page }) => {
    await open(page, link("tic-tac-toe"));
    await press(page, "Play a friend");
    const { at, send } = await fingers(page);
    const [thumb, finger, slid] = [await at(0, "bottom left"), await at(1, "centre"), await at(1, "centre", 70)];
    await send("touchStart", thumb);
    await send("touchStart", thumb, finger);
    await send("touchMove", thumb, slid);
    await send("touchEnd", slid);
    await send("touchEnd");
    await expect(status(page)).toHaveText("You: centre. Your friend's turn.");

    await send("touchStart", await at(0, "top left"), await at(1, "top right"));
    await send("touchEnd");
    await expect(status(page)).toHaveText(/^Your friend: top (left|right)\. Your turn\.$/);
    await expect(page.locator(".board .free")).toHaveCount(7);
  });
});

test("Dots takes a move back, keeps its level in mid-game, and survives a reload and a second tab", async ({ page, context }) => {
  await hurry(context);
  await open(page, link("dots"));
  await press(page, "Play the robot: hard", "Small board", "A1 to B1");
  await expect(status(page)).toHaveText(/^Robot: .* Your turn\.$/);
  await expect(button(page, /^Play the/)).toHaveCount(0);
  await press(page, /^Start again/);
  await page.reload();
  await expect(page.locator(".line .free")).toHaveCount(22);
  const other = await context.newPage();
  await open(other, link("dots"));
  await press(other, "Take back");
  await expect(page.locator(".line .free")).toHaveCount(24);
  await expect(button(page, "Play the robot: hard")).toHaveAttribute("aria-pressed", "true");
});

test("Pairs is played by keyboard and by ear to a celebration", async ({ page, context }) => {
  await hurry(context);
  await open(page, link("pairs"));
  await press(page, "Play a friend", "Small board");
  const turn = async (place) => {
    await spots(page).nth(place).press("Enter");
    await expect(status(page)).toContainText(`Card ${place + 1}, `);
    return (await status(page).textContent()).match(/\w+ of \w+/)[0];
  };
  const cards = [];
  for (let place = 0; place < 6; place++) cards.push(await turn(place));
  for (const card of new Set(cards)) {
    const [one, twin] = [cards.indexOf(card), cards.lastIndexOf(card)];
    if (await spots(page).nth(one).isEnabled()) for (const place of [one, twin]) await turn(place);
  }
  await expect(status(page)).toContainText(/A pair\. \d to \d\. (You win!|Your friend wins)/);
  await expect(button(page, "Play")).toBeFocused();
  await expect(page.locator(".medal use[href$=cup]")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(spots(page).first()).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(spots(page).nth(1)).toBeFocused();
});

test("Simon repeats once, waits for a hidden tab, and gives a best score the cup after a reload", async ({ page }) => {
  await open(page, link("simon"));
  await press(page, "Play");
  const [first] = await watch(page);
  await page.keyboard.press(first);
  await watch(page);
  await page.keyboard.press("r");
  await watch(page);
  await expect(button(page, "Show me again")).toHaveCount(0);
  await setHidden(page, true);
  await expect(button(page, "Play")).toBeVisible();
  await page.reload();
  await press(page, "Play");
  expect(await watch(page)).toHaveLength(2);
  await page.keyboard.press(first === "1" ? "2" : "1");
  await expect(status(page)).toHaveText("Your best! You repeated 1.");
  await expect(page.locator(".medal use[href$=cup]")).toBeVisible();
  expect(JSON.parse(await exportFile(page)).saves).toHaveProperty("kids");
});

test("what was played on the console carries over", async ({ page }) => {
  await open(page, "#/settings");
  await importFile(page, readFileSync(new URL("../fixtures/export-2.json", import.meta.url)));
  await expect(button(page, "Undo the import")).toBeVisible();
  await open(page, link("tic-tac-toe"));
  await expect(button(page, "centre, yours")).toBeDisabled();
});
