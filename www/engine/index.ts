import { sources } from "./answer.js";
import { checkOptions, refusal } from "./errors.js";
import { runJob } from "./jobs.js";
import { patternsIn } from "./patterns.js";
import { decode, readReports } from "./reports.js";
import type { Patterns, Report, RunOptions, Tour, VerifyOptions } from "./types.js";

export { longest, solve } from "./answer.js";
export { census, count, tours } from "./counts.js";
export { backtrack, puzzle } from "./teaching.js";
export type * from "./types.js";

/** The pseudotours of a board in which every move is in a cross. */
export async function crosspatch(
  request: { board: string },
  options?: RunOptions,
): Promise<Patterns> {
  return patternsIn(await runJob("crosspatch", request, options)).patterns;
}

/**
 * A report on each tour in a text, in any notation, or in a file's bytes. Given a tour from `solve`,
 * it walks every square in the order of its numbers.
 */
export async function verify(
  input: string | Uint8Array | Tour,
  options: VerifyOptions = {},
): Promise<Report[]> {
  if (typeof input === "string" || input instanceof Uint8Array) {
    checkOptions(options, [
      "board",
      "leaper",
      "reading",
      "kind",
      "from",
      "to",
      "signal",
      "onProgress",
    ]);
    return readReports(typeof input === "string" ? input : decode(input), options);
  }
  const bytes = sources.get(input)?.bytes;
  if (!bytes)
    throw refusal("bad-option", "verify takes text, a file's bytes, or the tour of an answer.");
  const walked = await runJob("walk", bytes, options);
  return [
    {
      ...walked,
      line: 1,
      notation: "a built tour",
      reading: "tour",
      readings: [],
      assumptions: [],
      span: [0, 0],
      leftOut: [],
      unread: [],
    },
  ];
}
