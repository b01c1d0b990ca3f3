import { html, nothing, type TemplateResult } from "lit";
import { asRefusal } from "../engine/errors.js";
import type { RunOptions } from "../engine/types.js";
import { button, row } from "./widgets.js";

/** Long work behind a button: its progress, a way to cancel it, and what came of it. */
export class Task {
  #running: { controller: AbortController; fraction: number } | undefined;
  #outcome: { text: string; isError: boolean } | undefined;
  readonly #refresh: () => void;

  constructor(refresh: () => void) {
    this.#refresh = refresh;
  }

  /** Stops the work, and forgets its outcome. */
  reset(): void {
    this.#running?.controller.abort();
    this.#running = this.#outcome = undefined;
  }

  /** `work` gives a sentence on its result. */
  async run(work: (options: RunOptions) => Promise<string>): Promise<void> {
    this.reset();
    const running = { controller: new AbortController(), fraction: 0 };
    const { signal } = running.controller;
    const onProgress = ({ fraction }: { fraction: number }): void => {
      running.fraction = fraction;
      this.#refresh();
    };
    this.#running = running;
    this.#refresh();
    const outcome = await work({ signal, onProgress }).then(
      (text) => ({ text, isError: false }),
      (thrown: unknown) => ({ text: asRefusal(thrown).message, isError: true }),
    );
    if (!signal.aborted) [this.#running, this.#outcome] = [undefined, outcome];
    this.#refresh();
  }

  render(
    label: unknown,
    work: (options: RunOptions) => Promise<string>,
    ...others: unknown[]
  ): TemplateResult {
    const running = this.#running;
    const press = (): void => {
      if (running) this.reset();
      else void this.run(work);
      this.#refresh();
    };
    const progress = running
      ? html`<progress aria-label="Progress" value=${running.fraction}></progress>`
      : nothing;
    return html`${row(button(running ? "Cancel" : label, press), running ? progress : others)}
      <p class=${this.#outcome?.isError ? "hint bad" : "hint"} role="status">${this.#outcome?.text}</p>`;
  }
}
