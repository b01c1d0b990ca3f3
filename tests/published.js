// Checks other people's tours, which are not ours to keep: `node tests/published.js FOLDER`.
// The folder holds the texts and expected.tsv, with a verdict and a size for each.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { verify } from "knightweave";

const folder = process.argv[2];
const [, ...lines] = readFileSync(join(folder, "expected.tsv"), "utf8").trim().split("\n");

for (const [file, board, verdict, rows, columns, fault] of lines.map((line) => line.split("\t"))) {
  test(file, async () => {
    const reports = await verify(readFileSync(join(folder, file)), board === "-" ? {} : { board });
    for (const report of reports) {
      assert.deepEqual(
        [report.verdict, report.rows, report.columns],
        [verdict, Number(rows), Number(columns)],
        report.notation,
      );
      const told = [...report.faults.map(({ message }) => message), report.mend].join(" ");
      for (const claim of fault.match(
        /step \d+ to \d+|\d+ appears twice|\d+ is missing|\w+ should be \d+/g,
      ) ?? []) {
        assert.match(told, new RegExp(`\\b${claim}\\b`, "i"));
      }
    }
  });
}
