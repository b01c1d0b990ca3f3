// Serves the built site from a sub-path on loopback.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const DIST = new URL("../../dist/", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
const MODULES = new URL("../../node_modules/", import.meta.url);
/** What a bundler would find for the package, which leaves lit to its user's copy. */
const IMPORTS = {
  lit: "/modules/lit/index.js",
  "lit/": "/modules/lit/",
  "lit-html": "/modules/lit-html/lit-html.js",
  "lit-html/": "/modules/lit-html/",
  "lit-element/": "/modules/lit-element/",
  "@lit/reactive-element": "/modules/@lit/reactive-element/reactive-element.js",
};
const BLANK = `<!doctype html><html lang="en"><title>Host</title><link rel="icon" href="data:,">
  <script type="importmap">${JSON.stringify({ imports: IMPORTS })}</script><body>`;

/** Serves dist/ under /course/, the npm packages under /modules/, and any `pages` by their paths, as `[body, headers]`. */
export async function serve(pages = new Map()) {
  pages.set("/course/host.html", [BLANK]);
  const asked = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    asked.push(path);
    const [, top, rest] = /^\/([^/]*)\/?(.*)/.exec(path);
    const folder = { course: DIST, modules: MODULES }[top];
    const file = folder && new URL(rest, folder);
    const [body, headers] = pages.get(path) ?? [await readFile(file).catch(() => undefined)];
    response
      .writeHead(body ? 200 : 404, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        ...headers,
      })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, pages, asked, close };
}
