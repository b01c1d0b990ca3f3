import { refusal } from "./errors.js";
import { Job, type JobOrder, type JobResult } from "./generated/core.js";
import { discard, guarded, holdCore, lifeOfCore } from "./recovery.js";
import type { RunOptions } from "./types.js";

export type JobName = JobOrder["name"];
export type InputOf<Name extends JobName> = Extract<JobOrder, { name: Name }>["input"];
export type OutputOf<Name extends JobResult["name"]> = Extract<JobResult, { name: Name }>["output"];

/** Short enough for the page to keep drawing. */
const USUAL_SLICE_MILLISECONDS = 10;

let hurriesUntil = 0;

/** For this long, jobs run on this thread with no pause, since a printer waits for no task. */
export function hurry(milliseconds: number): void {
  hurriesUntil = performance.now() + milliseconds;
}

export const isHurried = (): boolean => performance.now() < hurriesUntil;

let lastBreath = performance.now();

/**
 * Lets other work in. Browsers put off repeated timers by 4 ms, and in a hidden tab by a second, so
 * this waits for a message instead.
 */
export function breathe(): Promise<void> {
  if (isHurried()) return Promise.resolve();
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      lastBreath = performance.now();
      resolve();
    };
    port2.postMessage(undefined);
  });
}

/**
 * Lets other work in if it has waited for a slice, and throws if the caller has aborted. A promise that
 * is already settled lets no timer run, so without this a loop of short calls could never be stopped.
 */
export async function checkpoint(signal?: AbortSignal): Promise<void> {
  if (performance.now() - lastBreath >= USUAL_SLICE_MILLISECONDS) await breathe();
  signal?.throwIfAborted();
}

/** Calls `run` until it gives something, letting other work and cancellations in between. */
export async function inSlices<Result>(
  run: () => Result | undefined,
  signal?: AbortSignal,
  onPause?: () => void,
): Promise<Result> {
  const [life, release] = [lifeOfCore(), holdCore()];
  try {
    for (;;) {
      signal?.throwIfAborted();
      if (life !== lifeOfCore()) throw refusal("internal", "The engine stopped. Try again.");
      const result = guarded(run)();
      if (result) return result;
      onPause?.();
      await breathe();
    }
  } finally {
    release();
  }
}

/** Finishes and frees a job that was started on this thread. */
export async function runHere(
  job: Job,
  { signal, onProgress }: RunOptions,
  slice = USUAL_SLICE_MILLISECONDS,
): Promise<JobResult> {
  const life = lifeOfCore();
  try {
    const report = (): void => onProgress?.(job.progress());
    const result = await inSlices(() => job.run(slice), signal, report);
    await checkpoint(signal);
    return result;
  } finally {
    discard(job, life);
  }
}

/** Carries out an order on this thread. */
export async function runOrder(
  order: JobOrder,
  options: RunOptions,
  slice?: number,
): Promise<JobResult> {
  return runHere(guarded(() => new Job(order))(), options, slice);
}
