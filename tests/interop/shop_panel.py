"""`nextion-tools`, an emulator that we did not write, as the console's shop panel."""

import struct
import time
import unittest

from nextion_tools.emu import Display, TcpServer

import arcade

LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = (190, 290), (300, 290), (410, 290)
BETWEEN_TAPS_S = 0.5  # longer than a double tap
FELT, GOLD, PAPER = 2759, 65098, 65534


class ShopPanelTest(unittest.TestCase):
    def start(self, *flags):
        """Their flow model paces the wire and has the measured buffer of a real panel."""
        server = TcpServer()
        self.display = Display(server, flow_model=True, baud=9600, startup_frames=True)
        self.addCleanup(self.display.close)
        arcade.start(self, "console", "--connect", str(server.port), *flags)
        self.display.wait_for(lambda display: display.drawn)

    def touch(self, *points):
        """Without a vendor project their touches have no page to land on, so frames are sent."""
        self.assertEqual(self.display.system["sendxy"], 1)
        for point in points:
            time.sleep(BETWEEN_TAPS_S)
            for pressed in (1, 0):
                self.display.send_frame(0x67, struct.pack(">HHB", *point, pressed))

    def await_idle(self):
        """Only an idle console sends a heartbeat."""
        self.display.wait_for_command("get sendxy", since=self.display.mark())

    def await_cards(self, player, dealer):
        self.display.wait_for(lambda _: (self.face_up(210), self.face_up(80)) == (player, dealer))

    def colour_at(self, x, y):
        for line in reversed(self.display.drawn):
            word, numbers = line.split(" ")
            *shape, colour = map(int, numbers.split(","))
            if word == "cls":
                return colour
            if word == "fill" and 0 <= x - shape[0] < shape[2] and 0 <= y - shape[1] < shape[3]:
                return colour
        return None

    def face_up(self, y):
        """How many cards of a row have bare paper near their left edge, inside a back's border."""
        return sum(self.colour_at(132 + 70 * place, y) == PAPER for place in range(5))

    def assert_no_complaint(self):
        self.assertEqual(self.display.errors, [])
        self.assertEqual((self.display.overflows, self.display.lost), (0, []))
        self.assertIn("baud=115200", self.display.commands)
        self.assertEqual(self.display.commands.count("sendxy=1"), 1 + self.display.power_cycles)
