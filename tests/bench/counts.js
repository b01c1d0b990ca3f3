// Counting. Every published count that is in reach is checked, and the chessboard's is timed.

import { fixture } from "../tables.js";
import { aimingAt, atMost, fastest, report, watchMemory } from "./measure.js";

const memory = watchMemory();
const { census, count, tours } = await import("knightweave");

console.log("\nCounting");
let all;
let peak = 0;
const onProgress = () => {
  peak = Math.max(peak, memory());
};
const counting = await fastest(1, async () => {
  all = await census({ board: "8x8" }, { onProgress });
});
if (all.count !== 13267364410532n) throw new Error("The chessboard was miscounted.");
report("the closed tours of 8×8", counting / 1000, "s");
report("  the core's memory", peak / 1e6, "MB", atMost(600));
const DRAWS = 20;
const drawing = await fastest(1, async () => {
  for (let seed = 0; seed < DRAWS; seed++) await all.random(seed);
});
report("  one of them at random", drawing / DRAWS, "ms", aimingAt(50));

const listing = await fastest(1, async () => {
  for await (const _ of tours({ board: "6x6" }));
});
report(
  "listing 6×6, against counting it",
  listing / (await fastest(5, () => count({ board: "6x6" }))),
  "×",
);
report("the closed tours of 6×8", await fastest(5, () => count({ board: "6x8" })), "ms");

let classes;
const sorting = await fastest(1, async () => {
  classes = await count({ board: "8x8", classes: true });
});
if (classes !== 1658420855433n) throw new Error("The chessboard's classes were miscounted.");
report("the classes of 8×8, against its count", sorting / counting, "×");

const refused = [];
for (const { kind, board, undirected_tours: expected } of fixture("counts")) {
  const milliseconds = await fastest(1, async () => {
    const total = await count({ board, kind }).catch((error) => {
      if (error.code !== "too-large") throw error;
      refused.push(`${kind} ${board}`);
    });
    if (total !== undefined && total !== BigInt(expected))
      throw new Error(`${kind} ${board} does not match counts.tsv.`);
  });
  if (milliseconds > 1000) report(`${kind} ${board}`, milliseconds / 1000, "s");
}
console.log(`Out of reach: ${refused.join(", ")}`);
