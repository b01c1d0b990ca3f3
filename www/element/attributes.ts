import { refusal } from "../engine/errors.js";
import type { Extra } from "../engine/generated/core.js";
import type { MoveInput, SolveRequest } from "../engine/types.js";

export const REQUEST_FIELDS = [
  "board",
  "kind",
  "from",
  "to",
  "moves",
  "method",
  "seed",
  "effort",
] as const;
/** The attributes that say what is shown, as against how. */
export const FIELDS = [
  ...REQUEST_FIELDS,
  "view",
  "mode",
  "pattern",
  "vertex",
  "ends",
  "text",
  "reading",
  "index",
  "path",
] as const;
export const LAYERS: Extra[] = [
  "blocks",
  "corners",
  "numbers",
  "crosses",
  "coordinates",
  "holes",
  "starts",
  "counts",
];
export const DEFAULT_LAYERS = "blocks coordinates";

export type Fields = Partial<Record<(typeof FIELDS)[number], string>>;

export const grouped = (number: number | bigint): string => number.toLocaleString("en");

/** Texts can be megabytes long, so they are compared as they are and never serialised. */
export const areSame = (one: unknown[], other: unknown[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);

export const words = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** The request that some attributes make. What is wrong with it is for the engine to say. */
export function requestOf({
  board,
  kind,
  from,
  to,
  moves,
  method,
  seed,
  effort,
}: Fields): SolveRequest {
  const number = (text?: string): unknown =>
    text && Number.isFinite(Number(text)) ? Number(text) : text || undefined;
  return {
    board: board ?? "",
    kind: kind || undefined,
    from: from || undefined,
    to: to || undefined,
    moves: moves
      ? words(moves).map((move) => move.split(/[-–]/) as unknown as MoveInput)
      : undefined,
    method: method || undefined,
    seed: number(seed),
    effort: number(effort),
  } as SolveRequest;
}

export function checkChoices(name: string, given: string[], choices: string[]): void {
  const wrong = given.find((choice) => !choices.includes(choice));
  if (wrong !== undefined)
    throw refusal(
      "bad-option",
      `There is no ${name} “${wrong}”. Choose from ${choices.join(", ")}.`,
    );
}
