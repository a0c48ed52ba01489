// What the browser keeps: the offline copy of the release, and the saves' place on the device.

/** No event says that the last other tab has closed, so the lobby asks again. */
const UPGRADE_RETRY_MS = 2000;
const COPY_RETRY_MS = 10_000;

/** Pages read this, and hear of changes by the `keepingchange` event. */
export const keeping = {
  canWorkOffline: () => kept.canWorkOffline,
  isReadyOffline: () => kept.isReadyOffline,
  savesAreAtRisk: () => kept.savesAreAtRisk,
};
const kept = { canWorkOffline: false, isReadyOffline: false, savesAreAtRisk: false };

/** @param {Partial<typeof kept>} change */
function report(change) {
  Object.assign(kept, change);
  dispatchEvent(new Event("keepingchange"));
}

/** Older Safaris promise anyone who asks, yet keep only the saves of an app on the Home Screen. */
const keepsPromises = () => !navigator.vendor.startsWith("Apple") || matchMedia("(display-mode: standalone)").matches;

/** @param {boolean | undefined} isPromised */
const reportSafety = (isPromised) => report({ savesAreAtRisk: !(isPromised && keepsPromises()) });
let askedToPersist = false;

/** Call when there is something to lose. Some browsers put the question to the player. */
export async function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  reportSafety(await navigator.storage?.persist?.().catch(() => false));
}

/** A new release takes over only there, with no hand on the table. */
const isIdleInLobby = () => Boolean(document.querySelector("#app .lobby"));

async function runServiceWorker() {
  const workers = navigator.serviceWorker;
  const register = () => workers.register("sw.js");
  /** Also mends a copy that was never finished, or that another site on this origin deleted. */
  const check = async () => {
    if (document.hidden) return;
    // Tools that block service workers resolve with nothing.
    const registration = await register().catch(() => undefined);
    if (registration) report({ canWorkOffline: true });
    registration?.active?.postMessage("check");
    registration?.update().catch(() => {});
  };
  let asked = false;
  setInterval(async () => {
    const waiting = isIdleInLobby() && workers.controller && (await workers.getRegistration())?.waiting;
    if (!waiting) return;
    asked = true;
    waiting.postMessage("take over");
  }, UPGRADE_RETRY_MS);
  workers.onmessage = ({ data }) => report({ isReadyOffline: data === "whole" });
  workers.oncontrollerchange = () => (asked ? location.reload() : check());
  setInterval(() => kept.isReadyOffline || check(), COPY_RETRY_MS);
  // An app on a home screen can go weeks without a fresh page load.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  await check();
}

export async function keepOffline() {
  // Without a service worker (plain HTTP, a private window) the site still plays online.
  if (document.documentElement.dataset.release) runServiceWorker().catch(() => {});
  const isSafe = await navigator.storage?.persisted?.().catch(() => false);
  if (!askedToPersist) reportSafety(isSafe);
}
