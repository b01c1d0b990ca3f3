// A timer must be able to stop any work, however short each call is.
import assert from "node:assert/strict";
import { test } from "node:test";
import { backtrack, count, crosspatch, figure, puzzle, solve, tours, verify } from "knightweave";

/** Far more calls than fit in the time allowed, so that a loop which is deaf to timers still ends. */
const MOST_CALLS = 20_000;
const TIMED_OUT = { name: "TimeoutError" };
const soon = () => ({ signal: AbortSignal.timeout(20) });

const { tour } = await solve({ board: "8" });
const patterns = await crosspatch({ board: "4x4" });

test("a timer stops a loop over tours", async () => {
  let seen = 0;
  await assert.rejects(async () => {
    for await (const _ of tours({ board: "6x8" }, soon())) if (++seen === MOST_CALLS) break;
  }, TIMED_OUT);
});

test("timers run during a loop over tours that has no signal", async () => {
  let [seen, hasFired] = [0, false];
  for await (const _ of tours({ board: "6x8" })) {
    if (!seen) setTimeout(() => (hasFired = true));
    if (hasFired || ++seen === MOST_CALLS) break;
  }
  assert.ok(hasFired);
});

const CALLS = {
  solve: (options) => solve({ board: "8" }, options),
  count: (options) => count({ board: "3x10" }, options),
  "verify of text": (options) => verify("1 4 7 10\n12 9 2 5\n3 6 11 8", options),
  "verify of a tour": (options) => verify(tour, options),
  figure: (options) => figure(tour, options),
  backtrack: (options) => backtrack({ board: "3x4" }, options),
  puzzle: (options) => puzzle({ board: "5x5" }, options),
  crosspatch: (options) => crosspatch({ board: "4x4" }, options),
  classes: (options) => patterns.classes(options),
  "a pattern": ({ signal }) => patterns.at(0).then(() => signal.throwIfAborted()),
};

for (const [name, call] of Object.entries(CALLS)) {
  test(`a timer stops a loop of short calls: ${name}`, async () => {
    const options = soon();
    await assert.rejects(async () => {
      for (let calls = 0; calls < MOST_CALLS; calls++) await call(options);
    }, TIMED_OUT);
  });
}

test("one large figure heeds an abort that comes while it is drawn", async () => {
  const answer = await solve({ board: "300" });
  const options = { look: "woven", layers: ["numbers"], signal: AbortSignal.timeout(1) };
  await assert.rejects(figure(answer, options), TIMED_OUT);
});
