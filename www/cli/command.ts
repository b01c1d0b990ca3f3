import { once } from "node:events";
import { readFileSync } from "node:fs";
import { refusal } from "../engine/errors.js";
import { type Call, requestEntries } from "../engine/generated/core.js";
import { FLAGS } from "../engine/generated/flags.js";
import { decode } from "../engine/reports.js";

export const EXIT = { yes: 0, no: 1, badInput: 2, undecided: 3 };

export type Flags = Record<string, string | undefined>;

export interface Command {
  operands: string;
  summary: string;
  /** Each flag's value as the help shows it, or nothing for a switch, and what it means. */
  flags: Record<string, [value: string, meaning: string]>;
  outcomes?: string;
  /** Gives the exit code. A switch that is on is an empty string. */
  run(operands: string[], flags: Flags): Promise<number>;
}

let isOutputOpen = true;

/** A reader such as `head` closes the pipe when it has had enough. That changes no exit code. */
export function watchOutput(): void {
  process.stderr.on("error", () => undefined);
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    isOutputOpen = false;
    if (code === "EPIPE") return;
    complain(`knightweave: The output could not be written (${message}).`);
    process.exit(EXIT.badInput);
  });
}

/** Waits for a slow reader, so that a long text is never held in memory. */
export async function print(text: string): Promise<void> {
  if (isOutputOpen && !process.stdout.write(text))
    await once(process.stdout, "drain").catch(() => undefined);
}

/** Prints for as long as anyone reads. */
export async function printAll(parts: Iterable<string> | AsyncIterable<string>): Promise<void> {
  for await (const part of parts) {
    await print(part);
    if (!isOutputOpen) return;
  }
}

/** A tour that takes several lines is set apart from the next. */
export const betweenTours = (notation: string): string =>
  notation === "grid" || notation === "csv" ? "\n" : "";

export function printJson(value: unknown): Promise<void> {
  // Counts can be too large for a reader's numbers.
  return print(
    `${JSON.stringify(value, (_, part: unknown) => (typeof part === "bigint" ? String(part) : part))}\n`,
  );
}

/** File names and users' text must not steer a terminal, or start a line of their own. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, "\ufffd");

export function complain(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

export function numberOf(flags: Flags, name: string): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw refusal("bad-option", `--${name} takes a number, not “${text}”.`);
}

/** `-` reads the board from standard input, since a drawing can be longer than a command line. */
export function boardOf(operands: string[]): string {
  const [board, extra] = operands;
  if (board === undefined)
    throw refusal("bad-board", "No board is given. Give one such as 8x8 or ring:9x11:3.");
  if (extra !== undefined)
    throw refusal(
      "bad-option",
      `Give one board. “${extra}” is one too many; quote a board that has spaces.`,
    );
  return board === "-" ? decode(readFileSync(0)).replaceAll("\0", "") : board;
}

/** The request that a board and some flags make. What is wrong with it is for the call to say. */
export function requestOf<Request>(call: Call, operands: string[], flags: Flags): Request {
  const texts = Object.entries(flags) as [string, string][];
  const board = boardOf(operands);
  return { ...Object.fromEntries(requestEntries(call, texts)), board } as Request;
}

/** Some flags of `puzzle`, for a command that has them too. */
export const sharedFlags = (...names: string[]): Command["flags"] =>
  Object.fromEntries(Object.entries(FLAGS.puzzle).filter(([name]) => names.includes(name)));
