// Compiles the crate to WebAssembly. The site, the package, the command and the script all run this one build.
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { writeFields } from "./fields.js";
import { buildWasmBindgen, installPackages, installRustPart, WASM_TARGET } from "./setup.js";
import { root, run, runAlongside, say, unlessUnchanged } from "./shell.js";

const GENERATED = join(root, "www/engine/generated");

/** Gives the path of the compiled file. */
async function compile() {
  const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  // Cargo applies link-time optimisation only if the cdylib is the one kind of crate asked for.
  const what = ["--package", "knightweave", "--lib", "--crate-type", "cdylib"];
  const how = ["--release", "--locked", "--target", WASM_TARGET, "--target-dir", target, "--quiet"];
  // Panic messages hold the paths of the sources, which should not say who built them.
  const anonymous = `--remap-path-prefix=${join(cargoHome, "registry/src")}=`;
  await runAlongside("cargo", ["rustc", ...what, ...how], {
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", anonymous].join("\x1f"),
  });
  return join(target, WASM_TARGET, "release/knightweave.wasm");
}

export async function buildCore() {
  installRustPart("target", WASM_TARGET);
  say("Compiling the core to WebAssembly. The first time, this takes several minutes");
  const [compiled, glue] = await Promise.all([
    compile(),
    buildWasmBindgen("glue"),
    installPackages(),
  ]);
  const writer = join(root, "scripts/lib/fields.js");
  await unlessUnchanged([compiled, glue, writer], join(GENERATED, ".built"), () => {
    run(glue, [compiled, GENERATED]);
    return writeFields(GENERATED);
  });
}
