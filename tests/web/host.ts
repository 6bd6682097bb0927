/** A plain static host, with no special header, that serves a site under a sub-path. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { ROOT } from "../phone/harness/api";

export const SITE = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "web");
const FOLDER = "/some/where/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

export class Host {
  site = SITE;
  /** Paths whose answer is cut off half way. */
  cuts?: RegExp;
  /** Paths that get no answer for as long as they match. */
  holds?: RegExp;
  /** Each file sent, with its size on the wire. */
  readonly sent: { path: string; bytes: number }[] = [];
  #port = 0;
  readonly #server = createServer(async (request, response) => {
    const path = request.url!.replace(FOLDER, "") || "index.html";
    const file = await readFile(join(this.site, path)).catch(() => undefined);
    if (!file || !request.url!.startsWith(FOLDER)) return void response.writeHead(404).end();
    while (this.holds?.test(path) && this.#server.listening) await sleep(50);
    const type = TYPES[extname(path)];
    const body = type ? gzipSync(file) : file;
    const headers = type && { "content-type": type, "content-encoding": "gzip" };
    response.writeHead(200, { "content-length": body.length, ...(headers as object) });
    if (this.cuts?.test(path))
      return void response.write(body.subarray(0, body.length / 2), () => response.destroy());
    this.sent.push({ path, bytes: body.length });
    response.end(body);
  });

  get url() {
    return `http://localhost:${this.#port}${FOLDER}`;
  }

  async start() {
    await once(this.#server.listen(this.#port, "127.0.0.1"), "listening");
    this.#port = (this.#server.address() as AddressInfo).port;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}
