// What a student's assignment needs: a rule of one's own, the path of any run, every tour, and logs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { backtrack, count, verify } from "knightweave";
import { fixture } from "../tables.js";
import { knightweave } from "./command.js";

const sample = (name) => readFileSync(new URL(`../fixtures/logs/${name}`, import.meta.url), "utf8");
const run = (line) => knightweave(["backtrack", ...line.split(" ")]);

test("a score stands in for the rule, and a mistake in it is pointed at", async () => {
  const byScore = await backtrack({ board: "9x9", score: "onward - centre / 100" });
  const byRule = await backtrack({ board: "9x9", rule: "warnsdorff", ties: "outward" });
  assert.deepEqual(byScore.path, byRule.path);
  assert.deepEqual(byScore.path.flat(), [...byScore.tour.squares()]);
  await assert.rejects(backtrack({ board: "8x8", score: "onward + alert(1)" }), {
    field: "score",
    message: /character 10, “alert/,
  });
});

test("a run that is stuck or stopped gives its path, in every text format", async () => {
  for (const [flags, request] of [
    ["--undo false", { undo: false }],
    ["--limit 100", { limit: 100 }],
  ]) {
    const { path } = await backtrack({ board: "5x6", ...request });
    assert.ok(path.length > 10);
    assert.deepEqual(JSON.parse(run(`5x6 ${flags} --format json`).stdout).path, path);
    for (const format of ["grid", "csv", "algebraic", "pairs"]) {
      const { status, stdout } = run(`5x6 ${flags} --format ${format}`);
      const [{ verdict, faults }] = await verify(stdout, { board: "5x6" });
      assert.deepEqual(
        [status, verdict, faults[0].squares.length],
        [3, "incomplete", 30 - path.length],
      );
    }
  }
  assert.deepEqual((await backtrack({ board: "4x4" })).path, [[1, 1]]);
  assert.equal(run("4x4").stdout, "");
});

test("--all lists every tour from the start once, beginning with the one that is found first", async () => {
  const { status, stdout, stderr } = run("4x5 --all --format algebraic");
  const lines = stdout.trimEnd().split("\n");
  const expected = await count({ board: "4x5", kind: "open", from: [1, 1] });
  assert.deepEqual(
    [status, lines.length, new Set(lines).size],
    [0, ...Array(2).fill(Number(expected))],
  );
  assert.match(stderr, new RegExp(`^Tours found: ${expected}\\.`));
  assert.ok(stdout.startsWith(run("4x5 --format algebraic").stdout));

  const stopped = run("4x5 --all --format algebraic --limit 1000");
  assert.ok(stopped.stdout && stdout.startsWith(stopped.stdout) && stopped.status === 3);
  assert.match(stopped.stderr, /there may be more/);
  assert.deepEqual(
    ["4x4 --all", "4x5 --all --undo false", "4x5 --all --format svg"].map(
      (line) => run(line).status,
    ),
    [1, 2, 2],
  );
});

test("each sample log gives its board, its verdict and its counts", async () => {
  for (const { file, ...expected } of fixture("logs/expected")) {
    const [{ rows, columns, verdict, search }] = await verify(sample(file));
    assert.deepEqual(
      [rows, columns, verdict, search.entered, search.undone].map(String),
      Object.values(expected),
    );
  }
});

test("the command names the first line of a log that goes wrong", () => {
  const lines = sample("try-and-undo.txt").split("\n");
  const first = lines.findIndex((line) => line.startsWith("undo"));
  const { status, stdout } = knightweave(["verify"], {
    input: lines.with(first, "undo (0, 0)").join("\n"),
  });
  assert.equal(status, 1);
  assert.match(stdout, new RegExp(`Line ${first + 1} steps back`));
});
