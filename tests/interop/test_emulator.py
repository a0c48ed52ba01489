"""`nextion-tools`, an emulator that we did not write, as the console's shop panel."""

import socket
import struct
import time
import unittest

from nextion_tools.emu import Display, TcpServer

import arcade

END = b"\xff\xff\xff"
LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON = (190, 290), (300, 290), (410, 290)
BETWEEN_TAPS_S = 0.7  # longer than a double tap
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

    def test_a_hand_of_poker_from_the_menu(self):
        # With nothing to its name, the easy dealer checks behind.
        cards = "Ks,9h,Kd,4c,Kc,Jd,7d,6s,2s,2h,Ah,3c,5d,8s,Qc,Tc"
        self.start("--dealer", "easy", "--seed", "1", "--cards", cards)
        self.touch(RIGHT_BUTTON, RIGHT_BUTTON, RIGHT_BUTTON)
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

    def test_a_panel_slower_than_the_wire_is_not_overflowed(self):
        self.start("--game", "draw")
        self.display.command_cost_s = 0.006
        self.touch(RIGHT_BUTTON)
        self.await_cards(5, 0)
        self.assertIn(self.display.max_buffered, range(300, 1024))
        self.assert_no_complaint()


# Both emulators give these the same answer.
AGREED = """bkcmd=3; bkcmd=1; nothing; bkcmd=0; dim=50; bkcmd=2; dim=60; nothing; get dim; bkcmd=3;
Page 0; sys0=-5; get sys0; sys0+=7; sys0++; get sys0; cls RED; fill 1,2,3,4,5; cirs 9,9,4,0;
line 0,0,5,5,0; draw 0,0,5,5,0; cir 9,9,4,0; tsw 255,0; vis 255,0; sendxy=1; get sendxy; sleep=1; get sleep;
get dp; sleep=0; thsp=0; ussp=0; baud=115200;
printh 0d 0a0b; delay=5; DRAKJHSUYDGBNCJHGJKSHBDN"""

# Instruction, our answer, their answer. docs/console.md says which is right, and why.
DIFFERING = [
    ("", b"", b"\x1a" + END),
    ("get 7", b"\x71\x07\0\0\0" + END, b"\x71\0\0\0\0" + END),
    ("fill 1,2", b"\x1e" + END, b"\x01" + END),
    ("pic 0,0,9", b"\x04" + END, b"\x01" + END),
    ("baud=1234", b"\x11" + END, b"\x01" + END),
    ("dim=101", b"\x1c" + END, b"\x01" + END),
    ("page 9", b"\x03" + END, b"\x01" + END),
]


class ComparisonTest(unittest.TestCase):
    def setUp(self):
        server = TcpServer()
        self.addCleanup(Display(server, startup_frames=True).close)
        _, address = arcade.start(self, "panel", "--listen", "0", "--blank")
        ports = [int(address.rpartition(":")[2]), server.port]
        self.lines = [socket.create_connection(("127.0.0.1", port), 20) for port in ports]
        for line in self.lines:
            self.addCleanup(line.close)

    def answers(self, instruction):
        """Ours and theirs. A marker follows, so that silence can be told from slowness."""
        answers = []
        for line in self.lines:
            line.sendall(instruction.encode() + END + b"printh 21 21" + END)
            heard = b""
            while not heard.endswith(b"!!"):
                heard += line.recv(256)
            answers.append(heard[:-2])
        return answers

    def test_they_agree_on_all_that_the_console_relies_on(self):
        for instruction in map(str.strip, AGREED.split(";")):
            ours, theirs = self.answers(instruction)
            self.assertEqual(ours, theirs, instruction)

    def test_they_restart_alike(self):
        for line in self.lines:
            line.sendall(b"rest" + END)
            self.assertEqual(line.makefile("rb").read(10), b"\0\0\0" + END + b"\x88" + END)

    def test_the_known_differences_are_still_as_documented(self):
        self.answers("bkcmd=3")
        for instruction, *expected in DIFFERING:
            with self.subTest(instruction):
                self.assertEqual(self.answers(instruction), expected)
