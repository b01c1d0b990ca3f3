import { asRefusal } from "../engine/errors.js";
import { runJob, startEngine } from "../engine/jobs.js";
import { requestOf } from "../engine/request.js";
import type { KnightweaveError, Progress } from "../engine/types.js";
import type { Fields } from "./attributes.js";
import type { Subject, View } from "./views/view.js";

/** Where the latest request has got to. */
export interface Outcome {
  subject?: Subject;
  error?: KnightweaveError;
  progress?: Progress;
  starts?: Uint8Array;
  startsError?: string;
}

/** One element's requests. A new one cancels the old, whose results are never shown. */
export class Session {
  outcome: Outcome = {};
  #controller = new AbortController();
  #isMappingStarts = false;
  /** `isNewPicture` is false for progress and the start map, which only add to the picture. */
  readonly #onChange: (isNewPicture: boolean) => void;

  constructor(onChange: (isNewPicture: boolean) => void) {
    this.#onChange = onChange;
  }

  #set(outcome: Outcome, isNewPicture: boolean): void {
    const { subject } = this.outcome;
    this.outcome = outcome;
    this.#onChange(isNewPicture);
    if (subject !== outcome.subject) subject?.release?.();
  }

  /** Drops the request and all that it holds, so that no old picture stands under a new one. */
  cancel(error?: KnightweaveError): void {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#isMappingStarts = false;
    this.#set({ error }, true);
  }

  async ask(view: View, fields: Fields): Promise<void> {
    this.cancel();
    const { signal } = this.#controller;
    const onProgress = (progress: Progress): void =>
      this.#set({ progress }, !this.outcome.progress);
    try {
      await startEngine();
      const subject = await view.load(fields, { signal, onProgress });
      if (signal.aborted) subject.release?.();
      else this.#set({ subject }, true);
    } catch (thrown) {
      if (!signal.aborted) this.#set({ error: asRefusal(thrown) }, true);
    }
  }

  /** Works out the start map, once for each answer. */
  async mapStarts(fields: Fields): Promise<void> {
    if (!this.outcome.subject?.answer || this.#isMappingStarts) return;
    this.#isMappingStarts = true;
    const { signal } = this.#controller;
    const { board, moves } = requestOf(fields);
    const found = await runJob("starts", { board, moves }, { signal }).then(
      (starts) => ({ starts }),
      (thrown: unknown) => ({ startsError: asRefusal(thrown).message }),
    );
    if (!signal.aborted) this.#set({ ...this.outcome, ...found }, false);
  }
}
