import type { KnightTour } from "../element/index.js";
import { type Marking, squaresIn } from "./answers.js";

/** Makes the reader's swap in the figure, which is the editor, and sees how many loops it leaves. */
export async function checkMerge(answer: string, figure: KnightTour | null): Promise<Marking> {
  const [a, b, c, d, extra] = squaresIn(answer);
  if (!figure || !d || extra) throw new Error("Give two moves, as in a1-b3 c2-d4.");
  const swaps = `${a}-${b} ${c}-${d}`;
  figure.swaps = swaps;
  await figure.updateComplete;
  const { board = "", error, presenter } = figure;
  if (!error && presenter.moment?.soFar === undefined)
    return { isRight: true, message: "That swap makes one closed tour." };
  // The next try starts from the two loops again.
  figure.swaps = undefined;
  if (error) return { isRight: false, message: error.message };
  const message = "Both moves are in the same loop, so the other loop stays apart.";
  return {
    isRight: false,
    message,
    picture: { board, view: "edit", mode: "pieces", swaps, controls: "caption" },
  };
}
