// What the specs share: a page that fails on any error, and finders by role and name.
import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

export const SIZES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
  { width: 1280, height: 800 },
];

/** Runs in the page. */
function spaceTapsOut() {
  let time = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => (time += 1000) });
}

export const test = base.extend({
  /** Set to a pattern of console errors that the test brings about on purpose. */
  allowedErrors: [/^$/, { option: true }],
  /** Set to leave the time between taps as it is. Otherwise a script's every click is a gesture of its own. */
  realTaps: [false, { option: true }],
  context: async ({ context, allowedErrors, realTaps }, use) => {
    if (!realTaps) await context.addInitScript(spaceTapsOut);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("request", (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:)/.test(request.url())) errors.push(request.url());
    });
    await use(context);
    expect([...new Set(errors)].filter((error) => !allowedErrors.test(error)).slice(0, 5)).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
/** Clicks, and waits until the tab has had its turn at the saves, and so has acted. */
export async function act(control, options) {
  await control.click(options);
  await control.page().evaluate(() => new Promise((done) => globalThis.cardArcade.takeTurn(done)));
}

export async function press(page, ...names) {
  for (const name of names) await act(button(page, name));
}

export const money = (page, name = "Balance") => page.getByLabel(name, { exact: true });
export const status = (page) => page.getByRole("status");
export const alert = (page) => page.getByRole("alert");
export const hand = (page, name = "Your hand") => page.getByRole("group", { name, exact: true });
export const cardNames = (group) =>
  group.getByRole("img").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Opens a link afresh, even if only its hash differs from the current one. */
export async function open(page, link) {
  await page.goto("about:blank");
  await page.goto(link);
  await page.locator("#app h1").waitFor();
}

/** From the lobby, through one of its doors, to a table. */
export async function choose(page, door, table) {
  await page.getByRole("link", { name: door, exact: true }).click();
  await page.getByRole("link", { name: table }).click();
}

/** Makes the shuffles of saved tables repeatable. Each page load starts the same sequence. */
export const fixRandomness = (context, seed) =>
  context.addInitScript((state) => {
    crypto.getRandomValues = (bytes) => {
      for (let place = 0; place < bytes.length; place++) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        bytes[place] = state >>> 24;
      }
      return bytes;
    };
  }, seed);

export const settled = (page) =>
  page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));

export async function markupAtRest(page) {
  await expect(page.locator(".resting")).toHaveCount(0);
  return page.content();
}

export async function expectAccessible(page) {
  await settled(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
}

/** No sideways scrolling, every control but a card at least 44 px, and with `whole`, no scrolling at all. */
export async function expectFits(page, { whole = true, label } = {}) {
  await settled(page);
  const faults = await page.evaluate((whole) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const small = [...document.querySelectorAll("button:not(.markable, .slot), input, select, a.tool, a.button")].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility({ visibilityProperty: true }) && Math.min(width, height) < 43.9;
    });
    return [
      ...(scrollWidth > innerWidth ? [`${scrollWidth} px wide`] : []),
      ...(whole && scrollHeight > innerHeight ? [`${scrollHeight} px high`] : []),
      ...small.map((control) => `small: ${control.outerHTML}`),
    ];
  }, whole);
  expect.soft(faults, label).toEqual([]);
}

/** Runs the page's timers ten times as fast, for tests that are not about pacing. */
export const hurry = (context) =>
  context.addInitScript(() => {
    const { setTimeout: later } = globalThis;
    globalThis.setTimeout = (task, delay = 0, ...rest) => later(task, delay < 1000 ? delay / 10 : delay, ...rest);
  });

export const dollars = (text) => Number(text.replace(/[^-\d.]/g, ""));
export const saves = (page) => page.evaluate(() => ({ ...localStorage }));

/** What is on the felt, in words. */
export const felt = async (page) => ({
  dealer: await cardNames(hand(page, "Dealer's hand")),
  player: await cardNames(hand(page)),
  balance: await money(page).textContent(),
  status: await status(page).textContent(),
});

/** Stands, declines, checks, calls and draws until the next hand can be dealt. */
export async function finishHand(page) {
  const live = page.getByRole("button", { disabled: false });
  const passive = live.filter({ hasText: /^(Pass|Stand|No insurance|Check|Call|Draw)/ });
  const next = live.filter({ hasText: /^(Deal|New match|Fresh start)/ });
  for (;;) {
    await passive.or(next).first().waitFor();
    if (await next.count()) return;
    await act(passive.first());
  }
}

/** Plays a hand of poker from the first seat, with the blunder of throwing all five cards away. */
export async function drawFive(page) {
  await press(page, "Deal", "Check");
  await button(page, /^(Call|Draw)/).waitFor();
  if (await button(page, /^Call/).count()) await press(page, /^Call/);
  await expect(button(page, "Draw 0")).toBeEnabled();
  for (const key of "12345") await page.keyboard.press(key);
  await finishHand(page);
}

export async function playHands(page, count) {
  for (let played = 0; played < count; played++) {
    await press(page, "Deal");
    await finishHand(page);
  }
}

/** The headline figures on a record page, by name. */
export const recordFigures = (page) =>
  page.locator(".figures").first().locator("div").evaluateAll((figures) =>
    Object.fromEntries(figures.map(({ children: [name, value] }) => [name.textContent, value.textContent])),
  );

export const importFile = (page, content) =>
  page.getByLabel("Import").setInputFiles({ name: "saves.json", mimeType: "application/json", buffer: Buffer.from(content) });

export async function exportFile(page) {
  await page.goto("#/settings");
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  return readFile(await (await download).path(), "utf8");
}

/** Has the page believe that its tab has gone out of sight, or come back. */
export const setHidden = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, value);

/** Runs in the page, before anything else. Pauses take no time, and the wasm's memory can be measured. */
export function instrument() {
  const { setTimeout: later, WebAssembly: wasm } = globalThis;
  globalThis.setTimeout = (task, delay = 0, ...rest) => later(task, delay < 1000 ? 0 : delay, ...rest);
  const { instantiateStreaming } = wasm;
  wasm.instantiateStreaming = async (...inputs) => {
    const result = await instantiateStreaming(...inputs);
    globalThis.memory ??= result.instance.exports.memory;
    return result;
  };
}

/** Plays so many hands from inside an instrumented page, as fast as it takes them. Gives the decisions made. */
export const rush = (page, hands) =>
  page.evaluate(async (hands) => {
    const lit = (pattern) => [...document.querySelectorAll(".controls [aria-disabled=false]")].find((move) => pattern.test(move.textContent));
    let decisions = 0;
    // Drawing would be most of the time.
    document.body.hidden = true;
    for (let dealt = 0; ; ) {
      const [next, move] = [lit(/^(Deal|New match|Fresh start)/), lit(/^Split/) ?? lit(/^(Stand|Pass|No insurance|Check|Call|Draw)/)];
      if (next && dealt === hands) break;
      dealt += Boolean(next?.textContent.startsWith("Deal"));
      decisions += Boolean(move);
      (next ?? move)?.click();
      await new Promise((done) => globalThis.cardArcade.takeTurn(done));
      await new Promise((done) => setTimeout(done));
    }
    document.body.hidden = false;
    return decisions;
  }, hands);

/** What an instrumented page holds, in bytes and nodes. */
export async function footprint(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { nodes }] = await Promise.all(["Runtime.getHeapUsage", "Memory.getDOMCounters"].map((name) => session.send(name)));
  await session.detach();
  const wasm = await page.evaluate("memory.buffer.byteLength");
  return { heap: usedSize, wasm, nodes, saved: JSON.stringify(await saves(page)).length };
}
