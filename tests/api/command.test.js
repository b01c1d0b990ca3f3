import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { figure, solve } from "knightweave";
import { scratchFolder } from "../browser/harness.js";
import { COMMAND, knightweave } from "./command.js";

const run = (line, options) => knightweave(line.split(" "), options);

test("tour writes what the API writes, in every format", async () => {
  // Long enough to come in several parts.
  const answer = await solve({ board: "diamond:400" });
  for (const format of ["grid", "algebraic", "pairs", "csv", "json"])
    assert.equal(run(`tour diamond:400 --format ${format}`).stdout, answer.tour.format(format));
  const ring = await solve({ board: "ring:9x11:3" });
  assert.equal(run("tour ring:9x11:3 --format svg").stdout, await figure(ring));
  assert.equal(
    run(
      "tour ring:9x11:3 --format beamer --range 1-2 --theme print --layers numbers --window 1,1,4,5 --no-caption",
    ).stdout,
    await figure(ring, {
      format: "beamer",
      range: [1, 2],
      theme: "print",
      layers: ["numbers"],
      window: { row: 1, column: 1, rows: 4, columns: 5 },
      caption: false,
    }),
  );
});

test("the exit code is the verdict", () => {
  const exits = {
    "tour 5x5 --kind open --from c3": 0,
    "tour 4x8": 1,
    "tour 8x": 2,
    "tour aztec:40 --effort 0.000001": 3,
    "count 6x6": 0,
    "count 4x4": 1,
    "count 9x10": 2,
    "crosspatch 8x8": 0,
    "crosspatch 6x6": 1,
    "crosspatch 100x100": 3,
  };
  for (const [line, status] of Object.entries(exits)) assert.equal(run(line).status, status, line);
});

test("results come as JSON", () => {
  const json = (line) => JSON.parse(run(`${line} --format json`).stdout);
  assert.deepEqual(json("count 6x6"), { board: "6x6", count: "9862" });
  assert.deepEqual(json("crosspatch 8x8"), { board: "8x8", count: "86", classes: "19" });
  assert.equal(json("crosspatch 8x8 --pattern 3").crosses.length, 32);
  assert.equal(json("crosspatch 4x4 --pattern eAwJiU").code, "eAwJiU");
  assert.equal(json("tour 7x7").reason.kind, "colours");
  assert.match(
    run("verify", { input: run("crosspatch 8x8 --seed 1").stdout }).stdout,
    /Pseudotour/,
  );
});

test("verify marks a class, a line for each tour", (t) => {
  const cwd = scratchFolder(t);
  const good = run("tour 6x6").stdout;
  const files = {
    "ann.txt": good,
    "bob.txt": good.replace(" 7", "17"),
    "two.txt": `${good}\n${run("tour 6x6 --seed 2").stdout}`,
    "ring.txt": run("tour ring:7x7:3").stdout,
    "essay.txt": "I ran out of time.",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const { stdout, status } = run("verify ann.txt bob.txt two.txt essay.txt none.txt", { cwd });
  const expected = [
    /^ann.txt: Closed tour, 6×6\.$/,
    /^bob.txt: Not a tour.*should be 7/,
    /^two.txt:1: Closed/,
    /^two.txt:8: Closed/,
    /^essay.txt: Not read/,
    /^none.txt: Not read. There is no such file/,
    /^$/,
  ];
  for (const [index, line] of stdout.split("\n").entries()) assert.match(line, expected[index]);
  assert.equal(status, 2);
  const exit = (line) => run(`verify ${line}`, { cwd }).status;
  assert.deepEqual(
    [
      "ann.txt two.txt",
      "ring.txt bob.txt",
      "ann.txt ring.txt",
      "ring.txt --board ring:7x7:3",
      "ring.txt --board 7x7",
    ].map(exit),
    [0, 1, 3, 0, 1],
  );
  const lines = run("verify - bob.txt --format json", { cwd, input: good })
    .stdout.trim()
    .split("\n");
  assert.deepEqual(
    lines.map((line) => JSON.parse(line)).map(({ file, verdict }) => [file, verdict]),
    [
      ["-", "closed"],
      ["bob.txt", "invalid"],
    ],
  );
});

test("bad usage names its cause, on standard error", () => {
  const causes = {
    walk: /no command “walk”/,
    tour: /No board is given/,
    "tour 8 8": /one too many/,
    "tour 8 --form a1": /no option --form/,
    "tour 8 --from": /--from with its SQUARE/,
    "tour 8 --seed many": /“seed” must be a whole number/,
    "tour 8 --step 1": /--step is for a figure/,
    "tour 12 --step 9 --format svg": /from 0 to 3/,
    "tour 1000 --format tikz": /up to 2,500 squares/,
    "crosspatch 8 --pattern 86": /this board has 86/,
    "serve --port 70000": /from 0 to 65535/,
  };
  for (const [line, cause] of Object.entries(causes)) {
    const { status, stdout, stderr } = run(line);
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, cause);
  }
});

test("every command has help", () => {
  for (const name of ["tour", "verify", "count", "crosspatch", "serve"]) {
    assert.match(run("--help").stdout, new RegExp(`^  ${name} `, "m"));
    assert.match(run(`${name} --help`).stdout, new RegExp(`^Usage: knightweave ${name}`));
  }
});

test("a trillion squares are streamed, and a closed pipe ends it quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "tour", "1000000", "--format", "pairs"]);
  const complaints = child.stderr.toArray();
  const [start] = await once(child.stdout, "data");
  child.stdout.destroy();
  assert.match(String(start), /^\(1,1\) \(2,3\) /);
  assert.deepEqual([await once(child, "exit"), await complaints], [[0, null], []]);
});
