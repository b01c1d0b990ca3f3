// What a teacher prints.
import { checkChoices, refusal } from "../engine/errors.js";
import { Timeline } from "../engine/generated/core.js";
import { runJob } from "../engine/jobs.js";
import { boardOf, type Command, EXIT, numberOf, print, sharedFlags } from "./command.js";
import { draw, figureOptions, STILL_FLAGS } from "./figures.js";

export const worksheetsCommand: Command = {
  operands: "KIND:BOARD…",
  summary: "Write a sheet of exercises for each student, and the key, as HTML to print",
  flags: {
    students: ["N", "How many different sheets"],
    ...sharedFlags("leaper", "difficulty"),
    seed: ["N", "Ask for other sheets"],
    title: ["TEXT", "The heading of each sheet"],
  },
  outcomes: "0, or 2 for bad input. A KIND is tour, puzzle, fault, merge or none",
  async run(operands, flags) {
    const exercises = operands.map((operand) => {
      const [, kind, board] = /^(.*?):(.+)$/s.exec(operand) ?? [];
      if (board) return [kind, board];
      throw refusal("bad-option", `“${operand}” is no exercise. Write it like puzzle:6x6.`);
    });
    const numbers = { students: numberOf(flags, "students"), seed: numberOf(flags, "seed") };
    await print(await runJob("worksheets", { ...flags, ...numbers, exercises }));
    return EXIT.yes;
  },
};

export const boardCommand: Command = {
  operands: "BOARD",
  summary: "Draw a blank board",
  flags: {
    format: ["NAME", "svg (the default) or tikz"],
    layers: ["LIST", "Any of coordinates,holes,graph,no-squares"],
    ...sharedFlags("leaper"),
    ...STILL_FLAGS,
  },
  outcomes: "0, or 2 for bad input",
  async run(operands, flags) {
    const { format = "svg", leaper } = flags;
    checkChoices("format", [format], ["svg", "tikz"]);
    const board = boardOf(operands);
    await draw(
      () => Timeline.bare(board, leaper),
      figureOptions({ ...flags, format, "no-caption": "" }),
    );
    return EXIT.yes;
  },
};
