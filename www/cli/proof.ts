import { checkChoices } from "../engine/errors.js";
import { FLAGS } from "../engine/generated/flags.js";
import { solve } from "../index.js";
import { type Command, complain, EXIT, print, requestOf } from "./command.js";

const { leaper, kind, from, to, moves, symmetry, effort } = FLAGS.solve;

export const proofCommand: Command = {
  operands: "BOARD",
  summary: "Write out the whole proof that there is no tour",
  flags: {
    ...({ leaper, kind, from, to, moves, symmetry, effort } as Command["flags"]),
    format: ["NAME", "text (the default), as numbered sentences, or json, for a checker"],
  },
  outcomes: "0 for a proof, 1 if there is a tour, 2 for bad input, and 3 if there is neither",
  async run(operands, flags) {
    const { format = "text" } = flags;
    checkChoices("format", [format], ["text", "json"]);
    const { status, reason } = await solve(requestOf("solve", operands, flags));
    if (!reason || reason.kind === "search") {
      const instead = status === "found" ? "There is such a tour." : "The search found no proof.";
      complain(reason?.message ?? instead);
      return status === "found" ? EXIT.no : EXIT.undecided;
    }
    await print(reason.format(format as "text" | "json"));
    return EXIT.yes;
  },
};
