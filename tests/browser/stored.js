import { createHash } from "node:crypto";
import { board, settled } from "./harness.js";

/** What a figure shows, in terms that a later release must keep: no wording, and no pixels. */
export async function substance(page) {
  await settled(page);
  const facts = await board(page).evaluate(({ state, step, answer, presenter }) => {
    const { timeline, fields, subject } = presenter;
    const report = subject.detail?.[0];
    const steps =
      answer && answer.steps.length < 1000
        ? [...answer.steps].map(({ removed, added }) => [removed, added])
        : [];
    return {
      state,
      step,
      frame: [timeline.rows, timeline.columns],
      verdict: answer?.status ?? report?.verdict ?? null,
      layers: (fields.layers ?? "blocks coordinates").match(/[\w-]+/g) ?? [],
      chosen: fields.pattern ?? fields.path ?? null,
      tour: JSON.stringify([[...((answer ?? report)?.tour?.squares(1, 1000) ?? [])], steps]),
    };
  });
  return { ...facts, tour: createHash("sha256").update(facts.tour).digest("hex").slice(0, 16) };
}
