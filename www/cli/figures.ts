import { refusal } from "../engine/errors.js";
import type { FigureOptions } from "../index.js";
import { type Command, type Flags, numberOf } from "./command.js";

export const FIGURE_FORMATS = ["svg", "tikz", "beamer"];

export const FIGURE_FLAGS: Command["flags"] = {
  step: ["N", "Draw the board after N steps"],
  range: ["A-B", "The steps of a Beamer frame"],
  layers: ["LIST", "Any of blocks,corners,numbers,crosses,coordinates,holes"],
  theme: ["NAME", "light, dark or print"],
  window: ["R,C,H,W", "Draw H rows and W columns, from row R and column C"],
  title: ["TEXT", "A title above the figure"],
  "no-caption": ["", "Leave out the caption"],
};

function numbers(flags: Flags, name: string, count: number): number[] | undefined {
  const parts = flags[name]?.split(/[-,]/);
  if (!parts || (parts.length === count && parts.every((part) => /^\s*\d+\s*$/.test(part))))
    return parts?.map(Number);
  throw refusal(
    "bad-option",
    `--${name} takes ${FIGURE_FLAGS[name]?.[0]}, in whole numbers, not “${flags[name]}”.`,
  );
}

/** Nothing, if the format is not a figure's. */
export function figureOptions(flags: Flags): FigureOptions | undefined {
  const { format = "", view, theme, title, layers } = flags;
  if (!FIGURE_FORMATS.includes(format)) {
    const stray = ["view", ...Object.keys(FIGURE_FLAGS)].find((name) => name in flags);
    if (stray)
      throw refusal("bad-option", `--${stray} is for a figure. Add --format svg, tikz or beamer.`);
    return undefined;
  }
  const [row, column, rows, columns] = numbers(flags, "window", 4) ?? [];
  return {
    format,
    view,
    theme,
    title,
    step: numberOf(flags, "step"),
    range: numbers(flags, "range", 2),
    layers: layers?.split(/[\s,]+/).filter(Boolean),
    window: row === undefined ? undefined : { row, column, rows, columns },
    caption: !("no-caption" in flags),
  } as FigureOptions;
}
