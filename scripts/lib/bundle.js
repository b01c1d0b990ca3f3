import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { installPackages, installRustPart, WASM_TARGET, wasmBindgen } from "./setup.js";
import { root, run, runPackage, say, unlessUnchanged } from "./shell.js";

/** @type {import("vite").InlineConfig} */
export const viteConfig = {
  root,
  configFile: false,
  publicDir: false,
  // Relative paths let the site work under any sub-path.
  base: "./",
  server: { watch: { ignored: ["**/target/**"] } },
};

/** Compiles the crate into www/engine/generated. */
export function buildCore() {
  installPackages();
  installRustPart("target", WASM_TARGET);
  const bindgen = wasmBindgen("wasm-bindgen");
  say("Compiling the core to WebAssembly");
  run("cargo", ["build", "--release", "--lib", "--target", WASM_TARGET]);
  const compiled = resolve(
    root,
    process.env.CARGO_TARGET_DIR ?? "target",
    WASM_TARGET,
    "release/knightweave.wasm",
  );
  const folder = join(root, "www/engine/generated");
  unlessUnchanged([compiled], join(folder, ".built"), () => {
    run(bindgen, [
      compiled,
      "--target",
      "web",
      "--omit-default-module-path",
      "--out-name",
      "core",
      "--out-dir",
      folder,
    ]);
    say("Optimising it");
    const wasm = join(folder, "core_bg.wasm");
    runPackage("binaryen/bin/wasm-opt", ["-O1", wasm, "-o", wasm]);
  });
}

/** Writes dist/site, dist/lib and dist/types. */
export async function buildAll() {
  buildCore();
  const { build } = await import("vite");
  rmSync(join(root, "dist"), { recursive: true, force: true });
  say("Bundling the site into dist/site");
  const quiet = { ...viteConfig, logLevel: /** @type {const} */ ("warn") };
  await build({ ...quiet, build: { outDir: "dist/site", cssTarget: "chrome123" } });
  say("Bundling the package into dist/lib");
  const entry = { index: "www/engine/index.ts", element: "www/element/index.ts" };
  await build({ ...quiet, build: { outDir: "dist/lib", lib: { entry, formats: ["es"] } } });
  say("Checking types, and writing them into dist/types");
  runPackage("typescript/bin/tsc", ["--project", "www"]);
}
