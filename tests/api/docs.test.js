// Every `js` and `console` example in the reference pages is run. A line that ends in a comment with a
// value, such as `count; // 86n`, must give that value, and a command must print the lines shown.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { MANUAL_PICTURES, manualPictures } from "../../scripts/lib/manual.js";
import { hasPosixShell } from "../../scripts/lib/optional.js";
import { root } from "../../scripts/lib/shell.js";
import { scratchFolder } from "../browser/harness.js";
import { examples } from "../examples.js";
import { COMMAND } from "./command.js";

const VALUE = /^(.+); \/\/ ((?:[\d"[]|true|false|null).*)$/gm;

for (const { place, code } of examples("js")) {
  test(`the example at ${place} runs`, () => {
    const imports = code.includes("import ")
      ? ""
      : 'import { backtrack, count, crosspatch, figure, puzzle, solve, tours, verify } from "knightweave";';
    const program = `import assert from "node:assert/strict";${imports}\n${code.replace(VALUE, "assert.deepEqual($1, $2);")}`;
    execFileSync(process.execPath, ["--input-type=module", "--eval", program], {
      cwd: new URL("../..", import.meta.url),
    });
  });
}

for (const { place, code } of examples("console")) {
  test(`the commands at ${place} print what is shown`, { skip: !hasPosixShell() }, (t) => {
    const cwd = scratchFolder(t);
    for (const [, line, shown] of code.matchAll(/^\$ (.+)\n((?:[^$].*\n)*)/gm)) {
      const script = `knightweave() { "${process.execPath}" "${COMMAND}" "$@"; }; { ${line}; } 2>&1`;
      assert.equal(spawnSync("sh", ["-c", script], { cwd, encoding: "utf8" }).stdout, shown, line);
    }
  });
}

test("the manual's pictures are those that `npm run build` draws today", async () => {
  for (const [name, svg] of Object.entries(await manualPictures()))
    assert.ok(
      readFileSync(join(MANUAL_PICTURES, name), "utf8").replaceAll("\r\n", "\n") === svg,
      name,
    );
});

test("each link between the pages leads to a file, and to a heading in it", () => {
  const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  const anchors = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  for (const page of [join(root, "README.md"), ...pages.map((name) => join(root, "docs", name))]) {
    const links = readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g);
    for (const [link, file, anchor] of links) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(
        existsSync(target) && (!anchor || anchors(target).includes(anchor)),
        `${page}: ${link}`,
      );
    }
  }
});
