// Other surfaces and other leapers. Targets are ratios within this one run.

import { count, solve } from "knightweave";
import { fixture } from "../tables.js";
import { fastest, ratioAtMost, report } from "./measure.js";

/** Microseconds a square, from the request's text to the verified tour. */
async function search(request) {
  let answer;
  const milliseconds = await fastest(3, async () => {
    answer = await solve({ ...request, method: "search" });
  });
  if (!answer.tour) throw new Error(`${request.board} was not toured.`);
  return (1000 * milliseconds) / answer.size;
}

console.log("\nOther surfaces and leapers");
const knight = await search({ board: "1000" });
report("the knight's search on 1000×1000", knight, "µs a square");
for (const [board, leaper, limit] of [
  ["torus:999x999", "knight", 5],
  ["1000x1000", "zebra", 5],
  ["klein:1000x1000", "knight"],
  ["1000x1000-light", "camel"],
])
  report(
    `  ${leaper} on ${board}, against it`,
    (await search({ board, leaper })) / knight,
    "×",
    limit && ratioAtMost(limit),
  );

console.log("\nEvery reference row, with the counts that are too slow for the tests");
for (const name of ["surfaces", "leapers"]) {
  let [impossible, proved, slowest] = [0, 0, 0];
  for (const { board, leaper, expected, tours } of fixture(name)) {
    const milliseconds = await fastest(1, async () => {
      const { status, reason } = await solve({ board, leaper });
      const isCounted = tours === "-" || (await count({ board, leaper })) === BigInt(tours);
      if (status !== expected || !isCounted)
        throw new Error(`${board} does not match ${name}.tsv.`);
      if (reason) impossible++;
      if (reason && reason.kind !== "search") proved++;
    });
    slowest = Math.max(slowest, milliseconds);
  }
  report(
    `${name}.tsv, drawn proofs among ${impossible} impossible rows`,
    (100 * proved) / impossible,
    "%",
  );
  report("  the slowest row", slowest, "ms");
}
