import { textParts, verdictOn } from "../engine/answer.js";
import { checkChoices, refusal } from "../engine/errors.js";
import { countInWords } from "../engine/generated/core.js";
import { FLAGS } from "../engine/generated/flags.js";
import { NOTATIONS } from "../engine/reports.js";
import {
  type CountRequest,
  census,
  count,
  figure,
  type Notation,
  solve,
  type Tour,
  tours,
} from "../index.js";
import {
  betweenTours,
  type Command,
  complain,
  EXIT,
  type Flags,
  numberOf,
  print,
  printAll,
  printJson,
  requestOf,
} from "./command.js";
import { BEAT_FLAGS, FIGURE_FLAGS, FIGURE_FORMATS, figureOptions } from "./figures.js";

const EXITS = { found: EXIT.yes, impossible: EXIT.no, undecided: EXIT.undecided };
const UNDECIDED = "Undecided: the search found neither a tour nor a proof. Try --effort 4.";

export const tourCommand: Command = {
  operands: "BOARD",
  summary: "Build a verified tour, or prove that there is none",
  flags: {
    ...FLAGS.solve,
    format: ["NAME", "grid (the default), algebraic, pairs, csv, json, svg, tikz or beamer"],
    view: ["NAME", "What a figure shows: merges, walk, tour, surface or circle"],
    ...FIGURE_FLAGS,
    ...BEAT_FLAGS,
  },
  outcomes: "0 for a tour, 1 if there is none, 2 for bad input, and 3 if undecided",
  async run(operands, flags) {
    const { format = "grid" } = flags;
    checkChoices("format", [format], [...NOTATIONS, ...FIGURE_FORMATS]);
    const drawing = figureOptions(flags);
    const answer = await solve(requestOf("solve", operands, flags));
    const { status, board, tour, reason } = answer;
    if (drawing) await print(await figure(answer, drawing));
    else if (tour) await printAll(textParts(tour, format as Notation));
    else if (format === "json") await printJson({ status, board, reason });
    if (!tour && format !== "json") complain(reason?.message ?? UNDECIDED);
    // Scripts read the tour, so its measure goes beside it and not with it.
    if (answer.best) complain(verdictOn(answer));
    return EXITS[status];
  },
};

const COUNT_OUTCOMES =
  "0 if there are any, 1 if there are none, and 2 for bad input or too large a board";

export const countCommand: Command = {
  operands: "BOARD",
  summary: "Count the tours of a board up to about 8×8, or of a longer narrow one",
  flags: { ...FLAGS.count, format: ["NAME", "text (the default) or json"] },
  outcomes: COUNT_OUTCOMES,
  async run(operands, flags) {
    checkChoices("format", [flags.format ?? "text"], ["text", "json"]);
    const request = requestOf<CountRequest>("count", operands, flags);
    const total = await count(request);
    const { board } = request;
    await (flags.format === "json" ? printJson({ board, count: total }) : print(`${total}\n`));
    // Scripts read the bare number, so the convention goes beside it and not with it.
    complain(countInWords(String(total), request));
    return total ? EXIT.yes : EXIT.no;
  },
};

async function* listed(request: CountRequest, flags: Flags): AsyncGenerator<Tour> {
  const [wanted, seed] = [numberOf(flags, "random"), numberOf(flags, "seed")];
  if (wanted === undefined && seed === undefined) return yield* tours(request);
  if (wanted === undefined || !Number.isInteger(wanted) || wanted < 1)
    throw refusal("bad-option", "Say how many tours to draw, as in --random 10.");
  const all = await census(request);
  for (let drawn = 0; all.count && drawn < wanted; drawn++)
    yield all.random((seed ?? 0) * wanted + drawn);
}

export const toursCommand: Command = {
  operands: "BOARD",
  summary: "List each tour that count counts",
  flags: {
    ...FLAGS.count,
    random: ["N", "Give N tours at random in place of them all, each as likely as any other"],
    seed: ["N", "Chooses those tours. It is 0 by default"],
    format: ["NAME", "grid (the default), algebraic, pairs, csv or json"],
  },
  outcomes: COUNT_OUTCOMES,
  async run(operands, flags) {
    const { format = "grid" } = flags;
    checkChoices("format", [format], NOTATIONS);
    let hasAny = false;
    async function* texts(): AsyncGenerator<string> {
      for await (const tour of listed(requestOf<CountRequest>("count", operands, flags), flags)) {
        const text = (hasAny ? betweenTours(format) : "") + tour.format(format as Notation);
        hasAny = true;
        yield text;
      }
    }
    await printAll(texts());
    return hasAny ? EXIT.yes : EXIT.no;
  },
};
