import { textParts } from "../engine/answer.js";
import { checkChoices } from "../engine/errors.js";
import { NOTATIONS } from "../engine/reports.js";
import { requestOf } from "../engine/request.js";
import { count, figure, type Notation, solve } from "../index.js";
import { boardOf, type Command, complain, EXIT, print, printJson } from "./command.js";
import { FIGURE_FLAGS, FIGURE_FORMATS, figureOptions } from "./figures.js";

const WHICH_TOURS: Command["flags"] = {
  kind: ["KIND", "closed (the default) or open"],
  from: ["SQUARE", "The first square, as e4 or 5,3"],
  to: ["SQUARE", "The last square, of an open tour"],
  moves: ["LIST", 'Moves that must be made, as "a1-b3 c2-d4"'],
};
const EXITS = { found: EXIT.yes, impossible: EXIT.no, undecided: EXIT.undecided };
const UNDECIDED = "Undecided: the search found neither a tour nor a proof. Try --effort 4.";

export const tourCommand: Command = {
  operands: "BOARD",
  summary: "Build a verified tour, or prove that there is none",
  flags: {
    ...WHICH_TOURS,
    method: ["NAME", "auto (the default) or search"],
    seed: ["N", "Ask the search for another tour"],
    effort: ["N", "The search's budget, as a multiple of the usual one"],
    format: ["NAME", "grid (the default), algebraic, pairs, csv, json, svg, tikz or beamer"],
    view: ["NAME", "What a figure shows: merges, walk or tour"],
    ...FIGURE_FLAGS,
  },
  outcomes: "0 for a tour, 1 if there is none, 2 for bad input, and 3 if undecided",
  async run(operands, flags) {
    const { format = "grid" } = flags;
    checkChoices("format", [format], [...NOTATIONS, ...FIGURE_FORMATS]);
    const drawing = figureOptions(flags);
    const answer = await solve(requestOf({ ...flags, board: boardOf(operands) }));
    const { status, board, tour, reason } = answer;
    if (drawing) await print(await figure(answer, drawing));
    else if (tour) for (const part of textParts(tour, format as Notation)) await print(part);
    else if (format === "json") await printJson({ status, board, reason });
    if (!tour && format !== "json") complain(reason?.message ?? UNDECIDED);
    return EXITS[status];
  },
};

export const countCommand: Command = {
  operands: "BOARD",
  summary: "Count the tours of a small or narrow board",
  flags: { ...WHICH_TOURS, format: ["NAME", "text (the default) or json"] },
  outcomes: "0 if there are any, 1 if there are none, and 2 for bad input or too large a board",
  async run(operands, flags) {
    checkChoices("format", [flags.format ?? "text"], ["text", "json"]);
    const { board, kind, from, to, moves } = requestOf({ ...flags, board: boardOf(operands) });
    const tours = await count({ board, kind, from, to, moves });
    await (flags.format === "json" ? printJson({ board, count: tours }) : print(`${tours}\n`));
    return tours ? EXIT.yes : EXIT.no;
  },
};
