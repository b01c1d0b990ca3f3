import { readdirSync } from "node:fs";
import { join } from "node:path";
import { chromiumPath } from "./lib/browser.js";
import { buildAll } from "./lib/bundle.js";
import { checksLeftOut } from "./lib/optional.js";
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

/** @param {string[]} folders */
function runTests(folders) {
  const files = folders.flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith(".test.js"))
      .map((name) => join(folder, name)),
  );
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files], {
    CHROMIUM,
  });
}

say("Testing the API, the command and the pages");
runTests(["tests/api", "tests/browser"]);

say("Testing the package as it is installed");
runTests(["tests/package"]);

for (const check of checksLeftOut()) say(`Left out: ${check}`);
