// No answer is stored here. Each check puts the reader's answer to the engine.
import type * as Engine from "../index.js";
import { type Check, numbersIn, rectangleIn, right, squaresIn, wrong } from "./answers.js";
import { checkMerge } from "./merge.js";
import { better, fewest, lucky, stuck } from "./searches.js";

declare global {
  const Knightweave: typeof Engine;
}

/** The engine's own message would suggest a ring, which may be the answer. */
function ringOf(rows = 0, columns = 0, width = 0): string {
  if (Math.min(rows, columns) <= 2 * width)
    throw new Error(`That leaves no hole. Both sides must be over ${2 * width}.`);
  return `ring:${rows}x${columns}:${width}`;
}

const walk: Check = async (answer, figure) => {
  if (squaresIn(answer).length < 2) throw new Error("Make some moves first.");
  const [report] = await Knightweave.verify(squaresIn(answer).join(" "), { board: figure?.board });
  if (report?.verdict === "open")
    return right("That is an open tour. This board has no closed one.");
  return wrong(report?.faults[0]?.message ?? "That is not a tour.");
};

const removal: Check = async (square, figure) => {
  const board = `${figure?.board}-${square}`;
  const { tour, reason, size } = await Knightweave.solve({ board });
  if (size !== 24) return wrong("Remove just one square.");
  if (tour) return right(`Without ${square} there is a closed tour.`, { board, view: "tour" });
  const why =
    reason?.kind === "colours"
      ? "That makes the colours worse."
      : "The colours balance, but there is still no tour.";
  return wrong(`${why} Here is the proof.`, { board, view: "proof" });
};

const stubborn: Check = async (answer) => {
  const { board, sides } = rectangleIn(answer);
  if (sides.some((side) => side < 3 || side === 4)) return wrong("No side may be under 3, or 4.");
  const { tour, reason } = await Knightweave.solve({ board });
  if (tour) return wrong("That board has a closed tour. Here is one.", { board, view: "tour" });
  if (reason?.kind === "colours")
    return wrong("Its colours are not balanced.", { board, view: "proof" });
  return right("The colours allow a tour, and the forced moves forbid it.", {
    board,
    view: "proof",
  });
};

const many: Check = async (answer) => {
  const { board, sides } = rectangleIn(answer);
  if (!sides.includes(3)) return wrong("One side must be 3.");
  const total = await Knightweave.count({ board });
  const has = `That board has ${total.toLocaleString("en")} closed tours.`;
  return total >= 1000n && total < 10_000n ? right(has, { board, view: "tour" }) : wrong(has);
};

const merges: Check = async (answer) => {
  const [guess] = numbersIn(answer, 1, "one whole number");
  const board = "30x44";
  const { pieces, steps } = await Knightweave.solve({ board });
  if (guess === steps.length)
    return right(`There are ${pieces.length} blocks, and each merge leaves one loop fewer.`, {
      board,
    });
  return wrong(
    guess === pieces.length
      ? "That is the number of blocks. How many loops are left at the end?"
      : "Cut each side into parts first, and count the blocks.",
  );
};

const blocks: Check = async (answer) => {
  const { board, sides } = rectangleIn(answer);
  if (Math.min(...sides) < 12) return wrong("Both sides must be at least 12.");
  const { tour, pieces } = await Knightweave.solve({ board });
  if (!tour) return wrong("That board has no closed tour.", { board, view: "proof" });
  return (pieces.length === 15 ? right : wrong)(
    `It is cut into ${pieces.length.toLocaleString("en")} blocks.`,
    { board },
  );
};

const braid: Check = async (answer) => {
  const [rows, columns] = rectangleIn(answer).sides;
  const board = ringOf(rows, columns, 2);
  // The forced braid is the ring's one pseudotour made of crosses.
  const { loops } = await (await Knightweave.crosspatch({ board })).at(0);
  return (loops.length === 4 ? right : wrong)(`Its braid has ${loops.length} loops.`, {
    board,
    view: "tour",
  });
};

const ends: Check = async (to, figure) => {
  const request = { board: figure?.board ?? "", from: "b5", to };
  const { tour } = await Knightweave.solve(request);
  return tour
    ? right(`Here is a tour from b5 to ${to}.`, { ...request, view: "tour" })
    : wrong(`No tour from b5 ends on ${to}. Here is why.`, { ...request, view: "proof" });
};

const small: Check = async (answer) => {
  const [rows, columns, width] = numbersIn(answer, 3, "rows, columns and the width, as in 9x11:3");
  const board = ringOf(rows, columns, width);
  const { tour, size } = await Knightweave.solve({ board });
  if (!tour) return wrong("That ring has no closed tour.", { board, view: "proof" });
  if (rows === 3 && columns === 3) return wrong("That is the exception. Find another.");
  return (size < 50 ? right : wrong)(
    `It has a closed tour, and ${size.toLocaleString("en")} squares.`,
    { board, view: "tour" },
  );
};

const partner: Check = async (answer, figure) => {
  const [from, to, extra] = squaresIn(answer);
  if (!from || !to || extra) throw new Error("Give the two ends of one move, as in a1-b3.");
  const moves = [["c4", "e5"] as const, [from, to] as const];
  // A tour that contains both moves knows which of its moves cross.
  const { tour } = await Knightweave.solve({ board: figure?.board ?? "", moves });
  const numbers = (squares: Engine.SquareInput[]): string =>
    String(squares.map((square) => tour?.numberAt(square)).sort());
  return tour?.crosses().some((cross) => numbers(cross.flat()) === numbers(moves.flat()))
    ? right("The two moves are the diagonals of one 2×3 box.")
    : wrong("That is a knight’s move, but it must be another move with the same midpoint.");
};

const oddRows: Check = async (answer) => {
  const { board, sides } = rectangleIn(answer);
  if ((sides[0] ?? 0) % 2 === 0) return wrong("The first number, the rows, must be odd.");
  const { count } = await Knightweave.crosspatch({ board });
  if (count === null) return wrong("That board is too large to decide. Try a smaller one.");
  if (count === 0n) return wrong("An exhaustive count finds none on that board.");
  return right(`It has ${count.toLocaleString("en")}.`, {
    board,
    view: "crosspatch",
    range: "0-0",
    controls: "",
  });
};

const loops: Check = async (answer, figure) => {
  const [guess = 0] = numbersIn(answer, 1, "one whole number");
  const patterns = await Knightweave.crosspatch({ board: figure?.board ?? "" });
  const { loops, cycles, code } = await patterns.at(figure?.pattern ?? "");
  if (guess === loops.length)
    return right(
      `Its red cycles carry ${cycles.map((cycle) => cycle.loops.length).join(" and ")} loops.`,
      { board: patterns.board, view: "crosspatch", pattern: code, range: "0-0", controls: "" },
    );
  return wrong(
    guess % 2
      ? "Each red cycle carries 2 loops or 4, so the number is even."
      : `There are ${cycles.length} red cycles, and each carries 2 loops or 4.`,
  );
};

export const CHECKS: Record<string, Check> = {
  walk,
  removal,
  stubborn,
  merge: checkMerge,
  many,
  merges,
  blocks,
  braid,
  ends,
  small,
  partner,
  "odd-rows": oddRows,
  loops,
  lucky,
  fewest,
  stuck,
  better,
};
