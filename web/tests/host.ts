// A plain host: no special header, and the site in a folder of its own.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

export const REPOSITORY = join(import.meta.dirname, "../..");
export const SITE = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target", "web");

const FOLDER = "/games/ours/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export class Host implements Disposable {
  site = SITE;
  readonly #server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://host");
    const path = pathname.replace(/\/$/, "/index.html");
    const body =
      path === "/portal.html"
        ? `<iframe src="${this.address}" width="960" height="540"></iframe>`
        : await readFile(join(this.site, path.slice(FOLDER.length))).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body);
  });

  static async open(): Promise<Host> {
    const host = new Host();
    await once(host.#server.listen(0, "127.0.0.1"), "listening");
    return host;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  get address(): string {
    return `http://127.0.0.1:${this.port}${FOLDER}`;
  }

  [Symbol.dispose](): void {
    this.#server.close().closeAllConnections();
  }
}
