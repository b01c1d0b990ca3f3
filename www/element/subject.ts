import { checked } from "../engine/answer.js";
import type { Page } from "../engine/generated/core.js";
import { patternsIn } from "../engine/patterns.js";
import { reportsIn } from "../engine/reports.js";
import type { Answer, Tour } from "../engine/types.js";

/** What a picture is of, as the API would give it. */
export interface Subject {
  /** What the `answer` event carries. */
  detail?: unknown;
  answer?: Answer;
  /** The tour on show, if it is a whole one. */
  tour?(): Tour | undefined;
  /** Its share of wasm memory. */
  held?: { release(): void };
}

export function subjectOf(page: Page | undefined): Subject {
  const record = page?.subject();
  if (!record) return {};
  if (record.kind === "solve") {
    const { answer, held } = checked(record.bytes, page?.answer());
    return { detail: answer, answer, tour: () => answer.tour, held };
  }
  if (record.kind === "read") {
    const { reports, held } = reportsIn(record.bytes);
    return { detail: reports, tour: () => reports[record.index]?.tour, held };
  }
  if (record.kind === "census") {
    const { patterns, held } = patternsIn(record.bytes);
    return { detail: patterns, held };
  }
  const { kind, ...detail } = record;
  return { detail };
}
