import { textParts } from "../engine/answer.js";
import { checkChoices, refusal } from "../engine/errors.js";
import { Search, type SearchSummary } from "../engine/generated/core.js";
import { FLAGS } from "../engine/generated/flags.js";
import { runJob } from "../engine/jobs.js";
import { NOTATIONS } from "../engine/reports.js";
import { runOf } from "../engine/teaching.js";
import { grouped } from "../engine/words.js";
import type { BacktrackRequest, Notation } from "../index.js";
import {
  betweenTours,
  type Command,
  complain,
  EXIT,
  print,
  printAll,
  printJson,
  requestOf,
} from "./command.js";
import { draw, FIGURE_FLAGS, FIGURE_FORMATS, figureOptions } from "./figures.js";

const ENDINGS = {
  found: [EXIT.yes, "A tour was found"],
  exhausted: [EXIT.no, "No such tour starts there: every path was tried"],
  stuck: [EXIT.undecided, "Stuck at a dead end"],
  stopped: [EXIT.undecided, "Stopped at the limit, with neither a tour nor a proof"],
} as const;

function end({ status, entered }: SearchSummary): number {
  const [code, words] = ENDINGS[status];
  complain(`${words}. Squares entered: ${grouped(entered)}.`);
  return code;
}

async function printFirst(request: BacktrackRequest, notation: Notation): Promise<number> {
  const record = await runJob("backtrack", { request, notation });
  const { tour, ...run } = runOf(record);
  if (notation === "json")
    await printJson({ ...run, tour: tour && JSON.parse(tour.format("json")) });
  else if (tour) await printAll(textParts(tour, notation));
  else if (run.status !== "exhausted") await print(record.text ?? "");
  return end(run);
}

async function printEach(request: BacktrackRequest, notation: Notation): Promise<number> {
  if (request.undo === false)
    throw refusal("bad-option", "--all goes on by undoing, so it does not go with “undo” off.");
  let last = await runJob("backtrack", { request, all: true });
  let found = 0;
  async function* texts(): AsyncGenerator<string> {
    for (let { tour } = runOf(last); tour; { tour } = runOf(last)) {
      yield (found++ ? betweenTours(notation) : "") + tour.format(notation);
      if (!last.next) return;
      last = await runJob("backtrack", { request, all: true, after: last.next });
    }
  }
  await printAll(texts());
  if (!found) return end(last);
  const isStopped = last.status === "stopped";
  const words = isStopped ? "Stopped at the limit, so there may be more. " : "";
  complain(`${words}Tours found: ${grouped(found)}. Squares entered: ${grouped(last.entered)}.`);
  return isStopped ? EXIT.undecided : EXIT.yes;
}

export const backtrackCommand: Command = {
  operands: "BOARD",
  summary: "Search depth first, as it is taught",
  flags: {
    ...FLAGS.backtrack,
    all: ["", "Go on after each tour, and list them all in the order found"],
    format: ["NAME", "grid (the default), algebraic, pairs, csv, json, svg, tikz or beamer"],
    ...FIGURE_FLAGS,
  },
  outcomes: "0 for a tour, 1 if there is none, 2 for bad input, and 3 if stuck or stopped",
  async run(operands, flags) {
    const { format = "grid", all } = flags;
    checkChoices("format", [format], [...NOTATIONS, ...(all === undefined ? FIGURE_FORMATS : [])]);
    const drawing = figureOptions(flags);
    const request = requestOf<BacktrackRequest>("backtrack", operands, flags);
    if (!drawing) return (all === undefined ? printFirst : printEach)(request, format as Notation);
    const recorded = new Search(await runJob("record", request));
    await draw(() => recorded.timeline(), drawing);
    return end(recorded.summary());
  },
};
