import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { count, solve, tours, verify } from "knightweave";
import { testFolder } from "../expected.js";
import { knightweave } from "./command.js";

const OPEN = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
const MIRRORED = "10 7 4 1\n5 2 9 12\n8 11 6 3\n";
const STUCK = "1 4 7 -1\n-1 9 2 5\n3 6 -1 8\n";

testFolder(fileURLToPath(new URL("../fixtures/hand-ins", import.meta.url)));

test("a valid tour that misses a requirement keeps its verdict, and has a fault", async () => {
  const [met] = await verify(OPEN, { kind: "open", from: "a3", to: [2, 1] });
  assert.deepEqual(met.faults, []);
  const [missed] = await verify(OPEN, { kind: "closed", from: "a1" });
  assert.equal(missed.verdict, "open");
  assert.deepEqual(
    missed.faults.map(({ kind }) => kind),
    ["requirement", "requirement"],
  );
  await assert.rejects(verify(OPEN, { from: "corner" }), { code: "bad-square", field: "from" });
  await assert.rejects(verify(OPEN, { kind: "round" }), { code: "bad-option", field: "kind" });
  assert.equal(knightweave(["verify", "--from", "a3"], { input: OPEN }).status, 0);
  assert.equal(knightweave(["verify", "--kind", "closed"], { input: OPEN }).status, 1);
  assert.equal(knightweave(["verify", "--to", "corner"], { input: OPEN }).status, 2);
});

test("a report says where its tour is, and offers both readings of its blanks", async () => {
  const text = `𝄞 4 columns\r\n${STUCK}done`;
  const [{ span, leftOut, blanks }] = await verify(text);
  assert.equal(text.slice(...span), STUCK.trim());
  assert.deepEqual(leftOut, [
    [1, 1],
    [5, 5],
  ]);
  assert.deepEqual([blanks.count, blanks.readAs, blanks.isGuess], [3, "holes", true]);
  const exits = [undefined, blanks.holes, blanks.unvisited].map(
    (id) => knightweave(["verify", ...(id ? ["--reading", id] : [])], { input: text }).status,
  );
  assert.deepEqual(exits, [3, 0, 1]);
});

test("a class's results are a CSV whose names stay text, with the same tours pointed out", () => {
  const folder = mkdtempSync(join(tmpdir(), "class-"));
  const files = { "=1+1": OPEN, "007": MIRRORED, 'a,"b".txt': OPEN.replace("12", "0"), empty: "" };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const { stdout, status } = knightweave(["verify", "--format", "csv", ...Object.keys(files)], {
    cwd: folder,
  });
  assert.equal(status, 2);
  const [header, first, twin, broken, empty] = stdout.split("\r\n");
  assert.equal(header, "file,line,result,verdict,size,first fault,same as");
  assert.equal(first, "'=1+1,1,right,Open tour,3×4,,");
  assert.equal(twin, "'007,1,right,Open tour,3×4,,'=1+1");
  assert.equal(broken, '"a,""b"".txt",1,wrong,Not a tour,3×4,a2 holds “0” in place of 12.,');
  assert.match(empty, /^empty,,unread,Not read,,"The text is empty/);
});

test("an answer that was left out is in every form of the result", async () => {
  const input = `Ann\n${OPEN}Bob\n0 1 2 3 4 5 6 7 8 9 10 11\n`;
  const message = "Line 6 holds 12 numbers, enough for an answer, but no tour could be read there.";
  assert.deepEqual((await verify(input))[0].unread, [{ lines: [6, 6], message }]);
  const [text, csv, json] = ["text", "csv", "json"].map((format) => {
    const { stdout, status } = knightweave(["verify", "--format", format], { input });
    assert.equal(status, 3);
    return stdout.trim().split(/\r?\n/).at(-1);
  });
  assert.equal(text, `standard input:6: Left out. ${message}`);
  assert.equal(csv, `standard input,6,doubtful,Left out,,"${message}",`);
  const error = { code: "bad-text", message };
  assert.deepEqual(JSON.parse(json), { file: "-", line: 6, error, result: "doubtful" });
});

test("wildcards find files though no shell expands them", () => {
  const cwd = mkdtempSync(join(tmpdir(), "class-"));
  const week = "week [1] (late)";
  mkdirSync(join(cwd, week));
  const odd = process.platform === "win32" ? [] : ["?.txt"];
  for (const name of ["b.txt", "a.txt", "a.csv", join(week, "c.txt"), ...odd])
    writeFileSync(join(cwd, name), OPEN);
  const filesOf = (operand) =>
    knightweave(["verify", "--format", "json", operand], { cwd })
      .stdout.trim()
      .split("\n")
      .map((line) => JSON.parse(line).file);
  assert.deepEqual(filesOf("*.txt"), [...odd, "a.txt", "b.txt"]);
  assert.deepEqual(filesOf(join(week, "*.txt")), [join(week, "c.txt")]);
  assert.deepEqual(filesOf(join(cwd, "a.???")), [join(cwd, "a.csv"), join(cwd, "a.txt")]);
  for (const name of odd) assert.deepEqual(filesOf(name), [name]);
  const none = knightweave(["verify", "*.dat"], { cwd });
  assert.deepEqual([none.status, none.stdout], [2, "*.dat: Not read. There is no such file.\n"]);
});

test("counts follow the convention that is asked for, and the command names it", async () => {
  const request = { board: "5x5", kind: "open" };
  assert.equal(await count({ ...request, directed: true }), 1728n);
  assert.equal(await count({ board: "6x6", classes: true }), 1245n);
  await assert.rejects(count({ ...request, directed: "yes" }), { field: "directed" });
  await assert.rejects(solve({ ...request, directed: true }), { code: "bad-option" });
  const { stdout, stderr } = knightweave(["count", "5x5", "--kind", "open"]);
  assert.equal(stdout, "864\n");
  assert.match(stderr, /^864 open tours, undirected.*Directed, there are 1,728\./);
});

test("tours lists each tour that count counts, once", async () => {
  const request = { board: "5x5", kind: "open", directed: true };
  const grids = new Set();
  let listed = 0;
  for await (const tour of tours(request)) {
    grids.add(tour.format("grid"));
    listed++;
  }
  assert.deepEqual([listed, grids.size], [1728, 1728]);
  await assert.rejects(tours({ board: "10x10" }).next(), { code: "too-large" });
  const reports = await verify(knightweave(["tours", "5x6", "--classes"]).stdout);
  assert.equal(new Set(reports.map(({ fingerprint }) => fingerprint)).size, 3);
  assert.equal(reports.length, 3);
});

test("a first fault names the likely cause", () => {
  const faultOf = (input, board) =>
    knightweave(["verify", "--board", board, "--format", "csv"], { input }).stdout;
  assert.match(faultOf("1 4 7 10\n12 9 2 5\n3 6 11 8", "5x5"), /The grid is only 3×4/);
  assert.match(faultOf("a3 c2 a1 a9 d2 b1 c3 a2 c1 d3 b2 d1", "3x4"), /a9 is off the board/);
  assert.match(faultOf("1 . 7 .\n12 . 2 5\n. . . 8", "3x4"), /Only 6 squares are numbered/);
});
