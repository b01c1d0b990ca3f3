import { type Alternative, Job, type WalkReport } from "./generated/core.js";
import type { RunOptions } from "./types.js";

/** What each of the core's jobs gives. */
export interface Results {
  solve: Uint8Array;
  restore: Uint8Array;
  count: string;
  walk: WalkReport;
  starts: Uint8Array;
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

/**
 * Lets other work in. Browsers put off repeated timers by 4 ms, and in a hidden tab by a second, so
 * this waits for a message instead.
 */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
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
        if (name === "solve" && job.canResume()) {
          parked?.job.free();
          parked = { request: withoutEffort(input), job };
        }
        return result;
      }
      onProgress?.(job.progress());
      await breathe();
    }
  } finally {
    if (parked?.job !== job) job.free();
  }
}
