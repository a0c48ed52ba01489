// Keeps one whole release for offline use. The sealing step fills in the two values below.

const RELEASE = "__RELEASE__";
const FILES = ["./", ..."__FILES__".split(" ")];
const ATTEMPTS = 3;
const ATTEMPT_MS = 60_000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites on this origin, and copies of this one under other paths, have caches too.
const CACHE_PREFIX = `card-arcade ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

/** @param {Cache} cache @param {string} file */
async function copy(cache, file) {
  // Only the release's own folder has names that no other release uses.
  const isOurs = file.includes(RELEASE);
  const response = await fetch(file, { cache: isOurs ? "default" : "reload", signal: AbortSignal.timeout(ATTEMPT_MS) });
  const isStale = file === "./" && !(await response.clone().text()).includes(RELEASE);
  if (response.ok && !isStale) await cache.put(file, response);
}

/** Copies the files that are missing, keeping what it gets. Returns whether none is left. */
async function fill() {
  const cache = await caches.open(CACHE);
  for (let attempt = 0; ; attempt++) {
    const found = await Promise.all(FILES.map((file) => cache.match(file, { ignoreVary: true })));
    const missing = FILES.filter((_, place) => !found[place]);
    if (!missing.length || attempt === ATTEMPTS) return !missing.length;
    await Promise.allSettled(missing.map((file) => copy(cache, file)));
  }
}

/** @type {Promise<boolean> | undefined} */
let filling;
const fillOnce = () => (filling ??= fill().finally(() => (filling = undefined)));

async function install() {
  if (!(await fillOnce())) throw new Error("a file of the release could not be copied");
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Another tab may be in the middle of a hand, and would lose the files of its release. */
async function takeOverIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter((client) => client.url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/** @param {ExtendableMessageEvent} message */
async function reply({ data, source }) {
  if (data === "check") source?.postMessage((await fillOnce()) ? "whole" : "incomplete");
  else await takeOverIfAlone();
}

/** @param {Request} request */
async function answer(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(reply(event)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
