import { solveWithCore } from "../../engine/answer.js";
import type { RunOptions, SolveRequest } from "../../engine/types.js";
import { REQUEST_FIELDS, requestOf } from "../attributes.js";
import type { Subject, View } from "./view.js";

export const TEMPOS = {
  merges: { motion: 1700, rest: 900 },
  walk: { motion: 320, rest: 60 },
  proof: { motion: 900, rest: 3200 },
};

export async function solved(request: SolveRequest, options: RunOptions): Promise<Subject> {
  const { answer, core } = await solveWithCore(request, options);
  return {
    result: answer,
    answer,
    tell({ view = "merges" }) {
      const story = core.story(view);
      // A proof opens on its first argument, or where only the result is wanted, on its conclusion.
      if (answer.reason)
        return { story, tempo: TEMPOS.proof, firstStep: view === "tour" ? story.lastStep : 1 };
      return {
        story,
        tempo: view === "walk" ? TEMPOS.walk : TEMPOS.merges,
        isTimeline: view !== "tour",
      };
    },
  };
}

/** A tour being built, being walked or finished, or the proof that there is none. */
export const tourView: View = {
  request: (fields) => REQUEST_FIELDS.map((name) => fields[name]),
  load: (fields, options) => solved(requestOf(fields), options),
};
