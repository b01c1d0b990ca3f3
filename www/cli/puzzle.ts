import { checkChoices, refusal } from "../engine/errors.js";
import { Timeline } from "../engine/generated/core.js";
import { FLAGS } from "../engine/generated/flags.js";
import { type Puzzle, type PuzzleRequest, puzzle } from "../index.js";
import { type Command, complain, EXIT, print, printJson, requestOf } from "./command.js";
import { draw, figureOptions, STILL_FLAGS } from "./figures.js";

/** A grid with dots for the missing numbers, and `#` for holes, which `verify` reads back. */
function gridOf({ numbers, tour }: Puzzle): string {
  const given = new Set(numbers.map(([number]) => String(number)));
  const hidden = (number: string): string =>
    given.has(number) ? number : ".".padStart(number.length);
  return tour.format("grid").replaceAll(".", "#").replace(/\d+/g, hidden);
}

export const puzzleCommand: Command = {
  operands: "BOARD",
  summary: "Make a puzzle with exactly one solution",
  flags: {
    ...FLAGS.puzzle,
    solution: ["", "Print the solution under the grid"],
    format: ["NAME", "grid (the default), json, svg or tikz"],
    ...STILL_FLAGS,
  },
  outcomes: "0 for a puzzle, and 2 for bad input",
  async run(operands, flags) {
    const { format = "grid", difficulty: wanted = "easy" } = flags;
    checkChoices("format", [format], ["grid", "json", "svg", "tikz"]);
    if ("solution" in flags && format !== "grid")
      throw refusal("bad-option", "--solution is for the grid. The JSON has the tour anyway.");
    const drawing = figureOptions(flags);
    const asked = requestOf<PuzzleRequest>("puzzle", operands, flags);
    const made = await puzzle(asked);
    const { numbers, difficulty, tour } = made;
    const request = { board: asked.board, leaper: asked.leaper, numbers };
    if (drawing) await draw(() => Timeline.clues(request), { ...drawing, caption: false });
    else if (format === "json")
      await printJson({ ...request, difficulty, tour: JSON.parse(tour.format("json")) });
    else await print(gridOf(made) + ("solution" in flags ? `\n${tour.format("grid")}` : ""));
    if (difficulty !== wanted)
      complain(`This board gave no ${wanted} puzzle. This one is ${difficulty}.`);
    return EXIT.yes;
  },
};
