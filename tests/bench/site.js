// The release site on a slow phone: a quarter of the CPU, 1.6 Mbit/s and 150 ms of latency.
import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { serve } from "../e2e/server.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 5;
const DEBUGGING_PORT = 9391;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const site = await serve();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: [`--remote-debugging-port=${DEBUGGING_PORT}`],
});

/** @param {number[]} values @param {number} share */
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/** Runs in the page, before anything else. */
function observe() {
  const marks = { ready: 0, shift: 0, taps: /** @type {number[]} */ ([]), longFrames: /** @type {number[]} */ ([]) };
  Object.assign(globalThis, { marks });
  /** Calls back once the next frame has been produced. @param {() => void} done */
  const afterPaint = (done) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  });
  new MutationObserver((_, observer) => {
    if (!document.querySelector("#splash[hidden]") || !document.querySelector(".tile, .actions [aria-disabled=false]")) return;
    observer.disconnect();
    afterPaint(() => (marks.ready = performance.now()));
  }).observe(document, { childList: true, subtree: true, attributes: true });
  new PerformanceObserver((list) => {
    for (const shift of list.getEntries().map((entry) => entry.toJSON())) {
      if (!marks.taps.length) marks.shift += shift.value;
    }
  }).observe({ type: "layout-shift", buffered: true });
  // Frames of over 50 ms. A tap's own frame is counted with the taps.
  new PerformanceObserver((list) => {
    for (const frame of list.getEntries().map((entry) => entry.toJSON())) {
      if (marks.taps.length && !frame.firstUIEventTimestamp) marks.longFrames.push(frame.duration);
    }
  }).observe({ type: "long-animation-frame" });
  addEventListener("pointerup", ({ timeStamp }) => {
    addEventListener("click", () => afterPaint(() => marks.taps.push(performance.now() - timeStamp)), { once: true });
  });
}

/** @param {Page} page @returns {Promise<{ready: number, shift: number, taps: number[], longFrames: number[]}>} */
const marksOf = (page) => page.evaluate("marks");

/** @param {string} link */
async function firstVisit(link) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  session.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(observe);
  await page.goto(site.url + link, { waitUntil: "commit" });
  // Polling from outside would take the throttled CPU from the page.
  await page.waitForTimeout(2500);
  while (!(await marksOf(page)).ready) await page.waitForTimeout(500);
  await page.locator("#app h1").waitFor();
  return { page, bytes, ...(await marksOf(page)) };
}

/** What the browser itself takes: the same tap on a lone button that changes its label. */
async function bareTaps() {
  const { page } = await firstVisit("#/");
  await page.evaluate(() => {
    const button = Object.assign(document.createElement("button"), { textContent: "0", ariaDisabled: "false" });
    button.dataset.nextMove = "";
    button.onclick = () => (button.textContent = String(Number(button.textContent) + 1));
    button.style.cssText = "width: 100px; height: 100px";
    document.body.className = "actions";
    document.body.replaceChildren(button);
  });
  console.log("A page with one button and nothing else:");
  await reportTaps(page);
  await page.close();
}

/** @param {Page} page */
async function reportTaps(page) {
  for (let tap = 0; tap < 30; tap++) {
    const button = await page.locator(".actions [data-next-move]").last().boundingBox();
    await page.waitForTimeout(600);
    if (button) await page.touchscreen.tap(button.x + 20, button.y + 20);
    await page.waitForTimeout(300);
  }
  const { taps, longFrames } = await marksOf(page);
  const [median, high, worst] = [0.5, 0.9, 1].map((share) => quantile(taps, share).toFixed(0));
  console.log(`  tap to next frame: median ${median} ms, 90% within ${high} ms, worst ${worst} ms of ${taps.length}`);
  console.log(`  other frames over 50 ms: ${longFrames.map(Math.round).join(", ") || "none"}`);
}

for (const link of ["#/", "#/blackjack", "#/draw", "#/video", "#/poker"]) {
  const visits = [];
  for (let run = 0; run < RUNS; run++) {
    await visits.at(-1)?.page.close();
    visits.push(await firstVisit(link));
  }
  const { page, bytes } = visits[RUNS - 1];
  const ready = quantile(visits.map((visit) => visit.ready), 0.5);
  const shift = Math.max(...visits.map((visit) => visit.shift));
  console.log(`${link}: ${bytes} bytes, ready in ${ready.toFixed(0)} ms (median of ${RUNS}), layout shift ${shift}`);
  if (link !== "#/") await reportTaps(page);
  await page.close();
  const report = await lighthouse(site.url + link, { port: DEBUGGING_PORT, logLevel: "error" });
  const scores = Object.values(report?.lhr.categories ?? {}).map(({ title, score }) => `${title} ${Math.round((score ?? 0) * 100)}`);
  console.log(`  Lighthouse: ${scores.join(", ")}`);
}
await bareTaps();
await browser.close();
site.close();
