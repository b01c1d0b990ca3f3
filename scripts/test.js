// `npm test` runs every part. `npm test -- lint api` or `npm test -- tests/api/solve.test.js` runs
// only those, and builds only what they need.
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { chromiumPath } from "./lib/browser.js";
import { buildLibrary, buildSite, buildTypes, WHOLE_BUILD } from "./lib/bundle.js";
import { buildCore } from "./lib/core.js";
import { checksLeftOut, pythonPath } from "./lib/optional.js";
import { buildWheel, installWheel, lintPython } from "./lib/python.js";
import {
  buildWasmBindgen,
  installRustPart,
  WASM_BINDGEN_MANIFEST,
  WASM_BINDGEN_TARGET,
  WASM_TARGET,
} from "./lib/setup.js";
import { fail, root, run, runPackage, say } from "./lib/shell.js";

/** @typedef {{ title: string, needs: (() => unknown)[], run(files: string[]): unknown }} Part */

async function lint() {
  installRustPart("component", "rustfmt");
  installRustPart("component", "clippy");
  const strictly = ["--", "-D", "warnings"];
  const programs = ["--manifest-path", WASM_BINDGEN_MANIFEST];
  run("cargo", ["fmt", "--check"]);
  run("cargo", ["fmt", "--check", ...programs]);
  run("cargo", ["clippy", "--all-targets", ...strictly]);
  run("cargo", ["clippy", "--lib", "--tests", "--target", WASM_TARGET, ...strictly]);
  run("cargo", [
    "clippy",
    ...programs,
    "--all-features",
    "--target-dir",
    WASM_BINDGEN_TARGET,
    ...strictly,
  ]);
  runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
  runPackage("typescript/bin/tsc", ["--project", "scripts"]);
  await lintPython();
}

async function testAsWasm() {
  installRustPart("target", WASM_TARGET);
  run("cargo", ["test", "--lib", "--target", WASM_TARGET], {
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: await buildWasmBindgen("test-runner"),
  });
}

/** @param {string[]} files @param {Record<string, string>} [env] */
function testInNode(files, env) {
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=2", ...files], env);
}

/** @param {string[]} files */
async function testInBrowser(files) {
  testInNode(files, { CHROMIUM: await chromiumPath() });
}

/** @param {string[]} files */
async function testInNotebook(files) {
  if (!pythonPath()) return;
  const PYTHON = installWheel();
  run(PYTHON, ["-B", "-m", "pytest", "--quiet", "-p", "no:cacheprovider", "tests/python"]);
  testInNode(files, { CHROMIUM: await chromiumPath(), PYTHON });
}

/** A part that has files keeps them in the folder of tests/ with its name. @type {Record<string, Part>} */
const PARTS = {
  lint: { title: "Checking formatting and lints", needs: [buildCore, buildTypes], run: lint },
  native: { title: "Testing the core natively", needs: [], run: () => run("cargo", ["test"]) },
  wasm: { title: "Testing the core as WebAssembly", needs: [], run: testAsWasm },
  api: {
    title: "Testing the API and the command",
    needs: [buildCore, buildLibrary],
    run: testInNode,
  },
  browser: {
    title: "Testing the pages",
    needs: [buildCore, buildSite, buildLibrary],
    run: testInBrowser,
  },
  python: {
    title: "Testing the Python package",
    needs: [buildCore, buildSite, buildLibrary, buildWheel],
    run: testInNotebook,
  },
  package: { title: "Testing the packages as installed", needs: WHOLE_BUILD, run: testInBrowser },
};

/** @param {string} name */
function filesOf(name) {
  const folder = join(root, "tests", name);
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return files.filter((file) => file.endsWith(".test.js")).map((file) => join(folder, file));
}

/** The part and the files that an argument names. @param {string} argument */
function selection(argument) {
  if (Object.hasOwn(PARTS, argument)) return { part: PARTS[argument], files: filesOf(argument) };
  const file = resolve(root, argument);
  const name = basename(dirname(file));
  if (filesOf(name).includes(file)) return { part: PARTS[name], files: [file] };
  return fail(`“${argument}” is no test file, nor one of: ${Object.keys(PARTS).join(", ")}.`);
}

const named = process.argv.slice(2);
const selections = (named.length ? named : Object.keys(PARTS)).map(selection);
for (const build of new Set(selections.flatMap(({ part }) => part.needs))) await build();
for (const { part, files } of selections) {
  say(part.title);
  await part.run(files);
}
if (!named.length) for (const check of checksLeftOut()) say(`Left out: ${check}`);
