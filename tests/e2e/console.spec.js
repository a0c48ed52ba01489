import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect } from "node:net";
import { SIZES, alert, button, cardNames, expect, expectAccessible, expectFits, fixRandomness, hand, money, open, setHidden, status, test } from "./arcade.js";

const CARDS = "cards=Th,4s,6d,8c,2h,3d,2c";
const [MORE, DEAL, HIT, STAND] = [100, 190, 300, 410].map((x) => [x, 290]);
const [OPEN_BLACKJACK, OPEN_DRAW, MENU] = [[120, 290], [240, 290], [44, 17]];

const panel = (page) => page.getByLabel("Nextion panel");
const traffic = (page) => page.getByRole("log", { name: "Serial traffic" });
const toggle = (page, name) => page.getByRole("switch", { name }).click();

async function start(page, link) {
  await open(page, link);
  await expect(page.locator(".lamp.lit")).toHaveCount(1);
}

async function place(page, [x, y]) {
  const { width, height } = await panel(page).boundingBox();
  return { x: (x / 480) * width, y: (y / 320) * height };
}

/** Longer than a double tap. */
const BETWEEN_TAPS_MS = 320;

test.beforeEach(({ context }) => context.clock.install());

/** From here on the console's time passes only when the test says so. */
const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);

/** Lets the page's time pass, quickly, until an expectation holds. */
const hurryUntil = (page, check) =>
  expect(async () => {
    await page.clock.runFor(250);
    await check();
  }).toPass({ intervals: [0] });

async function touch(page, ...points) {
  for (const point of points) {
    await page.clock.runFor(BETWEEN_TAPS_MS);
    const position = await place(page, point);
    await (test.info().title.includes("finger") ? panel(page).tap({ position }) : panel(page).click({ position }));
  }
}

async function send(page, instruction) {
  await page.getByRole("textbox", { name: "Instruction" }).fill(instruction);
  await page.keyboard.press("Enter");
}

