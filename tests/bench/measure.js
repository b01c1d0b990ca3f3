export async function fastest(runs, work) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best;
}

export const median = (numbers) =>
  numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

/** Times on a shared machine vary by a third from run to run. */
const NOISE = 4 / 3;

// A target is a `limit` that a figure should not pass, and a `guard` past which the benchmark fails.

/** For a ratio of two times that has been reached. */
export const ratioAtMost = (limit) => ({ limit, guard: limit * NOISE });
/** For a figure that has been reached, and is the same in every run. */
export const atMost = (limit) => ({ limit, guard: limit });
/** For a figure that has not been reached, or that depends on the machine. It never fails. */
export const aimingAt = (limit) => ({ limit, guard: Infinity });

export function verdict(figure, { limit, guard }) {
  if (figure <= limit) return "met";
  if (guard === Infinity) return "not reached";
  return figure <= guard ? "over, but within noise" : "LOST";
}

export function report(what, figure, unit, target) {
  const outcome = target && verdict(figure, target);
  const note = target ? `  (at most ${target.limit}: ${outcome})` : "";
  console.log(`${what.padEnd(58)} ${figure.toFixed(2).padStart(9)} ${unit}${note}`);
  if (outcome === "LOST") process.exitCode = 1;
}

/** Call before the package is loaded. Gives a way to read how many bytes of wasm memory it has. */
export function watchMemory() {
  let memory;
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    // Node instantiates modules of its own too.
    if (instance.exports?.__wbindgen_start) memory = instance.exports.memory;
    return instance;
  };
  return () => memory.buffer.byteLength;
}
