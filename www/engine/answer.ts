import { Checking, Answer as CoreAnswer } from "./generated/core.js";
import { Held, timelines } from "./held.js";
import { runJob } from "./jobs.js";
import { discard, guarded, lifeOfCore } from "./recovery.js";
import { inSlices } from "./runner.js";
import type {
  Answer,
  Longest,
  LongestRequest,
  Notation,
  Piece,
  RunOptions,
  Sequence,
  SolveRequest,
  Step,
  Tour,
} from "./types.js";

/** Behind each tour: the bytes it came in, from which the worker can walk it again, and its core. @internal */
export const sources = new WeakMap<object, { bytes: Uint8Array; held: Held<CoreAnswer> }>();

function sequence<Item>(length: number, make: (index: number) => Item): Sequence<Item> {
  const item = guarded(make);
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

/** An answer, and the core's own copy of it on this thread. @internal */
export interface Checked {
  answer: Answer;
  held: Held<CoreAnswer>;
}

async function checkedInSlices(bytes: Uint8Array, signal?: AbortSignal): Promise<Checked> {
  const life = lifeOfCore();
  const checking = guarded(() => new Checking(bytes))();
  try {
    return checked(bytes, await inSlices(() => checking.run(), signal));
  } finally {
    discard(checking, life);
  }
}

/** Gives a verified tour, a checked reason that there is none, or "undecided". */
export async function solve(request: SolveRequest, options?: RunOptions): Promise<Answer> {
  return (await checkedInSlices(await runJob("solve", request, options), options?.signal)).answer;
}

/** Gives the longest loop or path that can be found, which may leave out some squares. */
export async function longest(request: LongestRequest, options?: RunOptions): Promise<Longest> {
  const bytes = await runJob("longest", request, options);
  const { answer, held } = await checkedInSlices(bytes, options?.signal);
  return Object.freeze({ ...(answer.tour && { tour: answer.tour }), ...held.core.longest() });
}

/** How good a tour with an aim is, or how long a longest route, in a sentence or two. */
export function verdictOn({ tour }: { tour?: Tour }): string {
  return (tour && sources.get(tour)?.held.core.verdict()) ?? "";
}

/** What `tour.format` gives, in parts, and so at any length. */
export function textParts(tour: Tour, notation: Notation): Sequence<string> {
  const { held } = sources.get(tour) as { held: Held<CoreAnswer> };
  return sequence(held.core.partCount(notation), (index) => held.core.part(notation, index));
}

/** @internal */
export function checked(bytes: Uint8Array, core?: CoreAnswer): Checked {
  const held = new Held(() => CoreAnswer.fromBytes(bytes), core);
  const summary = guarded(() => held.core.summary())();
  const { status, board, rows, columns, size, closed, method, walked, pieces, steps } = summary;
  const { reason, best } = summary;
  const tour = Object.freeze<Tour>({
    length: size,
    closed,
    verifiedBy: walked ? "walk" : "plan",
    squareAt: guarded((number) => held.core.squareAt(number)),
    numberAt: guarded((square) => held.core.numberAt(square)),
    squares: guarded((first, count) => held.core.squares(first, count)),
    links: guarded((window) => held.core.links(window)),
    crosses: guarded((window) => held.core.crosses(window)),
    statistics: guarded((window) => held.core.statistics(window)),
    redGraph: guarded(() => held.core.redGraph()),
    format: guarded((notation) => held.core.format(notation)),
  });
  sources.set(tour, { bytes, held });
  // It is not enumerable, so that a reason can still be cloned and compared as plain data.
  const format = guarded((as: unknown) => held.core.formatProof(as));
  if (reason) Object.defineProperty(reason, "format", { value: format });
  const answer = {
    status,
    board,
    rows,
    columns,
    size,
    pieces: sequence<Piece>(pieces, (index) => {
      const { window, squares, moves } = held.core.piece(index);
      return { ...window, squares, moves };
    }),
    steps: sequence<Step>(steps, (index) => held.core.step(index)),
    ...(status === "found" && { tour, method }),
    ...(reason && { reason }),
    ...(best && { best }),
  };
  for (const subject of [answer, tour]) timelines.set(subject, (view) => held.core.timeline(view));
  return { answer: Object.freeze(answer) as Answer, held };
}