/** Waits until the canvas, or the given PNG, shows one of the console crate's stored pictures. */
async function expectPicture(page, name, file) {
  const stored = readFileSync(`crates/console/tests/pictures/${name}.png`).toString("base64");
  const differing = () =>
    page.evaluate(async (pictures) => {
      const [wanted, shown] = await Promise.all(
        pictures.map(async (base64) => {
          const blob = base64 && new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
          const context = new OffscreenCanvas(480, 320).getContext("2d");
          context.imageSmoothingEnabled = false;
          context.drawImage(blob ? await createImageBitmap(blob) : document.querySelector("canvas"), 0, 0, 480, 320);
          return context.getImageData(0, 0, 480, 320).data;
        }),
      );
      return wanted.filter((value, at) => Math.abs(value - shown[at]) > 9).length;
    }, [stored, file && readFileSync(file).toString("base64")]);
  await expect.poll(differing, { message: name, timeout: 30_000 }).toBe(0);
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, deviceScaleFactor: 3 });

  for (const kind of ["project", "shop"]) {
    test(`a finger plays a hand on the ${kind} panel, through a reset, with the tests' own pixels`, async ({ page }) => {
      await start(page, `#/console?panel=${kind}&${CARDS}`);
      await expect(page.getByRole("heading", { level: 1 })).toContainText("Practice");
      await expectPicture(page, `${kind}-menu`);
      await touch(page, OPEN_BLACKJACK, MORE, DEAL, HIT);
      await expectPicture(page, `${kind}-blackjack-hand`);
      expect(await cardNames(hand(page, "Dealer's hand"))).toEqual(["Four of spades", "Face-down card"]);
      await button(page, "Reset panel").click();
      await expectPicture(page, `${kind}-blackjack-hand`);
      await touch(page, STAND);
      await page.clock.runFor(2000);
      await expect(status(page)).toContainText("Player wins, 18 to 17");
      await expect(money(page)).toHaveText("$520");
      await expectPicture(page, `${kind}-blackjack-result`);
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    });
  }

  test("the canvas has at least one pixel for each of the screen's, in whole multiples", async ({ page }) => {
    await start(page, "#/console");
    await expect(panel(page)).toHaveJSProperty("width", 960);
    await page.setViewportSize(SIZES[2]);
    await expect(panel(page)).toHaveJSProperty("width", 2400);
  });

  test.describe("with real timing", () => {
    test.use({ realTaps: true });

    /** Deals a low hand, and gives a way to move fingers about, in the panel's pixels, at stated times. */
    async function fingersOn(page) {
      await start(page, "#/console?game=blackjack&cards=2h,9c,2d,8s,3h,2c,2s");
      await touch(page, DEAL);
      await stopClock(page);
      await page.clock.runFor(1000);
      const { x, y, width } = await panel(page).boundingBox();
      const session = await page.context().newCDPSession(page);
      const held = new Map();
      let timestamp = Date.now() / 1000;
      return async (...steps) => {
        for (const [type, id, [across, down], thenMs = 0] of steps) {
          const point = { id, x: x + (across * width) / 480, y: y + (down * width) / 480 };
          held.set(id, point);
          await session.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints: type === "touchEnd" ? [point] : [...held.values()] });
          if (type === "touchEnd") held.delete(id);
          timestamp += thenMs / 1000;
          await page.clock.runFor(thenMs);
        }
      };
    }
    const tap = (id, at, thenMs) => [["touchStart", id, at, 60], ["touchEnd", id, at, thenMs]];
    const expectHits = (page, hits) => expect(hand(page).getByRole("img")).toHaveCount(2 + hits);
    const [FELT, CASE] = [[40, 120], [240, 335]];

    test("a finger's second tap counts at 400 and 700 ms, but not at 120", async ({ page }) => {
      for (const [apartMs, hits] of [[120, 1], [400, 2], [700, 2]]) {
        const move = await fingersOn(page);
        await move(...tap(1, HIT, apartMs - 60), ...tap(1, HIT, 100));
        await expectHits(page, hits);
        await page.clock.resume();
      }
    });

    for (const [name, steps, hits] of [
      ["beside a thumb that rests on the panel", [["touchStart", 0, FELT, 900], ...tap(1, HIT, 400), ...tap(1, HIT, 400), ["touchEnd", 0, FELT, 50]], 2],
      ["beside a thumb that rests on the case", [["touchStart", 0, CASE, 900], ...tap(1, HIT, 400), ["touchEnd", 0, CASE, 50]], 1],
      ["beside a thumb that rests on Stand, and lifts", [["touchStart", 0, STAND, 900], ...tap(1, HIT, 400), ["touchEnd", 0, STAND, 400], ...tap(1, HIT, 50)], 2],
      ["that another overlaps", [["touchStart", 0, HIT, 40], ["touchStart", 1, FELT, 40], ["touchEnd", 0, HIT, 40], ["touchEnd", 1, FELT, 50]], 1],
      ["that overlaps another", [["touchStart", 0, FELT, 40], ["touchStart", 1, HIT, 40], ["touchEnd", 0, FELT, 40], ["touchEnd", 1, HIT, 50]], 1],
      ["that drifts 18 px off the button", [["touchStart", 0, [300, 270], 40], ["touchMove", 0, [300, 243], 40], ["touchEnd", 0, [300, 243], 50]], 1],
      ["that drifts 18 px off the glass", [["touchStart", 0, [300, 305], 40], ["touchMove", 0, [300, 332], 40], ["touchEnd", 0, [300, 332], 50]], 1],
      ["that slides far away", [["touchStart", 0, HIT, 40], ["touchMove", 0, [300, 150], 40], ["touchEnd", 0, [300, 150], 400], ...tap(1, HIT, 50)], 1],
    ]) {
      test(`a finger ${name}`, async ({ page }) => {
        await (await fingersOn(page))(...steps);
        await expectHits(page, hits);
      });
    }
  });
});

