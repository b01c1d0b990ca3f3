import { refusal } from "../engine/errors.js";
import { rangeOf, type Timeline, turnOf } from "../engine/generated/core.js";
import { timelines } from "../engine/held.js";
import { type BoardWindow, type FigureOptions, figure, type Tour } from "../index.js";
import { type Command, type Flags, numberOf, print } from "./command.js";

export const FIGURE_FORMATS = ["svg", "tikz", "beamer"];

/** Only a tour has merges. */
export const BEAT_FLAGS: Command["flags"] = {
  beat: ["NAME", "Hold the step at choose, cut or join, or step 0 at board or divide"],
  beats: ["WHICH", "Give a Beamer frame an overlay for each beat: first, all or none"],
};

export const FIGURE_FLAGS: Command["flags"] = {
  step: ["N", "Draw the board after N steps"],
  range: ["A-B", "The steps of a Beamer frame"],
  layers: [
    "LIST",
    "Any of blocks,corners,numbers,crosses,red-graph,coordinates,holes,magnifier,diagram,no-squares,graph,key",
  ],
  look: ["NAME", "plain, woven or mosaic"],
  colouring: ["NAME", "plain, order (from the first move to the last) or symmetry"],
  palette: ["NAME", "rainbow, sea, fire or forest"],
  line: ["WIDTH", "thin, usual or thick"],
  turn: ["A,B", "Turn the view surface by A degrees round and B forwards"],
  theme: ["NAME", "light, dark or print"],
  window: ["R,C,H,W", "Draw H rows and W columns, from row R and column C"],
  title: ["TEXT", "A title above the figure"],
  notes: ["JSON", 'Your own marks, labels and captions, as \'[{"at": "e4", "text": "Start"}]\''],
  "no-caption": ["", "Leave out the caption"],
};

/** Those that apply to a picture with no steps and no tour. */
export const STILL_FLAGS = {
  theme: FIGURE_FLAGS.theme,
  title: FIGURE_FLAGS.title,
} as Command["flags"];

/** Prints a figure of a timeline that the API has no subject for. */
export async function draw(make: () => Timeline, options?: FigureOptions): Promise<void> {
  const subject = {} as Tour;
  timelines.set(subject, make);
  await print(await figure(subject, options));
}

function windowOf(text: string | undefined): BoardWindow | undefined {
  if (text === undefined) return undefined;
  if (!/^\d+(,\d+){3}$/.test(text))
    throw refusal("bad-option", `--window takes R,C,H,W, in whole numbers, not “${text}”.`);
  const [row, column, rows, columns] = text.split(",").map(Number);
  return { row, column, rows, columns } as BoardWindow;
}

/** Nothing, if the format is not a figure's. */
export function figureOptions(flags: Flags): FigureOptions | undefined {
  const { format = "", view, beat, beats, look, colouring, theme, title, layers, range } = flags;
  if (!FIGURE_FORMATS.includes(format)) {
    const stray = ["view", ...Object.keys({ ...FIGURE_FLAGS, ...BEAT_FLAGS })].find(
      (name) => name in flags,
    );
    if (stray)
      throw refusal("bad-option", `--${stray} is for a figure. Add --format svg, tikz or beamer.`);
    return undefined;
  }
  return {
    format,
    view,
    beat,
    beats,
    look,
    colouring,
    palette: flags.palette,
    line: flags.line,
    theme,
    title,
    notes: flags.notes,
    step: numberOf(flags, "step"),
    range: range && rangeOf(range),
    layers: layers?.split(/[\s,]+/).filter(Boolean),
    turn: flags.turn === undefined ? undefined : turnOf(flags.turn),
    window: windowOf(flags.window),
    caption: !("no-caption" in flags),
  } as FigureOptions;
}
