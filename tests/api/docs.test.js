// Every `js` and `console` example in the reference pages is run. A line that ends in a comment with a
// value, such as `count; // 86n`, must give that value, and a command must print the lines shown.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { hasPosixShell } from "../../scripts/lib/optional.js";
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