test("poker is played by keyboard, and each step is announced", async ({ page }) => {
  await start(page, "#/console?seed=1&cards=Ks,9h,Kd,Tc,Kc,Jd,7d,Qs,2s,8h,Ah,Ad");
  const press = async (key, name) => {
    await hurryUntil(page, async () => expect(await button(page, name).evaluateAll((keys) => keys[0]?.ariaDisabled)).toBe("false"));
    await page.keyboard.press(key);
  };
  await press("f", "Five Card Draw");
  await press("d", "Deal");
  await expect(page.locator("[aria-live=polite]", { hasText: "Your hand" })).toContainText("King of spades");
  await press("r", "+$10");
  await press("b", "Bet $10");
  await expect(status(page)).toContainText("Dealer raises");
  await press("c", /^Call/);
  await press("4", "Seven of diamonds");
  await button(page, "Two of spades").press("Space");
  await expect(button(page, "Two of spades")).toHaveAttribute("aria-pressed", "true");
  await press("d", "Draw 2");
  await press("c", "Check");
  await press("c", /^Call/);
  await page.clock.runFor(3500);
  await expect(status(page)).toHaveText(/^You win the \$\d+ pot. A full house beats a straight$/);
  expect(await cardNames(hand(page, "Dealer's hand"))).toContain("Queen of spades");
});

test("video poker is played by key and by touch, and its hand is saved", async ({ page }) => {
  await start(page, "#/console?cards=Js,4d,9c,Jh,4s,Jd");
  for (const [key, name] of [["v", "Video Poker"], ["d", "Deal"], ["1", "Jack of spades"], ["2", "Four of diamonds"], ["4", "Jack of hearts"]]) {
    await hurryUntil(page, async () => expect(await button(page, name).evaluateAll((keys) => keys[0]?.ariaDisabled)).toBe("false"));
    await page.keyboard.press(key);
  }
  await touch(page, [400, 200]);
  await expect(page.locator(".cards-row [aria-pressed=true]")).toHaveText(["1", "2", "4", "5"]);
  await touch(page, STAND);
  await expect(status(page)).toHaveText("Full house pays $45");
  await expect(money(page)).toHaveText("$540");
  await expect(hand(page, "Dealer's hand")).toHaveCount(0);

  await start(page, "#/console?game=video");
  await touch(page, STAND);
  await expect(money(page)).toHaveText("$495");
  const cards = await cardNames(hand(page));
  await page.reload();
  await expect(money(page)).toHaveText("$495");
  expect(await cardNames(hand(page))).toEqual(cards);
});

test("a seed deals what it deals at the web table", async ({ page }) => {
  for (const seed of [1, 2, 3]) {
    const dealt = [];
    for (const link of ["#/console?game=blackjack", "#/blackjack?table=console"]) {
      await open(page, `${link}&seed=${seed}`);
      await button(page, "Deal").click();
      await expect(hand(page).getByRole("img")).toHaveCount(2);
      dealt.push(await cardNames(hand(page)));
    }
    expect(dealt[0]).toEqual(dealt[1]);
  }
});

test("the solved dealer takes a seat", async ({ page }) => {
  const fetched = page.waitForResponse(/solved\.bin/);
  await start(page, "#/console?game=draw&dealer=solved&seed=1");
  await fetched;
  await touch(page, STAND, STAND);
  await expect(status(page)).toContainText(/Dealer (checks|raises)/);
});

test("its save survives an export and an import", async ({ page }) => {
  await start(page, "#/console?game=draw");
  await touch(page, STAND);
  await open(page, "#/settings");
  const download = page.waitForEvent("download");
  await button(page, /^Export/).click();
  const file = await (await download).path();
  await page.evaluate(() => localStorage.clear());
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText("Imported")).toBeVisible();
  await start(page, "#/console?game=draw");
  await expect(money(page, "Pot")).toHaveText("$20");
});

