import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

const ROOT = join(import.meta.dirname, "../..");
/** The release build. */
export const DIST = join(ROOT, "dist");
/** The builds that `scripts/test` makes for the sub-path `/games/wardroom/`. */
export const nestedBuild = (name: string) => join(ROOT, "target/sites", name);

const compressed = new Map<string, Buffer>();

/** A file in gzip. Compressing the wasm takes longer than loading it, so each version of a file is done once. */
async function gzipped(file: string) {
  const version = `${file} ${(await stat(file)).mtimeMs}`;
  const body = compressed.get(version) ?? gzipSync(await readFile(file));
  compressed.set(version, body);
  return body;
}

/** A static host in the manner of GitHub Pages: gzip, folders' index files, and `404.html`. */
export class Host {
  /** Each response so far, with its gzipped size. */
  readonly sent: { path: string; status: number; bytes: number }[] = [];
  /** While set, every connection is dropped. */
  down = false;
  /** Paths that are not found, as while a build is being uploaded. */
  missing?: RegExp;
  /** Pages that are not the site's, or that take the place of its own, by path. */
  readonly others = new Map<string, string>();
  /** Where paths are sent on to. */
  readonly redirects = new Map<string, string>();

  private readonly server = createServer(async (request, response) => {
    if (this.down) return void request.socket.destroy();
    const path = normalize(new URL(request.url ?? "/", "http://host").pathname);
    if (this.redirects.has(path)) return void response.writeHead(302, { location: this.redirects.get(path) }).end();
    if (this.others.has(path)) {
      return void response
        .writeHead(200, { "content-type": TYPES[extname(path) || ".html"] })
        .end(this.others.get(path));
    }
    const file = join(this.folder, path.slice(this.base.length - 1));
    const found =
      `${path}/`.startsWith(this.base) && !this.missing?.test(path) ? await stat(file).catch(() => null) : null;
    if (found?.isDirectory() && !path.endsWith("/")) {
      return void response.writeHead(301, { location: `${path}/` }).end();
    }
    const served = !found ? join(this.folder, "404.html") : found.isDirectory() ? join(file, "index.html") : file;
    const body = await gzipped(served);
    const status = found ? 200 : 404;
    this.sent.push({ path, status, bytes: body.length });
    response.writeHead(status, { "content-type": TYPES[extname(served)], "content-encoding": "gzip" });
    response.end(body);
  });

  constructor(
    public folder: string,
    private readonly base = "/",
  ) {}

  /** Listens on a free loopback port, and returns the site's address. */
  async start() {
    await new Promise<void>((ready) => this.server.listen(0, "127.0.0.1", ready));
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${this.base}`;
  }

  /** The status of each response so far to a path that matches. */
  statuses(paths: RegExp) {
    return this.sent.filter(({ path }) => paths.test(path)).map(({ status }) => status);
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}
