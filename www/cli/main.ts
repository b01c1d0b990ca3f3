#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { asRefusal, checkChoices, refusal } from "../engine/errors.js";
import { startEngine } from "../engine/jobs.js";
import { backtrackCommand } from "./backtrack.js";
import { type Command, complain, EXIT, type Flags, print, watchOutput } from "./command.js";
import { crosspatchCommand } from "./crosspatch.js";
import { longestCommand } from "./longest.js";
import { boardCommand, worksheetsCommand } from "./paper.js";
import { proofCommand } from "./proof.js";
import { puzzleCommand } from "./puzzle.js";
import { serveCommand } from "./serve.js";
import { countCommand, tourCommand, toursCommand } from "./tours.js";
import { verifyCommand } from "./verify.js";

const COMMANDS: Record<string, Command> = {
  tour: tourCommand,
  proof: proofCommand,
  longest: longestCommand,
  verify: verifyCommand,
  count: countCommand,
  tours: toursCommand,
  crosspatch: crosspatchCommand,
  backtrack: backtrackCommand,
  puzzle: puzzleCommand,
  worksheets: worksheetsCommand,
  board: boardCommand,
  serve: serveCommand,
};
const BOARDS =
  "A BOARD is 8x12, ring:9x11:3, L:7x9:3, step:6x6,6x12, diamond:36, aztec:5, torus:6x6,\na drawing such as ooo./oooo/.ooo, or any of these less some squares, as in 7x7-d4.\n";

function table(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([term]) => term.length));
  return rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${meaning}\n`).join("");
}

function overview(): string {
  const commands = table(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]));
  return `Usage: knightweave COMMAND [--help]\n\n${commands}\n${BOARDS}`;
}

function help(name: string, { operands, summary, flags, outcomes }: Command): string {
  const options = table(
    Object.entries(flags).map(([flag, [value, meaning]]) => [`--${flag} ${value}`, meaning]),
  );
  const usage = ["Usage: knightweave", name, operands, "[options]"].filter(Boolean).join(" ");
  return `${usage}\n\n${summary}.\n\n${options}${outcomes ? `\n${BOARDS}\nExits with ${outcomes}.\n` : ""}`;
}

function read(name: string, command: Command, args: string[]): [operands: string[], flags: Flags] {
  const types = Object.entries(command.flags).map(([flag, [value]]) => [
    flag,
    { type: value ? "string" : "boolean" },
  ]);
  const { tokens, positionals } = parseArgs({
    args,
    options: Object.fromEntries(types),
    strict: false,
    tokens: true,
  });
  const flags: Flags = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const [value] = Object.hasOwn(command.flags, token.name)
      ? (command.flags[token.name] ?? [])
      : [];
    if (value === undefined)
      throw refusal(
        "bad-option",
        `There is no option ${token.rawName}. See knightweave ${name} --help.`,
      );
    if (Boolean(value) !== (token.value !== undefined))
      throw refusal(
        "bad-option",
        `Write ${token.rawName} ${value ? `with its ${value}` : "by itself"}.`,
      );
    flags[token.name] = token.value ?? "";
  }
  return [positionals, flags];
}

async function main([name, ...args]: string[]): Promise<number> {
  const asksForHelp = (word: string): boolean => word === "--help" || word === "-h";
  if (name === undefined || name === "help" || asksForHelp(name)) {
    await print(overview());
    return name === undefined ? EXIT.badInput : EXIT.yes;
  }
  if (name === "--version") {
    const manifest = join(dirname(fileURLToPath(import.meta.url)), "../../package.json");
    await print(`${JSON.parse(readFileSync(manifest, "utf8")).version}\n`);
    return EXIT.yes;
  }
  checkChoices("command", [name], Object.keys(COMMANDS));
  const command = COMMANDS[name] as Command;
  if (args.some(asksForHelp)) {
    await print(help(name, command));
    return EXIT.yes;
  }
  const given = read(name, command, args);
  await startEngine();
  return command.run(...given);
}

watchOutput();
process.exitCode = await main(process.argv.slice(2)).catch((thrown: unknown) => {
  complain(`knightweave: ${asRefusal(thrown).message}`);
  return EXIT.badInput;
});
