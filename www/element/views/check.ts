import { checked } from "../../engine/answer.js";
import { asRefusal, checkChoices, refusal } from "../../engine/errors.js";
import type { Reports } from "../../engine/generated/core.js";
import type { Held } from "../../engine/held.js";
import { readReports } from "../../engine/reports.js";
import type { RunOptions } from "../../engine/types.js";
import type { Fields } from "../attributes.js";
import { continuing, prospectOf } from "./finishing.js";
import { solved, subjectOf, TEMPOS } from "./tour.js";
import type { Action, Subject, View } from "./view.js";

type Teller = Pick<Subject, "tell" | "release">;

const MODES = ["report", "walk", "finish"];
const BACK: Action = { label: "Back to the report", run: () => ({ mode: undefined }) };

async function tellerOf(
  held: Held<Reports>,
  index: number,
  { board = "", view = "check", mode, plan }: Fields,
  options: RunOptions,
): Promise<Teller> {
  const [bytes, path] = [held.core.answerBytes(index), held.core.unfinishedPath(index)];
  if (bytes && (mode === "walk" || view !== "check")) {
    const { tell, release } = subjectOf(checked(bytes));
    const shown = { view: mode === "walk" || view === "walk" ? "walk" : "tour" };
    const actions = view === "check" ? () => [BACK] : undefined;
    return { release, tell: () => ({ ...tell(shown), pins: undefined, actions }) };
  }
  const report = (actions: Action[], remark?: string): Teller => ({
    tell: () => ({
      story: held.core.story(index),
      tempo: TEMPOS.proof,
      actions: () => actions,
      remark,
    }),
  });
  if (!path) return report(bytes ? [{ label: "Walk it", run: () => ({ mode: "walk" }) }] : []);
  if (mode === "finish") {
    const { answer, tell, release } = await solved(continuing(board, path), options, plan);
    const from = answer?.tour && { firstStep: path.length - 1 };
    return { release, tell: () => ({ ...tell({ view: "walk" }), ...from, actions: () => [BACK] }) };
  }
  try {
    const { answer, sentence } = await prospectOf(board, path, options);
    const finish: Action = {
      label: answer.tour ? "Finish it" : "Show why not",
      run: () => ({ mode: "finish" }),
    };
    return report(answer.status === "undecided" ? [] : [finish], sentence);
  } catch (thrown) {
    options.signal?.throwIfAborted();
    return report([], asRefusal(thrown).message);
  }
}

async function load(fields: Fields, options: RunOptions): Promise<Subject> {
  const { text = "", board, reading, index = "1", mode = "report" } = fields;
  checkChoices("mode", [mode], MODES);
  const { reports, held } = await readReports(text, { board, reading, ...options });
  const report = reports[Number(index) - 1];
  if (!report)
    throw refusal("bad-option", `There is no tour “${index}”: the text holds ${reports.length}.`);
  const teller = await tellerOf(
    held,
    Number(index) - 1,
    { ...fields, board: report.board },
    options,
  );
  const release = (): void => {
    teller.release?.();
    held.release();
  };
  return { result: reports, tell: teller.tell, release };
}

/** A tour given as text: its faults, or in another view the tour itself, if it is one. */
export const checkView: View = {
  request: ({ text, board, reading, index, mode, view, plan }) => [
    text,
    board,
    reading,
    index,
    mode,
    view,
    plan,
  ],
  load,
};
