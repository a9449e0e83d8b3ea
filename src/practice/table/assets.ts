import { readFile } from "node:fs/promises";
import { extname } from "node:path";

/** This path is the same from `src/` and from `dist/`. */
const PACKAGE_ROOT = new URL("../../../", import.meta.url);

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** The patterns admit no dots but the extension's, so no path leads out of these folders. */
function locate(path: string): string | undefined {
  if (path === "/") return "src/practice/page/assets/index.html";
  if (/^\/assets\/[\w-]+\.(css|svg)$/.test(path)) return `src/practice/page${path}`;
  if (/^\/scripts\/[\w-]+\/[\w-]+\.js$/.test(path)) return `dist/practice${path}`;
  return undefined;
}

export async function asset(path: string): Promise<Response> {
  const file = locate(path);
  const bytes = file && (await readFile(new URL(file, PACKAGE_ROOT)).catch(() => undefined));
  if (!file || !bytes) return new Response("Not found.", { status: 404 });
  const contentType = CONTENT_TYPES[extname(file)] ?? "application/octet-stream";
  return new Response(bytes, { headers: { "content-type": contentType, "cache-control": "no-cache" } });
}
