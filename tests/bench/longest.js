// The longest loop or path. Targets are ratios within this one run.

import { longest, solve } from "knightweave";
import { fixture } from "../tables.js";
import { aimingAt, atMost, fastest, ratioAtMost, report } from "./measure.js";

console.log("\nThe longest loop or path");
let [rows, optimal, slowest, shortest] = [0, 0, 0, 0];
for (const { board, longest_loop, longest_path } of fixture("longest")) {
  for (const [kind, expected] of Object.entries({ closed: longest_loop, open: longest_path })) {
    const milliseconds = await fastest(1, async () => {
      const route = await longest({ board, kind });
      shortest = Math.max(shortest, expected - (route.tour?.length ?? 0));
      optimal += route.optimal;
    });
    [rows, slowest] = [rows + 1, Math.max(slowest, milliseconds)];
  }
}
report(`longest.tsv, shown to be longest among ${rows}`, optimal, "");
report("  the most that one falls short", shortest, "squares", atMost(2));
report("  the slowest", slowest, "ms");

for (const { shape, board, loop_found } of fixture("shapes")) {
  let route;
  const milliseconds = await fastest(1, async () => {
    route = await longest({ board });
  });
  const what = `${shape}: ${route.tour.length} of at most ${route.bound}, and greedily ${loop_found}`;
  report(what, milliseconds, "ms", aimingAt(1000));
}

/** A disc of about 100,000 squares, with one in so many of them taken out. */
function disc(oneIn) {
  let state = 7;
  const square = (row, column) => {
    state = (state * 48271) % 2147483647;
    return Math.hypot(row - 180, column - 180) < 180 && state % oneIn ? "#" : ".";
  };
  const sides = { length: 361 };
  return Array.from(sides, (_, row) =>
    Array.from(sides, (_, column) => square(row, column)).join(""),
  ).join("/");
}

const touring = await fastest(3, () => solve({ board: "316x316", method: "search" }));
for (const [name, board] of [
  ["a disc", disc(Infinity)],
  ["a disc with holes", disc(20)],
]) {
  for (const kind of ["closed", "open"]) {
    let route;
    const milliseconds = await fastest(1, async () => {
      route = await longest({ board, kind });
    });
    const what = `${name}, ${kind}: ${route.tour.length} of ${route.bound}, against a tour`;
    report(what, milliseconds / touring, "×", ratioAtMost(10));
  }
}
