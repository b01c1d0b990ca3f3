// Installs what is missing. Only Node, rustup and a C linker are expected.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fail, output, root, run, say, unlessUnchanged } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export async function installPackages() {
  // npm has just installed them, and runs this to build the package.
  if (process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/vite")))
    return;
  const stamp = join(root, "node_modules", ".installed");
  await unlessUnchanged([join(root, "package-lock.json")], stamp, () => {
    say("Installing the npm packages");
    run("npm", ["ci", "--include=dev", "--ignore-scripts"]);
  });
}

/** @param {"target" | "component"} kind @param {string} name */
export function installRustPart(kind, name) {
  if (!output("rustup", ["--version"])) fail("rustup is needed. Install it from https://rustup.rs");
  if (output("rustup", [kind, "list", "--installed"]).includes(name)) return;
  say(`Installing the Rust ${kind} ${name}`);
  run("rustup", [kind, "add", name]);
}

/**
 * The path of a wasm-bindgen program whose version is exactly the crate's.
 * @param {"wasm-bindgen" | "wasm-bindgen-test-runner"} program
 */
export function wasmBindgen(program) {
  const lock = readFileSync(join(root, "Cargo.lock"), "utf8");
  const version =
    /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1] ??
    fail("Cargo.lock lacks wasm-bindgen");
  // Kept outside target/, since it takes minutes to build and serves every checkout.
  const cache = join(
    process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
    "knightweave",
    `wasm-bindgen-${version}`,
  );
  const cached = join(cache, "bin", program);
  const found = [program, cached].find((path) =>
    output(path, ["--version"]).trim().endsWith(` ${version}`),
  );
  if (found) return found;
  say(`Building wasm-bindgen-cli ${version} into ${cache}. This takes a few minutes, once.`);
  run("cargo", ["install", "wasm-bindgen-cli", "--version", version, "--root", cache]);
  return cached;
}
