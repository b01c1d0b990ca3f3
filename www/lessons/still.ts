// Used as the site is built: the picture that a lesson shows where a figure cannot run.
import { Page, type Screen } from "../engine/generated/core.js";
import { PageRunner } from "../engine/page.js";
import type { BoardWindow } from "../engine/types.js";
import { written } from "../picture/brief.js";

function windowOf(
  camera: string | undefined,
  rows: number,
  columns: number,
): BoardWindow | undefined {
  const [row, column, span] = (camera ?? "").split(",").map(Number);
  if (!row || !column || !span) return undefined;
  const first = (middle: number, all: number): number =>
    Math.max(Math.min(Math.round(middle - span / 2), all - span + 1), 1);
  return { row: first(row, rows), column: first(column, columns), rows: span, columns: span };
}

function settled(attributes: Record<string, string>): Promise<[PageRunner, Screen]> {
  return new Promise((resolve, reject) => {
    const runner: PageRunner = new PageRunner({
      open: () => [Page.figure(Object.entries(attributes)), { type: "resume" }],
      show: ({ screen, effects }) => {
        if (effects.some(({ type }) => type === "settled")) resolve([runner, screen]);
      },
      fail: reject,
    });
    void runner.start();
  });
}

/** The SVG of a tag with these attributes, at the step that it prints, or else opens on. */
export async function still(attributes: Record<string, string>): Promise<string> {
  const [runner, { playing, drawing, gallery, error }] = await settled(attributes);
  const timeline = gallery ? runner.page?.thumbnail(0) : runner.page?.timeline();
  runner.stop();
  if (!playing || !timeline) throw new Error(error?.message);
  const printed = attributes["data-prints"];
  const isLast = printed === "last" || printed === "strip";
  const [step, beat] = isLast ? [playing.last] : [playing.step, playing.beat];
  const window = windowOf(attributes.camera, timeline.rows, timeline.columns);
  const caption = timeline.lastStep > 0;
  return written(
    { ...drawing, timeline, steps: [step, step], beat, theme: "light", window, caption },
    "svg",
  );
}
