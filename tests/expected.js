import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { verify } from "knightweave";
import { rowsIn } from "./tables.js";

const CLAIMS = /step \d+ to \d+|\d+ appears twice|\d+ is missing|\w+ should be \d+/g;

/** A test for each row of a folder's expected.tsv: a file, a board, a verdict, a size and a fault. */
export function testFolder(folder) {
  const table = rowsIn(join(folder, "expected.tsv"));
  for (const { file, board_to_pass: board, verdict, rows, columns, fault = "" } of table) {
    test(file, async () => {
      const reading = verify(readFileSync(join(folder, file)), board === "-" ? {} : { board });
      if (verdict === "refused") return assert.rejects(reading, { code: "bad-text" });
      const reports = await reading;
      // One verdict holds for every tour of its file.
      const verdicts = verdict.includes(",") ? verdict.split(",") : reports.map(() => verdict);
      assert.deepEqual(
        reports.map((report) => [report.verdict, report.rows, report.columns, report.unread]),
        verdicts.map((own) => [own, Number(rows), Number(columns), []]),
      );
      for (const report of reports) {
        const told = [...report.faults.map(({ message }) => message), report.mend].join(" ");
        for (const claim of fault.match(CLAIMS) ?? [])
          assert.match(told, new RegExp(`\\b${claim}\\b`, "i"));
      }
    });
  }
}
