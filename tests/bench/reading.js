// Any text within the limit ends in a report or a refusal, at no more than three times the cost of
// the product's own grid of that size, and in under 1 GB.
import { searchLog } from "../logs.js";
import { atMost, fastest, ratioAtMost, report, watchMemory } from "./measure.js";

const memory = watchMemory();
const { solve, verify } = await import("knightweave");
const BYTES = 30e6;

const written = async (board, notation) => (await solve({ board })).tour.format(notation);
const repeated = (piece) => piece.repeat(BYTES / Buffer.byteLength(piece));

/** A long text from pieces that differ, the same in every run. */
function generated(piece) {
  let state = 1;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return repeated(Array.from({ length: 50_000 }, () => piece(below)).join(""));
}

async function rewritten(board, item) {
  const { tour } = await solve({ board });
  const pairs = tour.format("pairs").matchAll(/(\d+),(\d+)/g);
  return Array.from(pairs, ([, row, column], index) => item(row, column, index + 1)).join("");
}

const grid = await written("1936", "grid");
const TEXTS = {
  "the grid, with one fault": () => grid.replace(" 17 ", " 71 "),
  "the grid, on one line": () => grid.replaceAll("\n", " "),
  "the grid, as CSV": () => written("1970", "csv"),
  "a grid three squares wide": () => written("1000000x3", "grid"),
  "algebraic squares": () => written("1990", "algebraic"),
  pairs: () => written("1640", "pairs"),
  "bare pairs, one to a line": () => rewritten("1820", (row, column) => `${row} ${column}\n`),
  "a log of moves": () =>
    rewritten("1000", (row, column, step) => `Move ${step}: row ${row} col ${column}\n`),
  "the log of a search": () => searchLog(BYTES),
  "10,000 grids": async () => `${await written("24", "grid")}\n`.repeat(10_000),
  "a million tours": () => repeated("1 4 7 10\n12 9 2 5\n3 6 11 8\n\n"),
  "1 on each line": () => repeated("1\n"),
  "one number again and again": () => repeated("1234\n"),
  "one move to and fro": () => repeated("a1   b3   "),
  "empty lines": () => repeated("\n"),
  brackets: () => repeated("[("),
  dashes: () => repeated("  - "),
  prose: () => repeated("the knight’s tour is a journey.\n"),
  "random digits": () => generated((below) => `${below(8)}   ${below(30) ? "" : "\n"}`),
  "random numbers in ragged lines": () =>
    generated((below) => `${below(9999)}${below(4) ? " " : "\n"}`),
  "random squares in prose": () =>
    generated(
      (below) => `${"abcdefgh"[below(8)]}${1 + below(8)} ${["to ", "at ", "and ", "\n"][below(4)]}`,
    ),
  "random pairs": () => generated((below) => `(${below(2000)},${below(2000)}) `),
  "small tables": () =>
    generated(
      (below) =>
        `${Array.from({ length: 3 }, () => `${below(9)}   ${below(9)}   ${below(9)}\n`).join("")}\n`,
    ),
};

async function cost(text) {
  let outcome;
  const milliseconds = await fastest(2, async () => {
    outcome = await verify(text).then(
      (reports) => `${reports.length} ${reports[0].verdict}`,
      ({ code }) => code,
    );
  });
  if (outcome === "internal") throw new Error("A text stopped the engine.");
  return { milliseconds, outcome };
}

console.log("\nReading 30 MB, against the product's own grid");
const own = await cost(grid);
report(`the grid of 1936×1936 (${own.outcome})`, own.milliseconds / 1000, "s");
for (const [name, make] of Object.entries(TEXTS)) {
  const { milliseconds, outcome } = await cost(await make());
  report(`${name} (${outcome})`, milliseconds / own.milliseconds, "×", ratioAtMost(3));
}
report("wasm memory at its most", memory() / 2 ** 20, "MB", atMost(1024));
