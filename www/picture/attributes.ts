// The picture of a tag, with no element to show it.
import { refusal } from "../engine/errors.js";
import { Page, type Playing, type Screen } from "../engine/generated/core.js";
import { PageRunner } from "../engine/page.js";
import type { BoardWindow, ErrorCode } from "../engine/types.js";
import type { Brief } from "./brief.js";

function windowOf(
  camera: string | undefined,
  rows: number,
  columns: number,
): BoardWindow | undefined {
  const [row, column, span] = (camera ?? "").split(",").map(Number);
  if (!row || !column || !span) return undefined;
  const along = (middle: number, all: number): [first: number, count: number] => {
    const count = Math.min(Math.ceil(span), all);
    return [Math.max(Math.min(Math.round(middle - count / 2), all - count + 1), 1), count];
  };
  const [down, across] = [along(row, rows), along(column, columns)];
  return { row: down[0], rows: down[1], column: across[0], columns: across[1] };
}

function settled(attributes: [string, string][]): Promise<[PageRunner, Screen]> {
  return new Promise((resolve, reject) => {
    const runner: PageRunner = new PageRunner({
      open: () => [Page.figure(attributes), { type: "resume" }],
      show: ({ screen, effects }) => {
        if (effects.some(({ type }) => type === "settled")) resolve([runner, screen]);
      },
      fail: reject,
    });
    void runner.start();
  });
}

/** The brief is of the step that the tag opens on. Whoever asks for it frees its timeline. */
export async function briefOfTag(attributes: [string, string][]): Promise<[Brief, Playing]> {
  const [runner, { playing, drawing, gallery, error }] = await settled(attributes);
  const timeline = gallery ? runner.page?.thumbnail(0) : runner.page?.timeline();
  runner.stop();
  if (!playing || !timeline) throw refusal(error?.code as ErrorCode, error?.message ?? "");
  const window = windowOf(Object.fromEntries(attributes).camera, timeline.rows, timeline.columns);
  const { step, beat } = playing;
  const still = { steps: [step, step] as Brief["steps"], beat, window };
  return [{ ...drawing, ...still, timeline, theme: "light", caption: true }, playing];
}
