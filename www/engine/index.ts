import { solveWithCore, tourBytes } from "./answer.js";
import { refusal } from "./errors.js";
import { runJob } from "./jobs.js";
import { countPatterns } from "./patterns.js";
import type {
  Answer,
  CountRequest,
  Patterns,
  Report,
  RunOptions,
  SolveRequest,
  Tour,
} from "./types.js";

export type * from "./types.js";

/** Gives a verified tour, a checked reason that there is none, or "undecided". */
export async function solve(request: SolveRequest, options?: RunOptions): Promise<Answer> {
  return (await solveWithCore(request, options)).answer;
}

/** The exact number of tours of a small or narrow board: undirected, unless `from` is given. */
export async function count(request: CountRequest, options?: RunOptions): Promise<bigint> {
  return BigInt(await runJob("count", request, options));
}

/** The pseudotours of a board in which every move is in a cross. */
export async function crosspatch(
  request: { board: string },
  options?: RunOptions,
): Promise<Patterns> {
  return (await countPatterns(request, options)).patterns;
}

/** Walks every square of a tour that `solve` gave, in the order of its numbers. */
export async function verify(tour: Tour, options?: RunOptions): Promise<Report[]> {
  const bytes = tourBytes.get(tour);
  if (!bytes)
    throw refusal("bad-option", "verify takes the tour of an answer, as in verify(answer.tour).");
  return [{ ...(await runJob("walk", bytes, options)), notation: "tour", assumptions: [] }];
}
