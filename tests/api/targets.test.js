import assert from "node:assert/strict";
import { test } from "node:test";
import { aimingAt, atMost, ratioAtMost, verdict } from "../bench/measure.js";

test("the benchmark fails only on what was reached and is lost by more than noise", () => {
  const verdicts = (target) => [3, 3.9, 4.1, Number.NaN].map((figure) => verdict(figure, target));
  assert.deepEqual(verdicts(ratioAtMost(3)), ["met", "over, but within noise", "LOST", "LOST"]);
  assert.deepEqual(verdicts(atMost(3)), ["met", "LOST", "LOST", "LOST"]);
  assert.deepEqual(verdicts(aimingAt(3)), ["met", "not reached", "not reached", "not reached"]);
});
