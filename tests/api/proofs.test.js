// The checker's own tests are in tests/python.
import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "knightweave";
import { knightweave } from "./command.js";

test("the whole of a long proof is written out, as data and as sentences", async () => {
  const { reason } = await solve({ board: "8x8", leaper: "giraffe", kind: "open" });
  const file = JSON.parse(reason.format("json"));
  assert.deepEqual([file.format, file.version, file.leaps], ["knightweave-proof", 1, [[1, 4]]]);
  const cases = ({ ending }) => (ending.ifUsed ? cases(ending.ifUsed) + cases(ending.ifUnused) : 1);
  const text = reason.format("text");
  assert.ok(cases(file.proof) > 10);
  assert.equal(text.match(/That is a contradiction/g).length, cases(file.proof));
  const numbers = text.match(/^ *\d+(?=\. )/gm).map(Number);
  assert.ok(numbers.every((number, index) => number === index + 1));
  assert.throws(() => reason.format("pdf"), { code: "bad-option" });
});

test("a proof on a short board says which long one it stands for", async () => {
  const { reason } = await solve({ board: "4x1000000" });
  assert.deepEqual(JSON.parse(reason.format("json")).standsFor, {
    board: "4x1000000",
    theorem: "Schwenk, 1991",
  });
  assert.match(reason.format("text"), /stands for 4x1000000/);
});

test("the command writes what the API writes, and its exit code says whether it could", async () => {
  const { reason } = await solve({ board: "4x8" });
  assert.equal(knightweave(["proof", "4x8"]).stdout, reason.format("text"));
  assert.equal(knightweave(["proof", "4x8", "--format", "json"]).stdout, reason.format("json"));
  assert.deepEqual(
    ["4x8", "6x6", "6x"].map((board) => knightweave(["proof", board]).status),
    [0, 1, 2],
  );
});
