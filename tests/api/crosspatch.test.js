import assert from "node:assert/strict";
import { test } from "node:test";
import { crosspatch, solve } from "knightweave";

const midpoint = ([from, to]) => String([from[0] + to[0], from[1] + to[1]]);

test("8×8 has Jelliss's 19 classes, and each pattern is made of crosses alone", async () => {
  const patterns = await crosspatch({ board: "8x8" });
  assert.deepEqual([patterns.count, await patterns.classes()], [86n, 19n]);
  const seen = new Set();
  for (let index = 0n; index < patterns.count; index++) {
    const { moves, crosses, redEdges, loops, cycles } = await patterns.at(index);
    assert.deepEqual(
      [moves.length, crosses.length, redEdges.length, loops.flat().length],
      [64, 32, 32, 64],
    );
    assert.ok(crosses.every(([one, other]) => midpoint(one) === midpoint(other)));
    assert.equal(cycles.flatMap((cycle) => cycle.loops).length, loops.length);
    seen.add(String(redEdges));
  }
  assert.equal(seen.size, 86);
  await assert.rejects(patterns.at(86n), { code: "bad-option", message: /has 86/ });
  await assert.rejects(patterns.at(-1), { code: "bad-option" });
});

test("counts past 64 bits are exact", async () => {
  // A pattern on 4×n is a row of red rectangles, each serving 3 or more columns.
  const rows = [1n, 0n, 0n];
  for (let length = 3; length <= 200; length++)
    rows.push(rows.slice(0, length - 2).reduce((sum, ways) => sum + ways));
  const patterns = await crosspatch({ board: "4x200" });
  assert.ok(patterns.count > 2n ** 64n);
  assert.equal(patterns.count, rows[200]);
  assert.equal((await patterns.at(patterns.count - 1n)).moves.length, 800);
});

test("past the limit there are examples but no count", async () => {
  const patterns = await crosspatch({ board: "40x57" });
  assert.equal(patterns.count, null);
  const [one, again, other] = await Promise.all([1, 1, 2].map((seed) => patterns.random(seed)));
  assert.equal(one.loops.flat().length, 40 * 57);
  assert.deepEqual(one, again);
  assert.notDeepEqual(one.redEdges, other.redEdges);
  await assert.rejects(patterns.classes(), { code: "too-large", message: /12×200/ });
  await assert.rejects(crosspatch({ board: "8x201" }), { code: "too-large", message: /200/ });
  await assert.rejects(crosspatch({ board: "8x8", seed: 1 }), { code: "bad-option" });
});

test("any tour has a red graph", async () => {
  const { tour } = await solve({ board: "8x8" });
  const { redEdges, uncrossed, vertices } = tour.redGraph();
  assert.equal(2 * redEdges.length + uncrossed.length, 64);
  assert.equal(
    vertices.reduce((sum, { degree }) => sum + degree, 0),
    2 * tour.crosses().length,
  );
  const ring = (await solve({ board: "ring:3x3:1" })).tour.redGraph();
  assert.deepEqual(
    [ring.uncrossed, ring.cycles[0].vertices],
    [
      [],
      [
        [1, 1],
        [1, 2],
        [2, 2],
        [2, 1],
      ],
    ],
  );
});
