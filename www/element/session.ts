import { solveWithCore } from "../engine/answer.js";
import { loadCore } from "../engine/core.js";
import { asRefusal } from "../engine/errors.js";
import { Answer as CoreAnswer, type Start } from "../engine/generated/core.js";
import { runJob } from "../engine/jobs.js";
import type { Answer, KnightweaveError, Progress, SolveRequest } from "../engine/types.js";

/** Where the latest request has got to. */
export interface Outcome {
  /** What to draw: the answer, or the bare board until there is one. */
  core?: CoreAnswer;
  answer?: Answer;
  error?: KnightweaveError;
  progress?: Progress;
  starts?: Start[];
  startsError?: string;
}

/** One element's requests. A new one cancels the old, whose results are never shown. */
export class Session {
  outcome: Outcome = {};
  #controller = new AbortController();
  #request: SolveRequest = { board: "" };
  #isMappingStarts = false;
  readonly #onChange: (before: Outcome) => void;

  constructor(onChange: (before: Outcome) => void) {
    this.#onChange = onChange;
  }

  #set(outcome: Outcome): void {
    const before = this.outcome;
    this.outcome = outcome;
    this.#onChange(before);
    // A bare board was never handed out, so it need not wait for the garbage collector.
    if (!before.answer && before.core !== outcome.core) before.core?.free();
  }

  /** Drops the request, and all that it holds. */
  cancel(error?: KnightweaveError): void {
    this.#controller.abort();
    this.#set({ error });
  }

  async ask(request: SolveRequest): Promise<void> {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.#request = request;
    this.#isMappingStarts = false;
    const { signal } = this.#controller;
    try {
      // An old picture must not stand under a new request, not even for one frame.
      this.#set({ core: this.outcome.core && tryBareBoard(request.board) });
      await loadCore();
      signal.throwIfAborted();
      const bare = this.outcome.core ?? tryBareBoard(request.board);
      this.#set({ core: bare });
      const onProgress = (progress: Progress): void => this.#set({ core: bare, progress });
      const solved = await solveWithCore(request, { signal, onProgress });
      if (!signal.aborted) this.#set(solved);
    } catch (thrown) {
      if (!signal.aborted) this.#set({ core: this.outcome.core, error: asRefusal(thrown) });
    }
  }

  /** Works out the start map, once for each answer. */
  async mapStarts(): Promise<void> {
    if (!this.outcome.answer || this.#isMappingStarts) return;
    this.#isMappingStarts = true;
    const { signal } = this.#controller;
    const { board, moves } = this.#request;
    const found = await runJob("starts", { board, moves }, { signal }).then(
      (starts) => ({ starts }),
      (thrown: unknown) => ({ startsError: asRefusal(thrown).message }),
    );
    if (!signal.aborted) this.#set({ ...this.outcome, ...found });
  }
}

/** Bad board text has no picture. Solving it then reports the error. */
function tryBareBoard(board: string): CoreAnswer | undefined {
  try {
    return CoreAnswer.pending(board);
  } catch {
    return undefined;
  }
}
