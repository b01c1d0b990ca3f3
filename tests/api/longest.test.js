import assert from "node:assert/strict";
import { test } from "node:test";
import { figure, longest, solve, verify } from "knightweave";
import { knightweave } from "./command.js";

const squaresOf = (tour) =>
  Array.from({ length: tour.length }, (_, index) => tour.squareAt(index + 1));

test("the longest loop of 5×5 leaves out one square, and the rest is a verified tour", async () => {
  const { tour, leftOut, bound, optimal } = await longest({ board: "5x5" });
  assert.deepEqual(
    [tour.length, tour.closed, leftOut.length, bound, optimal],
    [24, true, 1, 24, true],
  );
  assert.equal(new Set([...squaresOf(tour), ...leftOut].map(String)).size, 25);
  const [report] = await verify(tour.format("json"));
  assert.equal(report.verdict, "closed");
});

test("a longest path keeps its start, and a board with no loop has no tour", async () => {
  const { tour, optimal } = await longest({ board: "4x4", kind: "open", from: "a4" });
  assert.deepEqual([tour.length, tour.squareAt(1), optimal], [15, [1, 1], true]);
  const none = await longest({ board: "2x5" });
  assert.deepEqual([none.tour, none.leftOut.length, none.bound], [undefined, 10, 0]);
  await assert.rejects(longest({ board: "100001x100001" }), { code: "too-large" });
});

test("the command prints the route, and its exit code says whether there is one", () => {
  const found = knightweave(["longest", "5x5"]);
  assert.equal(found.status, 0);
  assert.equal(found.stdout.match(/\d+/g).length, 24);
  assert.equal(knightweave(["longest", "2x5"]).status, 1);
});

test("a piece with two kinds of leap is toured, and one with too many moves is told so", async () => {
  const { tour } = await solve({ board: "10x10", leaper: "0,3+2,2" });
  const squares = squaresOf(tour);
  const leaps = squares.map(([row, column], index) => {
    const [nextRow, nextColumn] = squares[(index + 1) % 100];
    return String([Math.abs(nextRow - row), Math.abs(nextColumn - column)].sort());
  });
  assert.deepEqual([...new Set(leaps)].sort(), ["0,3", "2,2"]);
  await assert.rejects(solve({ board: "8x8", leaper: "1,2+0,1" }), /not supported/);
  await assert.rejects(solve({ board: "4x4x4" }), /not supported/);
});

test("a palette changes a figure's colours, and `line` the width of its moves", async () => {
  const answer = await solve({ board: "6x6" });
  const drawn = (options) => figure(answer, { view: "tour", colouring: "order", ...options });
  const colours = (svg) => String([...new Set(svg.match(/stroke="#\w+"/g))]);
  const palettes = ["rainbow", "sea", "fire", "forest"].map((palette) => drawn({ palette }));
  assert.equal(new Set((await Promise.all(palettes)).map(colours)).size, 4);
  const width = async (line) =>
    Number((await drawn({ line })).match(/class="move"[^>]*stroke-width="([\d.]+)"/)[1]);
  const [thin, usual, thick] = await Promise.all(["thin", "usual", "thick"].map(width));
  assert.ok(thin < usual && usual < thick);
  await assert.rejects(drawn({ palette: "mud" }), { code: "bad-option" });
});

test("a hidden message has a letter to a square, and only its key shows the route", async () => {
  const answer = await solve({ board: "3x4", kind: "open" });
  const notes = [{ along: true, text: "QUICK ZEPHYRS" }];
  const puzzle = await figure(answer, { view: "tour", notes, layers: [], caption: false });
  assert.equal(
    [...puzzle.matchAll(/>([A-Z])</g)]
      .map((found) => found[1])
      .sort()
      .join(""),
    "CEHIKPQRSUYZ",
  );
  assert.doesNotMatch(puzzle, /class="move"/);
  assert.match(await figure(answer, { view: "tour", notes, layers: ["key"] }), /class="move"/);
});
