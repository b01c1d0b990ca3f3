import assert from "node:assert/strict";
import { test } from "node:test";
import { solve, verify } from "knightweave";

const { tour } = await solve({ board: "6x8", seed: 3 });

test("everything that we write reads back as the same tour, and converts again", async () => {
  const ring = (await solve({ board: "ring:9x11:3" })).tour;
  for (const original of [tour, ring]) {
    for (const notation of ["grid", "algebraic", "pairs", "csv", "json"]) {
      const [report, ...others] = await verify(original.format(notation));
      assert.deepEqual([report.verdict, report.faults, others], ["closed", [], []]);
      assert.equal(report.tour.format("pairs"), original.format("pairs"));
      assert.equal(report.features.crossings, original.statistics().crossings);
    }
  }
});

test("a file's encoding changes nothing", async () => {
  const text = tour.format("grid").replaceAll("\n", "\r\n");
  const little = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const input of [
    Buffer.from(`\ufeff${text}`),
    little,
    Buffer.from(little).swap16(),
    little.subarray(2),
    little.toString("utf8"),
  ]) {
    assert.equal((await verify(input))[0].verdict, "closed");
  }
});

test("a report says how the text was read, and that can be overruled", async () => {
  const text = tour.format("pairs");
  const [report] = await verify(text);
  assert.match(report.notation, /row and column, from 1/);
  const [swapped] = await verify(text, {
    reading: report.readings.find(({ id }) => id.startsWith("xy")).id,
  });
  assert.deepEqual([swapped.rows, swapped.columns], [8, 6]);
  await assert.rejects(verify(text, { reading: "morse" }), {
    code: "bad-option",
    message: /pairs-from-1/,
  });
});

test("symmetry and magic are noticed", async () => {
  const [ring] = await verify("1 4 7\n6 . 2\n3 8 5");
  assert.deepEqual([ring.features.symmetry, ring.features.magicRows], ["full", false]);
  // The magic tour that William Beverley published in 1848: every row and column adds up to 260.
  const rows = [
    "1 30 47 52 5 28 43 54",
    "48 51 2 29 44 53 6 27",
    "31 46 49 4 25 8 55 42",
    "50 3 32 45 56 41 26 7",
    "33 62 15 20 9 24 39 58",
    "16 19 34 61 40 57 10 23",
    "63 14 17 36 21 12 59 38",
    "18 35 64 13 60 37 22 11",
  ];
  const [magic] = await verify(rows.join("\n"));
  assert.deepEqual(
    [magic.verdict, magic.features.magicRows, magic.features.magicColumns],
    ["open", true, true],
  );
});

test("what is no tour, or too long, is refused in words", async () => {
  await assert.rejects(verify("Traceback (most recent call last)"), {
    code: "bad-text",
    message: /Expected a grid/,
  });
  await assert.rejects(verify("1 ".repeat(17 * 2 ** 20)), { code: "too-large", message: /32 MB/ });
  await assert.rejects(verify("a1 b3", { borad: "8" }), { code: "bad-option" });
  await assert.rejects(verify("a1 b3", { board: "8x" }), { code: "bad-board" });
  await assert.rejects(verify(42), { code: "bad-option" });
});

test("tours of over 65,536 squares are read as themselves, as grids and as pairs", async () => {
  const { tour } = await solve({ board: "260x270" });
  for (const notation of ["grid", "pairs"]) {
    const text = tour.format(notation);
    const reports = await verify(`${text}\n${text}`);
    assert.deepEqual(
      reports.map(({ verdict, board }) => `${verdict} ${board}`),
      ["closed 260x270", "closed 260x270"],
    );
  }
});
