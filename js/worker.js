// A web worker. The first message brings its code, and is answered with whether that loaded. Each
// later one is a file that jobs need, or a job, answered in order with bytes, or with nothing for a failure.

/** @typedef {{default: (from: object) => Promise<unknown>, attach: (file: Uint8Array) => void, work: (job: Uint8Array) => Uint8Array | undefined}} Odds */

/** @param {Odds} odds @param {Uint8Array} job */
function attempt(odds, job) {
  try {
    return odds.work(job);
  } catch {
    return undefined;
  }
}

onmessage = async ({ data: { wasm, glue } }) => {
  try {
    /** @type {Odds} */
    const odds = await import(glue);
    await odds.default({ module_or_path: wasm });
    onmessage = ({ data }) => (data.attachment ? odds.attach(data.attachment) : postMessage(attempt(odds, data)));
    postMessage(true);
  } catch {
    postMessage(false);
  }
};
