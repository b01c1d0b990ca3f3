import { createHash } from "node:crypto";
import { board, settled } from "./harness.js";

/** What a figure shows, in terms that a later release must keep: no wording, and no pixels. */
export async function substance(page) {
  await settled(page);
  const facts = await board(page).evaluate(({ state, step, answer, show }) => {
    const { result } = show.session.outcome.subject ?? {};
    const steps =
      answer && answer.steps.length < 1000
        ? [...answer.steps].map(({ removed, added }) => [removed, added])
        : [];
    return {
      state,
      step,
      frame: [show.story.rows, show.story.columns],
      verdict: answer?.status ?? result?.[0]?.verdict ?? null,
      layers: show.settings.layers.filter((layer) => layer !== "holes"),
      chosen: show.settings.fields.pattern ?? show.settings.fields.path ?? null,
      tour: JSON.stringify([[...((answer ?? result?.[0])?.tour?.squares(1, 1000) ?? [])], steps]),
    };
  });
  return { ...facts, tour: createHash("sha256").update(facts.tour).digest("hex").slice(0, 16) };
}
