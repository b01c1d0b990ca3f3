import { FIELDS as SHOWN_FIELDS } from "../element/attributes.js";

/** The fields that are the element's own attributes, under the same names. */
export const ELEMENT_FIELDS = [
  ...SHOWN_FIELDS,
  "step",
  "layers",
  "speed",
  "camera",
  "theme",
] as const;
/** The explorer has no use for these. They are for the page that an iframe shows. */
export const PLAYING_FIELDS = ["range", "autoplay", "loop", "controls", "deck"] as const;
const FIELDS = [...ELEMENT_FIELDS, ...PLAYING_FIELDS, "tool"] as const;

/** Everything that a link or a saved file holds. A field that is left out has its default. */
export type State = Partial<Record<(typeof FIELDS)[number], string>>;

export const DEFAULT_BOARD = "12x18";
const VERSION = 1;
const FILE_FORMAT = "knightweave-view";

function stateOf(version: unknown, field: (name: string) => unknown, source: string): State {
  if (Number(version) !== VERSION) {
    throw new Error(
      `This ${source} has version ${String(version)}, but this Knightweave reads version ${VERSION}. Open it in a newer one.`,
    );
  }
  const given = FIELDS.map((name) => [name, field(name)] as const).filter(
    ([, value]) => value !== undefined && value !== null,
  );
  const wrong = given.find(([, value]) => typeof value === "object");
  if (wrong)
    throw new Error(
      `The “${wrong[0]}” in this ${source} should be text. Save it again from Knightweave.`,
    );
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

function entries(state: State): [string, string][] {
  return FIELDS.flatMap((name) =>
    state[name] === undefined ? [] : [[name, state[name]] as [string, string]],
  );
}

/** The part of a link from `#` on. */
export function toFragment(state: State): string {
  // A drawing's squares travel as "o", which needs no escaping.
  const board =
    state.board && isDrawing(state.board) ? state.board.replaceAll("#", "o") : state.board;
  const parameters = new URLSearchParams([["v", String(VERSION)], ...entries({ ...state, board })]);
  return `#${String(parameters).replace(/%(3A|2F|2C)/g, decodeURIComponent)}`;
}

export function fromFragment(fragment: string): State {
  const parameters = new URLSearchParams(fragment.slice(1));
  const state = stateOf(parameters.get("v") ?? VERSION, (name) => parameters.get(name), "link");
  if (state.board && isDrawing(state.board)) state.board = state.board.replaceAll("o", "#");
  return state;
}

function isDrawing(board: string): boolean {
  return /^[#o./]+$/.test(board);
}

export function toFile(state: State): string {
  return `${JSON.stringify({ format: FILE_FORMAT, version: VERSION, ...Object.fromEntries(entries(state)) }, null, 2)}\n`;
}

export function fromFile(text: string): State {
  let saved: Record<string, unknown> | null = null;
  try {
    saved = JSON.parse(text);
  } catch {
    // Reported below, with the remedy.
  }
  if (saved?.format === "knightweave-tour") return { view: "check", text };
  if (saved?.format !== FILE_FORMAT) {
    throw new Error(
      "This is not a view saved by Knightweave. Choose a file made with Save or Export, or check a tour under Check.",
    );
  }
  return stateOf(saved.version, (name) => saved[name], "file");
}
