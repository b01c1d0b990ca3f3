import { checked } from "./answer.js";
import { describeBoard } from "./generated/core.js";
import { runJob } from "./jobs.js";
import { checkpoint } from "./runner.js";
import type { CountRequest, RunOptions, Tour } from "./types.js";
import { grouped } from "./words.js";

/** The exact number of tours of a small or narrow board: undirected, unless `from` is given. */
export async function count(request: CountRequest, options?: RunOptions): Promise<bigint> {
  return BigInt(await runJob("count", request, options));
}

/** Each tour that `count` counts, once. They are found as they are asked for. */
export async function* tours(request: CountRequest, options?: RunOptions): AsyncGenerator<Tour> {
  let after: Uint8Array | undefined;
  do {
    const { answers, next } = await runJob("tours", { request, after }, options);
    for (const bytes of answers) {
      await checkpoint(options?.signal);
      const { answer, held } = checked(bytes);
      // There may be millions, and each makes its core again if it is used.
      held.release();
      yield answer.tour as Tour;
    }
    after = next;
  } while (after);
}

/** A board that wraps round has many centres and axes, and a tour counts once whichever it has. */
function symmetryInWords({ board, symmetry }: CountRequest): string {
  if (!symmetry) return "";
  if (describeBoard(board).surface === "flat") return ` with a ${symmetry}`;
  return ` with a ${symmetry} about any ${symmetry === "mirror" ? "axis" : "centre"}`;
}

/** A count with the convention that it follows. */
export function countInWords(count: bigint, request: CountRequest): string {
  const { kind, from, to, classes, symmetry } = request;
  const isClosed = kind ? kind === "closed" : !to;
  const noun = `${isClosed ? "closed" : "open"} ${count === 1n ? "tour" : "tours"}`;
  const counted = `${grouped(count)} ${noun}${symmetryInWords(request)}${classes ? `${symmetry ? "," : ""} up to symmetry` : ""}`;
  if (!count) return `${counted}.`;
  if (request.numbers?.length) return `${counted}, each a numbering that fits the clues.`;
  if (!isClosed && (from || to))
    return `${counted}, each with its fixed end${from && to ? "s" : ""}.`;
  const anyStart = isClosed && !from ? ", wherever it starts" : "";
  if (request.directed ?? from)
    return `${counted}, directed: a tour and its reverse count as two${anyStart}.`;
  const doubled =
    classes || (!isClosed && count === 1n) ? "" : ` Directed, there are ${grouped(2n * count)}.`;
  return `${counted}, undirected: a tour and its reverse count as one${anyStart}.${doubled}`;
}
