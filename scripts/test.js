import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromiumPath } from "./lib/browser.js";
import { buildAll } from "./lib/bundle.js";
import { installRustPart, WASM_TARGET, wasmBindgen } from "./lib/setup.js";
import { root, run, runPackage, say } from "./lib/shell.js";

await buildAll();
installRustPart("component", "rustfmt");
installRustPart("component", "clippy");
const CHROMIUM = await chromiumPath();

say("Checking formatting and lints");
run("cargo", ["fmt", "--check"]);
run("cargo", ["clippy", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--lib", "--tests", "--target", WASM_TARGET, "--", "-D", "warnings"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", ["--project", "scripts"]);

say("Testing the core natively");
run("cargo", ["test"]);

say("Testing the core as WebAssembly");
run("cargo", ["test", "--lib", "--target", WASM_TARGET], {
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: wasmBindgen("wasm-bindgen-test-runner"),
});

say("Testing the package and the page");
const files = ["tests/api", "tests/browser"].flatMap((folder) =>
  readdirSync(join(root, folder))
    .filter((name) => name.endsWith(".test.js"))
    .map((name) => join(folder, name)),
);
run(process.execPath, ["--test", "--test-reporter=spec", ...files], { CHROMIUM });
