// The checks of the lesson on searching.
import type { BacktrackRequest } from "../index.js";
import { type Check, rectangleIn, right, wrong } from "./answers.js";

/** The rule meets no tie up to this square of the exercise. */
const FOLLOWED = 4;
const QUICK = 500;
const LARGEST_SIDE = 100;
/** Large enough that the rule often fails, and that a formula is not better by luck. */
const CHALLENGE_SIDE = 30;

export const lucky: Check = async (from, figure) => {
  const board = figure?.board ?? "";
  const { status, entered } = await Knightweave.backtrack({ board, from });
  const count = entered.toLocaleString("en");
  const picture = { board, view: "backtrack", from, controls: "caption buttons slider" };
  if (status !== "found")
    return wrong(`No tour starts there, and the search enters ${count} squares to learn that.`);
  return (entered < QUICK ? right : wrong)(`From there it enters ${count} squares.`, picture);
};

export const fewest: Check = async (answer, figure) => {
  const request = { board: figure?.board ?? "", from: figure?.marks?.split(" ")[0] ?? "" };
  const { tour } = await Knightweave.backtrack({ ...request, rule: "warnsdorff" });
  const number = tour?.numberAt(answer) ?? 0;
  const run = { ...request, view: "backtrack", rule: "warnsdorff", range: `0-${FOLLOWED - 1}` };
  if (number === FOLLOWED) return right("Step through it to see each count.", run);
  if (number < FOLLOWED) return wrong(`That is its square number ${number}. Go on from there.`);
  return wrong("Count the onward moves of each choice, and leave out the squares already used.");
};

export const stuck: Check = async (answer) => {
  const { board, sides } = rectangleIn(answer);
  if (Math.max(...sides) > LARGEST_SIDE) return wrong(`Keep to sides of up to ${LARGEST_SIDE}.`);
  const { status, entered } = await Knightweave.backtrack({
    board,
    rule: "warnsdorff",
    undo: false,
  });
  const run = {
    board,
    view: "backtrack",
    rule: "warnsdorff",
    undo: "false",
    step: String(entered),
  };
  if (status === "found") return wrong("The rule finds a tour of that board.", run);
  const { tour, size } = await Knightweave.solve({ board, kind: "open", from: [1, 1] });
  return tour
    ? right(`There is a tour, but the rule is stuck after ${entered} of ${size} squares.`, run)
    : wrong("The rule gets stuck, but so would anything: no tour starts there.");
};

/** From how many starts in the top left quarter a search with no undoing gets stuck. */
async function failures(board: string, rule: Partial<BacktrackRequest>): Promise<number> {
  let count = 0;
  for (let row = 1; row <= CHALLENGE_SIDE / 2; row++) {
    for (let column = 1; column <= CHALLENGE_SIDE / 2; column++) {
      const run = await Knightweave.backtrack({ ...rule, board, from: [row, column], undo: false });
      if (run.status !== "found") count++;
    }
  }
  return count;
}

export const better: Check = async (score) => {
  const board = `${CHALLENGE_SIDE}x${CHALLENGE_SIDE}`;
  const yours = await failures(board, { score });
  const his = await failures(board, { rule: "warnsdorff" });
  const picture = { board, view: "backtrack", mode: "sizes", score, controls: "caption actions" };
  return (2 * yours <= his ? right : wrong)(
    `Your rule gets stuck from ${yours} of those starts, and Warnsdorff’s from ${his}.`,
    picture,
  );
};
