import { button, expect, open, playHands, press, status, test } from "../e2e/arcade.js";

test("each game plays, and the coach's worker answers", async ({ page }) => {
  await open(page, "#/draw?seed=1");
  await playHands(page, 1);
  await open(page, "#/video?seed=1");
  await playHands(page, 1);
  await open(page, "#/blackjack?table=casino&cards=Ts,7d,Th,Tc");
  await press(page, "Coach", "Deal");
  await expect(button(page, "Stand")).toHaveClass(/advised/);
  await press(page, "Stand");
  await expect(status(page)).toHaveText("Player wins, 20 to 17");
});
