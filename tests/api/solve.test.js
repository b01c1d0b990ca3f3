import assert from "node:assert/strict";
import { test } from "node:test";
import { count, solve, verify } from "knightweave";
import { OFFSETS } from "../moves.js";

const isMove = ([row, column], [otherRow, otherColumn]) =>
  Math.abs((row - otherRow) * (column - otherColumn)) === 2;
const key = (move) => move.map(String).sort().join(" ");

function squaresOf(tour) {
  const flat = tour.squares();
  return Array.from({ length: flat.length / 2 }, (_, index) => [
    flat[2 * index],
    flat[2 * index + 1],
  ]);
}

function movesOf(tour) {
  const squares = squaresOf(tour);
  return squares
    .slice(0, tour.closed ? undefined : -1)
    .map((square, index) => [square, squares[(index + 1) % squares.length]]);
}

const SAMPLES = [
  { board: "12x18" },
  { board: "13x20" },
  { board: "diamond:28" },
  { board: "step:6x6,6x12,8x20" },
  { board: "ring:9x11:3" },
  { board: "L:7x8:3", from: "1,2", to: [1, 3] },
  { board: "15x17", kind: "open", from: "e5" },
  { board: "aztec:5" },
  { board: "8x8", method: "search", kind: "open" },
];

for (const request of SAMPLES) {
  test(`every view of the tour agrees on ${JSON.stringify(request)}`, async () => {
    const { status, tour, pieces, steps, columns, size } = await solve(request);
    assert.equal(status, "found");
    const [squares, moves] = [squaresOf(tour), movesOf(tour)];
    assert.equal(new Set(squares.map(String)).size, size);
    assert.ok(moves.every((move) => isMove(...move)));
    for (const [index, square] of squares.entries()) {
      assert.deepEqual([tour.squareAt(index + 1), tour.numberAt(square)], [square, index + 1]);
    }

    const linked = [...tour.links()].flatMap((bits, index) => {
      const from = [Math.floor(index / columns) + 1, (index % columns) + 1];
      return OFFSETS.filter((_, bit) => bits & (1 << bit)).map(([down, right]) =>
        key([from, [from[0] + down, from[1] + right]]),
      );
    });
    assert.deepEqual(new Set(linked), new Set(moves.map(key)));

    const present = new Set(moves.map(key));
    for (const step of [...steps].reverse()) {
      assert.ok(step.added.every((move) => present.delete(key(move))));
      for (const move of step.removed) present.add(key(move));
    }
    assert.deepEqual(present, new Set([...pieces].flatMap((piece) => piece.moves.map(key))));

    const midpoints = moves.map(([from, to]) => String([from[0] + to[0], from[1] + to[1]]));
    const crosses = midpoints.length - new Set(midpoints).size;
    assert.deepEqual([tour.crosses().length, tour.statistics().crosses], [crosses, crosses]);

    const [report] = await verify(tour);
    assert.deepEqual(
      [report.verdict, report.faults],
      [isMove(squares[0], squares.at(-1)) ? "closed" : "open", []],
    );
  });
}

test("a trillion squares give their length, any step and any window", async () => {
  const { tour, steps, pieces } = await solve({ board: "1000000x1000000" });
  assert.deepEqual([tour.length, tour.verifiedBy, steps.length], [1e12, "plan", pieces.length - 1]);
  assert.match(steps.at(-1).caption, /2 loops → 1/);
  assert.equal(steps.at(steps.length), undefined);
  assert.equal(steps.at(20_000_000_000).added.length, 2);
  assert.equal(tour.numberAt(tour.squareAt(777_777_777_777)), 777_777_777_777);
  const corner = { row: 999_991, column: 999_991, rows: 10, columns: 10 };
  assert.equal(tour.links(corner).at(-1), 0b1100_0000);
  assert.ok(tour.crosses(corner).length > 0);
  for (const tooMuch of [
    () => tour.links(),
    () => tour.squares(),
    () => tour.crosses(),
    () => tour.format("grid"),
  ]) {
    assert.throws(tooMuch, { code: "too-large" });
  }
  await assert.rejects(verify(tour), { code: "too-large" });
});

test("a tour is written in each notation", async () => {
  const { tour } = await solve({ board: "ring:3x3:1" });
  assert.equal(tour.format("grid"), "1 4 7\n6 . 2\n3 8 5\n");
  assert.equal(tour.format("csv"), "1,4,7\n6,,2\n3,8,5\n");
  assert.equal(tour.format("algebraic"), "a3 c2 a1 b3 c1 a2 c3 b1\n");
  assert.match(tour.format("pairs"), /^\(1,1\) \(2,3\) /);
  assert.deepEqual(JSON.parse(tour.format("json")), {
    format: "knightweave-tour",
    version: 1,
    board: "ring:3x3:1",
    closed: true,
    squares: squaresOf(tour),
  });
});

