// Loads the app, and gives it the services that run before it or beside it.

import { download, downloadBytes, lastFailure, loadScript, loadStyle, once } from "./downloads.js";
import { askToPersist, keepOffline, keeping } from "./offline.js";
import { survivePageTranslation } from "./translation.js";
import { anticipateTurns, takeTurn } from "./turns.js";
import { spawnWorker } from "./workers.js";

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let hasFailed = false;

/** Until the app comes, the page has a lobby of plain links. Any other address waits behind the splash. */
function showStandIn() {
  const standIn = document.getElementById("stand-in");
  if (!standIn) return;
  const isLobby = !hasFailed && /^[#/]*$/.test(location.hash);
  [standIn.hidden, byId("splash").hidden] = [!isLobby, isLobby];
}

/** @param {string} message */
function fail(message) {
  const alert = Object.assign(document.createElement("span"), { className: "problem", textContent: message });
  alert.setAttribute("role", "alert");
  const retry = Object.assign(document.createElement("button"), {
    className: "button primary",
    textContent: "Try again",
    onclick: () => location.reload(),
  });
  byId("progress").replaceChildren(alert, retry);
  hasFailed = true;
  showStandIn();
}

async function start() {
  const loadStyles = () => once("later.css", () => loadStyle("later.css"));
  // src/browser declares these to Rust.
  const cardArcade = { download, downloadBytes, lastFailure, loadStyles, spawnWorker, takeTurn, askToPersist, keepOffline, keeping };
  Object.assign(globalThis, { cardArcade });
  const [app, wasm] = await Promise.all([loadScript("app.js"), download("app_bg.wasm")]);
  anticipateTurns();
  survivePageTranslation();
  await app.default({ module_or_path: wasm });
}

showStandIn();
addEventListener("hashchange", showStandIn);
if (typeof WebAssembly === "object") {
  start().catch(({ message }) => fail(`Card Arcade could not load (${message}). Your saved games are safe.`));
} else {
  fail("Card Arcade needs WebAssembly, which this browser lacks or has switched off.");
}
