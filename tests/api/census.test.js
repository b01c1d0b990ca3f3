import assert from "node:assert/strict";
import { test } from "node:test";
import { census, count, verify } from "knightweave";
import { knightweave } from "./command.js";

const text = (tour) => tour.format("algebraic");

test("a census gives any one of its tours, verified", async () => {
  const all = await census({ board: "6x20" });
  assert.equal(all.count, await count({ board: "20x6" }));
  assert.ok(all.count > 2n ** 64n);
  const [last, drawn] = [await all.at(all.count - 1n), await all.random(5)];
  assert.equal((await verify(text(last)))[0].verdict, "closed");
  assert.equal(text(await all.random(5)), text(drawn));
  assert.notEqual(text(await all.random(6)), text(drawn));
});

test("a census refuses what it cannot give, and goes on working", async () => {
  const all = await census({ board: "5x6" });
  for (const index of [8n, -1, 0.5, "one", undefined])
    await assert.rejects(all.at(index), { code: "bad-option", field: "index" });
  await assert.rejects(all.random(-1), { field: "seed" });
  assert.equal((await all.at(7)).length, 30);
  await assert.rejects((await census({ board: "4x4" })).random(0), /no such tour/);
  await assert.rejects(census({ board: "6x6", symmetry: "half-turn" }), { field: "symmetry" });
});

test("a count out of reach quotes the published value, and is still refused", async () => {
  await assert.rejects(count({ board: "8x9" }), {
    code: "too-large",
    message: /7,112,881,119,092,574.*OEIS A193055/,
  });
});

test("a count reports its progress, can be cancelled, and gives its memory back", async () => {
  const instantiate = WebAssembly.Instance;
  let restarts = 0;
  WebAssembly.Instance = class extends instantiate {
    constructor(...parts) {
      super(...parts);
      restarts++;
    }
  };
  const before = await census({ board: "6x6" });
  const controller = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0.02 && controller.abort();
  await assert.rejects(count({ board: "8x8" }, { signal: controller.signal, onProgress }), {
    name: "AbortError",
  });
  WebAssembly.Instance = instantiate;
  assert.equal(restarts, 1);
  assert.equal((await before.at(0n)).length, 36);
});

test("the command draws tours at random", () => {
  const run = (line) => knightweave(`tours 6x6 --format algebraic ${line}`.split(" "));
  const [one, other] = ["--random 3", "--random 3 --seed 1"].map((line) => run(line).stdout);
  assert.equal(new Set(`${one}\n${other}`.split("\n").filter(Boolean)).size, 6);
  assert.match(run("--seed 1").stderr, /how many/);
});
