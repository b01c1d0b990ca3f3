import { html, nothing, type TemplateResult } from "lit";
import { grouped, requestOf } from "../element/attributes.js";
import type { Alternative } from "../engine/generated/core.js";
import { type Answer, count, type Statistics } from "../engine/index.js";
import { runJob } from "../engine/jobs.js";
import type { Store } from "./store.js";
import { button, factList, row, section } from "./widgets.js";

/** Larger tours take long enough to count over that the page would stutter. */
const MOST_SQUARES_FOR_STATISTICS = 300_000;

/** What there is to say about the present answer. All of it is dropped with that answer. */
export class Findings {
  #answer: Answer | undefined;
  #controller = new AbortController();
  #statistics: Statistics | undefined;
  #alternatives: Alternative[] = [];
  #counting: { controller: AbortController; fraction: number } | undefined;
  #count: { text: string; isError: boolean } | undefined;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  #follow(answer: Answer | undefined): void {
    if (answer === this.#answer) return;
    this.#controller.abort();
    this.#counting?.controller.abort();
    this.#controller = new AbortController();
    this.#answer = answer;
    this.#alternatives = [];
    this.#count = undefined;
    const isSmall = answer && answer.rows * answer.columns <= MOST_SQUARES_FOR_STATISTICS;
    this.#statistics = isSmall ? answer.tour?.statistics() : undefined;
    if (answer?.status === "impossible") void this.#findAlternatives(this.#controller.signal);
  }

  async #findAlternatives(signal: AbortSignal): Promise<void> {
    // Offers are a courtesy: if they cannot be had, there are none.
    const found = await runJob(
      "alternatives",
      requestOf({ ...this.#store.state, board: this.#store.board }),
      { signal },
    ).catch(() => []);
    if (signal.aborted) return;
    this.#alternatives = found;
    this.#store.refresh();
  }

  async #countTours(): Promise<void> {
    const counting = { controller: new AbortController(), fraction: 0 };
    const { signal } = counting.controller;
    const { board, kind, from, to, moves } = requestOf({
      ...this.#store.state,
      board: this.#store.board,
    });
    [this.#counting, this.#count] = [counting, undefined];
    this.#store.refresh();
    const onProgress = ({ fraction }: { fraction: number }): void => {
      counting.fraction = fraction;
      this.#store.refresh();
    };
    try {
      const tours = await count({ board, kind, from, to, moves }, { signal, onProgress });
      const how = from
        ? `starting on ${from}`
        : to
          ? `ending on ${to}`
          : "counting a tour and its reverse as one";
      this.#count = {
        text: `${grouped(tours)} ${tours === 1n ? "tour" : "tours"}, ${how}.`,
        isError: false,
      };
    } catch (error) {
      if (!signal.aborted) this.#count = { text: (error as Error).message, isError: true };
    }
    if (this.#counting === counting) this.#counting = undefined;
    this.#store.refresh();
  }

  panel(): unknown {
    const { answer } = this.#store.element;
    this.#follow(answer);
    if (!answer?.tour) return this.#offers();
    const statistics = this.#statistics;
    const facts = {
      Squares: grouped(answer.size),
      Pieces: grouped(answer.pieces.length),
      Steps: grouped(answer.steps.length),
      ...(statistics && {
        Crosses: grouped(statistics.crosses),
        Crossings: grouped(statistics.crossings),
        Turns: grouped(statistics.turns),
      }),
      Method: answer.method,
      Verified: answer.tour.verifiedBy === "walk" ? "by a full walk" : "through its plan",
    };
    return section("This tour", [factList(facts), this.#counter()]);
  }

  #offers(): unknown {
    const offer = ({ label, board, closed, from, to }: Alternative): TemplateResult =>
      button(label, () =>
        this.#store.ask({ board, kind: closed ? undefined : "open", from, to, moves: undefined }),
      );
    return this.#alternatives.length
      ? section("What does work", row(this.#alternatives.map(offer)))
      : nothing;
  }

  #counter(): TemplateResult {
    const counting = this.#counting;
    return html`
      ${row(
        button(counting ? "Cancel" : "Count all tours", () =>
          counting ? counting.controller.abort() : void this.#countTours(),
        ),
        counting
          ? html`<progress aria-label="Counting" value=${counting.fraction}></progress>`
          : nothing,
      )}
      <p class=${this.#count?.isError ? "hint bad" : "hint"} role="status">${this.#count?.text}</p>`;
  }
}
