"""The `nextion` package, a client that we did not write, drives `arcade panel --pty`."""

import asyncio
import unittest

from nextion import CommandFailed, EventType, Nextion

import arcade


class ClientTest(unittest.IsolatedAsyncioTestCase):
    async def asyncSetUp(self):
        self.panel, device = arcade.start(self, "panel", "--pty")
        self.events = asyncio.Queue()
        self.client = Nextion(device, 9600, self.hear, encoding="utf-8")
        self.info = await self.client.connect()
        self.addAsyncCleanup(self.client.disconnect)
        await self.client.command("page bench")

    def hear(self, kind, data):
        self.events.put_nowait((kind, data))

    async def event(self):
        return await asyncio.wait_for(self.events.get(), 20)

    def type_in(self, line):
        print(line, file=self.panel.stdin)

    async def test_it_connects_and_changes_page(self):
        self.assertEqual(self.info.model, "NX4832T035_011R")
        self.assertEqual(await self.client.command("sendme"), 3)
        await self.client.set("n0.val", 7)
        await self.client.set("kept.val", 8)
        await self.client.command("page 1")
        self.assertEqual(await self.client.command("sendme"), 1)
        await self.client.command("page 3")
        self.assertEqual(await self.client.get("n0.val"), 0)
        self.assertEqual(await self.client.get("kept.val"), 8)

    async def test_it_sets_and_gets_text_and_numbers(self):
        for text in ["Hi, there = 1", "Café"]:
            await self.client.set("t0.txt", text)
            self.assertEqual(await self.client.get("t0.txt"), text)
        for number in [0, 255, 0xFFFFFF, -1, -5, -256, 2**31 - 1, -(2**31)]:
            await self.client.set("n0.val", number)
            self.assertEqual(await self.client.get("n0.val"), number)

    async def test_it_is_told_of_a_mistake_and_goes_on(self):
        with self.assertRaises(CommandFailed):
            await self.client.set("nobody.val", 1)
        self.assertEqual(await self.client.get("t0.txt"), "Hello")

    async def test_it_sleeps_and_wakes(self):
        await self.client.sleep()
        self.assertEqual(await self.client.get("sleep"), 1)
        await self.client.set("n0.val", 9)
        await self.client.wakeup()
        self.assertEqual(await self.client.get("sleep"), 0)
        self.assertEqual(await self.client.get("n0.val"), 9)

    async def test_a_touch_wakes_the_panel(self):
        await self.client.set("thup", 1)
        await self.client.sleep()
        self.type_in("touch 30 160")
        self.assertEqual(await self.event(), (EventType.AUTO_WAKE, None))

    async def test_it_receives_touches(self):
        self.type_in("touch 30 160")
        self.assertEqual(await self.event(), (EventType.TOUCH, (3, 3, 1)))
        self.assertEqual(await self.event(), (EventType.TOUCH, (3, 3, 0)))

    async def test_it_reads_coordinates_with_their_bytes_swapped(self):
        """The vendor sends them big-endian, as we do. The fault is the client's."""
        await self.client.set("sendxy", 1)
        self.type_in("press 122 30")
        swapped = (122 << 8, 30 << 8, 1)
        self.assertEqual(await self.event(), (EventType.TOUCH_COORDINATE, swapped))

    async def test_it_notices_a_reset(self):
        self.type_in("reset")
        self.assertEqual(await self.event(), (EventType.STARTUP, None))
        self.assertEqual(await self.client.command("sendme"), 0)
