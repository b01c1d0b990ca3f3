// Installs the package outside the checkout, from its tarball and from git, and uses it there.
import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve, sep } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { publint } from "publint";
import { build } from "vite";
import { root } from "../../scripts/lib/shell.js";
import { caption, launch, scratchFolder, settled } from "../browser/harness.js";
import { committed, npm, run } from "./programs.js";

const site = await launch();
after(() => site.close());

const FIGURE =
  '<!doctype html><title>App</title><link rel="icon" href="data:,"><knight-tour board="12x18" step="3"></knight-tour>';
const PROGRAM = `
import { type Answer, figure, solve } from "knightweave";
import "knightweave/element";
const answer: Answer = await solve({ board: "ring:9x11:3" });
const step: number | undefined = document.querySelector("knight-tour")?.step;
document.title = String([answer.tour?.length, step, (await figure(answer)).slice(0, 4)]);
// @ts-expect-error
export const wrong = () => solve({ board: 8 });
`;

async function worksWhenInstalled(t, source, more) {
  const app = scratchFolder(t);
  const write = (name, text) => writeFileSync(join(app, name), text);
  write("package.json", '{ "private": true, "type": "module" }');
  npm(app, ["install", "--prefer-offline", "--no-audit", "--no-fund", source], more);
  const installed = join(app, "node_modules/knightweave");
  assert.deepEqual(
    (await publint({ pkgDir: installed, pack: false, level: "warning" })).messages,
    [],
  );

  write(
    "use.js",
    'import { solve } from "knightweave"; import "knightweave/element"; console.log((await solve({ board: "aztec:6" })).tour.length);',
  );
  assert.equal(run(app, process.execPath, ["use.js"]), "84\n");
  assert.equal(npm(app, ["exec", "--offline", "--", "knightweave", "count", "6x6"]), "9862\n");
  assert.ok(existsSync(join(installed, "dist/site/lessons/index.html")));
  const textOf = (file) => readFileSync(join(installed, "dist", file), "utf8");
  assert.match(textOf("lib/element.js"), /from "lit"/);
  assert.match(
    textOf("site/licences.md"),
    /## wasm-bindgen .*## The Inter typeface.*Open Font License/s,
  );

  write("main.ts", PROGRAM);
  const compiler = join(root, "node_modules/typescript/bin/tsc");
  run(app, process.execPath, [
    compiler,
    "--noEmit",
    "--strict",
    "--target",
    "es2022",
    "--module",
    "nodenext",
    "main.ts",
  ]);
  write("index.html", `${FIGURE}<script type="module" src="main.ts"></script>`);
  await build({
    root: app,
    configFile: false,
    base: "./",
    logLevel: "error",
    build: { assetsDir: "" },
  });
  for (const name of readdirSync(join(app, "dist")))
    site.pages.set(`/app/${name}`, [readFileSync(join(app, "dist", name))]);
  const bundled = await site.open(t, `${site.origin}/app/index.html`);
  await bundled.waitForFunction(() => document.title === "84,3,<svg");

  write(
    "tag.html",
    `${FIGURE}<script src="node_modules/knightweave/dist/knightweave.js"></script>`,
  );
  const only = [pathToFileURL(join(installed, "dist/knightweave.js")).href];
  for (const page of [
    bundled,
    await site.open(t, pathToFileURL(join(app, "tag.html")).href, { only }),
  ]) {
    await settled(page);
    assert.match(await caption(page), /4 loops → 3/);
  }
}

test("the tarball works in Node, in a Vite app and by script tag", async (t) => {
  const folder = scratchFolder(t);
  const [{ filename, files }] = JSON.parse(
    npm(root, ["pack", "--ignore-scripts", "--json", "--pack-destination", folder]),
  );
  assert.deepEqual(
    files.filter(({ path }) => !/^(dist\/|docs\/|README|LICENSE|package.json)/.test(path)),
    [],
  );
  const wasm = files.find(({ path }) => path.endsWith(".wasm")).path;
  assert.ok(
    !readFileSync(join(root, wasm), "latin1").includes(homedir() + sep),
    "The wasm names its builder's folder",
  );
  await worksWhenInstalled(t, join(folder, filename));
});

test("a git install builds itself, and works the same", async (t) => {
  const repository = join(scratchFolder(t), "knightweave");
  mkdirSync(repository);
  const files = run(root, "git", ["ls-files", "--cached", "--others", "--exclude-standard"])
    .trim()
    .split("\n");
  for (const file of files.filter((file) => existsSync(join(root, file))))
    cpSync(join(root, file), join(repository, file));
  // The dependencies that are already compiled are shared. The crate itself is built afresh.
  await worksWhenInstalled(t, committed(repository), {
    npm_config_allow_git: "all",
    CARGO_TARGET_DIR: resolve(root, process.env.CARGO_TARGET_DIR ?? "target"),
  });
});
