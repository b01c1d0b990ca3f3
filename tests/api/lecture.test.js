import assert from "node:assert/strict";
import { test } from "node:test";
import { backtrack, count, figure, puzzle, solve, tours, verify } from "knightweave";
import { OFFSETS } from "../moves.js";
import { fixture } from "../tables.js";
import { knightweave } from "./command.js";

const refused = (promise, field, message) => assert.rejects(promise, { field, message });

/** Counts numberings by walking on from the square numbered 1. It uses nothing of the engine. */
function plainCount(side, numbers) {
  const given = new Map(numbers.map(([number, square]) => [number, String(square)]));
  const used = new Set(given.values());
  function walk([row, column], number) {
    if (number === side * side) return 1;
    let total = 0;
    for (const next of OFFSETS.map(([down, across]) => [row + down, column + across])) {
      const name = String(next);
      if (given.has(number + 1))
        total += given.get(number + 1) === name ? walk(next, number + 1) : 0;
      else if (next.every((line) => line >= 1 && line <= side) && !used.has(name)) {
        used.add(name);
        total += walk(next, number + 1);
        used.delete(name);
      }
    }
    return total;
  }
  return walk(numbers[0][1], 1);
}

test("backtracking enters exactly as many squares as the reference", async () => {
  for (const { board, from, outcome, squares_entered } of fixture("backtracking")) {
    const run = await backtrack({ board, from });
    assert.deepEqual([run.status, String(run.entered)], [outcome, squares_entered]);
    assert.equal(run.tour && String(run.tour.squareAt(1)), outcome === "found" ? from : undefined);
  }
});

test("each choice changes the search, and a wrong one is refused by name", async () => {
  const board = "8x8";
  const rule = "warnsdorff";
  assert.equal((await backtrack({ board, rule })).entered, 64);
  const { path, ...stopped } = await backtrack({ board, limit: 1000 });
  assert.deepEqual([stopped, path[1]], [{ status: "stopped", entered: 1000 }, [3, 2]]);
  assert.equal((await backtrack({ board, undo: false })).status, "stuck");
  assert.equal((await backtrack({ board: "6x6", rule, kind: "closed" })).tour.closed, true);
  assert.deepEqual(
    (await backtrack({ board: "5x5", from: "c3", rule, directions: OFFSETS })).tour.squareAt(2),
    [1, 4],
  );
  const grids = new Set();
  for (const seed of [1, 2, 2])
    grids.add((await backtrack({ board, rule, ties: "random", seed })).tour.format("grid"));
  assert.equal(grids.size, 2);
  await refused(backtrack({ board, directions: OFFSETS.slice(1) }), "directions", /eight moves/);
  await refused(backtrack({ board, to: "a1" }), "to", /no option/);
  await refused(backtrack({ board, undo: "no" }), "undo", /true or false/);
  await refused(backtrack({ board: "2000" }), "board", /up to 1,000,000/);
  await assert.rejects(backtrack({ board: "12x12" }, { signal: AbortSignal.timeout(20) }), {
    name: "TimeoutError",
  });
});

test("a puzzle has one solution, by a plain solver and by the engine", async () => {
  for (const difficulty of ["easy", "medium", "hard"]) {
    for (const side of [5, 6]) {
      const board = `${side}x${side}`;
      const made = await puzzle({ board, difficulty, seed: 1 });
      const request = { board, kind: "open", numbers: made.numbers };
      assert.deepEqual(
        [made.difficulty, plainCount(side, made.numbers), await count(request)],
        [difficulty, 1, 1n],
      );
      assert.equal((await solve(request)).tour.format("grid"), made.tour.format("grid"));
    }
  }
});

test("numbers are counted and listed as a plain solver finds them", async () => {
  const numbers = [
    [1, [5, 1]],
    [13, [2, 2]],
  ];
  const request = { board: "5x5", kind: "open", numbers };
  const grids = new Set();
  for await (const tour of tours(request)) grids.add(tour.format("grid"));
  assert.ok(grids.size > 1);
  assert.deepEqual(
    [grids.size, Number(await count(request))],
    Array(2).fill(plainCount(5, numbers)),
  );
});

test("clues that clash are named, and nothing that they cannot join is ignored", async () => {
  const ask = (numbers, more) => solve({ board: "6x6", kind: "open", numbers, ...more });
  await refused(
    ask([
      [7, "a1"],
      [7, "c3"],
    ]),
    "numbers",
    /7 is given twice/,
  );
  await refused(ask([[37, "a1"]]), "numbers", /37 on a1 is out of range/);
  await refused(ask([[1, "a1"]], { from: "b2" }), "numbers", /1 is given twice/);
  await refused(ask([["a1", 1]]), "numbers", /a whole number and a square/);
  await refused(ask([[1, "a1"]], { symmetry: "half-turn" }), "symmetry", /do not combine/);
  await refused(ask([[1, "a1"]], { aim: "fewest-turns" }), "aim", /do not combine/);
  await refused(
    count({ board: "6x6", numbers: [[1, "a1"]], classes: true }),
    "classes",
    /do not combine/,
  );
  const { reason } = await ask([
    [1, "a1"],
    [3, "f6"],
  ]);
  assert.deepEqual(
    [reason.kind, reason.squares],
    [
      "clues",
      [
        [6, 1],
        [1, 6],
      ],
    ],
  );
  assert.match(reason.message, /too far apart/);
});

test("the command's puzzle is read back, and the command that is offered solves it", async () => {
  const board = "6x7-c3-d3";
  const [grid, solution] = knightweave([
    "puzzle",
    board,
    "--difficulty",
    "hard",
    "--solution",
  ]).stdout.split("\n\n");
  const [report] = await verify(grid);
  assert.deepEqual(report.numbers, (await puzzle({ board, difficulty: "hard" })).numbers);
  const offer = knightweave(["verify"], { input: grid }).stdout.split("knightweave ")[1];
  const words = offer.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
  assert.equal(knightweave(words).stdout, solution);
});

test("the graph, the circle and a blank board are figures", async () => {
  const answer = await solve({ board: "8x8" });
  const edges = (svg) => /class="option"[^>]* d="([^"]*)"/.exec(svg)[1].split("M").length - 1;
  assert.equal(edges(await figure(answer, { layers: ["graph"] })), 168);
  assert.match(await figure(answer, { view: "circle" }), /104 unused moves/);
  const blank = knightweave(["board", "5x7-c3"]).stdout;
  assert.match(blank, /class="square"/);
  assert.doesNotMatch(blank, /class="move"/);
});

test("the command writes a sheet and a key for each student, the same for a seed", () => {
  const sheets = (...flags) =>
    knightweave(["worksheets", "puzzle:5x5", "none:ring:7x7:2", "--students", "4", ...flags])
      .stdout;
  assert.equal(sheets().match(/<section class="(sheet|key)">/g).length, 8);
  assert.equal(sheets(), sheets("--seed", "0"));
  assert.notEqual(
    sheets().replaceAll("seed 0", ""),
    sheets("--seed", "1").replaceAll("seed 1", ""),
  );
  assert.match(knightweave(["worksheets", "merge:5x5"]).stderr, /Exercise 1.*no closed tour/);
});
