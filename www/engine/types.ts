import type { CountRequest, SolveRequest } from "./generated/requests.js";

export type * from "./generated/requests.js";

/** Row and column, counted from 1 at the top left. */
export type Square = [row: number, column: number];
export type Move = [Square, Square];
/** A square as data, or as text such as `"e4"` or `"5,3"`. */
export type SquareInput = readonly [row: number, column: number] | string;
export type MoveInput = readonly [SquareInput, SquareInput];

/** A rectangle of the board's frame, from its top-left square. */
export interface BoardWindow {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

/** Which tours are meant. */
export type TourRequest = Pick<SolveRequest, keyof SolveRequest & keyof CountRequest>;

export interface Run {
  /** `"stuck"` is at a dead end with no undo, and `"stopped"` at the limit. Neither proves anything. */
  readonly status: "found" | "exhausted" | "stuck" | "stopped";
  /** How often a square was entered, the start included. */
  readonly entered: number;
  /** The squares of the path where it ended. Once every path has been tried, it is the start alone. */
  readonly path: Square[];
  readonly tour?: Tour;
}

export type Difficulty = "easy" | "medium" | "hard";

export interface Puzzle {
  /** In order, as `solve` takes them. */
  readonly numbers: [number: number, square: Square][];
  /** The one open tour that fits them. */
  readonly tour: Tour;
  /** As it was asked for, unless the board is too small to have so hard a puzzle. */
  readonly difficulty: Difficulty;
}

export interface Progress {
  stage: string;
  /** From 0 to 1: the share that is done, or for `solve` the share of the budget that is spent. */
  fraction: number;
}

export interface RunOptions {
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export type ErrorCode =
  "bad-board" | "bad-square" | "bad-text" | "bad-option" | "too-large" | "unavailable" | "internal";

export interface KnightweaveError extends Error {
  code: ErrorCode;
  /** The field or option at fault, if the error is about one. */
  field?: string;
}

/** A list that may be far too long to hold. Items are worked out when asked for. */
export interface Sequence<Item> extends Iterable<Item> {
  readonly length: number;
  /** Like an array's: from 0, or from the end if negative. */
  at(index: number): Item | undefined;
}

export interface Piece extends BoardWindow {
  squares: Square[];
  moves: Move[];
}

export interface Step {
  caption: string;
  removed: Move[];
  added: Move[];
}

export interface Statistics {
  /** Pairs of moves with the same midpoint. */
  crosses: number;
  /** Pairs of moves that intersect. Every cross is one. */
  crossings: number;
  /** Squares where the knight changes direction. */
  turns: number;
}

export type Notation = "grid" | "algebraic" | "pairs" | "csv" | "json";

export interface Tour {
  readonly length: number;
  /** Whether the tour includes a move from its last square back to its first. */
  readonly closed: boolean;
  /** `"walk"` if every square was visited to verify the tour, `"plan"` if its plan was checked. */
  readonly verifiedBy: "walk" | "plan";
  /** Numbers start at 1. */
  squareAt(number: number): Square;
  numberAt(square: SquareInput): number;
  /** Row, column pairs in order, from the square numbered `first`. The whole tour by default. */
  squares(first?: number, count?: number): Uint32Array;
  /** A byte for each square, row by row, with a bit for each move, clockwise from two up, one right. */
  links(window?: BoardWindow): Uint8Array;
  /** The crosses that lie wholly in the window. */
  crosses(window?: BoardWindow): [Move, Move][];
  statistics(window?: BoardWindow): Statistics;
  redGraph(): RedGraph;
  format(notation: Notation): string;
}

/** A reason that there is no tour, or a fault in a supposed one. */
export interface Reason {
  kind: string;
  message: string;
  /** At most 1,000 of the squares that matter. */
  squares: Square[];
}

/** A reason that there is no tour. */
export interface Proof extends Reason {
  /** The whole proof: as JSON for a checker, or as numbered sentences. A search leaves none, and throws. */
  format(as: "json" | "text"): string;
}

/** A loop or a path, and how much longer one could be. */
export interface Longest {
  /** A verified tour of the squares that it visits. It is absent if there is no loop at all. */
  readonly tour?: Tour;
  /** The other squares, in reading order. */
  readonly leftOut: Square[];
  /** No route has more squares, by an argument that has been checked. */
  readonly bound: number;
  /** Whether the tour meets the bound, or an exhaustive search found no longer one. */
  readonly optimal: boolean;
}

/** How good a tour is by its aim. */
export interface Best {
  /** Its turns, crossings or crosses. */
  measure: number;
  /** Whether we have shown that no tour is better. If not, it is only the best that was found. */
  optimal: boolean;
  /**
   * The best that others have published, where we know of one, and whether they show it optimal. With
   * `bound` it is only an upper bound from a formula, and not the measure of a published tour.
   */
  published?: { measure: number; optimal: boolean; bound: boolean; source: string };
}

interface AnswerBase {
  /** The board's text in its standard form. */
  readonly board: string;
  readonly rows: number;
  readonly columns: number;
  /** How many squares the board has. */
  readonly size: number;
  /** What undoing every step leaves. Empty without a tour. */
  readonly pieces: Sequence<Piece>;
  readonly steps: Sequence<Step>;
  /** Present if a tour was found for an aim. */
  readonly best?: Best;
}

export interface Found extends AnswerBase {
  readonly status: "found";
  readonly tour: Tour;
  /** How the tour was made, in words. */
  readonly method: string;
  readonly reason?: undefined;
}

export interface Impossible extends AnswerBase {
  readonly status: "impossible";
  readonly tour?: undefined;
  readonly reason: Proof;
}

export interface Undecided extends AnswerBase {
  readonly status: "undecided";
  readonly tour?: undefined;
  readonly reason?: undefined;
}

export type Answer = Found | Impossible | Undecided;

export interface Report {
  /** `"closed"` whenever the ends are a move apart. */
  verdict: "closed" | "open" | "pseudotour" | "incomplete" | "invalid";
  board: string;
  /** Absent for the knight. */
  leaper?: string;
  rows: number;
  columns: number;
  /** Where the tour starts in the text, from 1. */
  line: number;
  /** Its place in the text, as for `slice`. */
  span: [start: number, end: number];
  /** Its share of each line, likewise, if it stands beside another tour. */
  strips?: [start: number, end: number][];
  /** The other text since the tour before, and after the last tour, as stretches of lines. */
  leftOut: [firstLine: number, lastLine: number][];
  /** What may be an answer in that text. With any, the text as a whole is not simply right. */
  unread: { lines: [first: number, last: number]; message: string }[];
  /** How the text was read, in words. */
  notation: string;
  /** The id of that reading, and of the others that could be asked for instead. */
  reading: string;
  readings: { id: string; notation: string }[];
  /** What was guessed, such as blanks read as holes. */
  assumptions: string[];
  /** The blank squares, if they could as well be holes as unvisited. */
  blanks?: Blanks;
  /** The numbers of a grid with gaps, which may be a puzzle, as `solve` takes them. */
  numbers?: [number: number, square: Square][];
  /** How many squares were entered and undone, if the text is the log of a search. */
  search?: { entered: number; undone: number };
  /** A valid tour has none, unless it misses a requirement. */
  faults: Reason[];
  /** The one change that would make the tour valid, if there is one. */
  mend?: string;
  /** For a valid tour that was read from text. */
  readonly tour?: Tour;
  readonly features?: Features;
  /** Equal for tours that are the same up to symmetry, direction or start. Not for storing. */
  readonly fingerprint?: string;
}

export interface Blanks {
  count: number;
  readAs: "holes" | "unvisited";
  /** False once `reading` has settled it. */
  isGuess: boolean;
  /** The `reading` that settles it each way. */
  holes: string;
  unvisited: string;
}

export interface Features extends Statistics {
  /** In words, such as `"none"` or `"half turn"`. */
  symmetry: string;
  /** Whether all rows have the same sum of step numbers. */
  magicRows: boolean;
  magicColumns: boolean;
}

export interface VerifyOptions extends RunOptions {
  /** Board text. It settles which blanks are holes. */
  board?: string;
  /** The piece whose tours they should be. By default the knight, unless a saved tour names another. */
  leaper?: string;
  /** The id of a reading, to overrule the choice. */
  reading?: string;
  /** Requirements. A valid tour that misses one has a fault of kind `"requirement"`. */
  kind?: "closed" | "open";
  from?: SquareInput;
  to?: SquareInput;
}

/** A corner of the grid: how many rows are above it, and how many columns to its left. */
export type Vertex = [rows: number, columns: number];

/** A red cycle, and the four strands of moves that run along it. */
export interface RedCycle {
  /** In the order of its orientation. */
  vertices: Vertex[];
  /** They start on the squares round the first vertex, clockwise from the upper left. */
  strands: Square[][];
  /** For each strand, the one on whose first square it ends. */
  permutation: number[];
  /** The strands that make up each loop. */
  loops: number[][];
}

/** Each cross is centred on an edge of the grid. Those edges are the red graph. */
export interface RedGraph {
  redEdges: [Vertex, Vertex][];
  /** The moves that are in no cross. */
  uncrossed: Move[];
  /** Every vertex that has a red edge. */
  vertices: { vertex: Vertex; degree: number }[];
  cycles: RedCycle[];
}

/** A pseudotour in which every move is in a cross. */
export interface Pattern extends Omit<RedGraph, "uncrossed"> {
  /** Its name on this board, which means the same in every release. */
  code: string;
  moves: Move[];
  crosses: [Move, Move][];
  loops: Square[][];
  /** In words, such as `"none"` or `"half turn"`. */
  symmetry: string;
}

export interface Patterns {
  readonly board: string;
  /** `null` where it is out of reach. */
  readonly count: bigint | null;
  /** The count up to the board's symmetries. */
  classes(options?: RunOptions): Promise<bigint>;
  /** By its code, or by its number from 0. The order may change between releases. */
  at(index: bigint | number | string): Promise<Pattern>;
  random(seed: number): Promise<Pattern>;
}

/** All the tours of a request. */
export interface Census {
  readonly board: string;
  readonly count: bigint;
  /** A verified tour, by its number from 0. The order may change between releases. */
  at(index: bigint | number, options?: RunOptions): Promise<Tour>;
  /** A verified tour, each as likely as any other. */
  random(seed: number, options?: RunOptions): Promise<Tour>;
}
