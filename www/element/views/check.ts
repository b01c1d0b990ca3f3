import { checked } from "../../engine/answer.js";
import { asRefusal, refusal } from "../../engine/errors.js";
import type { Reports } from "../../engine/generated/core.js";
import { readReports } from "../../engine/reports.js";
import type { RunOptions } from "../../engine/types.js";
import { checkChoices, type Fields } from "../attributes.js";
import { continuing, prospectOf } from "./finishing.js";
import { solved, TEMPOS } from "./tour.js";
import type { Action, Subject, Telling, View } from "./view.js";

const MODES = ["report", "walk", "finish"];
const BACK: Action = { label: "Back to the report", run: () => ({ mode: undefined }) };

async function tellerOf(
  core: Reports,
  index: number,
  board: string,
  mode: string,
  options: RunOptions,
): Promise<() => Telling> {
  const [bytes, path] = [core.answerBytes(index), core.unfinishedPath(index)];
  if (bytes && mode === "walk") {
    const walk = checked(bytes).core;
    return () => ({ story: walk.story("walk"), tempo: TEMPOS.walk, actions: () => [BACK] });
  }
  const report = (actions: Action[], remark?: string) => (): Telling => ({
    story: core.story(index),
    tempo: TEMPOS.proof,
    actions: () => actions,
    remark,
  });
  if (!path) return report(bytes ? [{ label: "Walk it", run: () => ({ mode: "walk" }) }] : []);
  if (mode === "finish") {
    const subject = await solved(continuing(board, path), options);
    const from = subject.answer?.tour && { firstStep: path.length - 1 };
    return () => ({ ...subject.tell({ view: "walk" }), ...from, actions: () => [BACK] });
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

async function load(
  { text = "", board, reading, index = "1", mode = "report" }: Fields,
  options: RunOptions,
): Promise<Subject> {
  checkChoices("mode", [mode], MODES);
  const { reports, core } = await readReports(text, { board, reading, ...options });
  const report = reports[Number(index) - 1];
  if (!report)
    throw refusal("bad-option", `There is no tour “${index}”: the text holds ${reports.length}.`);
  return {
    result: reports,
    tell: await tellerOf(core, Number(index) - 1, report.board, mode, options),
  };
}

/** A tour given as text, with its faults. */
export const checkView: View = {
  request: ({ text, board, reading, index, mode }) => [text, board, reading, index, mode],
  load,
};
