import { refusal } from "../engine/errors.js";
import { Figure, figureView } from "../engine/generated/core.js";
import { timelines } from "../engine/held.js";
import { discard, guarded, lifeOfCore } from "../engine/recovery.js";
import { runHere } from "../engine/runner.js";
import type {
  Answer,
  BoardWindow,
  Pattern,
  Report,
  RunOptions,
  SquareInput,
  Tour,
} from "../engine/types.js";

/** A mark with an optional label or, with no `at`, a caption of your own. */
export interface Note {
  /** A square, a move such as `"a1-b3"`, or a rectangle such as `"c3:d4"`. */
  at?: SquareInput;
  /** Makes an arrow, from the square `at` to this one. */
  to?: SquareInput;
  /** Hides the text along a finished tour, a letter to a square. The layer `"key"` shows the tour too. */
  along?: boolean;
  text?: string;
  /** It is shown only at this step, and only at this beat. */
  step?: number;
  beat?: FigureOptions["beat"];
}

export interface FigureOptions extends RunOptions {
  /** `"svg"` by default. `"beamer"` is a frame with an overlay for each step. */
  format?: "svg" | "tikz" | "beamer";
  /** For a tour: `"merges"` if any step is asked for, and otherwise `"tour"`, the finished picture. */
  view?: "merges" | "walk" | "tour" | "proof" | "surface" | "circle" | "bound";
  /** For the view `"surface"`: how far it is turned from its usual pose, in degrees. */
  turn?: readonly [round: number, forwards: number];
  /** The board after this many steps. By default the result: the tour, or the end of the proof. */
  step?: number;
  /** A moment inside that step of the merges. Step 0 has `"board"` and `"divide"`, and a later one the others. */
  beat?: "board" | "divide" | "choose" | "cut" | "join";
  /** Which steps of a Beamer frame have an overlay for each beat: the first of each kind, all, or by default none. */
  beats?: "first" | "all" | "none";
  /** The first and last steps of a Beamer frame. By default all of them. */
  range?: readonly [first: number, last: number];
  layers?: readonly (
    | "blocks"
    | "corners"
    | "numbers"
    | "crosses"
    | "red-graph"
    | "diagram"
    | "coordinates"
    | "holes"
    | "magnifier"
    | "no-squares"
    | "graph"
    | "key"
  )[];
  /** How the moves of a finished tour or a pattern are drawn. */
  look?: "plain" | "woven" | "mosaic";
  /** `"order"` changes their colour from the first move to the last, and `"symmetry"` from image to image. */
  colouring?: "plain" | "order" | "symmetry";
  /** The colours of the order and of the images. Any but `"rainbow"` also colours a plain line. */
  palette?: "rainbow" | "sea" | "fire" | "forest";
  /** How wide the line of a finished tour or a pattern is. */
  line?: "thin" | "usual" | "thick";
  /** `"print"` is in black, white and greys. */
  theme?: "light" | "dark" | "print";
  /** The part of the board to show. */
  window?: BoardWindow;
  title?: string;
  notes?: readonly Note[];
  /** Whether the step's caption is set under the board, as it is by default. */
  caption?: boolean;
}

/** A picture of any step of an answer, a report or a pattern, as text. */
export async function figure(
  subject: Answer | Tour | Report | Pattern,
  options: FigureOptions = {},
): Promise<string> {
  const timelineIn = timelines.get(subject);
  if (!timelineIn) {
    throw refusal(
      "bad-option",
      "figure takes one answer, tour, report or pattern, as Knightweave gave it. From verify, take a report out of the list.",
    );
  }
  const timeline = guarded(() => timelineIn(figureView(options)))();
  const life = lifeOfCore();
  try {
    const job = guarded(() => Figure.fromOptions(timeline, options).write())();
    return (await runHere(job, options)).output as string;
  } finally {
    discard(timeline, life);
  }
}
