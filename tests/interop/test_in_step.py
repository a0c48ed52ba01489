"""The console keeps in step with another's emulator."""

from shop_panel import GOLD, LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, ShopPanelTest


class InStepTest(ShopPanelTest):
    def test_a_hand_of_blackjack_with_a_power_cut(self):
        self.start("--game", "blackjack", "--cards", "Th,4s,6d,8c,2h,3d,2c")
        self.touch(LEFT_BUTTON, MIDDLE_BUTTON)
        self.await_idle()
        self.await_cards(3, 1)
        self.display.power_cycle()
        self.display.boot()
        self.await_cards(3, 1)
        self.touch(RIGHT_BUTTON)
        self.await_cards(3, 4)
        self.await_idle()
        self.assertEqual(self.colour_at(142, 290), GOLD, "Deal is on offer again")
        self.assert_no_complaint()

    def test_a_panel_slower_than_the_wire_is_not_overflowed(self):
        self.start("--game", "draw")
        self.display.command_cost_s = 0.006
        self.touch(RIGHT_BUTTON)
        self.await_cards(5, 0)
        self.assertIn(self.display.max_buffered, range(300, 1024))
        self.assert_no_complaint()
