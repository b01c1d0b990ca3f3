import { Answer as CoreAnswer } from "./generated/core.js";
import { runJob } from "./jobs.js";
import type { Answer, RunOptions, Sequence, SolveRequest, Tour } from "./types.js";

/** The bytes that each tour came in, from which the worker can walk it again. */
export const tourBytes = new WeakMap<object, Uint8Array>();

function sequence<Item>(length: number, item: (index: number) => Item): Sequence<Item> {
  return Object.freeze({
    length,
    at(index: number): Item | undefined {
      const whole = Math.trunc(index) || 0;
      const position = whole < 0 ? length + whole : whole;
      return position >= 0 && position < length ? item(position) : undefined;
    },
    *[Symbol.iterator](): Iterator<Item> {
      for (let index = 0; index < length; index++) yield item(index);
    },
  });
}

/**
 * An answer, and the core's own copy of it on this thread. That is freed by the garbage collector,
 * once neither it nor anything in `answer` is reachable.
 */
export interface Checked {
  answer: Answer;
  core: CoreAnswer;
}

export async function solveWithCore(request: SolveRequest, options?: RunOptions): Promise<Checked> {
  return checked(await runJob("solve", request, options));
}

export function checked(bytes: Uint8Array): Checked {
  const core = CoreAnswer.fromBytes(bytes);
  const { status, board, rows, columns, size, closed, method, walked, pieces, steps, reason } =
    core.summary();
  const tour = Object.freeze<Tour>({
    length: size,
    closed,
    verifiedBy: walked ? "walk" : "plan",
    squareAt: (number) => core.squareAt(number),
    numberAt: (square) => core.numberAt(square),
    squares: (first, count) => core.squares(first, count),
    links: (window) => core.links(window),
    crosses: (window) => core.crosses(window),
    statistics: (window) => core.statistics(window),
    redGraph: () => core.redGraph(),
    format: (notation) => core.format(notation),
  });
  tourBytes.set(tour, bytes);
  const answer = {
    status,
    board,
    rows,
    columns,
    size,
    pieces: sequence(pieces, (index) => core.piece(index)),
    steps: sequence(steps, (index) => core.step(index)),
    ...(status === "found" && { tour, method }),
    ...(reason && { reason }),
  };
  return { answer: Object.freeze(answer) as Answer, core };
}
