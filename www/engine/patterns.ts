import { Census, type Pattern as CorePattern } from "./generated/core.js";
import { Held, timelines } from "./held.js";
import { runJob } from "./jobs.js";
import { guarded } from "./recovery.js";
import { checkpoint } from "./runner.js";
import type { Pattern, Patterns } from "./types.js";

function plain(core: CorePattern, census: Held<Census>): Pattern {
  const { symmetry, code } = core.summary();
  const crosses = core.crosses();
  const { redEdges, vertices, cycles } = core.redGraph();
  const pattern = {
    code,
    moves: crosses.flat(),
    crosses,
    redEdges,
    vertices,
    cycles,
    loops: core.loops(),
    symmetry,
  };
  core.free();
  timelines.set(pattern, (view) => {
    const again = census.core.named(code);
    const timeline = again.timeline(view);
    again.free();
    return timeline;
  });
  return pattern;
}

/** Takes what the job `crosspatch` gave. */
export function patternsIn(bytes: Uint8Array): { patterns: Patterns; held: Held<Census> } {
  const census = new Held(() => Census.fromBytes(bytes));
  const count = guarded(() => census.core.count())();
  const pick = async (choose: (core: Census) => CorePattern): Promise<Pattern> => {
    await checkpoint();
    return guarded(() => plain(choose(census.core), census))();
  };
  const patterns = Object.freeze<Patterns>({
    board: census.core.board(),
    count: count === undefined ? null : BigInt(count),
    classes: async (options) => BigInt(await runJob("classes", bytes, options)),
    at: (index) => pick((core) => core.finished(String(index))),
    random: (seed) => pick((core) => core.random(seed)),
  });
  return { patterns, held: census };
}
