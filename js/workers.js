// Starting the web worker that works out odds. One that could not start tries again when next asked.

import { abandonAddress, addressOf, download, failure, inTime, once } from "./downloads.js";

const WORKER_FILES = ["worker.js", "odds.js"];

/** @returns {Promise<Worker>} */
async function startWorker() {
  const wasm = await once("odds", () => WebAssembly.compileStreaming(download("odds_bg.wasm")));
  const [script, glue] = await Promise.all(WORKER_FILES.map(addressOf));
  const worker = new Worker(script, { type: "module" });
  const ready = new Promise((resolve, reject) => {
    worker.onerror = () => reject(failure("a script did not arrive"));
    worker.onmessage = ({ data }) => (data ? resolve(worker) : worker.dispatchEvent(new Event("error")));
  });
  worker.postMessage({ wasm, glue });
  return inTime(ready).catch((error) => {
    worker.terminate();
    WORKER_FILES.forEach(abandonAddress);
    throw error;
  });
}

export function spawnWorker() {
  /** @type {Promise<Worker> | undefined} */
  let starting;
  /** Whom to give each coming answer, oldest first. @type {((answer?: Uint8Array) => void)[]} */
  const waiting = [];
  let stopped = false;
  /** Goes ahead of the next job. @type {Uint8Array | undefined} */
  let attachment;
  return {
    /** @param {Uint8Array} file */
    attach(file) {
      attachment = file;
    },
    /** @param {Uint8Array} job */
    async ask(job) {
      const started = (starting ??= startWorker().catch(startWorker));
      const worker = await started.catch((error) => {
        if (starting === started) starting = undefined;
        throw error;
      });
      if (stopped) return undefined;
      worker.onmessage = ({ data }) => waiting.shift()?.(data);
      if (attachment) worker.postMessage({ attachment }, [attachment.buffer]);
      attachment = undefined;
      worker.postMessage(job);
      return new Promise((resolve) => waiting.push(resolve));
    },
    stop() {
      stopped = true;
      starting?.then((worker) => worker.terminate(), () => {});
      waiting.splice(0).forEach((resolve) => resolve());
    },
  };
}
