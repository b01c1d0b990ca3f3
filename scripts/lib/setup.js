// Installs what is missing. Only Node, rustup and a C linker are expected.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import {
  executable,
  fail,
  output,
  root,
  run,
  runAlongside,
  say,
  unlessUnchanged,
} from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export async function installPackages() {
  // npm has just installed them, and runs this to build the package.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/vite")))
    return;
  const stamp = join(root, "node_modules", ".installed");
  await unlessUnchanged([join(root, "package-lock.json")], stamp, () => {
    say("Installing the npm packages");
    // Under `npm install --global`, this npm would inherit that option.
    return runAlongside("npm", ["ci", "--no-global", "--include=dev", "--ignore-scripts"]);
  });
}

/**
 * To install from git, npm runs a second `npm install` in a temporary clone. That inherits `--global`,
 * and so replaces the folder that is waiting for the package by a link to the clone. The package would
 * then be unpacked into the clone, and deleted with it. This puts the folder back.
 */
export function undoGlobalLinkToClone() {
  const isTemporaryClone = Boolean(process.env._PACOTE_NO_PREPARE_);
  if (!isTemporaryClone) return;
  const folder = join(output("npm", ["root", "--global"]).trim(), "knightweave");
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

/** @param {"target" | "component"} kind @param {string} name */
export function installRustPart(kind, name) {
  if (!output("rustup", ["--version"])) fail("rustup is needed. Install it from https://rustup.rs");
  if (output("rustup", [kind, "list", "--installed"]).includes(name)) return;
  say(`Installing the Rust ${kind} ${name}`);
  run("rustup", [kind, "add", name]);
}

export const WASM_BINDGEN_MANIFEST = join(root, "scripts/wasm-bindgen/Cargo.toml");
/** Kept outside target/, since it is slow to fill and serves every checkout. */
export const WASM_BINDGEN_TARGET = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "knightweave/wasm-bindgen",
);

/**
 * Builds one of the programs in scripts/wasm-bindgen, and gives its path.
 * @param {"glue" | "test-runner"} program
 */
export async function buildWasmBindgen(program) {
  const where = ["--manifest-path", WASM_BINDGEN_MANIFEST, "--target-dir", WASM_BINDGEN_TARGET];
  const features = program === "test-runner" ? ["--features", program] : [];
  await runAlongside("cargo", [
    "build",
    "--locked",
    "--quiet",
    ...where,
    "--bin",
    program,
    ...features,
  ]);
  return join(WASM_BINDGEN_TARGET, "debug", executable(program));
}
