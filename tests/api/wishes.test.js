// Symmetries and aims.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, figure, solve, tours, verify } from "knightweave";
import { isSymmetric, measuresOf } from "../measures.js";
import { fixture } from "../tables.js";
import { knightweave } from "./command.js";

const HASTY = 0.00001;
const BRIEF = 0.03;

test("every reference row is decided, and its tour has the symmetry", async () => {
  for (const { board, symmetry, expected } of fixture("symmetric")) {
    const row = `${board} ${symmetry}`;
    const answer = await solve({ board, symmetry });
    assert.equal(answer.status, expected, row);
    if (answer.tour) assert.ok(isSymmetric(answer, symmetry), row);
  }
});

test("symmetric tours are counted and listed", async () => {
  const request = { board: "6x6", symmetry: "quarter-turn" };
  const listed = [];
  for await (const tour of tours(request)) listed.push(tour);
  assert.deepEqual([listed.length, await count(request)], [10, 10n]);
  assert.ok(listed.every((tour) => isSymmetric({ tour, rows: 6, columns: 6 }, "quarter-turn")));
});

test("a wrapped board's symmetry may have any centre, and a count says so", async () => {
  for (const board of ["torus:5x5-a1", "cylinder:6x6-a6:f6", "cylinder:5x19"])
    assert.equal((await solve({ board, symmetry: "half-turn" })).status, "found", board);
  const { tour } = await solve({ board: "torus:7x7-b2", symmetry: "half-turn" });
  const [{ features }] = await verify(tour.format("algebraic"), { board: "torus:7x7-b2" });
  assert.equal(features.symmetry, "half turn");
  const { stderr } = knightweave(["count", "cylinder:3x7", "--symmetry", "half-turn"]);
  assert.match(stderr, /closed tours with a half-turn about any centre, undirected/);
});

test("a symmetry that cannot be had is told by its reason", async () => {
  const reasonFor = async (board) => (await solve({ board, symmetry: "quarter-turn" })).reason;
  assert.equal((await reasonFor("8x8")).kind, "symmetry-colours");
  const { kind, squares } = await reasonFor("8x8-a1-b1");
  assert.deepEqual([kind, squares.length > 0], ["symmetry-board", true]);
  await assert.rejects(solve({ board: "8x8", symmetry: "turn" }), { field: "symmetry" });
});

test("each image of a symmetric tour has a colour", async () => {
  const answer = await solve({ board: "10x10", symmetry: "quarter-turn" });
  const svg = await figure(answer, { colouring: "symmetry" });
  // The moves that join the images take their colours too, so that none is left black.
  assert.equal(new Set(svg.match(/class="move"[^>]* stroke="[^"]*"/g)).size, 4);
});

test("an aim's measure is what geometry counts, and more effort is never worse", async () => {
  for (const aim of ["fewest-turns", "fewest-crossings", "most-crosses"]) {
    for (const more of [{}, { kind: "open", from: "c3" }, { symmetry: "half-turn" }]) {
      const request = { board: "8x10", aim, ...more };
      const first = await solve({ ...request, effort: HASTY });
      const answer = await solve({ ...request, effort: BRIEF });
      assert.equal(answer.best.measure, measuresOf(answer.tour)[aim]);
      assert.equal(answer.best.optimal, false);
      const gain = first.best.measure - answer.best.measure;
      assert.ok(aim === "most-crosses" ? gain < 0 : gain > 0, JSON.stringify(request));
      if (more.symmetry) assert.ok(isSymmetric(answer, more.symmetry));
    }
  }
});

test("only a full count makes a tour optimal, and a record stands beside the search", async () => {
  const { best } = await solve({ board: "6x6", aim: "fewest-turns" });
  assert.deepEqual([best.measure, best.optimal], [32, true]);
  const hasty = (await solve({ board: "8x8", aim: "fewest-turns", effort: HASTY })).best;
  assert.deepEqual([hasty.measure > 45, hasty.optimal, hasty.published.measure], [true, false, 45]);
  assert.deepEqual([hasty.published.optimal, hasty.published.bound], [true, false]);
});

test("the command gives the tour that the package gives, in a process of its own", async () => {
  const request = { symmetry: "half-turn", aim: "fewest-crossings", effort: BRIEF };
  await solve({ board: "12x12", ...request, effort: BRIEF / 3 });
  const { tour } = await solve({ board: "12x12", ...request });
  const flags = Object.entries(request).flatMap(([name, value]) => [`--${name}`, String(value)]);
  assert.equal(knightweave(["tour", "12x12", ...flags]).stdout.trim(), tour.format("grid").trim());
});
