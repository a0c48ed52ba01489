// A static file server on loopback that behaves like GitHub Pages: a sub-path, gzip, no
// special headers. Run on its own, it serves dist/ for the tests.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = process.env.ARCADE_DIST ?? fileURLToPath(new URL("../../dist", import.meta.url));
export const SUB_PATH = "/some/arcade/";
const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".wasm", "application/wasm"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".webmanifest", "application/manifest+json"],
]);

/**
 * @param {{port?: number, root?: () => string, fails?: (path: string) => boolean}} [options] Both are asked on each request.
 * @returns {Promise<{url: string, close: () => void}>}
 */
export async function serve({ port = 0, root = () => DIST, fails = () => false } = {}) {
  /** @type {Map<string, {plain: Buffer, zipped: Buffer}>} */
  const cache = new Map();
  const server = createServer(async (request, response) => {
    const path = normalize(new URL(request.url ?? "", "http://localhost").pathname);
    if (fails(path)) return response.writeHead(503).end();
    const file = join(root(), path.slice(SUB_PATH.length) || "index.html");
    const plain = path.startsWith(SUB_PATH) && (await readFile(file).catch(() => undefined));
    if (!plain) return response.writeHead(404).end("Not found");
    if (!cache.get(file)?.plain.equals(plain)) cache.set(file, { plain, zipped: gzipSync(plain) });
    response.writeHead(200, {
      "content-type": TYPES.get(extname(file)) ?? "application/octet-stream",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    });
    return response.end(cache.get(file)?.zipped);
  });
  await new Promise((listening) => server.listen(port, "127.0.0.1", () => listening(undefined)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log((await serve({ port: Number(process.argv[2] ?? 0) })).url);
}
