import { chmodSync, copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { buildCore } from "./core.js";
import { lessonTexts, writeLessons } from "./lessons.js";
import { addLicences } from "./licences.js";
import { filledIn } from "./pages.js";
import { writePictures } from "./pictures.js";
import { CACHE, root, runPackage, say } from "./shell.js";

const OLDEST_BROWSERS = ["chrome120", "firefox121", "safari17.2"];
/** Files that the site serves as they are: the embedded script, the pages built on it, and pictures. */
const PUBLIC = join(CACHE, "public");

/**
 * Sites that show a preview of a link want its image's whole address, which SITE_URL gives.
 * @type {import("vite").Plugin}
 */
const startPage = {
  name: "start-page",
  transformIndexHtml: {
    order: "post",
    handler: (page) =>
      filledIn(page.replace("{site}", process.env.SITE_URL?.replace(/\/?$/, "/") ?? ""), "./"),
  },
};

/** @type {import("vite").InlineConfig} */
export const siteConfig = {
  root,
  configFile: false,
  publicDir: PUBLIC,
  plugins: [startPage],
  // Relative paths let the site work under any sub-path.
  base: "./",
  server: { watch: { ignored: ["**/target/**"] } },
};

/** @param {import("vite").InlineConfig} config */
async function bundle(config) {
  const { build } = await import("vite");
  const options = { target: OLDEST_BROWSERS, ...config.build };
  return build({ ...siteConfig, publicDir: false, logLevel: "warn", ...config, build: options });
}

/**
 * Puts the wasm into a script as a data URL. It is compressed first, since gzip does poorly on base64.
 * @type {import("vite").Plugin}
 */
const inlinedCore = {
  name: "inlined-core",
  enforce: "pre",
  load(id) {
    if (!id.endsWith("core_bg.wasm?url")) return null;
    const packed = gzipSync(readFileSync(id.replace(/\?url$/, ""))).toString("base64");
    return `export default "data:application/gzip;base64,${packed}";`;
  },
};

/** @param {string} entry */
async function classicScript(entry) {
  const built = await bundle({
    plugins: [inlinedCore],
    build: { write: false, lib: { entry, formats: ["iife"], name: "Knightweave" } },
  });
  const [{ output }] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (built);
  // As ASCII it reads the same in a page of any encoding, and with no "<script" it can be inlined.
  return output[0].code.replace(
    /[^\0-\x7f]|<(?=\/?script)/gi,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A module of www/, for the build's own use. @param {string} entry */
async function imported(entry) {
  const outDir = join(CACHE, basename(entry, ".ts"));
  const lib = { entry, fileName: () => "index.mjs" };
  await bundle({ plugins: [inlinedCore], build: { outDir, lib: { ...lib, formats: ["es"] } } });
  return import(pathToFileURL(join(outDir, "index.mjs")).href);
}

export async function buildPublic() {
  say("Bundling the embedded script and the lessons, and drawing the site's pictures");
  rmSync(PUBLIC, { recursive: true, force: true });
  mkdirSync(PUBLIC, { recursive: true });
  const notice = "/*! Knightweave (MIT), with lit (BSD-3-Clause, Google LLC) and Lucide (ISC). */";
  const script = `${notice}\n${await classicScript("www/classic.ts")}`;
  writeFileSync(join(PUBLIC, "knightweave.js"), script);
  writeFileSync(join(PUBLIC, "embed.js"), await classicScript("www/app/embed/page.ts"));
  copyFileSync(join(root, "www/app/embed/page.html"), join(PUBLIC, "embed.html"));
  copyFileSync(join(root, "www/checker/check_proof.py"), join(PUBLIC, "check_proof.py"));
  const lessonScript = await classicScript("www/lessons/lesson.ts");
  const { still } = await imported("www/lessons/still.ts");
  await writeLessons(join(PUBLIC, "lessons"), script, lessonScript, still);
  const pages = [readFileSync(join(root, "index.html"), "utf8"), ...lessonTexts()];
  await writePictures(PUBLIC, pages, await imported("www/index.ts"));
}

const license = { fileName: "licences.md" };

export async function buildSite() {
  await buildPublic();
  say("Bundling the site into dist/site");
  await bundle({
    publicDir: PUBLIC,
    build: { outDir: "dist/site", license },
  });
  addLicences(join(root, "dist/site", license.fileName), { hasTypeface: true });
  copyFileSync(join(PUBLIC, "knightweave.js"), join(root, "dist/knightweave.js"));
}

export async function buildLibrary() {
  say("Bundling the package and the command into dist/lib");
  const entry = { index: "www/index.ts", element: "www/element/index.ts", cli: "www/cli/main.ts" };
  await bundle({
    plugins: [inlinedCore],
    build: {
      outDir: "dist/lib",
      lib: { entry, formats: ["es"] },
      rolldownOptions: { external: /^(node:|fs$|module$|path$|url$|lit($|\/))/ },
      license,
    },
  });
  addLicences(join(root, "dist/lib", license.fileName), { hasTypeface: false });
  chmodSync(join(root, "dist/lib/cli.js"), 0o755);
}

/** Writes the module that each figure of the Python package runs. @param {string} outDir */
export async function buildNotebookView(outDir) {
  const lib = { entry: "www/python/figure.ts", fileName: () => "figure.js" };
  await bundle({ build: { outDir, emptyOutDir: false, lib: { ...lib, formats: ["es"] } } });
}

export function buildTypes() {
  say("Checking types, and writing them into dist/types");
  rmSync(join(root, "dist/types"), { recursive: true, force: true });
  runPackage("typescript/bin/tsc", ["--project", "www"]);
}

/** What makes the npm package and the site, in order. */
export const WHOLE_BUILD = [buildCore, buildSite, buildLibrary, buildTypes];

export async function buildAll() {
  for (const build of WHOLE_BUILD) await build();
}
