// Figures of the view on the page. The core lays them out, and writes those that are text.

import { type BriefRecord, Figure, type Format, type Timeline } from "../engine/generated/core.js";
import { runHere } from "../engine/runner.js";
import type { RunOptions } from "../engine/types.js";

/** What a figure shows. Only an animation has more than one step. */
export interface Brief extends Omit<BriefRecord, "format"> {
  timeline: Timeline;
}

/** Refuses a brief that is past the format's limits. Whoever asks for a figure frees it. */
export function layOut({ timeline, ...brief }: Brief, format: Format): Figure {
  return new Figure(timeline, { ...brief, format });
}

export async function written(
  brief: Brief,
  format: Exclude<Format, "png" | "gif" | "video">,
  options: RunOptions = {},
): Promise<string> {
  return (await runHere(layOut(brief, format).write(), options)).output as string;
}
