import { checkChoices, refusal } from "../engine/errors.js";
import { grouped } from "../engine/words.js";
import { crosspatch, figure, type Patterns } from "../index.js";
import { boardOf, type Command, EXIT, numberOf, print, printJson } from "./command.js";
import { FIGURE_FLAGS, FIGURE_FORMATS, figureOptions } from "./figures.js";

async function printCounts(patterns: Patterns, isJson: boolean): Promise<number> {
  const { board, count } = patterns;
  const classes = count === null ? null : await patterns.classes().catch(() => null);
  const known = (number: bigint | null): string =>
    number === null ? "not known" : grouped(number);
  if (isJson) await printJson({ board, count, classes });
  else await print(`Pseudotours: ${known(count)}\nUp to symmetry: ${known(classes)}\n`);
  return count === null ? EXIT.undecided : count ? EXIT.yes : EXIT.no;
}

export const crosspatchCommand: Command = {
  operands: "BOARD",
  summary: "Count the pseudotours in which every move is in a cross, or give one",
  flags: {
    pattern: ["CODE", "Give the pattern with this code, or this number from 0"],
    seed: ["N", "Give a random pattern"],
    format: ["NAME", "text (the default) or json; for a pattern also svg, tikz or beamer"],
    ...FIGURE_FLAGS,
  },
  outcomes:
    "0 if there are any, 1 if there are none, 2 for bad input, and 3 if the count is out of reach",
  async run(operands, flags) {
    const { format = "text", pattern: index } = flags;
    checkChoices("format", [format], ["text", "json", ...FIGURE_FORMATS]);
    const [drawing, seed] = [figureOptions(flags), numberOf(flags, "seed")];
    const chosen = [index, seed].filter((choice) => choice !== undefined).length;
    if (chosen > 1 || (drawing && !chosen))
      throw refusal("bad-option", "Choose one pattern, with --pattern or with --seed.");
    const patterns = await crosspatch({ board: boardOf(operands) });
    if (index === undefined && seed === undefined) return printCounts(patterns, format === "json");
    const pattern = await (index === undefined ? patterns.random(seed ?? 0) : patterns.at(index));
    if (drawing) await print(await figure(pattern, drawing));
    else if (format === "json") await printJson({ board: patterns.board, ...pattern });
    else await print(pattern.moves.map(([from, to]) => `(${from})-(${to})\n`).join(""));
    return EXIT.yes;
  },
};
