// Keeps one whole release for offline use. scripts/seal fills in the two values below.

const RELEASE = "__RELEASE__";
const FILES = "__FILES__".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites on this origin, and copies of this one under other paths, have caches too.
const CACHE_PREFIX = `card-arcade ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll([new Request("./", { cache: "reload" }), ...FILES]);
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(RELEASE)) throw new Error("the site changed while it was being copied");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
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

/** @param {Request} request */
async function answer(request) {
  const file = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(file, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