test("no tour comes with a reason", async () => {
  const answer = await solve({ board: "8x8-b6-h1" });
  assert.deepEqual([answer.status, answer.tour, answer.steps.length], ["impossible", undefined, 0]);
  assert.deepEqual([answer.reason.kind, answer.reason.squares[0]], ["too-few-moves", [1, 1]]);
  assert.ok((await solve({ board: "4x1000000" })).reason.squares.length <= 1000);
});

test("the same request gives the same tour, and another seed another", async () => {
  const tourOf = async (seed) => (await solve({ board: "8x8", seed })).tour.format("algebraic");
  assert.equal(await tourOf(1), await tourOf(1));
  assert.equal(new Set(await Promise.all([0, 1, 2, 3].map(tourOf))).size, 4);
});

test("a spent budget is undecided, and more effort decides", async () => {
  assert.equal((await solve({ board: "aztec:60", effort: 1e-5 })).status, "undecided");
  const resumed = await solve({ board: "aztec:60" });
  assert.deepEqual(resumed.tour.links(), (await solve({ board: "aztec:60" })).tour.links());
});

test("long work reports progress and can be cancelled", async () => {
  for (const start of [
    (options) => solve({ board: "aztec:900" }, options),
    (options) => count({ board: "5x30" }, options),
  ]) {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => reports.push(progress) === 2 && controller.abort();
    await assert.rejects(start({ signal: controller.signal, onProgress }), { name: "AbortError" });
    assert.ok(
      reports.length === 2 &&
        reports.every(({ stage, fraction }) => stage && fraction >= 0 && fraction <= 1),
    );
  }
  assert.equal((await solve({ board: "8" })).status, "found");
});

test("a step board of a thousand steps heeds an abort that comes while it is worked on", async () => {
  const board = `step:${Array.from({ length: 1000 }, (_, step) => `6x${6 + step}`).join(",")}`;
  const controller = new AbortController();
  setImmediate(() => controller.abort());
  await assert.rejects(solve({ board }, { signal: controller.signal }), { name: "AbortError" });
  assert.equal((await solve({ board })).status, "found");
});

test("counts are exact bigints", async () => {
  assert.equal(await count({ board: "6x6", kind: "closed" }), 9862n);
  assert.equal(await count({ board: "6x6", from: "a1" }), 2n * 9862n);
  assert.equal(await count({ board: "5x5", kind: "open", from: "a1" }), 304n);
  assert.equal(await count({ board: "999999" }), 0n);
  assert.ok((await count({ board: "3x60" })) > 2n ** 64n);
  await assert.rejects(count({ board: "9x10" }), { code: "too-large" });
});

test("bad input rejects with a code and names its cause", async () => {
  for (const [request, code, message] of [
    [undefined, "bad-option", /must be an object/],
    [{}, "bad-board", /No board is given/],
    [{ board: 8 }, "bad-option", /“board” must be a string/],
    [{ board: "8x" }, "bad-board", /columns is missing/],
    [{ board: "1000001" }, "too-large", /1,000,000/],
    [{ board: "aztec:2000" }, "too-large", /4,000,000/],
    [{ board: "8x8", leaper: "horse" }, "bad-option", /not a leaper/],
    [{ board: "8", knid: "open" }, "bad-option", /no option “knid”/],
    [{ board: "8", kind: "ajar" }, "bad-option", /“open” or “closed”/],
    [{ board: "8", from: "z9" }, "bad-square", /off the board/],
    [{ board: "8", from: [1.5, 2] }, "bad-option", /“from” must be a square/],
    [{ board: "8", kind: "closed", to: "a1" }, "bad-option", /no last square/],
    [{ board: "8", from: "a1", to: "a1" }, "bad-option", /cannot end where it starts/],
    [{ board: "8", moves: [["a1", "a2"]] }, "bad-option", /not a knight’s move/],
    [{ board: "8", seed: -1 }, "bad-option", /whole number/],
  ]) {
    await assert.rejects(solve(request), { code, message });
  }
  await assert.rejects(solve({ board: "8" }, { sginal: 1 }), { code: "bad-option" });
  const { tour } = await solve({ board: "ring:9x9:3" });
  assert.throws(() => tour.squareAt(0), { code: "bad-option" });
  assert.throws(() => tour.numberAt([5, 5]), { code: "bad-square", message: /hole/ });
  assert.throws(() => tour.format("pdf"), { code: "bad-option" });
});
