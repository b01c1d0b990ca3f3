// The crate as a Rust programmer gets it, and the boundaries inside it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";

const cargo = (...args) =>
  execFileSync("cargo", args, { cwd: root, encoding: "utf8", stdio: "pipe" });

/** Each layer may use only those before it. */
const LAYERS = ["model", "verify", "text", "find", "draw", "timelines", "api", "page", "wasm"];

test("the crate can be packaged, and builds from its package", () => {
  cargo("package", "--locked", "--allow-dirty");
});

test("a native build compiles none of the browser's crates", () => {
  const tree = cargo("tree", "--locked", "--edges", "normal,build");
  assert.match(tree, /num-bigint/);
  assert.doesNotMatch(tree, /wasm-bindgen|js-sys|web-sys|tsify|console_error/);
});

test("each layer uses only those before it, so the trusted code knows only the model", () => {
  for (const [index, layer] of LAYERS.entries()) {
    const folder = join(root, "crate/src", layer);
    const sources = readdirSync(folder, { recursive: true }).filter(
      (name) => name.endsWith(".rs") && !/tests|snapshots/.test(name),
    );
    assert.ok(sources.length, layer);
    for (const name of sources) {
      const [code] = readFileSync(join(folder, name), "utf8").split(/^mod tests \{/m);
      const used = [...code.replace(/\/\/.*/g, "").matchAll(/\bcrate::(\w+)/g)].map(
        (match) => match[1],
      );
      const later = used.filter((module) => LAYERS.indexOf(module) > index);
      assert.deepEqual(later, [], `${layer}/${name}`);
    }
  }
});

test("nothing crosses the wasm boundary without a type", () => {
  const types = readFileSync(join(root, "www/engine/generated/core.d.ts"), "utf8");
  const [exported] = types.replace(/\/\*\*[\s\S]*?\*\//g, "").split("export type InitInput");
  assert.match(exported, /class Job/);
  assert.deepEqual(exported.match(/.*\bany\b.*/g), null);
});
