// Compiles the crate to WebAssembly, twice: for speed, and for the embedded script's size.
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { installPackages, installRustPart, WASM_TARGET, wasmBindgen } from "./setup.js";
import { root, run, runAlongside, say, unlessUnchanged } from "./shell.js";

export const COMPACT_CORE = join(root, "node_modules/.cache/knightweave/core");

/** @typedef {{ profile: string, cargo: string[], rustc: string[], folder: string, finish(wasm: string): unknown }} Build */

/** @param {Build} build */
async function compile({ profile, cargo, rustc, folder, finish }) {
  // Each has its own folder, since cargo would let only one at a time into a shared one.
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", `wasm-${profile}`);
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // Cargo applies link-time optimisation only if the cdylib is the one kind of crate asked for.
  const what = ["--package", "knightweave", "--lib", "--crate-type", "cdylib"];
  const how = ["--profile", profile, "--target", WASM_TARGET, "--target-dir", target, "--quiet"];
  // Panic messages hold the paths of the sources, which should not say who built them.
  const anonymous = `--remap-path-prefix=${join(cargoHome, "registry/src")}=`;
  await runAlongside("cargo", ["rustc", ...what, ...how, ...cargo], {
    CARGO_ENCODED_RUSTFLAGS: [...rustc, anonymous].join("\x1f"),
  });
  const compiled = join(target, WASM_TARGET, profile, "knightweave.wasm");
  await unlessUnchanged([compiled], join(folder, ".built"), async () => {
    const output = [
      "--target",
      "web",
      "--omit-default-module-path",
      "--out-name",
      "core",
      "--out-dir",
      folder,
    ];
    run(wasmBindgen("wasm-bindgen"), [compiled, ...output]);
    await finish(join(folder, "core_bg.wasm"));
  });
}

/** @param {string} wasm @param {string[]} passes */
function optimise(wasm, passes) {
  const program = join(root, "node_modules/binaryen/bin/wasm-opt");
  return runAlongside(
    process.execPath,
    [program, wasm, ...passes, "--strip-debug", "--strip-producers", "-o", wasm],
    {},
  );
}

/** @type {Build} */
const FAST = {
  profile: "release",
  cargo: [],
  rustc: ["-Ctarget-feature=+simd128"],
  folder: join(root, "www/engine/generated"),
  finish: (wasm) => optimise(wasm, []),
};

/** @type {Build} */
const COMPACT = {
  profile: "compact",
  cargo: ["--no-default-features"],
  rustc: [],
  folder: COMPACT_CORE,
  async finish(wasm) {
    // Inlining and sorting by use would hide the likeness of generic functions from the compressor.
    const alike = [
      "--one-caller-inline-max-function-size=8",
      "--skip-pass=reorder-functions",
      "--reorder-functions-by-name",
    ];
    // These were the passes, of some twenty tried, that left the least after compression.
    const passes = [
      "--flatten",
      "--rereloop",
      "-Os",
      "-Os",
      "--skip-pass=local-cse",
      "--skip-pass=rse",
    ];
    await optimise(wasm, [...passes, "--low-memory-unused", ...alike]);
    // Gzip does poorly on base64, and LZMA does a quarter better than gzip on this code.
    const { compress } = await import("lzma1");
    writeFileSync(wasm, compress(new Uint8Array(readFileSync(wasm)), 9));
  },
};

export async function buildCores() {
  await installPackages();
  installRustPart("target", WASM_TARGET);
  wasmBindgen("wasm-bindgen");
  say("Compiling the core to WebAssembly. After a change, this takes a minute or two");
  await Promise.all([FAST, COMPACT].map(compile));
}
