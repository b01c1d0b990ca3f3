import { asRefusal } from "../engine/errors.js";
import { runJob, startEngine } from "../engine/jobs.js";
import type { KnightweaveError, Progress } from "../engine/types.js";
import type { State } from "./fields.js";
import { Latest } from "./latest.js";
import { refuseFields } from "./views/refusals.js";
import { requestIn } from "./views/tour.js";
import type { Result, View } from "./views/view.js";

const SYMMETRY_AND_AIM = ["symmetry", "aim"] as const;

/** Where an open tour can start, or how much of that is worked out, or why it cannot be. */
export interface StartMap {
  starts?: Uint8Array;
  fraction?: number;
  error?: string;
}

/** Where the latest request has got to. */
interface Status {
  result?: Result;
  error?: KnightweaveError;
  progress?: Progress;
  startMap?: StartMap;
}

/** Runs one element's requests. A new one cancels the old, whose result is never shown. */
export class Loader {
  status: Status = {};
  readonly #request = new Latest();
  /** `isNewPicture` is false for progress and the start map, which only add to the picture. */
  readonly #onStatus: (isNewPicture: boolean) => void;

  constructor(onStatus: (isNewPicture: boolean) => void) {
    this.#onStatus = onStatus;
  }

  #set(status: Status, isNewPicture: boolean): void {
    const { result } = this.status;
    this.status = status;
    this.#onStatus(isNewPicture);
    if (result !== status.result) result?.release?.();
  }

  /** Drops the request and all that it holds, so that no old picture stands under a new one. */
  cancel(error?: KnightweaveError): void {
    this.#request.renew();
    this.#set({ error }, true);
  }

  async load(view: View, state: State): Promise<void> {
    this.cancel();
    const { signal } = this.#request;
    const onProgress = (progress: Progress): void => this.#set({ progress }, !this.status.progress);
    const update = (): void => {
      if (!signal.aborted) this.#set(this.status, true);
    };
    try {
      if (!view.searches) refuseFields(state, SYMMETRY_AND_AIM, "This view");
      if (!view.takesNumbers) refuseFields(state, ["numbers"], "This view");
      await startEngine();
      const result = await view.load(state, { signal, onProgress }, update);
      if (signal.aborted) result.release?.();
      else this.#set({ result }, true);
    } catch (thrown) {
      if (!signal.aborted) this.#set({ error: asRefusal(thrown) }, true);
    }
  }

  /** Works out the start map, once for each answer. */
  async mapStarts(state: State): Promise<void> {
    if (!this.status.result?.answer || this.status.startMap) return;
    const { signal } = this.#request;
    const { board, leaper, moves } = requestIn(state);
    const show = (startMap: StartMap): void => {
      if (!signal.aborted) this.#set({ ...this.status, startMap }, false);
    };
    show({ fraction: 0 });
    await runJob("starts", { board, leaper, moves }, { signal, onProgress: show }).then(
      (starts) => show({ starts }),
      (thrown: unknown) => show({ error: asRefusal(thrown).message }),
    );
  }
}
