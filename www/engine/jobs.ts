import { loadCore } from "./core.js";
import { checkOptions, refusal } from "./errors.js";
import type { JobOrder, JobResult } from "./generated/core.js";
import { giveMemoryBack } from "./recovery.js";
import { type InputOf, isHurried, type JobName, type OutputOf, runOrder } from "./runner.js";
import type { RunOptions } from "./types.js";
import type { Message, Reply } from "./worker.js";
import EngineWorker from "./worker.ts?worker&inline";

/** A worker that a page's policy blocks fails late, or never says so. */
const HANDSHAKE_MILLISECONDS = 5000;
/** A worker that was killed says nothing either. An idle one takes a job at once. */
const IDLE_SILENCE_MILLISECONDS = 2000;
const BUSY_SILENCE_MILLISECONDS = 60_000;
const STOPPED = "The engine stopped. Try again.";

type JobReply = Exclude<Reply, { type: "ready" | "bloated" }>;

/** One worker serves every request of the page. */
let starting: Promise<Worker | undefined> | undefined;
const listeners = new Map<number, (reply: JobReply) => void>();
let nextId = 0;
let watchdog: ReturnType<typeof setTimeout> | undefined;

/** Gives up on a worker that has jobs and stays silent this long. */
function expectWord(worker: Worker, milliseconds: number): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => listeners.size && abandon(worker, STOPPED), milliseconds);
}

function startWorker(): Promise<Worker | undefined> {
  return new Promise<Worker | undefined>((resolve, reject) => {
    const worker = new EngineWorker();
    worker.onerror = reject;
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
      expectWord(worker, BUSY_SILENCE_MILLISECONDS);
      if (reply.type === "ready") {
        worker.onerror = (): void => abandon(worker, STOPPED);
        resolve(worker);
      } else if (reply.type === "bloated") {
        if (!listeners.size) abandon(worker, STOPPED);
      } else if (reply.type === "error" && reply.code === "internal") {
        abandon(worker, reply.message);
      } else {
        listeners.get(reply.id)?.(reply);
      }
    };
    // The worker boots while the core compiles.
    loadCore().then(
      (module) => {
        setTimeout(reject, HANDSHAKE_MILLISECONDS);
        worker.postMessage({ type: "start", module } satisfies Message);
      },
      () => {
        abandon(worker, STOPPED);
        reject();
      },
    );
  }).catch(() => undefined);
}

/** After a crash its memory cannot be trusted, and after a large count it is wanted back. The next request starts a new one. */
function abandon(worker: Worker, message: string): void {
  worker.terminate();
  clearTimeout(watchdog);
  starting = undefined;
  for (const [id, listener] of listeners)
    listener({ type: "error", id, code: "internal", message });
}

/** Resolves to `undefined` if the worker died before it took the job. */
function runInWorker(
  worker: Worker,
  order: JobOrder,
  { signal, onProgress }: RunOptions,
): Promise<JobResult | undefined> {
  return new Promise((resolve, reject) => {
    const id = nextId++;
    let wasTaken = false;
    worker.postMessage({ type: "run", id, order } satisfies Message);
    if (!listeners.size) expectWord(worker, IDLE_SILENCE_MILLISECONDS);
    const stopListening = (): void => {
      listeners.delete(id);
      signal?.removeEventListener("abort", cancel);
    };
    const cancel = (): void => {
      stopListening();
      worker.postMessage({ type: "cancel", id } satisfies Message);
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    listeners.set(id, (reply) => {
      wasTaken ||= reply.type === "taken";
      if (reply.type === "taken") return;
      if (reply.type === "progress") return onProgress?.(reply.progress);
      stopListening();
      if (reply.type === "result") resolve(reply.result);
      else if (wasTaken) reject(refusal(reply.code, reply.message, reply.field));
      else resolve(undefined);
    });
  });
}

/** Only a page has to keep drawing. Elsewhere an idle worker would keep the program from ending. */
function usesWorker(): boolean {
  return typeof Worker !== "undefined" && typeof document !== "undefined" && !isHurried();
}

export async function startEngine(): Promise<void> {
  if (usesWorker()) starting ??= startWorker();
  await loadCore();
}

/** Runs a job in the worker, or on this thread where there can be none, as in Node. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  options: RunOptions = {},
): Promise<OutputOf<Name>> {
  // The core answers each order with the result of the same name.
  const result = await resultOf({ name, input } as JobOrder, options);
  return result.output as OutputOf<Name>;
}

async function resultOf(order: JobOrder, options: RunOptions): Promise<JobResult> {
  checkOptions(options, ["signal", "onProgress"]);
  await startEngine();
  for (let tries = 0; tries < 2 && usesWorker(); tries++) {
    starting ??= startWorker();
    const worker = await starting;
    options.signal?.throwIfAborted();
    if (!worker) break;
    try {
      const result = await runInWorker(worker, order, options);
      if (result) return result;
    } catch (thrown) {
      // Input that cannot be sent, such as a proxy, is read here instead.
      if (thrown instanceof DOMException && thrown.name === "DataCloneError") break;
      throw thrown;
    }
  }
  return runOrder(order, options).finally(giveMemoryBack);
}
