const PAUSE_MILLISECONDS = 250;

/** What has been typed into a control, and not yet asked for. */
export class Typing {
  #pending: { key: string; text: string; timer: number } | undefined;
  readonly #ask: (key: string, text: string) => void;

  constructor(ask: (key: string, text: string) => void) {
    this.#ask = ask;
  }

  /** Asks for the text once the typing pauses. */
  type(key: string, text: string): void {
    this.drop();
    const timer = window.setTimeout(() => this.submit(), PAUSE_MILLISECONDS);
    this.#pending = { key, text, timer };
  }

  textOf(key: string): string | undefined {
    return this.#pending?.key === key ? this.#pending.text : undefined;
  }

  submit(): void {
    const pending = this.#pending;
    this.drop();
    if (pending) this.#ask(pending.key, pending.text);
  }

  drop(): void {
    clearTimeout(this.#pending?.timer);
    this.#pending = undefined;
  }
}
