import type { Show } from "../../element/show.js";
import type { Telling } from "../../element/views/view.js";
import { textParts } from "../../engine/answer.js";
import { refusal } from "../../engine/errors.js";
import { breathe } from "../../engine/runner.js";
import type { BoardWindow, Notation, Report, RunOptions, Tour } from "../../engine/types.js";
import { grouped } from "../../engine/words.js";
import { GIF, gif, PNG, png } from "../../picture/bitmap.js";
import type { Brief, Limits } from "../../picture/plate.js";
import { SVG, svg } from "../../picture/svg.js";
import { BEAMER, beamer, TIKZ, tikz } from "../../picture/tikz.js";

export interface Format {
  label: string;
  ending: string;
  advice: string;
  limits: Limits;
  write(brief: Brief, show: Show, options: RunOptions): string | Promise<string | Blob>;
}

export const FORMATS = {
  svg: {
    label: "SVG",
    ending: ".svg",
    advice: "Sharp at any size, and open to editing.",
    limits: SVG,
    write: svg,
  },
  png: {
    label: "PNG",
    ending: ".png",
    advice: "For slides and documents that take no SVG.",
    limits: PNG,
    write: (brief) => png(brief),
  },
  tikz: {
    label: "TikZ",
    ending: ".tex",
    advice: "Paste it or \\input it, with \\usepackage{tikz}.",
    limits: TIKZ,
    write: tikz,
  },
  beamer: {
    label: "Beamer",
    ending: "-frame.tex",
    advice:
      "A frame with an overlay for each step. Paste it or \\input it, with \\usepackage{tikz}.",
    limits: BEAMER,
    write: (brief, _, options) => beamer(brief, options),
  },
  gif: {
    label: "GIF",
    ending: ".gif",
    advice: "An animation that plays anywhere, at the speed that is set under the board.",
    limits: GIF,
    write: (brief, { player, telling }, options) => {
      const { motion, rest } = telling?.tempo ?? { motion: 1, rest: 700 };
      return gif(brief, { motion: motion / player.speed, rest: rest / player.speed }, options);
    },
  },
} satisfies Record<string, Format>;

/** The step on show, on the whole board. */
export function briefOf(
  { player, settings, session }: Show,
  { story, extras = [] }: Telling,
): Brief {
  const layers = [...settings.layers, ...extras];
  return {
    story,
    steps: [player.step, player.step],
    layers,
    theme: settings.theme,
    caption: true,
    starts: session.outcome.starts,
  };
}

export function visiblePart({ stage }: Show, { story }: Telling): BoardWindow {
  const { x, y, scale, width, height } = stage.camera.viewport();
  const along = (start: number, pixels: number, all: number): [number, number] => {
    const first = Math.min(Math.max(Math.round(start), 0), all - 1);
    return [first + 1, Math.max(Math.min(Math.round(start + pixels / scale), all) - first, 1)];
  };
  const [[row, rows], [column, columns]] = [
    along(y, height, story.rows),
    along(x, width, story.columns),
  ];
  return { row, column, rows, columns };
}

export function tourOf({ session, settings }: Show): Tour | undefined {
  const { answer, result } = session.outcome.subject ?? {};
  const reports: Report[] = Array.isArray(result) ? result : [];
  return answer?.tour ?? reports[Number(settings.fields.index ?? 1) - 1]?.tour;
}

/** The text is held in memory until it is saved. */
const LARGEST_WRITTEN = 16_000_000;

export async function tourText(
  tour: Tour,
  frame: number,
  notation: Notation,
  { signal, onProgress }: RunOptions,
): Promise<Blob> {
  const size = notation === "grid" || notation === "csv" ? frame : tour.length;
  if (size > LARGEST_WRITTEN) {
    throw refusal(
      "too-large",
      `The page writes out up to ${grouped(LARGEST_WRITTEN)} squares, and this takes ${grouped(size)}. The knightweave command streams a tour of any length.`,
    );
  }
  const [parts, written] = [textParts(tour, notation), [] as Blob[]];
  for (const part of parts) {
    written.push(new Blob([part]));
    onProgress?.({ stage: "Writing", fraction: written.length / parts.length });
    await breathe();
    signal?.throwIfAborted();
  }
  return new Blob(written);
}
