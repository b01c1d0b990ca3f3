import { createReadStream } from "node:fs";
import { asRefusal, checkChoices, refusal } from "../engine/errors.js";
import {
  type Grade,
  type Mark,
  Markbook,
  markAsCsv,
  refusedMark,
} from "../engine/generated/core.js";
import { checkLength, marksOf } from "../engine/reports.js";
import { type VerifyOptions, verify } from "../index.js";
import { type Command, EXIT, print, printable, printJson } from "./command.js";
import { filesNamedBy } from "./wildcards.js";

const EXITS: Record<Grade, number> = {
  right: EXIT.yes,
  wrong: EXIT.no,
  doubtful: EXIT.undecided,
  unread: EXIT.badInput,
};
/** A mistake in one of these would be the same for every file. */
const SHARED_FIELDS = ["board", "leaper", "kind", "from", "to"];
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

/** A file's marks, each with what `--format json` prints for it. */
async function marked(file: string, options: VerifyOptions): Promise<[Mark, () => object][]> {
  const name = file === "-" ? "standard input" : file;
  try {
    const reports = await verify(await read(file), options);
    return marksOf(reports, name).map((mark) => {
      const { index, line, fault: message } = mark;
      const report = index && reports[index - 1];
      return [
        mark,
        () => (report ? { index, ...report } : { line, error: { code: "bad-text", message } }),
      ];
    });
  } catch (thrown) {
    const { code, message, field = "" } = asRefusal(thrown);
    if (SHARED_FIELDS.includes(field)) throw thrown;
    const error = code.startsWith("E")
      ? { code: "bad-text", message: UNREADABLE[code] ?? message }
      : { code, message };
    return [[refusedMark(name, error.message), () => ({ error })]];
  }
}

export const verifyCommand: Command = {
  operands: "[FILE...]",
  summary: "Check tours in any notation, a line for each. With no file, or -, read standard input",
  flags: {
    board: ["BOARD", "The board that every tour should cover"],
    leaper: ["PIECE", "Whose tours they should be: knight (the default), zebra, 2,5 and so on"],
    reading: ["ID", "Overrule how the text is read, with an id from the JSON's readings"],
    kind: ["KIND", "closed, if every tour should be"],
    from: ["SQUARE", "Where every tour should start, as e4 or 5,3"],
    to: ["SQUARE", "Where every tour should end"],
    format: ["NAME", "text (the default), csv, or json: an object on each line"],
  },
  outcomes:
    "2 if a file cannot be read, else 1 if a tour is wrong or misses a requirement, else 3 if one is right only if its blanks are holes, or numbers that may be an answer were left out, else 0",
  async run(operands, { format = "text", ...options }) {
    checkChoices("format", [format], ["text", "csv", "json"]);
    if (!operands.length && process.stdin.isTTY)
      throw refusal("bad-text", "No tour is given. Name some files, or pipe a tour in.");
    const book = new Markbook();
    let isFirst = true;
    for (const file of operands.length ? operands.flatMap(filesNamedBy) : ["-"]) {
      for (const [given, record] of await marked(file, options as VerifyOptions)) {
        const mark = book.enter(given);
        const { name, result, sentence, sameAs } = mark;
        if (format === "json") await printJson({ file, ...record(), result, sameAs });
        else if (format === "text") await print(`${printable(`${name}: ${sentence}`)}\n`);
        else {
          const names = { file: printable(mark.file), sameAs: printable(sameAs ?? "") };
          await print(markAsCsv({ ...mark, ...names }, isFirst));
        }
        isFirst = false;
      }
    }
    return EXITS[book.worst()];
  },
};
