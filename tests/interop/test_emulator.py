"""Our emulator beside `nextion-tools`, one that we did not write."""

import socket
import unittest

from nextion_tools.emu import Display, TcpServer

import arcade

END = b"\xff\xff\xff"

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
