// Runs one of the core's pages: it takes inputs in order, and has the worker do what they call for.
import { asRefusal } from "./errors.js";
import type { Effect, Input, Page, Update } from "./generated/core.js";
import { runJob, startEngine } from "./jobs.js";
import { afterRestart, discard, guarded, lifeOfCore } from "./recovery.js";
import { breathe, isHurried } from "./runner.js";
import type { KnightweaveError, Progress } from "./types.js";

/** Each report redraws the page. Where drawing is slow, more of them would starve the job itself. */
const MILLISECONDS_BETWEEN_REPORTS = 300;

export interface PageOwner {
  /** Makes the page, and gives its first input. It is asked again if the core has had to start afresh. */
  open(): [Page, Input];
  /** There is no input if the worker has answered. */
  show(update: Update, input?: Input): void;
  /** The engine could not start, or has stopped. */
  fail(error: KnightweaveError): void;
}

export class PageRunner {
  page: Page | undefined;
  #life = lifeOfCore();
  #starting: Promise<void> | undefined;
  #running = new AbortController();
  readonly #jobs = new Map<number, AbortController>();
  /** Showing an update may lead to more inputs, which wait until it has been shown whole. */
  readonly #turns: [take: (page: Page) => Update, input?: Input][] = [];
  readonly #owner: PageOwner;

  constructor(owner: PageOwner) {
    this.#owner = owner;
  }

  start(): Promise<void> {
    const { signal } = this.#running;
    const open = (): void => {
      if (signal.aborted) return;
      const [page, input] = guarded(() => this.#owner.open())();
      [this.page, this.#life] = [page, lifeOfCore()];
      afterRestart(() => {
        this.stop();
        void this.start();
      }, signal);
      this.send(input);
    };
    this.#starting ??= startEngine()
      .then(open)
      .catch((thrown: unknown) => void (signal.aborted || this.#fail(thrown)));
    return this.#starting;
  }

  /** Cancels its jobs, and gives back its share of wasm memory. */
  stop(): void {
    this.#running.abort();
    this.#running = new AbortController();
    for (const job of this.#jobs.values()) job.abort();
    discard(this.page, this.#life);
    this.page = this.#starting = undefined;
    this.#turns.length = 0;
  }

  /** Before there is a page this does nothing, since the page opens on whatever is wanted by then. */
  send(input: Input): void {
    this.#take((page) => page.update(input), input);
  }

  #fail(thrown: unknown): void {
    this.stop();
    this.#owner.fail(asRefusal(thrown));
  }

  #take(take: (page: Page) => Update, input?: Input): void {
    if (!this.page || this.#turns.push([take, input]) > 1) return;
    try {
      for (let [turn] = this.#turns; turn && this.page; [turn] = this.#turns) {
        const update = guarded(turn[0])(this.page);
        for (const effect of update.effects) this.#carryOut(effect);
        guarded(() => this.#owner.show(update, turn?.[1]))();
        this.#turns.shift();
      }
    } catch (thrown) {
      this.#fail(thrown);
    }
  }

  #carryOut(effect: Effect): void {
    if (effect.type === "run") void this.#run(effect.id, effect.order, effect.pause);
    else if (effect.type === "cancel") this.#jobs.get(effect.id)?.abort();
    else if (effect.type === "resume") void breathe().then(() => this.send({ type: "resume" }));
  }

  async #run(id: number, order: Uint8Array, pause: number): Promise<void> {
    const job = new AbortController();
    const { signal } = job;
    let nextReport = 0;
    const onProgress = (progress: Progress): void => {
      if (performance.now() < nextReport) return;
      nextReport = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
      this.send({ type: "progress", id, progress });
    };
    this.#jobs.set(id, job);
    if (pause && !isHurried()) await new Promise((resolve) => setTimeout(resolve, pause));
    const reply = await runJob("page", order, { signal, onProgress }).catch(asRefusal);
    this.#jobs.delete(id);
    if (signal.aborted) return;
    this.#take((page) =>
      reply instanceof Uint8Array
        ? page.answered(id, reply)
        : page.failed(id, { code: reply.code, message: reply.message, field: reply.field }),
    );
  }
}
