import { type Checked, solveWithCore } from "../../engine/answer.js";
import { requestOf } from "../../engine/request.js";
import type { RunOptions, SolveRequest } from "../../engine/types.js";
import { type Fields, REQUEST_FIELDS } from "../attributes.js";
import type { Subject, View } from "./view.js";

export const TEMPOS = {
  merges: { motion: 1700, rest: 900 },
  walk: { motion: 320, rest: 60 },
  proof: { motion: 900, rest: 3200 },
};

/** The timelines of an answer. */
export function subjectOf({ answer, held }: Checked): Subject {
  let pins: Fields | undefined;
  return {
    result: answer,
    answer,
    release: () => held.release(),
    tell({ view = "merges" }) {
      const story = held.core.story(view);
      // A proof opens on its first argument, or where only the result is wanted, on its conclusion.
      if (answer.reason)
        return { story, tempo: TEMPOS.proof, firstStep: view === "tour" ? story.lastStep : 1 };
      return {
        story,
        tempo: view === "walk" ? TEMPOS.walk : TEMPOS.merges,
        numbersAhead: view === "merges",
        isTimeline: view === "merges" || view === "walk",
        pins() {
          pins ??= { plan: held.core.code() };
          return pins;
        },
      };
    },
  };
}

export async function solved(
  request: SolveRequest,
  options: RunOptions,
  plan?: string,
): Promise<Subject> {
  return subjectOf(await solveWithCore(request, options, plan));
}

/** A tour being built, being walked or finished, or the proof that there is none. */
export const tourView: View = {
  request: (fields) => REQUEST_FIELDS.map((name) => fields[name]),
  load: (fields, options) => solved(requestOf(fields), options, fields.plan),
};
