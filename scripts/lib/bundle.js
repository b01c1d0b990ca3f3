import { chmodSync, copyFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCores, COMPACT_CORE } from "./core.js";
import { writeLessons } from "./lessons.js";
import { root, runPackage, say } from "./shell.js";

/** Files that the site serves as they are: the embedded script, and the pages built on it. */
const PUBLIC = join(root, "node_modules/.cache/knightweave/public");

/** @type {import("vite").InlineConfig} */
export const siteConfig = {
  root,
  configFile: false,
  publicDir: PUBLIC,
  // Relative paths let the site work under any sub-path.
  base: "./",
  server: { watch: { ignored: ["**/target/**"] } },
};

/** @param {import("vite").InlineConfig} config */
async function bundle(config) {
  const { build } = await import("vite");
  return build({ ...siteConfig, publicDir: false, logLevel: "warn", ...config });
}

/** One classic script, on the compact core. @param {string} entry */
async function classicScript(entry) {
  const built = await bundle({
    mode: "classic",
    // Both of these only keep unused code in: the glue's classes in the worker, and LZMA's encoder.
    define: { "Symbol.dispose": "undefined" },
    plugins: [
      {
        name: "no-encoder",
        load: (id) => (id.endsWith("lzma1/lib/encoder.js") ? "export class Encoder {}" : null),
      },
    ],
    resolve: { alias: [{ find: /^.*\/generated\//, replacement: `${COMPACT_CORE}/` }] },
    build: { write: false, lib: { entry, formats: ["iife"], name: "Knightweave" } },
  });
  const [{ output }] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (built);
  // As ASCII it reads the same in a page of any encoding, and with no "<script" it can be inlined.
  return output[0].code.replace(
    /[^\0-\x7f]|<(?=\/?script)/gi,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export async function buildPublic() {
  await buildCores();
  say("Bundling the embedded script and the lessons");
  rmSync(PUBLIC, { recursive: true, force: true });
  mkdirSync(PUBLIC, { recursive: true });
  const notice =
    "/*! Knightweave (MIT), with lit (BSD-3-Clause, Google LLC), Lucide (ISC) and lzma1 (MIT). */";
  const script = `${notice}\n${await classicScript("www/classic.ts")}`;
  writeFileSync(join(PUBLIC, "knightweave.js"), script);
  writeFileSync(join(PUBLIC, "embed.js"), await classicScript("www/app/embed/page.ts"));
  copyFileSync(join(root, "www/app/embed/page.html"), join(PUBLIC, "embed.html"));
  writeLessons(join(PUBLIC, "lessons"), script, await classicScript("www/lessons/lesson.ts"));
}

/** Writes all of dist/. */
export async function buildAll() {
  await buildPublic();
  rmSync(join(root, "dist"), { recursive: true, force: true });
  say("Bundling the site, the package and the command into dist/");
  const license = { fileName: "licences.md" };
  await bundle({
    publicDir: PUBLIC,
    build: { outDir: "dist/site", cssTarget: "chrome123", license },
  });
  copyFileSync(join(PUBLIC, "knightweave.js"), join(root, "dist/knightweave.js"));
  const entry = { index: "www/index.ts", element: "www/element/index.ts", cli: "www/cli/main.ts" };
  await bundle({
    build: {
      outDir: "dist/lib",
      lib: { entry, formats: ["es"] },
      rolldownOptions: { external: /^(node:|fs$|path$)/ },
      license,
    },
  });
  chmodSync(join(root, "dist/lib/cli.js"), 0o755);
  say("Checking types, and writing them into dist/types");
  runPackage("typescript/bin/tsc", ["--project", "www"]);
}
