import { textParts, verdictOn } from "../engine/answer.js";
import { checkChoices } from "../engine/errors.js";
import { FLAGS } from "../engine/generated/flags.js";
import { NOTATIONS } from "../engine/reports.js";
import { figure, longest, type Notation } from "../index.js";
import { type Command, complain, EXIT, print, printAll, requestOf } from "./command.js";
import { FIGURE_FLAGS, FIGURE_FORMATS, figureOptions } from "./figures.js";

export const longestCommand: Command = {
  operands: "BOARD",
  summary: "Find the longest loop or path, leaving out as few squares as can be",
  flags: {
    ...FLAGS.longest,
    format: ["NAME", "grid (the default), algebraic, pairs, csv, json, svg, tikz or beamer"],
    view: ["NAME", "What a figure shows: merges, walk, tour or bound"],
    ...FIGURE_FLAGS,
  },
  outcomes:
    "0 if no route is longer, 1 if there is no loop at all, 2 for bad input, and 3 for the longest found",
  async run(operands, flags) {
    const { format = "grid" } = flags;
    checkChoices("format", [format], [...NOTATIONS, ...FIGURE_FORMATS]);
    const drawing = figureOptions(flags);
    const { tour, optimal } = await longest(requestOf("longest", operands, flags));
    if (!tour) {
      complain("There is no such loop, of any length.");
      return EXIT.no;
    }
    if (drawing) await print(await figure(tour, drawing));
    else await printAll(textParts(tour, format as Notation));
    complain(verdictOn({ tour }) || "It leaves out no square.");
    return optimal ? EXIT.yes : EXIT.undecided;
  },
};
