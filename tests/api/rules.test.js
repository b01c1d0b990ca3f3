// Other leapers and other surfaces, through the API and the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { count, crosspatch, figure, solve, verify } from "knightweave";
import { knightweave } from "./command.js";

const TOURED = [
  { board: "torus:5x5" },
  { board: "torus:2x2" },
  { board: "cylinder:3x5" },
  { board: "moebius:5x7-b2" },
  { board: "klein:3x4" },
  { board: "klein:7x9", kind: "open", from: "a1", to: "b1" },
  { board: "10x10", leaper: "zebra" },
  { board: "8x8-light", leaper: "camel" },
  { board: "14x14", leaper: "antelope" },
  { board: "torus:7x9", leaper: "2,5" },
  { board: "moebius:9x8", leaper: "giraffe" },
  { board: "torus:5x7", leaper: "11,12" },
];

test("a tour is read back from every notation, by the same rules", async () => {
  for (const request of TOURED) {
    const { board, leaper } = request;
    const { tour } = await solve(request);
    assert.ok(tour, board);
    for (const notation of ["grid", "algebraic", "pairs", "csv", "json"]) {
      const options = notation === "json" ? {} : { board, leaper };
      const [report] = await verify(tour.format(notation), options);
      assert.deepEqual(report.faults, [], `${board} as ${notation}`);
      assert.deepEqual(report.tour.squares(), tour.squares(), `${board} as ${notation}`);
      assert.equal(report.leaper, leaper);
    }
    assert.deepEqual((await verify(tour))[0].faults, []);
  }
});

test("a move that is legal only by other rules is a fault, which names the piece", async () => {
  const wrapped = (await solve({ board: "torus:7x7" })).tour.format("algebraic");
  assert.equal((await verify(wrapped, { board: "7x7" }))[0].verdict, "invalid");
  const squares = (await solve({ board: "10x10", leaper: "zebra" })).tour.format("algebraic");
  const names = squares.trim().split(/\s+/);
  const swapped = names.with(40, names[41]).with(41, names[40]).join(" ");
  const [report] = await verify(swapped, { leaper: "2,3" });
  assert.match(report.faults[0].message, /is not a zebra’s move/);
  assert.match(report.mend, /should change places/);
});

test("captions name the piece and the surface", async () => {
  const answer = await solve({ board: "torus:7x9", leaper: "zebra" });
  assert.match(await figure(answer), /by a zebra on a torus/);
  assert.match(await figure(answer, { view: "walk", step: 0 }), /The zebra starts/);
  const { reason } = await solve({ board: "8x8", leaper: "camel" });
  assert.equal(reason.kind, "one-colour");
  const rows = await solve({ board: "7x7-light", leaper: "camel" });
  assert.match(rows.reason.message, /16 odd-rank ● and 9 even-rank/);
});

test("no line of a move over a seam runs across the board", async () => {
  const svg = await figure(await solve({ board: "klein:12x12" }), { caption: false, layers: [] });
  const side = Number(/width="([\d.]+)"/.exec(svg)[1]) / 12;
  const lines = [...svg.matchAll(/class="move"[^>]* d="([^"]+)"/g)].flatMap(([, path]) =>
    path.split("M").filter(Boolean),
  );
  assert.ok(lines.length > 10);
  for (const line of lines) {
    const numbers = line.match(/-?[\d.]+/g).map(Number);
    for (let index = 2; index < numbers.length; index += 2) {
      const [right, down] = [0, 1].map((axis) => numbers[index + axis] - numbers[index + axis - 2]);
      assert.ok(Math.hypot(right, down) < 2.3 * side, line);
    }
  }
});

test("each surface is drawn as itself, and can be turned", async () => {
  for (const name of ["cylinder", "torus", "moebius", "klein"]) {
    const answer = await solve({ board: `${name}:5x12` });
    const [usual, turned] = await Promise.all(
      [undefined, [40, -10]].map((turn) => figure(answer, { view: "surface", turn })),
    );
    assert.match(usual, /class="solid"/);
    assert.doesNotMatch(usual, /NaN/);
    assert.notEqual(turned, usual);
  }
});

test("what does not combine is refused by name", async () => {
  const [flat, torus, zebra] = await Promise.all(
    [{ board: "6x6" }, { board: "torus:6x6" }, { board: "10x10", leaper: "zebra" }].map((request) =>
      solve(request),
    ),
  );
  const refusals = [
    [() => solve({ board: "8x8", leaper: "1,2+0,1" }), "leaper", /eight moves.*not supported/],
    [() => solve({ board: "4x4x4" }), "board", /three dimensions.*not supported/],
    [() => solve({ board: "8x8", leaper: [2, 3] }), "leaper", /string/],
    [() => solve({ board: "8x8", leaper: "zebra", moves: [["a1", "b3"]] }), "moves", /zebra’s/],
    [() => solve({ board: "3000", leaper: "zebra" }), "board", /constructions are for the knight/],
    [() => solve({ board: "torus:3000" }), "board", /on a flat board/],
    [() => count({ board: "torus:6x6" }), "board", /too many/],
    [() => crosspatch({ board: "8x8", leaper: "zebra" }), "leaper", /for the knight/],
    [() => crosspatch({ board: "klein:6x6" }), "board", /Klein bottle/],
    [() => crosspatch({ board: "torus:4x6" }), "board", /at least 5/],
    [() => figure(flat, { view: "surface" }), "view", /wraps round/],
    [() => figure(flat, { turn: [1, 2] }), "turn", /surface/],
    [() => figure(torus, { look: "woven" }), "look", /flat board/],
    [async () => zebra.tour.redGraph(), "leaper", /for the knight/],
  ];
  for (const [ask, field, message] of refusals) await assert.rejects(ask, { field, message });
});

test("the command takes a leaper", () => {
  const { stdout } = knightweave(["tour", "10x10", "--leaper", "zebra"]);
  const check = (...flags) => knightweave(["verify", ...flags], { input: stdout });
  assert.match(check("--leaper", "2,3").stdout, /Closed tour, 10×10/);
  assert.notEqual(check().status, 0);
  assert.equal(knightweave(["count", "8x8-dark", "--leaper", "camel"]).stdout, "5180\n");
});
