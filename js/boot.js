// Loads the wasm module that draws the current link, and keeps the service worker up to date.

/**
 * @typedef {object} PageModule
 * @property {(options: {module_or_path: Promise<Response>}) => Promise<unknown>} default
 * @property {(hash: string) => void} openPage
 * @property {() => void} closePage
 */

/** Pages outside the first download, and the module that draws each. */
const MODULES = new Map([
  ["draw", "draw"],
  ["record", "records"],
  ["settings", "records"],
  ["console", "console"],
  ["lab", "lab"],
]);
/** The style sheets that each module needs beyond those in the page. */
const STYLES = new Map([
  ["tableside", ["dialog", "fields", "coach", "tableside"]],
  ["draw", ["dialog", "poker", "coach", "draw"]],
  ["records", ["dialog", "fields", "sheet", "poker", "records"]],
  ["console", ["dialog", "fields", "console"]],
  ["lab", ["dialog", "fields", "sheet", "lab"]],
]);
const FIRST_MODULE = "tables";
/** The offline copy waits, so that it does not compete with the first hand. */
const OFFLINE_DELAY_MS = 4000;
/** No event says that the last other tab has closed, so the lobby asks again. */
const UPGRADE_RETRY_MS = 2000;

const { assets, release } = document.documentElement.dataset;
/** @type {Map<string, Promise<PageModule>>} */
const modules = new Map();
/** @type {PageModule | undefined} */
let current;
let visits = 0;

const pageName = () => location.hash.split("?")[0].replace(/^[#/]+|[#/]+$/g, "").toLowerCase();
/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} name */
function loadStyle(name) {
  const href = `${assets}style/${name}.css`;
  if (/** @type {HTMLLinkElement | null} */ (document.querySelector(`link[href="${href}"]`))?.sheet) return undefined;
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

/** @param {string} name */
async function fetchModule(name) {
  const wasm = fetch(`${assets}${name}_bg.wasm`);
  /** @type {[PageModule, Response, unknown]} */
  const [module, response] = await Promise.all([
    import(new URL(`${assets}${name}.js`, location.href).href),
    wasm,
    Promise.all((STYLES.get(name) ?? []).map(loadStyle)),
  ]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  await module.default({ module_or_path: wasm });
  return module;
}

/** @param {string} name */
function load(name) {
  const loading = modules.get(name) ?? fetchModule(name);
  modules.set(name, loading);
  loading.catch(() => modules.delete(name));
  return loading;
}

/**
 * For a page that needs a second module.
 * @param {string} name
 * @param {(module?: PageModule) => void} done
 */
function loadCardArcadeModule(name, done) {
  load(name).then(done, () => done());
}

/** @param {string} message */
function fail(message) {
  const alert = Object.assign(document.createElement("span"), { textContent: message });
  alert.className = "problem";
  alert.setAttribute("role", "alert");
  const retry = Object.assign(document.createElement("button"), {
    className: "button primary",
    textContent: "Try again",
    onclick: () => location.reload(),
  });
  byId("progress").replaceChildren(alert, retry);
  byId("splash").hidden = false;
}

async function show() {
  const visit = ++visits;
  const name = MODULES.get(pageName()) ?? FIRST_MODULE;
  current?.closePage();
  current = undefined;
  byId("progress").textContent = "Shuffling…";
  byId("splash").hidden = false;
  try {
    const module = await load(name);
    if (visit !== visits) return;
    module.openPage(location.hash);
    current = module;
    byId("splash").hidden = true;
    if (visit > 1) {
      scrollTo(0, 0);
      /** @type {HTMLElement | null} */ (byId("app").querySelector("h1"))?.focus();
    }
  } catch (error) {
    const cause = error instanceof Error ? error.message : "a file is missing";
    if (visit === visits) fail(`Card Arcade could not load (${cause}). Your saved games are safe.`);
  }
}

/** A new release takes over only in the lobby, where no hand is on the table. */
async function keepOffline() {
  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js");
  // Tools that block service workers resolve with nothing.
  if (!registration) return;
  let asked = false;
  const upgrade = () => {
    // Not while the lobby is loading: a fetch through the old worker can stall the handover.
    const isInLobby = pageName() === "" && document.querySelector(".lobby");
    if (!registration.waiting || !workers.controller || !isInLobby) return;
    asked = true;
    registration.waiting.postMessage("take over");
  };
  workers.addEventListener("controllerchange", () => asked && location.reload());
  setInterval(upgrade, UPGRADE_RETRY_MS);
  // An app on a home screen can go weeks without a fresh page load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  upgrade();
}

if (typeof WebAssembly === "object") {
  Object.assign(globalThis, { loadCardArcadeModule });
  addEventListener("hashchange", show);
  show().then(() => {
    if (!release) return;
    // Without a service worker (plain HTTP, a private window) the site still plays online.
    const start = () => keepOffline().catch(() => {});
    setTimeout(start, performance.getEntriesByType("navigation").some(cameFromWorker) ? 0 : OFFLINE_DELAY_MS);
  });
} else {
  fail("Card Arcade needs WebAssembly, which this browser lacks or has switched off.");
}

/** @param {PerformanceEntry} entry */
function cameFromWorker(entry) {
  return /** @type {PerformanceResourceTiming} */ (entry).workerStart > 0;
}
