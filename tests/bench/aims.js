// What each aim reaches, and symmetric rectangles.
import assert from "node:assert/strict";
import { solve } from "knightweave";
import { isSymmetric } from "../measures.js";
import { reportAims } from "./aiming.js";
import { atMost, report } from "./measure.js";

console.log("\nAims on small boards, on three seeds");
for (const [board, ...targets] of [
  ["6x6", 32, 52, 15],
  ["8x8", 45, 69, 30],
  ["10x10", 62, 85, 46],
  ["12x12", 78, 100, 68],
  ["16x16", 111, 130],
  ["20x20", 145, 160],
])
  await reportAims(board, targets, { seeds: [0, 1, 2], seconds: 3 });

// These are well inside their targets, and a seed gives the same tour in every run.
console.log("\nAims on large boards, on one seed");
for (const [rows, columns] of [
  [30, 30],
  [40, 90],
  [200, 200],
]) {
  const targets = [4.15, 4.75].map((factor) => Math.floor(factor * (rows + columns)));
  await reportAims(`${rows}x${columns}`, targets, { seeds: [0], seconds: 10 });
}

console.log("\nSymmetric rectangles");
const sides = [...Array.from({ length: 30 }, (_, index) => index + 1), 67, 250, 998, 999, 1000];
for (const symmetry of ["half-turn", "quarter-turn", "mirror"]) {
  let [undecided, slowest] = [0, 0];
  for (const [place, rows] of sides.entries()) {
    for (const columns of sides.slice(place)) {
      const start = performance.now();
      const answer = await solve({ board: `${rows}x${columns}`, symmetry });
      slowest = Math.max(slowest, performance.now() - start);
      if (answer.status === "undecided") undecided++;
      if (answer.tour && answer.size < 20_000) assert.ok(isSymmetric(answer, symmetry));
    }
  }
  report(`${symmetry}, undecided`, undecided, "boards", atMost(0));
  report("  the slowest", slowest, "ms");
}
