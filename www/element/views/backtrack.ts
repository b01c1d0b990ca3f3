import { checkChoices, refusal } from "../../engine/errors.js";
import { Search, surveyLength, Timeline } from "../../engine/generated/core.js";
import { Held } from "../../engine/held.js";
import { runJob } from "../../engine/jobs.js";
import { searchOf } from "../../engine/request.js";
import type { RunOptions } from "../../engine/types.js";
import { type FieldName, type State, write } from "../fields.js";
import { TEMPOS } from "./answers.js";
import { Filling } from "./filling.js";
import { refuseFields } from "./refusals.js";
import { continuing, solved } from "./tour.js";
import type { Action, Presentation, Reply, Result, View } from "./view.js";

const SEARCH_TEMPO = { motion: 260, rest: 240 };
const RACE_TEMPO = { motion: 1, rest: 160 };
const NEVER_TAKEN: FieldName[] = ["to", "moves", "method", "cover"];
/** Each mode, and the fields that it settles for itself. */
export const SEARCH_MODES: Record<string, FieldName[]> = {
  search: [],
  why: [],
  race: ["rule"],
  starts: ["from", "undo", "limit"],
  sizes: ["from", "undo", "limit", "ties", "directions"],
};

/** The latest recording, so that coming back from a question about it takes no time. */
let latest: { key: string; bytes: Uint8Array } | undefined;

async function recorded(state: State, options: RunOptions): Promise<Held<Search>> {
  const request = searchOf(write(state, "link"));
  const key = JSON.stringify(request);
  const bytes = latest?.key === key ? latest.bytes : await runJob("record", request, options);
  latest = { key, bytes };
  return new Held(() => new Search(bytes));
}

function prospectOf({ board = "", leaper, kind }: State, path: string[], options: RunOptions) {
  return runJob("prospect", { board, leaper, path, closed: kind === "closed" }, options);
}

async function askOfDoom(
  state: State,
  path: string[],
  step: number,
  options: RunOptions,
): Promise<Reply> {
  const { next, lastGood, sentence } = await prospectOf(state, path, options);
  if (lastGood !== undefined) return { mode: "why", index: String(step) };
  return { remark: next ? "Not yet: this path can still be finished." : sentence };
}

function watching(held: Held<Search>, state: State, lastAction?: Action): Presentation {
  const timeline = held.core.timeline();
  const summary = held.core.summary();
  const { status, entered, highestLimit } = summary;
  function actions(step: number): Action[] {
    const deadEnd = (): Reply => {
      const next = held.core.nextDeadEnd(step);
      return next === undefined ? { remark: "No dead end lies ahead." } : { step: next };
    };
    const deeper = (): Reply => ({ step: held.core.nextGreatestDepth(step) });
    const doom: Action["run"] = (options) => askOfDoom(state, held.core.path(step), step, options);
    const more = { limit: String(Math.min(4 * entered, highestLimit)), step };
    const mayGoOn = status === "stopped" && step === timeline.lastStep && entered < highestLimit;
    return [
      { label: "Next dead end", run: step < timeline.lastStep ? deadEnd : undefined },
      mayGoOn
        ? { label: "Keep searching", run: () => more }
        : { label: "Go deeper", run: held.core.willGoDeeper(step) ? deeper : undefined },
      lastAction ?? { label: "Is it doomed?", run: doom },
    ];
  }
  const listing: Presentation["listing"] = (step) => held.core.listing(step);
  return { timeline, tempo: SEARCH_TEMPO, actions, listing, facts: { search: summary } };
}

async function search(state: State, options: RunOptions, lastAction?: Action): Promise<Result> {
  const held = await recorded(state, options);
  const { status, entered } = held.core.summary();
  return {
    detail: { status, entered },
    present: () => watching(held, state, lastAction),
    release: () => held.release(),
  };
}

/** The move that doomed the path at the step `index`, and the proof. */
async function why(state: State, options: RunOptions): Promise<Result> {
  const step = Number(state.index ?? 0);
  if (!Number.isSafeInteger(step) || step < 0)
    throw refusal("bad-option", "“index” must be a step of the search.", "index");
  const held = await recorded(state, options);
  const path = held.core.path(step);
  held.release();
  const { lastGood } = await prospectOf(state, path, options);
  // A link may ask why of a path that can be finished after all.
  if (lastGood === undefined) return search(state, options);
  const fatal = continuing(state, path.slice(0, lastGood + 1));
  const proof = await solved(
    { ...fatal, kind: state.kind === "closed" ? "closed" : "open" },
    options,
  );
  const back = {
    label: "Back to the search",
    run: () => ({ mode: undefined, index: undefined, step }),
  };
  return {
    present: () => ({
      timeline: held.core.doom(step, lastGood, proof.present({ view: "proof" }).timeline),
      tempo: TEMPOS.proof,
      actions: () => [back],
      onward: back.run(),
    }),
    release() {
      held.release();
      proof.release?.();
    },
  };
}

async function race(state: State, options: RunOptions): Promise<Result> {
  const bytes = await runJob("race", searchOf(write(state, "link")), options);
  return { present: () => ({ timeline: Timeline.race(bytes), tempo: RACE_TEMPO }) };
}

function survey(state: State, update: () => void): Result {
  const request = searchOf(write(state, "link"));
  const effort = state.mode === "sizes" ? Number(state.effort ?? 1) : undefined;
  const length = surveyLength({ request, effort, results: [] });
  return new Filling<number>(
    {
      key: JSON.stringify([request, effort]),
      length,
      more: (results, options) => runJob("survey", { request, effort, results }, options),
      present: (results, stop) => ({
        timeline: Timeline.survey({ request, effort, results }),
        transport: "hidden",
        remark: stop && `${Math.floor((100 * results.length) / length)}% of the runs are made.`,
        actions: () => (stop ? [stop] : []),
      }),
    },
    update,
  );
}

/** A search to watch, a race of three methods, or many runs of a rule. `mode` says which. */
export const backtrackView: View = {
  async load(state, options, update) {
    const { mode = "search", cell } = state;
    checkChoices("mode", [mode], Object.keys(SEARCH_MODES));
    refuseFields(state, [...NEVER_TAKEN, ...(SEARCH_MODES[mode] ?? [])], "This search");
    if (mode === "search") return search(state, options);
    if (mode === "why") return why(state, options);
    if (mode === "race") return race(state, options);
    const byRule = { ...state, rule: state.rule ?? "warnsdorff" };
    if (mode === "sizes" || !cell) return survey(byRule, update);
    const back = { label: "Back to the map", run: () => ({ cell: undefined }) };
    return search({ ...byRule, from: cell, undo: "false" }, options, back);
  },
  keeps: ["mode", "effort"],
};
