import { checkChoices, checkOptions, refusal } from "../engine/errors.js";
import { stories } from "../engine/held.js";
import type { Answer, BoardWindow, Pattern, Report, RunOptions, Tour } from "../engine/types.js";
import { grouped } from "../engine/words.js";
import { type Brief, DEFAULT_LAYERS, LAYERS } from "./plate.js";
import { svg } from "./svg.js";
import { beamer, tikz } from "./tikz.js";

export interface FigureOptions extends RunOptions {
  /** `"svg"` by default. `"beamer"` is a frame with an overlay for each step. */
  format?: "svg" | "tikz" | "beamer";
  /** For a tour: `"merges"` if any step is asked for, and otherwise `"tour"`, the finished picture. */
  view?: "merges" | "walk" | "tour" | "proof";
  /** The board after this many steps. By default the result: the tour, or the end of the proof. */
  step?: number;
  /** The first and last steps of a Beamer frame. By default all of them. */
  range?: readonly [first: number, last: number];
  layers?: readonly ("blocks" | "corners" | "numbers" | "crosses" | "coordinates" | "holes")[];
  /** `"print"` is in black, white and greys. */
  theme?: "light" | "dark" | "print";
  /** The part of the board to show. */
  window?: BoardWindow;
  title?: string;
  /** Whether the step's caption is set under the board, as it is by default. */
  caption?: boolean;
}

const WRITERS = { svg, tikz, beamer };
const OPTIONS = [
  "format",
  "view",
  "step",
  "range",
  "layers",
  "theme",
  "window",
  "title",
  "caption",
  "signal",
  "onProgress",
];
/** The others need more than an answer to draw. */
const DRAWN_LAYERS = LAYERS.filter((layer) => layer !== "starts" && layer !== "counts");

const isWithin = (number: unknown, least: number, most: number): boolean =>
  Number.isInteger(number) && (number as number) >= least && (number as number) <= most;

function check(isRight: boolean, name: string, expected: string): void {
  if (!isRight) throw refusal("bad-option", `“${name}” must be ${expected}.`);
}

function fits(
  { row, column, rows, columns }: BoardWindow,
  frame: Pick<BoardWindow, "rows" | "columns">,
): boolean {
  const along = (first: number, count: number, all: number): boolean =>
    isWithin(first, 1, all) && isWithin(count, 1, all - first + 1);
  return along(row, rows, frame.rows) && along(column, columns, frame.columns);
}

/** A picture of any step of an answer, a report or a pattern, as text. */
export async function figure(
  subject: Answer | Tour | Report | Pattern,
  options: FigureOptions = {},
): Promise<string> {
  checkOptions(options, OPTIONS);
  options.signal?.throwIfAborted();
  const {
    format = "svg",
    step,
    range,
    layers = DEFAULT_LAYERS,
    theme = "light",
    window,
    title,
    caption = true,
  } = options;
  const isAnimated = format === "beamer";
  const view = options.view ?? (isAnimated || step !== undefined ? "merges" : "tour");
  checkChoices("format", [format], Object.keys(WRITERS));
  checkChoices("view", [view], ["merges", "walk", "tour", "proof"]);
  check(Array.isArray(layers), "layers", "a list");
  checkChoices("layer", layers, DRAWN_LAYERS);
  check(
    !range || (isAnimated && step === undefined),
    "range",
    "left out, unless the format is beamer and there is no step",
  );
  check(typeof (title ?? "") === "string", "title", "a string");
  check(typeof caption === "boolean", "caption", "true or false");
  const story = stories.get(subject)?.(view);
  if (!story)
    throw refusal(
      "bad-option",
      "figure takes one answer, tour, report or pattern, as Knightweave gave it. From verify, take a report out of the list.",
    );
  try {
    const { lastStep } = story;
    // A report opens with the whole tour, and its later steps are single faults.
    const only = step ?? ("faults" in subject ? 0 : lastStep);
    const [first, last] =
      isAnimated && step === undefined
        ? [
            range?.[0] ?? 0,
            (range?.[1] ?? Infinity) === Infinity ? lastStep : (range?.[1] as number),
          ]
        : [only, only];
    const steps = lastStep
      ? `from 0 to ${grouped(lastStep)}`
      : "of 0, since this view has no steps";
    check(
      isWithin(first, 0, last) && isWithin(last, 0, lastStep),
      range ? "range" : "step",
      range ? `two steps in order, ${steps}` : `a whole number ${steps}`,
    );
    check(
      !window || fits(window, story),
      "window",
      `a row, a column, and how many rows and columns, within the board’s ${story.rows} rows and ${story.columns} columns`,
    );
    const brief: Brief = {
      story,
      steps: [first, last],
      layers: [...layers],
      theme,
      window,
      title,
      caption,
    };
    return await WRITERS[format](brief, options);
  } finally {
    story.free();
  }
}
