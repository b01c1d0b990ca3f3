import { checked } from "./answer.js";
import type { RunRecord } from "./generated/core.js";
import { runJob } from "./jobs.js";
import type {
  BacktrackRequest,
  Puzzle,
  PuzzleRequest,
  Run,
  RunOptions,
  Square,
  Tour,
} from "./types.js";

/** Verifies a tour. Callers run these by the thousand, and each makes its core again if it is used. */
function tourIn(bytes: Uint8Array): Tour {
  const { answer, held } = checked(bytes);
  held.release();
  return answer.tour as Tour;
}

/** @internal */
export function runOf({ status, entered, answer, path: lines }: RunRecord): Run {
  const squareAt = (_: unknown, place: number): Square =>
    [lines[2 * place], lines[2 * place + 1]] as Square;
  const path = Array.from({ length: lines.length / 2 }, squareAt);
  return Object.freeze({ status, entered, path, ...(answer && { tour: tourIn(answer) }) });
}

/** Depth-first search as it is taught, with Warnsdorff's rule or without. */
export async function backtrack(request: BacktrackRequest, options?: RunOptions): Promise<Run> {
  return runOf(await runJob("backtrack", { request }, options));
}

/** Some numbers on a board, which exactly one tour fits. */
export async function puzzle(request: PuzzleRequest, options?: RunOptions): Promise<Puzzle> {
  const { numbers, difficulty, answer } = await runJob("puzzle", request, options);
  return Object.freeze({ numbers, difficulty, tour: tourIn(answer) });
}