test("both games are saved, and a second tab follows", async ({ page, context }) => {
  await fixRandomness(context, 1);
  await start(page, "#/console");
  await touch(page, OPEN_DRAW, STAND, MENU, OPEN_BLACKJACK, MORE, DEAL);
  await expect(money(page)).toHaveText("$480");
  const cards = await cardNames(hand(page));
  await start(page, "#/console?game=blackjack");
  expect(await cardNames(hand(page))).toEqual(cards);

  const other = await context.newPage();
  await start(other, "#/console?game=draw");
  await expect(money(other, "Pot")).toHaveText("$20");
  await start(page, "#/console?game=draw");
  await button(other, "Fold").click();
  await expect(money(page, "Dealer's balance")).toHaveText("$510");
});

test("leaving while the dealer draws breaks nothing and pays once", async ({ page, context }) => {
  await fixRandomness(context, 1);
  const balances = [];
  for (const leave of [false, true]) {
    await start(page, "#/console?game=blackjack");
    await touch(page, DEAL, STAND);
    if (leave) {
      await page.getByRole("link", { name: "Lobby" }).click();
      await page.clock.runFor(700);
      await page.goBack();
    }
    await hurryUntil(page, async () => expect(await status(page).allTextContents()).toEqual([expect.stringMatching(/wins|Tie/)]));
    balances.push(await money(page).textContent());
    await page.evaluate(() => localStorage.clear());
  }
  expect(balances[1]).toBe(balances[0]);
});

test("the monitor decodes both directions and takes instructions", async ({ page }) => {
  await start(page, `#/console?game=blackjack&${CARDS}`);
  await touch(page, DEAL);
  await expect(traffic(page)).toContainText("Panel release component 23 on page 1 65 01 17 00 FF FF FF");
  await expect(traffic(page)).toContainText('Console p0.txt="10"');
  for (const [instruction, reply] of [
    ["get -2", "number -2"],
    ["page 9", "error: no such page"],
    ["x".repeat(1500), "error: buffer overflow"],
  ]) {
    await send(page, instruction);
    await expect(page.getByText(`Reply: ${reply}`)).toBeVisible();
  }
  await send(page, " ");
  await expect(alert(page)).toContainText("empty");
  await send(page, "rest");
  await expect(traffic(page)).toContainText("start-up");
  await button(page, "Hit").click();
  await expect(hand(page).getByRole("img")).toHaveCount(3);

  await toggle(page, "Run the console");
  await expect(button(page, "Stand")).toBeDisabled();
  await send(page, "page bench");
  await send(page, "get t0.txt");
  await expect(page.getByText('Reply: text "Hello"')).toBeVisible();
  await send(page, "t0.txt=“<b>hi</b>”");
  await expect(page.getByText("Reply: ok")).toBeVisible();
  await send(page, "get t0.txt");
  await expect(page.getByText('Reply: text "<b>hi</b>"')).toBeVisible();
  await toggle(page, "Run the console");
  await expect(button(page, "Stand")).toBeEnabled();
});

test("the monitor keeps the keys for typing, offers a way back, and its choice of panel lasts", async ({ page }) => {
  await start(page, `#/console?game=blackjack&${CARDS}`);
  await page.getByRole("textbox", { name: "Instruction" }).fill("tsw 255,0");
  await button(page, "Send").click();
  await page.keyboard.type("dim");
  await expect(page.getByRole("textbox", { name: "Instruction" })).toHaveValue("dim");
  await touch(page, DEAL);
  await expect(money(page)).toHaveText("$500");
  await button(page, "Redraw the game").click();
  await touch(page, DEAL);
  await expect(money(page)).toHaveText("$490");

  await toggle(page, "Blank panel from the shop");
  await page.reload();
  await expect(page.getByRole("switch", { name: "Blank panel from the shop" })).toBeChecked();
  await expect(page.getByText("115200 baud")).toBeVisible();
});

test("Redraw lights a panel that was dimmed", async ({ page }) => {
  await start(page, "#/console?seed=1");
  await send(page, "dim=0");
  await button(page, "Redraw the game").click();
  await expectPicture(page, "project-menu");
});

