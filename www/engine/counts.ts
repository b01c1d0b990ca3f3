import { checked } from "./answer.js";
import { TourCensus } from "./generated/core.js";
import { Held } from "./held.js";
import { runJob } from "./jobs.js";
import { guarded } from "./recovery.js";
import { checkpoint } from "./runner.js";
import type { Census, CensusRequest, CountRequest, RunOptions, Tour } from "./types.js";

/** The exact number of tours of a board up to about 8×8, or of a longer narrow one: undirected, unless `from` is given. */
export async function count(request: CountRequest, options?: RunOptions): Promise<bigint> {
  return BigInt(await runJob("count", request, options));
}

/** There may be millions, so each lets go of its core, and makes it again if it is used. */
function tourIn(bytes: Uint8Array): Tour {
  const { answer, held } = checked(bytes);
  held.release();
  return answer.tour as Tour;
}

/** Counts a request's tours, so that any one of them can then be had. */
export async function census(request: CensusRequest, options?: RunOptions): Promise<Census> {
  const bytes = await runJob("census", request, options);
  const held = new Held(() => TourCensus.fromBytes(bytes));
  const draw = async (lot: () => Uint8Array, options?: RunOptions): Promise<Tour> =>
    tourIn(await runJob("draw", guarded(lot)(), options));
  return Object.freeze<Census>({
    board: guarded(() => held.core.board())(),
    count: BigInt(held.core.count()),
    at: (index, options) => draw(() => held.core.at(String(index)), options),
    random: (seed, options) => draw(() => held.core.random(seed), options),
  });
}

/** Each tour that `count` counts, once. They are found as they are asked for. */
export async function* tours(request: CountRequest, options?: RunOptions): AsyncGenerator<Tour> {
  let after: Uint8Array | undefined;
  do {
    const { answers, next } = await runJob("tours", { request, after }, options);
    for (const bytes of answers) {
      await checkpoint(options?.signal);
      yield tourIn(bytes);
    }
    after = next;
  } while (after);
}
