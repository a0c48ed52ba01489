"""The console plays poker on another's emulator."""

from shop_panel import FELT, GOLD, RIGHT_BUTTON, ShopPanelTest

DRAW_IN_THE_MENU = (240, 290)


class PokerTest(ShopPanelTest):
    def test_a_hand_of_poker_from_the_menu(self):
        # With nothing to its name, the easy dealer checks behind.
        cards = "Ks,9h,Kd,4c,Kc,Jd,7d,6s,2s,2h,Ah,3c,5d,8s,Qc,Tc"
        self.start("--dealer", "easy", "--seed", "1", "--cards", cards)
        self.touch(DRAW_IN_THE_MENU, RIGHT_BUTTON, RIGHT_BUTTON)
        self.await_idle()
        self.touch((430, 190))
        self.display.wait_for(lambda _: self.colour_at(412, 210) == GOLD, what="a marked card")
        self.touch(RIGHT_BUTTON)
        self.await_idle()
        self.touch(RIGHT_BUTTON)
        self.await_cards(5, 5)
        self.await_idle()
        self.assertEqual(self.colour_at(122, 210), FELT)
        self.assert_no_complaint()
