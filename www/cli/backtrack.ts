import { textParts } from "../engine/answer.js";
import { checkChoices } from "../engine/errors.js";
import { Search } from "../engine/generated/core.js";
import { FLAGS } from "../engine/generated/flags.js";
import { runJob } from "../engine/jobs.js";
import { NOTATIONS } from "../engine/reports.js";
import { grouped } from "../engine/words.js";
import { type BacktrackRequest, backtrack, type Notation } from "../index.js";
import { type Command, complain, EXIT, printAll, printJson, requestOf } from "./command.js";
import { draw, FIGURE_FLAGS, FIGURE_FORMATS, figureOptions } from "./figures.js";

const ENDINGS = {
  found: [EXIT.yes, "A tour was found"],
  exhausted: [EXIT.no, "No such tour starts there: every path was tried"],
  stuck: [EXIT.undecided, "Stuck at a dead end"],
  stopped: [EXIT.undecided, "Stopped at the limit, with neither a tour nor a proof"],
} as const;

export const backtrackCommand: Command = {
  operands: "BOARD",
  summary: "Search depth first, as it is taught",
  flags: {
    ...FLAGS.backtrack,
    format: ["NAME", "grid (the default), algebraic, pairs, csv, json, svg, tikz or beamer"],
    ...FIGURE_FLAGS,
  },
  outcomes: "0 for a tour, 1 if there is none, 2 for bad input, and 3 if stuck or stopped",
  async run(operands, flags) {
    const { format = "grid" } = flags;
    checkChoices("format", [format], [...NOTATIONS, ...FIGURE_FORMATS]);
    const drawing = figureOptions(flags);
    const request = requestOf<BacktrackRequest>("backtrack", operands, flags);
    const recorded = drawing && new Search(await runJob("record", request));
    const { status, entered, tour } = recorded
      ? { ...recorded.summary(), tour: undefined }
      : await backtrack(request);
    if (recorded) await draw(() => recorded.timeline(), drawing);
    else if (format === "json")
      await printJson({ status, entered, tour: tour && JSON.parse(tour.format("json")) });
    else if (tour) await printAll(textParts(tour, format as Notation));
    const [code, words] = ENDINGS[status];
    complain(`${words}. Squares entered: ${grouped(entered)}.`);
    return code;
  },
};
