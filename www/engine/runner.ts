import { refusal } from "./errors.js";
import { Job, type JobOrder, type JobResult } from "./generated/core.js";
import { discard, guarded, lifeOfCore } from "./recovery.js";
import type { RunOptions } from "./types.js";

export type JobName = JobOrder["name"];
export type InputOf<Name extends JobName> = Extract<JobOrder, { name: Name }>["input"];
export type OutputOf<Name extends JobResult["name"]> = Extract<JobResult, { name: Name }>["output"];

/** Short enough for the page to keep drawing. */
const USUAL_SLICE_MILLISECONDS = 10;

/** Several figures of a page may be improving their tours at once. */
const MOST_PARKED = 4;

/** Searches that ran out of budget, by their request, so that a larger effort goes on from there. */
const parked = new Map<string, { job: Job; life: number; hasAim: boolean }>();

export function withoutEffort(request: unknown): string {
  return JSON.stringify({ ...(request as object), effort: undefined }, (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
}

function unpark(request: string): void {
  const { job, life = 0 } = parked.get(request) ?? {};
  parked.delete(request);
  discard(job, life);
}

function begin(order: JobOrder): Job {
  if (order.name !== "solve" || !parked.size) return new Job(order);
  const request = withoutEffort(order.input);
  const own = parked.get(request);
  const resumes = own?.life === lifeOfCore() && own.job.resume(order);
  if (resumes) parked.delete(request);
  // An undecided search may hold a great deal of memory, so it waits for the next request alone.
  for (const [other, { hasAim }] of parked) if (!hasAim || other === request) unpark(other);
  return resumes ? own.job : new Job(order);
}

/** Keeps a search that could go on, or frees its job. One with an aim is kept even if it was stopped. */
function putAway(order: JobOrder, job: Job, life: number, wasStopped: boolean): void {
  const hasAim = order.name === "solve" && !!(order.input as { aim?: unknown }).aim;
  const isWanted = order.name === "solve" && life === lifeOfCore() && (hasAim || !wasStopped);
  if (!isWanted || !job.canResume()) {
    discard(job, life);
    return;
  }
  const request = withoutEffort(order.input);
  unpark(request);
  parked.set(request, { job, life, hasAim });
  for (const oldest of [...parked.keys()].slice(0, -MOST_PARKED)) unpark(oldest);
}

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
  const life = lifeOfCore();
  for (;;) {
    signal?.throwIfAborted();
    if (life !== lifeOfCore()) throw refusal("internal", "The engine stopped. Try again.");
    const result = guarded(run)();
    if (result) return result;
    onPause?.();
    await breathe();
  }
}

async function finish(
  job: Job,
  { signal, onProgress }: RunOptions,
  slice: number,
): Promise<JobResult> {
  const result = await inSlices(
    () => job.run(slice),
    signal,
    () => onProgress?.(job.progress()),
  );
  await checkpoint(signal);
  return result;
}

/** Finishes and frees a job that was started on this thread. */
export async function runHere<Name extends JobResult["name"]>(
  job: Job,
  options: RunOptions,
): Promise<OutputOf<Name>> {
  const life = lifeOfCore();
  try {
    return (await finish(job, options, USUAL_SLICE_MILLISECONDS)).output as OutputOf<Name>;
  } finally {
    discard(job, life);
  }
}

/** Carries out an order on this thread. */
export async function runOrder(
  order: JobOrder,
  options: RunOptions,
  slice = USUAL_SLICE_MILLISECONDS,
): Promise<JobResult> {
  const job = guarded(begin)(order);
  const life = lifeOfCore();
  try {
    return await finish(job, options, slice);
  } finally {
    putAway(order, job, life, options.signal?.aborted ?? false);
  }
}
