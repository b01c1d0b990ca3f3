import { checked } from "./answer.js";
import { runJob } from "./jobs.js";
import { checkpoint } from "./runner.js";
import type { CountRequest, RunOptions, Tour } from "./types.js";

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
