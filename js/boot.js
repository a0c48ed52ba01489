// Loads the wasm module that draws the current link, and gives every module what they share.

import { download, downloadBytes, loadScript, loadStyle, once } from "./downloads.js";
import { guardGestures } from "./gestures.js";
import { askToPersist, keepOffline, keeping } from "./offline.js";
import { survivePageTranslation } from "./translation.js";
import { anticipateTurns, takeTurn } from "./turns.js";
import { beginVisit, followHistory, visits } from "./visits.js";
import { spawnWorker } from "./workers.js";

/**
 * @typedef {object} PageModule
 * @property {(options: {module_or_path: Response}) => Promise<unknown>} default
 * @property {(page: string, query: string) => void} openPage
 * @property {() => void} closePage
 */

/** A page is drawn by the module of its own name, or else by the first. */
const MODULES = document.documentElement.dataset.modules?.split(" ") ?? [];
const FIRST_MODULE = "tables";

/** Pages that have been handed to a fuller module. @type {Map<string, string>} */
const handedOver = new Map();
/** @type {PageModule | undefined} */
let current;
let showings = 0;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The page and the query, less what a sentence or an HTML mail adds to a link. */
function readLink() {
  const link = location.hash.replaceAll(/&(amp;)+/gi, "&").replace(/([.,;:!?)\]'"]|%3E|%22)+$/i, "");
  const [path, ...pairs] = link.split(/[?&]/);
  return { page: path.replace(/^[#/]+|[#/]+$/g, "").toLowerCase(), query: pairs.join("&") };
}

/** @param {string} name @returns {Promise<PageModule>} */
const loadModule = (name) =>
  once(name, async () => {
    const [module, wasm] = await Promise.all([
      once(`${name}.js`, () => loadScript(`${name}.js`)),
      download(`${name}_bg.wasm`),
      name === FIRST_MODULE || once(`${name}.css`, () => loadStyle(`${name}.css`)),
    ]);
    await module.default({ module_or_path: wasm });
    return module;
  });

/** @param {string} message */
function fail(message) {
  const alert = Object.assign(document.createElement("span"), { className: "problem", textContent: message });
  alert.setAttribute("role", "alert");
  const retry = Object.assign(document.createElement("button"), {
    className: "button primary",
    textContent: "Try again",
    // Online, a reload also mends a page whose release has been replaced on the server.
    onclick: () => (showings === 1 ? location.reload() : show()),
  });
  const lobby = Object.assign(document.createElement("a"), { className: "button", href: "#/", textContent: "Lobby" });
  byId("progress").replaceChildren(alert, retry, readLink().page && lobby);
}

/** @param {PageModule} module */
function draw(module) {
  const { page, query } = readLink();
  current?.closePage();
  current = module;
  module.openPage(page, query);
}

async function show(afresh = false) {
  const showing = ++showings;
  const { page } = readLink();
  current?.closePage();
  current = undefined;
  beginVisit(afresh);
  byId("progress").textContent = "Shuffling…";
  byId("splash").hidden = false;
  try {
    const module = await loadModule(handedOver.get(page) ?? (MODULES.includes(page) ? page : FIRST_MODULE));
    if (showing !== showings) return;
    draw(module);
    byId("splash").hidden = true;
    if (showing > 1) {
      scrollTo(0, 0);
      byId("app").querySelector("h1")?.focus();
    }
  } catch (error) {
    const cause = error instanceof Error ? error.message : "a file is missing";
    if (showing === showings) fail(`Card Arcade could not load (${cause}). Your saved games are safe.`);
  }
}

/**
 * Draws the open page again with a fuller module, which has been loaded.
 * @param {string} name
 */
async function handOver(name) {
  const [showing, module] = [showings, await loadModule(name)];
  if (showing !== showings || module === current) return;
  handedOver.set(readLink().page, name);
  const controls = () => [...byId("app").querySelectorAll("button, input, a")];
  const focused = controls().findIndex((control) => control === document.activeElement);
  draw(module);
  /** @type {HTMLElement | undefined} */ (controls()[focused])?.focus();
}

if (typeof WebAssembly === "object") {
  // src/browser declares these to Rust.
  const shared = { downloadBytes, loadModule, handOver, spawnWorker, takeTurn, askToPersist, keeping, tab: new Map() };
  Object.assign(globalThis, { cardArcade: { ...shared, ...visits, restart: () => setTimeout(show, 0, true) } });
  guardGestures();
  anticipateTurns();
  survivePageTranslation();
  followHistory(show);
  // Not while the lobby is loading: a fetch through the old service worker can stall the upgrade.
  show().then(() => keepOffline(() => Boolean(current) && !readLink().page));
} else {
  fail("Card Arcade needs WebAssembly, which this browser lacks or has switched off.");
}
