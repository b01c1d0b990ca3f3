import { solveWithCore } from "../../engine/answer.js";
import type { Answer, RunOptions, SolveRequest } from "../../engine/types.js";
import { grouped } from "../../engine/words.js";

/** The request for a tour that begins with these squares. */
export function continuing(board: string, path: string[]): SolveRequest {
  const moves = path.slice(1).map((square, index) => [path[index] as string, square] as const);
  return { board, kind: "open", from: path[0], moves };
}

export interface Prospect {
  answer: Answer;
  /** If the path cannot be finished: the length of its longest start that can, where that is known. */
  lastGood?: number;
  sentence: string;
}

/** Whether a path can be finished, and if not, where it went wrong. */
export async function prospectOf(
  board: string,
  path: string[],
  options: RunOptions,
): Promise<Prospect> {
  const attempt = async (length: number): Promise<Answer> => {
    const { answer, held } = await solveWithCore(continuing(board, path.slice(0, length)), options);
    held.release();
    return answer;
  };
  const answer = await attempt(path.length);
  if (answer.status === "found") return { answer, sentence: "It can be finished." };
  if (answer.status === "undecided")
    return { answer, sentence: "Whether it can be finished is undecided." };
  // Every start of a path that can be finished can be finished too, so halving finds the last.
  let [good, bad] = [-1, path.length];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    const { status } = await attempt(middle);
    if (status === "undecided")
      return { answer, sentence: "It cannot be finished. Where it went wrong is undecided." };
    if (status === "found") good = middle;
    else bad = middle;
  }
  if (good < 0) return { answer, sentence: "This board has no tour at all." };
  if (good === 0) return { answer, lastGood: 0, sentence: `No tour starts on ${path[0]}.` };
  return {
    answer,
    lastGood: good,
    sentence: `It cannot be finished. The last square from which it could was ${path[good - 1]}, number ${grouped(good)}.`,
  };
}
