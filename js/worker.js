// A web worker: one answer for each message, in order. No answer's bytes means a failure.

/** @typedef {{default: () => Promise<unknown>, work: (job: Uint8Array) => Uint8Array | undefined}} Odds */

const loading = import(new URL("odds.js", import.meta.url).href).then(async (/** @type {Odds} */ odds) => {
  await odds.default();
  return odds;
});

addEventListener("message", ({ data }) => {
  loading.then((odds) => odds.work(data)).then(
    (answer) => postMessage(answer),
    () => postMessage(undefined),
  );
});
