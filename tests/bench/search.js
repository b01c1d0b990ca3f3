// Times the shipped package. Targets are ratios within this one run; the times are for scale.

import { disc, holed } from "./boards.js";
import { atMost, fastest, ratioAtMost, report, watchMemory } from "./measure.js";

const memory = watchMemory();
const { crosspatch, solve, verify } = await import("knightweave");

/** Microseconds a square, from the request's text to the verified answer. */
async function search(board, runs, kind) {
  let answer;
  const milliseconds = await fastest(runs, async () => {
    answer = await solve({ board, kind });
  });
  if (answer.status === "undecided") throw new Error("A benchmark board was left undecided.");
  return { cost: (1000 * milliseconds) / answer.size, answer };
}

console.log("\nThe search");
const [smallDisc, largeDisc] = [disc(316), disc(1000)];
await solve({ board: "8" });
const memoryBefore = memory();
const { answer } = await search(largeDisc, 1);
report(
  "disc of diameter 1000, growth of wasm memory",
  (memory() - memoryBefore) / answer.size,
  "bytes a square",
  atMost(64),
);
const [small, large] = [await search(smallDisc, 7), await search(largeDisc, 4)];
report("disc of diameter 316", small.cost, "µs a square");
report("disc of diameter 1000", large.cost, "µs a square");
report("  against diameter 316", large.cost / small.cost, "×", ratioAtMost(2));
for (let seed = 1; seed <= 8; seed++) {
  const { cost, answer } = await search(holed(500, seed), 2);
  report(
    `500×500 with 3% holes, seed ${seed} (${answer.status}), against the disc`,
    cost / large.cost,
    "×",
    ratioAtMost(10),
  );
}

console.log("\nNarrow boards, which the sweep decides");
for (const [board, kind] of [
  [(length) => `3x${length}-1,331-2,2133`, "closed"],
  [(length) => `3x${length}-1,331-2,2133`, "open"],
]) {
  const [short, long] = [
    await search(board(30_000), 2, kind),
    await search(board(300_000), 2, kind),
  ];
  report(`${kind} ${board(300_000)} (${long.answer.status})`, long.cost, "µs a square");
  report("  against a tenth of the length", long.cost / short.cost, "×", ratioAtMost(1.5));
}

console.log("\nOpen tours of rings of width 2, all sides up to 100");
let slowestRing = 0;
for (let rows = 5; rows <= 100; rows++) {
  for (let columns = rows; columns <= 100; columns++) {
    const board = `ring:${rows}x${columns}:2`;
    const hasTour =
      ![rows % 4, columns % 4].includes(2) && (rows % 4 === 1 || rows % 4 !== columns % 4);
    const milliseconds = await fastest(1, async () => {
      const { status, reason } = await solve({ board, kind: "open" });
      if (status !== (hasTour ? "found" : "impossible") || reason?.kind === "search")
        throw new Error(`${board} does not follow the rule.`);
    });
    slowestRing = Math.max(slowestRing, milliseconds);
  }
}
report("the slowest", slowestRing, "ms");
report(
  "  against the disc of diameter 1000",
  slowestRing / ((large.cost * large.answer.size) / 1000),
  "×",
  ratioAtMost(1),
);

console.log("\nReading and verifying a grid");
const readingCosts = [];
for (const side of [316, 1000]) {
  const text = (await solve({ board: `${side}` })).tour.format("grid");
  readingCosts.push((1000 * (await fastest(5, () => verify(text)))) / side ** 2);
  report(`${side}×${side}`, readingCosts.at(-1), "µs a square");
}
report("  against 316×316", readingCosts[1] / readingCosts[0], "×", ratioAtMost(1.5));

console.log("\nCrosspatch");
const [short, long] = [
  await fastest(30, () => crosspatch({ board: "8x20" })),
  await fastest(30, () => crosspatch({ board: "8x200" })),
];
report("counting 8x200", long, "ms");
report("  against 8x20", long / short, "×", ratioAtMost(20));
for (const board of ["12x12", "12x200", "16x40"])
  report(`counting ${board}`, await fastest(3, () => crosspatch({ board })), "ms");
