// Times the constructions in the shipped package, each against the least that its work could cost.
import { cpus } from "node:os";
import { OFFSETS } from "../moves.js";
import { atMost, fastest, ratioAtMost, report, watchMemory } from "./measure.js";

const memory = watchMemory();
const { solve, verify } = await import("knightweave");
const SHAPES = [
  (side) => `${side}`,
  (side) => `diamond:${side}`,
  (side) => `ring:${side}:${side / 4 + 1}`,
];
const SAMPLES = 5000;

async function costs(board) {
  const { tour } = await solve({ board });
  const numbers = Array.from(
    { length: SAMPLES },
    (_, index) => 1 + Math.floor(((index * 0.618034) % 1) * tour.length),
  );
  const squares = numbers.map((number) => tour.squareAt(number));
  return {
    solve: 1000 * (await fastest(30, () => solve({ board }))),
    squareAt: (1000 * (await fastest(10, () => numbers.map(tour.squareAt)))) / SAMPLES,
    numberAt: (1000 * (await fastest(10, () => squares.map(tour.numberAt)))) / SAMPLES,
  };
}

console.log(`Node ${process.version} on ${cpus()[0]?.model}\n\nSide 1,000,000 against side 1,000`);
for (const shape of SHAPES) {
  const { tour } = await solve({ board: shape(1_000_000) });
  tour.numberAt(tour.squareAt(tour.length));
}
report("wasm memory, with all three shapes solved", memory() / 2 ** 20, "MB", atMost(16));
for (const shape of SHAPES) {
  const [small, large] = [await costs(shape(1000)), await costs(shape(1_000_000))];
  for (const work of Object.keys(large))
    report(
      `${work}, ${shape(1_000_000)}: ${large[work].toFixed(1)} µs`,
      large[work] / small[work],
      "×",
      ratioAtMost(3),
    );
}

/** Follows a table of links once round, and checks nothing. */
function bareWalk(links, columns) {
  const strides = Int32Array.from(OFFSETS, ([down, right]) => down * columns + right);
  const start = links.findIndex(Boolean);
  let [here, back, length] = [start, 0, 0];
  do {
    const direction = 31 - Math.clz32(links[here] & ~back);
    here += strides[direction];
    back = 1 << (direction ^ 4);
    length++;
  } while (here !== start);
  return length;
}

async function compare(what, squares, work, floor, target) {
  const [ours, least] = [await fastest(5, work), await fastest(5, floor)];
  const each = (milliseconds) => ((1e6 * milliseconds) / squares).toFixed(2);
  report(`${what}: ${each(ours)} against ${each(least)} ns`, ours / least, "×", target);
}

console.log("\nA square in bulk, against filling a fresh array or a bare walk");
for (const [index, shape] of SHAPES.entries()) {
  const limit = (ratio) => (index ? undefined : ratioAtMost(ratio));
  const [large, { tour }] = [
    await solve({ board: shape(10_000) }),
    await solve({ board: shape(4000) }),
  ];
  await compare(
    `links, ${shape(10_000)}`,
    1e8,
    () => large.tour.links(),
    () => new Uint8Array(1e8).fill(1),
    limit(2.5),
  );
  await compare(
    `squares, ${shape(4000)}`,
    tour.length,
    () => tour.squares(),
    () => new Uint32Array(2 * tour.length).fill(1),
    limit(3),
  );
  const links = tour.links();
  if (bareWalk(links, 4000) !== tour.length) throw new Error("The bare walk missed some squares.");
  await compare(
    `verify, ${shape(4000)}`,
    tour.length,
    () => verify(tour),
    () => bareWalk(links, 4000),
    limit(2),
  );
}

console.log("\nStep boards");
const stepBoard = (steps) =>
  `step:${Array.from({ length: steps }, (_, step) => `14x${6 + step}`).join(",")}`;
const [fewSteps, mostSteps] = [
  await fastest(5, () => solve({ board: stepBoard(100) })),
  await fastest(5, () => solve({ board: stepBoard(1000) })),
];
report("solve, 1,000 steps", mostSteps, "ms");
report("  against 100 steps", mostSteps / fewSteps, "×", ratioAtMost(20));
