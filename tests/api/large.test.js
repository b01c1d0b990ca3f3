import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, verify } from "knightweave";
import { OFFSETS } from "../moves.js";

const LARGEST = [
  "1000000",
  "diamond:1000000",
  "ring:1000000:3",
  "ring:999999x1000000:4",
  "ring:1000000:250001",
  "ring:1000000:400000",
  "L:1000000:4",
  "3x1000000",
];

for (const board of LARGEST) {
  test(`the look-ups of ${board} agree with each other at random places`, async () => {
    const { tour, rows, columns } = await solve({ board });
    let state = 2006n;
    for (let sample = 0; sample < 200; sample++) {
      state = (state * 6364136223846793005n + 1442695040888963407n) % 2n ** 64n;
      const number = 1 + Number((state >> 20n) % BigInt(tour.length - 300));
      const [here, next] = [number, number + 1].map(tour.squareAt);
      assert.equal(tour.numberAt(here), number);
      const direction = OFFSETS.findIndex(
        ([down, right]) => next[0] - here[0] === down && next[1] - here[1] === right,
      );
      assert.ok(direction >= 0, `${here} to ${next}`);
      assert.deepEqual([...tour.squares(number, 300).slice(-2)], tour.squareAt(number + 299));
      // A wide window is laid out by stamps.
      const [row, column] = [Math.max(here[0] - 30, 1), Math.max(here[1] - 30, 1)];
      const window = {
        row,
        column,
        rows: Math.min(60, rows - row + 1),
        columns: Math.min(60, columns - column + 1),
      };
      assert.ok(
        tour.links(window)[(here[0] - row) * window.columns + here[1] - column] & (1 << direction),
      );
    }
  });
}

test("more than fits is refused with the limit, and the next request works", async () => {
  const { tour } = await solve({ board: "1000000" });
  assert.throws(() => tour.links(), { code: "too-large", message: /400,000,000/ });
  assert.throws(() => tour.squares(), { code: "too-large", message: /50,000,000/ });
  await assert.rejects(verify(tour), { code: "too-large", message: /100,000,000/ });
  const controller = new AbortController();
  const long = (await solve({ board: "8000" })).tour;
  await assert.rejects(
    verify(long, { signal: controller.signal, onProgress: () => controller.abort() }),
    { name: "AbortError" },
  );
  assert.equal((await verify((await solve({ board: "diamond:1200" })).tour))[0].verdict, "closed");
});