test("a double tap is one move, and sliding off is none", async ({ page }) => {
  await start(page, "#/console?cards=Th,9c,2d,8s,8h,Kd");
  await stopClock(page);
  // Where Blackjack's button is, and then Deal.
  await panel(page).dblclick({ position: await place(page, [148, 290]) });
  await expect(status(page)).toContainText("Place your bet");
  await page.clock.runFor(BETWEEN_TAPS_MS);
  for (const away of [[190, 150], [190, 360]]) {
    await panel(page).hover({ position: await place(page, DEAL) });
    await page.mouse.down();
    await panel(page).hover({ position: await place(page, away), force: true });
    await page.mouse.up();
  }
  await expect(money(page)).toHaveText("$500");
  await touch(page, DEAL);
  await panel(page).dblclick({ position: await place(page, HIT) });
  await touch(page, MENU);
  await expect(status(page)).toContainText("Blackjack: Hand waiting");
  await touch(page, OPEN_BLACKJACK);
  await expect(hand(page).getByRole("img")).toHaveCount(3);
});

test("the kids' board games are played by keyboard, announced, and kept", async ({ page }) => {
  await start(page, "#/console?game=kids");
  await expectPicture(page, "project-kids-menu");
  await page.keyboard.press("t");
  await expect(button(page, "centre")).toBeEnabled();
  await page.keyboard.press("5");
  await expect(status(page)).toHaveText(/^Your turn. Robot: /);
  await expectAccessible(page);
  await page.keyboard.press("m");
  await expect(button(page, "Dots and Boxes")).toBeEnabled();
  await page.keyboard.press("d");
  await button(page, "A1 to B1").focus();
  for (const [key, line] of [["ArrowRight", "B1 to C1"], ["ArrowDown", "B1 to B2"]]) {
    await page.keyboard.press(key);
    await expect(button(page, line)).toBeFocused();
  }
  await page.keyboard.press("Space");
  await expect(status(page)).toHaveText(/^Your turn. Robot: [A-E]\d to/);
  await expectFits(page, { whole: false });

  await start(page, "#/console?game=dots");
  await expect(button(page, "B1 to B2, yours")).toBeDisabled();
  await expect(button(page, /the robot's$/)).toHaveCount(1);
  await start(page, "#/console?game=tic-tac-toe");
  await expect(button(page, "centre, yours")).toBeDisabled();
});

test("Simon is played by ear, and Mute silences it", async ({ page }) => {
  const PADS = [392, 330, 262, 196];
  await page.addInitScript(() => {
    const { setValueAtTime } = AudioParam.prototype;
    window.tones = [];
    AudioParam.prototype.setValueAtTime = function note(hertz, time) {
      window.tones.push(hertz);
      return setValueAtTime.call(this, hertz, time);
    };
  });
  const heard = async () => {
    await hurryUntil(page, async () => expect(await status(page).textContent()).toBe("Your turn"));
    return page.evaluate(() => window.tones.splice(0));
  };
  await start(page, "#/console?game=simon&seed=1");
  await page.keyboard.press("p");
  for (const round of [1, 2]) {
    for (const tone of (await heard()).slice(-round)) await page.keyboard.press(String(PADS.indexOf(tone) + 1));
    await expect(money(page, "Best score")).toHaveText(String(round));
  }
  await button(page, "Mute").click();
  await page.evaluate(() => (window.tones = []));
  expect(await heard()).toEqual([]);
});

test("Simon waits in a hidden tab, and then shows the round again", async ({ page }) => {
  await start(page, "#/console?game=simon&seed=1");
  await stopClock(page);
  await page.keyboard.press("p");
  await page.clock.runFor(2000);
  await expect(status(page)).toHaveText("Your turn");
  await setHidden(page, true);
  await page.clock.runFor(6000);
  await setHidden(page, false);
  await page.clock.runFor(100);
  await expect(status(page)).toHaveText("Watch");
  await page.clock.runFor(2000);
  await expect(status(page)).toHaveText("Your turn");
});

test("the firmware is offered if it was built, with its wiring and its one line", async ({ page }) => {
  await start(page, "#/console");
  await expect(page.getByRole("img", { name: /^Wiring/ })).toBeVisible();
  await expect(page.getByText(/^avrdude /)).toBeVisible();
  await expect(page.getByText("Give it its own 5 V supply")).toBeVisible();
  await page.setViewportSize(SIZES[1]);
  await page.getByRole("img", { name: /^Wiring/ }).scrollIntoViewIfNeeded();
  const [glass, guide] = [await panel(page).boundingBox(), await page.locator(".firmware").boundingBox()];
  expect(guide.x).toBeGreaterThan(glass.x + glass.width);
  const isBuilt = existsSync("dist/firmware");
  await expect(page.getByText("built without the images")).toHaveCount(isBuilt ? 0 : 1);
  for (const name of isBuilt ? ["arcade", "blackjack", "draw", "video", "kids"] : []) {
    const link = await page.getByRole("link", { name: `${name}.hex` }).evaluate((link) => link.href);
    expect(await (await page.request.get(link)).text()).toBe(readFileSync(`target/firmware/${name}.hex`, "utf8"));
  }
});

test("at the real baud rate, bytes take their time", async ({ page }) => {
  await start(page, `#/console?game=blackjack&${CARDS}`);
  await toggle(page, "Real baud rate");
  await stopClock(page);
  await page.clock.runFor(1000);
  await touch(page, DEAL);
  await expect(money(page)).toHaveText("$500");
  await page.clock.runFor(50);
  await expect(money(page)).toHaveText("$490");
});

test("a bad link names its cause", async ({ page }) => {
  for (const [query, cause] of [
    ["game=chess", "not a game"],
    ["dealer=shark", "not a dealer"],
    ["panel=oled", "not a panel"],
    ["game=draw&cards=As,As", "Ace of spades"],
    ["table=casino", "means nothing"],
  ]) {
    await open(page, `#/console?${query}`);
    await expect(alert(page)).toContainText(cause);
  }
});

test("it fits and is accessible at every size, and in forced colours", async ({ page }) => {
  await start(page, "#/console?seed=1");
  await expectAccessible(page);
  await touch(page, OPEN_DRAW, STAND);
  for (const size of [{ width: 320, height: 568 }, { width: 640, height: 400 }, ...SIZES]) {
    await page.setViewportSize(size);
    await page.evaluate(() => scrollTo(0, 0));
    await expectFits(page, { whole: false });
    await expect(panel(page)).toBeInViewport({ ratio: 1 });
    await page.getByRole("textbox", { name: "Instruction" }).scrollIntoViewIfNeeded();
    await expect(panel(page)).toBeInViewport({ ratio: 0.99 });
  }
  await expectAccessible(page);
  await page.emulateMedia({ forcedColors: "active" });
  const ink = (name) => button(page, name).evaluate((key) => getComputedStyle(key).color);
  expect(await ink("-$10")).not.toBe(await ink("+$10"));
});

/** Web Serial as the specification has it: streams that lock, and a rate fixed when opened. */
function fakeWebSerial() {
  let controller;
  const fail = (name, message) => new DOMException(message, name);
  const listen = () => new ReadableStream({ start: (made) => void (controller = made), cancel: () => void (controller = null) });
  const port = {
    readable: null,
    writable: null,
    rates: [],
    async open({ baudRate }) {
      if (port.busy || port.writable) throw fail("NetworkError", "Failed to open serial port.");
      port.rates.push(baudRate);
      port.readable = listen();
      port.writable = new WritableStream({ write: (bytes) => window.toPanel([...bytes]) });
    },
    async close() {
      if (port.readable?.locked || port.writable?.locked) throw new TypeError("a stream is locked");
      port.readable = port.writable = controller = null;
    },
    deliver: (bytes) => controller?.enqueue(new Uint8Array(bytes)),
    fault(name) {
      controller.error(fail(name, "The system gave no reason."));
      port.readable = listen();
    },
    unplug() {
      controller.error(fail("NetworkError", "The device has been lost."));
      port.readable = controller = null;
    },
  };
  const requestPort = async () => (port.dismissed ? Promise.reject(fail("NotFoundError", "No port selected")) : port);
  Object.defineProperty(navigator, "serial", { value: { requestPort } });
  window.port = port;
}

for (const [kind, flags, rates] of [["project", [], [9600]], ["shop", ["--blank"], [9600, 115200]]]) {
  test(`Web Serial drives a ${kind} panel, and unplugging it loses nothing`, async ({ page }) => {
    const png = test.info().outputPath("panel.png");
    const arcade = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/arcade`;
    const device = spawn(arcade, ["panel", "--listen", "0", "--png", png, ...flags]);
    let socket;
    try {
      await once(device, "spawn");
      const [address] = await once(device.stdout, "data");
      socket = connect({ port: Number(String(address).split(":")[1]), host: "127.0.0.1", noDelay: true });
      socket.on("data", (bytes) => page.evaluate((bytes) => window.port.deliver(bytes), [...bytes]).catch(() => {}));
      await page.exposeFunction("toPanel", (bytes) => void socket.write(Buffer.from(bytes)));
      await page.addInitScript(fakeWebSerial);
      const touchDevice = (...points) => points.forEach(([x, y]) => device.stdin.write(`touch ${x} ${y}\n`));
      const glitch = () => page.evaluate(() => window.port.fault("UnknownError"));

      await start(page, `#/console?${CARDS}`);
      await touch(page, OPEN_BLACKJACK);
      await button(page, "Connect a panel").click();
      await expectPicture(page, `${kind}-blackjack-bet`, png);
      expect([...new Set(await page.evaluate(() => window.port.rates))].slice(0, rates.length)).toEqual(rates);
      await page.evaluate(() => window.port.fault("FramingError"));
      for (let glitches = 0; glitches < 3; glitches++) await glitch();
      await expect(alert(page)).toHaveCount(0);
      touchDevice(MORE, DEAL, HIT);
      await expectPicture(page, `${kind}-blackjack-hand`, png);

      await page.evaluate(() => window.port.unplug());
      await expect(alert(page)).toContainText("The device has been lost");
      await expectPicture(page, "project-blackjack-hand");
      await touch(page, STAND);
      await expect(money(page)).toHaveText("$520");

      await button(page, "Connect a panel").click();
      await expectPicture(page, `${kind}-blackjack-result`, png);
      await page.getByRole("link", { name: "Lobby" }).click();
      await expect.poll(() => page.evaluate(() => window.port.writable)).toBeNull();
    } finally {
      socket?.destroy();
      device.kill();
    }
  });
}

test("a port that keeps failing for no reason is given up", async ({ page }) => {
  await page.addInitScript(fakeWebSerial);
  await page.exposeFunction("toPanel", () => {});
  await start(page, "#/console");
  await button(page, "Connect a panel").click();
  await expect(button(page, "Disconnect")).toBeVisible();
  await expect(async () => {
    await page.evaluate(() => window.port.readable?.locked && window.port.fault("UnknownError"));
    await expect(alert(page)).toContainText("gave no reason", { timeout: 20 });
  }).toPass({ intervals: [10] });
  await expect(button(page, "Connect a panel")).toBeVisible();
});

test("a busy port is explained, a dismissed chooser is not, and without Web Serial there is no button", async ({ page }) => {
  await page.addInitScript(fakeWebSerial);
  await start(page, "#/console");
  await page.evaluate(() => (window.port.dismissed = true));
  await button(page, "Connect a panel").click();
  await expect(alert(page)).toHaveCount(0);
  await page.evaluate(() => Object.assign(window.port, { dismissed: false, busy: true }));
  await button(page, "Connect a panel").click();
  await expect(alert(page)).toContainText("Failed to open serial port");

  const plain = await page.context().newPage();
  await plain.addInitScript(() => delete Navigator.prototype.serial);
  await start(plain, "#/console");
  await expect(plain.getByText("needs a browser with Web Serial")).toBeVisible();
  await expect(button(plain, "Connect a panel")).toHaveCount(0);
});
