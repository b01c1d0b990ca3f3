import { type Alternative, Job, type Start, type WalkReport } from "./generated/core.js";
import type { RunOptions } from "./types.js";

/** What each of the core's jobs gives. */
export interface Results {
  solve: Uint8Array;
  count: string;
  walk: WalkReport;
  starts: Start[];
  alternatives: Alternative[];
  census: Uint8Array;
  read: Uint8Array;
  classes: string;
  representatives: number[];
}

export type JobName = keyof Results;

/** The latest search that ran out of budget, kept so that a larger effort goes on from there. */
let parked: { request: string; job: Job } | undefined;

function withoutEffort(input: unknown): string {
  return JSON.stringify({ ...(input as object), effort: undefined }, (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
}

function begin(name: JobName, input: unknown): Job {
  if (name !== "solve" || !parked) return new Job(name, input);
  const { request, job } = parked;
  const resumes = request === withoutEffort(input) && job.resume(input);
  parked = undefined;
  if (resumes) return job;
  job.free();
  return new Job(name, input);
}

/** Runs a job on this thread in slices, letting other work and cancellations in between them. */
export async function runInSlices<Name extends JobName>(
  name: Name,
  input: unknown,
  { signal, onProgress }: RunOptions,
  sliceMilliseconds: number,
): Promise<Results[Name]> {
  const job = begin(name, input);
  try {
    for (;;) {
      signal?.throwIfAborted();
      const result: Results[Name] | undefined = job.run(sliceMilliseconds);
      if (result !== undefined) {
        if (job.canResume()) {
          parked?.job.free();
          parked = { request: withoutEffort(input), job };
        }
        return result;
      }
      onProgress?.(job.progress());
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    if (parked?.job !== job) job.free();
  }
}
