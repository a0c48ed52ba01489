// Fetching the release's files. Any of them can fail or hang, and can then be asked for again.

/** A download is given up after this long without a byte. */
const SILENCE_MS = 15_000;
const SILENT = "the connection went silent";

let lastCause = "a file arrived damaged";
export const lastFailure = () => lastCause;

/** With no service worker, a deploy takes this release's files away, and only a reload mends that. */
async function reloadIfReplaced() {
  const response = await fetch(location.pathname, { cache: "reload" });
  const release = /data-release="([^"]*)"/.exec(await response.text())?.[1];
  if (release && release !== document.documentElement.dataset.release) location.reload();
}

/** @param {string} cause @param {boolean} mayBeGone Whether the server answered 404, or may have. */
export function failure(cause, mayBeGone = true) {
  if (mayBeGone) reloadIfReplaced().catch(() => {});
  lastCause = cause;
  return new Error(cause);
}

/** @type {Map<string, number>} */
const attempts = new Map();

/**
 * Browsers remember a failed import, so each new attempt at a file has an address of its own.
 * @param {string} file
 */
function nextAddress(file) {
  const attempt = attempts.get(file) ?? 0;
  attempts.set(file, attempt + 1);
  return new URL(`${document.documentElement.dataset.assets}${file}${attempt ? `?attempt=${attempt}` : ""}`, location.href).href;
}

/**
 * For small files, whose progress cannot be watched.
 * @template T
 * @param {Promise<T>} loading
 * @returns {Promise<T>}
 */
export const inTime = (loading) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(failure(SILENT, false)), 2 * SILENCE_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/**
 * However slowly it comes, so long as it keeps coming.
 * @param {string} file
 */
export async function download(file) {
  const stop = new AbortController();
  let timer = 0;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stop.abort(failure(SILENT, false)), SILENCE_MS);
  };
  keepWaiting();
  const response = await fetch(nextAddress(file), { signal: stop.signal }).catch(() => {
    clearTimeout(timer);
    throw failure(stop.signal.aborted ? SILENT : "there is no connection", false);
  });
  if (!response.ok) {
    clearTimeout(timer);
    throw failure(`the server answered ${response.status}`, response.status === 404);
  }
  const watch = new TransformStream({
    transform(bytes, output) {
      keepWaiting();
      output.enqueue(bytes);
    },
    flush: () => clearTimeout(timer),
  });
  // The type lets wasm compile as it arrives, whatever the host calls it.
  return new Response(response.body?.pipeThrough(watch), { headers: { "content-type": "application/wasm" } });
}

/** @param {string} file */
export const downloadBytes = async (file) => new Uint8Array(await (await download(file)).arrayBuffer());

/** @param {string} file */
export const loadScript = (file) =>
  inTime(import(nextAddress(file)).catch(() => Promise.reject(failure("a script did not arrive"))));

/** @param {string} file */
export function loadStyle(file) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: nextAddress(file) });
  const loading = new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(failure("a style sheet did not arrive"));
  });
  document.head.append(link);
  return inTime(loading).catch((error) => {
    link.remove();
    throw error;
  });
}

/**
 * Workers share one address until it fails, so that the browser's cache serves them all.
 * @param {string} file
 */
export const addressOf = (file) => once(`address of ${file}`, async () => nextAddress(file));

/** @type {Map<string, Promise<any>>} */
const loads = new Map();

/**
 * Shares one load among all who ask, and forgets it if it fails.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export function once(name, load) {
  const loading = loads.get(name) ?? load();
  loads.set(name, loading);
  loading.catch(() => loads.get(name) === loading && loads.delete(name));
  return loading;
}

/** @param {string} file */
export const abandonAddress = (file) => loads.delete(`address of ${file}`);
