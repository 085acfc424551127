import { realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { Seats } from "../shared/protocol.ts";

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
  ".ogg": "audio/ogg",
  ".mp3": "audio/mpeg",
  ".wav": "audio/wav",
};

export interface Site {
  /** Address prefixes and the folders that they serve; the first match wins. */
  folders: [prefix: string, folder: string][];
  seats: () => Seats;
}

/** Host stops DNS rebinding; Origin stops other sites' pages, which may open sockets to loopback. */
export function isOwnOrigin({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const own = ["127.0.0.1", "localhost"].map(
    (name) => new URL(`http://${name}:${String(socket.localPort)}`).host,
  );
  return host !== undefined && own.includes(host) && (origin === undefined || origin === `http://${host}`);
}

export function addressOf(request: IncomingMessage): URL | null {
  return URL.parse(request.url ?? "", "http://localhost");
}

export async function serve(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  function send(status: number, body: string | Buffer, type = "text/plain; charset=utf-8"): void {
    response.writeHead(status, {
      "Content-Type": type,
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      "X-Frame-Options": "DENY",
      "Cross-Origin-Resource-Policy": "same-origin",
    });
    response.end(body);
  }

  const pathname = addressOf(request)?.pathname ?? "";
  if (!isOwnOrigin(request)) send(403, "Forbidden");
  else if (request.method !== "GET" && request.method !== "HEAD") send(405, "Method not allowed");
  else if (pathname === "/seats") send(200, JSON.stringify(site.seats()), "application/json");
  else {
    const address = pathname === "/" || pathname === "/game" ? "/index.html" : pathname;
    const body = await readInside(site, address).catch(() => undefined);
    if (!body) send(404, "Not found");
    else send(200, body, CONTENT_TYPES[path.extname(address).toLowerCase()] ?? "application/octet-stream");
  }
}

async function readInside({ folders }: Site, address: string): Promise<Buffer> {
  return readFile(locate(folders, address));
}

/** The file that is served at an address. Throws if there is none. */
export function locate(folders: Site["folders"], address: string): string {
  const match = folders.find(([prefix]) => address.startsWith(prefix));
  if (!match) throw new Error(`${address} is not served.`);
  // Real paths, so that neither an encoded ".." nor a link leads out.
  const root = realpathSync.native(match[1]);
  const file = realpathSync.native(path.join(root, decodeURIComponent(address.slice(match[0].length))));
  if (!file.startsWith(root + path.sep)) throw new Error(`${address} is not served.`);
  return file;
}
