// Backtracking beside a plain recursive version, the failures of Warnsdorff's rule, and puzzles.
import assert from "node:assert/strict";
import { backtrack, puzzle, solve } from "knightweave";
import { ORDER } from "../moves.js";
import { aimingAt, fastest, median, ratioAtMost, report } from "./measure.js";

const DOWN = ORDER.map(([rows]) => rows);
const ACROSS = ORDER.map(([, columns]) => columns);

/** As a textbook has it. Gives the number of squares entered. */
function recursive(side) {
  const used = new Uint8Array(side * side);
  let entered = 0;
  function visit(row, column, depth) {
    entered++;
    used[row * side + column] = 1;
    if (depth === side * side) return true;
    for (let move = 0; move < 8; move++) {
      const nextRow = row + DOWN[move];
      const nextColumn = column + ACROSS[move];
      const isOnBoard = nextRow >= 0 && nextRow < side && nextColumn >= 0 && nextColumn < side;
      if (isOnBoard && !used[nextRow * side + nextColumn] && visit(nextRow, nextColumn, depth + 1))
        return true;
    }
    used[row * side + column] = 0;
    return false;
  }
  visit(0, 0, 1);
  return entered;
}

function* orders(moves) {
  if (!moves.length) yield [];
  for (const [place, move] of moves.entries())
    for (const rest of orders(moves.toSpliced(place, 1))) yield [move, ...rest];
}

console.log("\nBacktracking");
for (const side of [7, 8]) {
  const board = `${side}x${side}`;
  const { entered } = await backtrack({ board });
  assert.equal(entered, recursive(side));
  const ours = await fastest(7, () => backtrack({ board }));
  report(`${board} from a corner`, (1e6 * ours) / entered, "ns a square entered");
  report(
    "  against plain recursion in JavaScript",
    ours / (await fastest(7, () => recursive(side))),
    "×",
    ratioAtMost(1),
  );
}

{
  const request = { board: "7x7", kind: "closed", limit: 2_000_000 };
  const time = (rule) => fastest(7, () => backtrack({ ...request, ...rule }));
  const [formula, builtIn] = [await time({ score: "onward" }), await time({ rule: "warnsdorff" })];
  report("the score “onward”, against the built-in rule", formula / builtIn, "×", ratioAtMost(3));
}

// The board's eight symmetries take each start to one of these, and the orders to each other.
let failures = 0;
for (let row = 1; row <= 4; row++) {
  for (let column = row; column <= 4; column++) {
    const request = { board: "8x8", from: [row, column], rule: "warnsdorff", undo: false };
    for (const directions of orders(ORDER)) {
      const { status } = await backtrack({ ...request, directions });
      if (status === "stuck") failures += row === column ? 4 : 8;
    }
  }
}
report(
  "8×8, runs of Warnsdorff's rule that get stuck",
  failures,
  "of 40,320 orders from 64 starts",
);
assert.equal(failures, 78_832);

console.log("\nPuzzles, over 30 seeds");
for (const board of ["8x8", "10x10"]) {
  const making = [];
  const solving = [];
  for (let seed = 1; seed <= 30; seed++) {
    const request = { board, difficulty: "hard", seed };
    const { numbers } = await puzzle(request);
    making.push(await fastest(2, () => puzzle(request)));
    solving.push(await fastest(2, () => solve({ board, kind: "open", numbers })));
  }
  const aims = board === "8x8" ? { made: aimingAt(2000), solved: aimingAt(50) } : {};
  for (const [what, times] of Object.entries({ made: making, solved: solving })) {
    report(`a hard ${board} puzzle ${what}, median`, median(times), "ms");
    report("  slowest", Math.max(...times), "ms", aims[what]);
  }
}
