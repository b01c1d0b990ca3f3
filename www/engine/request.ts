import type { MoveInput, SolveRequest } from "./types.js";
import { words } from "./words.js";

/** The request that some attributes or flags make. What is wrong with it is for the engine to say. */
export function requestOf({
  board,
  kind,
  from,
  to,
  moves,
  method,
  seed,
  effort,
}: Partial<Record<string, string>>): SolveRequest {
  const number = (text?: string): unknown =>
    text && Number.isFinite(Number(text)) ? Number(text) : text || undefined;
  return {
    board: board ?? "",
    kind: kind || undefined,
    from: from || undefined,
    to: to || undefined,
    moves: moves
      ? words(moves).map((move) => move.split(/[-–]/) as unknown as MoveInput)
      : undefined,
    method: method || undefined,
    seed: number(seed),
    effort: number(effort),
  } as SolveRequest;
}
