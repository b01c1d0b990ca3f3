// `npm install --global` from git, with our own scripts round a package that needs no compiling.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { scratchFolder } from "../browser/harness.js";
import { committed, npm, run } from "./programs.js";

const { name, type, bin, files, scripts } = JSON.parse(readFileSync(join(root, "package.json")));

/** In place of the real build: it installs the packages as that does, and writes the command. */
const buildPrinting = (text) => `
import { mkdirSync, writeFileSync } from "node:fs";
import { installPackages } from "./setup.js";
export async function buildAll() {
  mkdirSync("node_modules", { recursive: true });
  await installPackages();
  mkdirSync("dist/lib", { recursive: true });
  writeFileSync("${bin[name]}", "#!/usr/bin/env node\\nconsole.log('${text}')");
}`;

test("a global install from git leaves a working command, and can be repeated", (t) => {
  const folder = scratchFolder(t);
  const [repository, prefix] = ["repository", "prefix"].map((part) => join(folder, part));
  cpSync(join(root, "scripts"), join(repository, "scripts"), { recursive: true });
  const globally = ["--global", "--prefix", prefix];
  const local = ["--offline", "--no-audit", "--no-fund"];
  mkdirSync(join(prefix, "lib"), { recursive: true });
  for (const version of ["1.0.0", "2.0.0"]) {
    const manifest = { name, version, type, bin, files, scripts };
    writeFileSync(join(repository, "package.json"), JSON.stringify(manifest));
    writeFileSync(join(repository, "scripts/lib/bundle.js"), buildPrinting(version));
    npm(repository, ["install", "--package-lock-only", "--ignore-scripts", ...local]);
    const source = committed(repository);
    npm(folder, ["install", ...globally, ...local, source], { npm_config_allow_git: "all" });
    const installed = join(npm(folder, ["root", ...globally]).trim(), name);
    assert.equal(run(folder, process.execPath, [join(installed, bin[name])]), `${version}\n`);
    assert.ok([join(prefix, "bin", name), join(prefix, `${name}.cmd`)].some(existsSync));
  }
});
