import { createReadStream } from "node:fs";
import { asRefusal, checkChoices, refusal } from "../engine/errors.js";
import { checkLength, isValid, restsOnHoles, VERDICTS } from "../engine/reports.js";
import { type Report, verify } from "../index.js";
import { type Command, EXIT, print, printable, printJson } from "./command.js";

/** The command exits with the first of these that any tour earns. */
const WORST_FIRST = [EXIT.badInput, EXIT.no, EXIT.undecided, EXIT.yes];
const UNREADABLE: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder. Name the files in it.",
  EACCES: "There is no permission to read it.",
};

async function read(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    length += chunk.length;
    checkLength(length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function exitOf(report: Report): number {
  if (!isValid(report)) return EXIT.no;
  return restsOnHoles(report) ? EXIT.undecided : EXIT.yes;
}

function sentence(report: Report): string {
  const { verdict, rows, columns, faults, mend, assumptions } = report;
  const more = faults.length > 1 ? `(${faults.length} faults in all.)` : "";
  const parts = [
    `${VERDICTS[verdict]}, ${rows}×${columns}.`,
    faults[0]?.message,
    more,
    mend && `To mend it: ${mend}.`,
    ...assumptions,
  ];
  return parts.filter(Boolean).join(" ");
}

export const verifyCommand: Command = {
  operands: "[FILE...]",
  summary: "Check tours in any notation, a line for each. With no file, or -, read standard input",
  flags: {
    board: ["BOARD", "The board that every tour should cover"],
    reading: ["ID", "Overrule how the text is read, with an id from the JSON's readings"],
    format: ["NAME", "text (the default), or json: an object on each line"],
  },
  outcomes:
    "2 if a file cannot be read, else 1 if a tour is wrong, else 3 if one is right only if its blanks are holes, else 0",
  async run(operands, { board, reading, format = "text" }) {
    checkChoices("format", [format], ["text", "json"]);
    if (!operands.length && process.stdin.isTTY)
      throw refusal("bad-text", "No tour is given. Name some files, or pipe a tour in.");
    const exits = new Set([EXIT.yes]);
    const tell = (name: string, record: object, text: string): Promise<void> =>
      format === "json" ? printJson(record) : print(`${printable(`${name}: ${text}`)}\n`);
    for (const file of operands.length ? operands : ["-"]) {
      const name = file === "-" ? "standard input" : file;
      try {
        const reports = await verify(await read(file), { board, reading });
        for (const [index, report] of reports.entries()) {
          exits.add(exitOf(report));
          const record = format === "json" ? { file, index: index + 1, ...report } : {};
          await tell(
            reports.length > 1 ? `${name}:${report.line}` : name,
            record,
            sentence(report),
          );
        }
      } catch (thrown) {
        const { code, message } = asRefusal(thrown);
        if (code === "bad-board") throw thrown;
        const error = code.startsWith("E")
          ? { code: "bad-text", message: UNREADABLE[code] ?? message }
          : { code, message };
        exits.add(EXIT.badInput);
        await tell(name, { file, error }, `Not read. ${error.message}`);
      }
    }
    return WORST_FIRST.find((exit) => exits.has(exit)) as number;
  },
};
