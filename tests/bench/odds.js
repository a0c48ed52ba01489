// The analyser and the lab in the browser, beside the native build.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { serve } from "../e2e/server.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 5;
const ROUNDS = 1e8;
const PAIRS = ["2", "A", "3", "4", "8"];

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

/** @param {(run: number) => Promise<number>} measure @returns {Promise<number[]>} */
async function sorted(measure) {
  const values = [];
  for (let run = 0; run < RUNS; run++) values.push(await measure(run));
  return values.sort((a, b) => a - b);
}

/** @param {string} name @param {number[]} times */
const report = (name, times) => console.log(`${name}: median ${times[RUNS >> 1].toFixed(0)} ms, worst ${times[RUNS - 1].toFixed(0)} ms`);

/**
 * Runs in the page: the time of each change to its text.
 * @param {number | undefined} cores
 */
function observe(cores) {
  if (cores) Object.defineProperty(navigator, "hardwareConcurrency", { value: cores });
  const marks = { input: 0, asked: 0, texts: /** @type {[number, string][]} */ ([]) };
  Object.assign(globalThis, { marks });
  for (const name of ["click", "change"]) addEventListener(name, () => (marks.input = performance.now()), true);
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {unknown} */ job) {
    marks.asked = performance.now();
    postMessage.call(this, job);
  };
  const note = () => marks.texts.push([performance.now(), document.body?.textContent ?? ""]);
  new MutationObserver(note).observe(document, { childList: true, subtree: true, characterData: true });
}

/**
 * @param {string} link
 * @param {(page: Page) => Promise<number>} measure
 * @param {number} [cores]
 */
async function visit(link, measure, cores) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript(observe, cores);
  await page.goto(site.url + link);
  return measure(page).finally(() => page.close());
}

/**
 * Milliseconds from the last input, or the last question to a worker, until the page has the words.
 * @param {Page} page @param {"input" | "asked"} start @param {string} words A regular expression.
 */
async function timeUntil(page, start, words) {
  const shown = `marks.texts.find(([, text]) => /${words}/.test(text))`;
  // The page's security policy refuses waitForFunction's eval.
  while (!(await page.evaluate(shown))) await page.waitForTimeout(500);
  return Number(await page.evaluate(`${shown}[0] - marks.${start}`));
}

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

report("A hint for a pair at the Casino table", await sorted((run) =>
  visit(`#/blackjack?table=casino&cards=${PAIRS[run]}h,6s,${PAIRS[run]}d,Kc`, async (page) => {
    await press(page, "Coach");
    await page.getByRole("region", { name: "Advice" }).getByText("$").waitFor();
    await press(page, "Deal");
    return timeUntil(page, "asked", "more than");
  })));

for (const dealer of ["house", "solved"]) {
  report(`The first poker advice of a hand against ${dealer}`, await sorted((run) =>
    visit(`#/draw?dealer=${dealer}&seed=${run}`, async (page) => {
      await press(page, "Coach");
      await page.getByText("I will show").waitFor();
      await press(page, "Deal");
      return timeUntil(page, "asked", "more than|It is close|is risky|Tip:");
    })));
}

report("The exact edge after a change to a chart", await sorted(() =>
  visit("#/lab?run=chart", async (page) => {
    await page.getByText("Nothing differs").waitFor();
    await press(page, "Stand");
    return timeUntil(page, "input", "16 against a 10: costs");
  })));

report("A video poker pay table", await sorted(() =>
  visit("#/lab?run=video", async (page) => {
    await page.getByText("99.543904%").waitFor();
    await page.getByLabel("Start from").selectOption("9/6 Double Double Bonus");
    return timeUntil(page, "input", "98.980783%");
  })));

report("Video poker's advice, from the tap on Deal", await sorted((run) =>
  visit(`#/video?seed=${run}`, async (page) => {
    await press(page, "Coach");
    await page.getByText("I will mark").waitFor();
    await press(page, "Deal");
    return timeUntil(page, "input", "beats? |Nothing here");
  })));

report("A whole set of index plays", await sorted(() =>
  visit("#/lab?run=count&rounds=1", async (page) => {
    await press(page, "Plan my bets");
    return timeUntil(page, "input", "Take insurance");
  })));

report("Ten million histogram hands, starting the workers included", await sorted(() =>
  visit("#/lab?run=histogram", async (page) => {
    await page.locator(".findings").nth(1).waitFor();
    await press(page, "Deal");
    return timeUntil(page, "input", "of 10,000,000 hands took");
  })));

const flags = ["simulate", "--table", "casino", "--rounds", `${ROUNDS}`, "--threads", "1", "--json"];
const [native] = await sorted(async () => JSON.parse(execFileSync("target/release/arcade", flags).toString()).seconds * 1e3);
const [web] = await sorted(() =>
  visit(`#/lab?run=simulate&table=casino&rounds=${ROUNDS}`, async (page) => {
    await page.getByRole("row", { name: /^Both/ }).waitFor();
    await press(page, "Simulate");
    return timeUntil(page, "input", "Done in");
  }, 1));
const [webRate, nativeRate] = [web, native].map((time) => (ROUNDS / time / 1e3).toFixed(1));
console.log(`Million rounds a second on one core, at best: ${webRate} in the browser, ${nativeRate} native, ratio ${(native / web).toFixed(2)}`);

await browser.close();
site.close();
