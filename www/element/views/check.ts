import { checked } from "../../engine/answer.js";
import { asRefusal, checkChoices, refusal } from "../../engine/errors.js";
import type { Reports } from "../../engine/generated/core.js";
import type { Held } from "../../engine/held.js";
import { runJob } from "../../engine/jobs.js";
import { readReports } from "../../engine/reports.js";
import { numbersText, requirementsOf } from "../../engine/request.js";
import type { Report, RunOptions } from "../../engine/types.js";
import type { State } from "../fields.js";
import { resultOf, TEMPOS } from "./answers.js";
import { solved } from "./tour.js";
import type { Action, Presentation, Result, View } from "./view.js";

const MODES = ["report", "walk", "finish"];
const BACK: Action = { label: "Back to the report", run: () => ({ mode: undefined }) };
const WALK: Action = { label: "Walk it", run: () => ({ mode: "walk" }) };

/** One of the text's tours: its report, the tour itself, or the way in which it can be finished. */
async function loadOne(
  held: Held<Reports>,
  index: number,
  whole: Report,
  { view = "check", mode, plan }: State,
  options: RunOptions,
): Promise<Result> {
  const { board, leaper, blanks } = whole;
  const bytes = held.core.answerBytes(index);
  if (bytes && (mode === "walk" || view !== "check")) {
    const { present, release } = resultOf(checked(bytes));
    const finished = view === "surface" || view === "circle" ? view : "tour";
    const shown = { view: mode === "walk" || view === "walk" ? "walk" : finished };
    const actions = view === "check" ? () => [BACK] : undefined;
    return { release, present: () => ({ ...present(shown), pins: undefined, actions }) };
  }
  const report = (actions: Action[], remark?: string): Result => ({
    present: () => ({
      timeline: held.core.timeline(index),
      tempo: TEMPOS.proof,
      actions: () => actions,
      remark,
    }),
  });
  if (bytes && blanks?.isGuess) {
    const answers = [
      { label: "They are holes", run: () => ({ reading: blanks.holes }) },
      { label: "They are unvisited", run: () => ({ reading: blanks.unvisited }) },
    ];
    return report(answers, "What are the blanks?");
  }
  const finishing = held.core.finishing(index);
  const missed = bytes ? undefined : whole.faults.find(({ kind }) => kind === "requirement");
  if (missed) return report([], missed.message);
  if (whole.numbers && mode === "finish") {
    const result = await solved({ board, leaper, ...finishing }, options, plan);
    const finished = (): Presentation => result.present({ view: "tour" });
    return {
      ...result,
      present: () => ({ ...finished(), layers: ["numbers"], actions: () => [BACK] }),
    };
  }
  if (whole.numbers) {
    const puzzle = { view: "puzzle", board, leaper, numbers: numbersText(whole.numbers) };
    return report([
      { label: "Play it as a puzzle", run: () => puzzle },
      { label: "Solve it", run: () => ({ mode: "finish" }) },
    ]);
  }
  const begun = held.core.unfinishedPath(index);
  if (!begun) return report(bytes ? [WALK] : []);
  if (mode === "finish") {
    const { answer, present, release } = await solved(
      { board, leaper, ...finishing },
      options,
      plan,
    );
    return {
      release,
      present() {
        const walk = present({ view: "walk" });
        const openingStep = answer?.tour ? begun.path.length - 1 : walk.openingStep;
        return { ...walk, openingStep, actions: () => [BACK] };
      },
    };
  }
  try {
    const { status, sentence } = await runJob(
      "prospect",
      { board, leaper, ...begun, numbering: held.core.numbering(index) },
      options,
    );
    const label = status === "found" ? "Finish it" : "Show why not";
    const finish: Action = { label, run: () => ({ mode: "finish" }) };
    return report(status === "undecided" ? [] : [finish], sentence);
  } catch (thrown) {
    options.signal?.throwIfAborted();
    return report([], asRefusal(thrown).message);
  }
}

async function load(state: State, options: RunOptions): Promise<Result> {
  const { text = "", board, reading, index = "1", mode = "report" } = state;
  checkChoices("mode", [mode], MODES);
  const requirements = state.view === "check" ? requirementsOf(state) : {};
  const { reports, held } = await readReports(text, {
    board,
    leaper: state.leaper,
    reading,
    ...requirements,
    ...options,
  });
  try {
    const report = reports[Number(index) - 1];
    if (!report) {
      const message = `There is no tour “${index}”: the text holds ${reports.length}.`;
      throw refusal("bad-option", message, "index");
    }
    const one = await loadOne(held, Number(index) - 1, report, state, options);
    const release = (): void => {
      one.release?.();
      held.release();
    };
    return { detail: reports, reports, present: one.present, release };
  } catch (thrown) {
    held.release();
    throw thrown;
  }
}

/** A tour given as text: its faults, or in another view the tour itself, if it is one. */
export const checkView: View = {
  load,
  restarts: () => ({ view: "request" }),
  // Requirements are set for a whole class, whatever its board.
  keeps: ["from", "to"],
};
