import type { Picture } from "../../element/picture.js";
import { textParts } from "../../engine/answer.js";
import { refusal } from "../../engine/errors.js";
import type { Format } from "../../engine/generated/core.js";
import { breathe } from "../../engine/runner.js";
import type { Notation, RunOptions, Tour } from "../../engine/types.js";
import { grouped } from "../../engine/words.js";
import { gif, png } from "../../picture/bitmap.js";
import { type Brief, written } from "../../picture/brief.js";
import { video } from "../../picture/video.js";

export const FORMATS: Record<Format, { label: string; ending: string; advice: string }> = {
  svg: { label: "SVG", ending: ".svg", advice: "Sharp at any size, and open to editing." },
  png: { label: "PNG", ending: ".png", advice: "For slides and documents that take no SVG." },
  tikz: {
    label: "TikZ",
    ending: ".tex",
    advice: "Paste it or \\input it, with \\usepackage{tikz}.",
  },
  beamer: {
    label: "Beamer",
    ending: "-frame.tex",
    advice:
      "A frame with an overlay for each step or beat. Paste it or \\input it, with \\usepackage{tikz}.",
  },
  gif: {
    label: "GIF",
    ending: ".gif",
    advice: "An animation that plays anywhere, at the speed that is set under the board.",
  },
  video: {
    label: "Video",
    ending: "",
    advice: "An MP4, or a WebM where the browser makes no MP4. A finished tour draws itself.",
  },
};

export const isAnimated = (format: Format): boolean => ["beamer", "gif", "video"].includes(format);
export const isText = (format: Format): boolean => ["svg", "tikz", "beamer"].includes(format);

export function fileOf(
  brief: Brief,
  format: Format,
  { tempo, isPoster, seconds }: Pick<Picture, "tempo"> & { isPoster: boolean; seconds: number },
  options: RunOptions,
): Promise<string | Blob> {
  if (format === "png") return png(brief, isPoster);
  if (format === "video") return video(brief, seconds, options);
  return format === "gif" ? gif(brief, tempo, options) : written(brief, format, options);
}

/** The step on show, on the whole board. */
export function briefOf({ timeline, step, beat, layers, style, theme }: Picture): Brief {
  return { timeline, steps: [step, step], beat, layers, ...style, theme, caption: true };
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
  const parts = textParts(tour, notation);
  const blobs: Blob[] = [];
  for (const part of parts) {
    blobs.push(new Blob([part]));
    onProgress?.({ stage: "Writing", fraction: blobs.length / parts.length });
    await breathe();
    signal?.throwIfAborted();
  }
  return new Blob(blobs);
}
