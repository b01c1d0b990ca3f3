import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { checked } from "./answer.js";
import { refusal } from "./errors.js";
import { type Mark, Reports } from "./generated/core.js";
import { Held, timelines } from "./held.js";
import { runJob } from "./jobs.js";
import { guarded } from "./recovery.js";
import type { Notation, Report, VerifyOptions } from "./types.js";

export const NOTATIONS: Notation[] = ["grid", "algebraic", "pairs", "csv", "json"];

const LARGEST_TEXT = 32 * 2 ** 20;

export function checkLength(bytes: number): void {
  if (bytes > LARGEST_TEXT)
    throw refusal(
      "too-large",
      "The text is over the limit of 32 MB. Check one tour at a time.",
      "text",
    );
}

/** Text from a file's bytes, as a browser reads it: in UTF-8, unless a byte-order mark says UTF-16. */
export function decode(bytes: Uint8Array): string {
  checkLength(bytes.length);
  return legacyHookDecode(bytes);
}

const sources = new WeakMap<Report, Held<Reports>>();

/** The rows that the reports of one text earn in a table of results. */
export const marksOf = guarded(
  (reports: readonly Report[], file?: string): Mark[] =>
    (reports[0] && sources.get(reports[0])?.core.marks(file)) ?? [],
);

function report(held: Held<Reports>, index: number): Report {
  const once = <T>(compute: () => T): (() => T) => {
    let known: [T] | undefined;
    return () => {
      known ??= [guarded(compute)()];
      return known[0];
    };
  };
  const tour = once(() => {
    const bytes = held.core.answerBytes(index);
    return bytes && checked(bytes).answer.tour;
  });
  // These take a pass over the board, which a marker with a thousand tours may never want.
  const lazily = {
    tour: { get: tour },
    fingerprint: { get: once(() => held.core.fingerprint(index)) },
    features: { get: once(() => held.core.features(index)), enumerable: true },
  };
  const report: Report = Object.defineProperties(held.core.summary(index), lazily);

  sources.set(report, held);
  timelines.set(report, () => held.core.timeline(index));
  return report;
}

/** Takes what the job `read` gave. */
export function reportsIn(bytes: Uint8Array): { reports: Report[]; held: Held<Reports> } {
  const held = new Held(() => Reports.fromBytes(bytes));
  const all = (): Report[] =>
    Array.from({ length: held.core.length }, (_, index) => report(held, index));
  return { reports: guarded(all)(), held };
}

export async function readReports(
  text: string,
  { signal, onProgress, ...options }: VerifyOptions,
): Promise<Report[]> {
  checkLength(text.length);
  return reportsIn(await runJob("read", { text, ...options }, { signal, onProgress })).reports;
}
