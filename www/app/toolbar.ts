import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { Check, CircleHelp, X } from "lucide";
import { icon } from "../element/icon.js";
import type { Editor } from "./editor.js";
import { NO_FIXED_SQUARES, type Store } from "./store.js";
import { BUILD, CHECK } from "./tabs.js";
import { button, chip } from "./widgets.js";

const TYPING_PAUSE_MILLISECONDS = 250;
/** A longer drawing would make the field slow, and nobody edits it there. */
const LONGEST_SHOWN = 20_000;
const MOST_EFFORT = 1_000_000;

/** The board field, the verdict and the choice of view. */
export class Toolbar {
  /** What has been typed and not yet asked for. */
  #typed: string | undefined;
  #timer: number | undefined;
  readonly #store: Store;

  readonly #editor: Editor;

  constructor(store: Store, editor: Editor) {
    this.#editor = editor;
    this.#store = store;
    addEventListener("popstate", () => this.#dropTyped());
  }

  #dropTyped(): void {
    clearTimeout(this.#timer);
    this.#typed = undefined;
  }

  #submit(): void {
    const board = this.#typed;
    this.#dropTyped();
    if (board !== undefined && board !== this.#store.board)
      this.#store.ask({ board, ...NO_FIXED_SQUARES }, "typing");
  }

  #onInput({ target }: Event): void {
    this.#dropTyped();
    this.#typed = (target as HTMLInputElement).value;
    this.#timer = window.setTimeout(() => this.#submit(), TYPING_PAUSE_MILLISECONDS);
  }

  /** A one-line field would run the rows of a pasted drawing together. */
  #onPaste(event: ClipboardEvent): void {
    const lines =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/[\r\n]+/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    this.#typed = lines.join("/");
    this.#submit();
  }

  /** `finding` is the verdict of a tab that has its own. */
  render(finding: unknown): TemplateResult {
    const store = this.#store;
    const { answer, error } = store.element;
    const { field, choices } = store.tab;
    const chosen = store.state[field] ?? Object.keys(choices)[0];
    const text = this.#typed ?? store.board;
    const finish = (event: Event): void => {
      event.preventDefault();
      this.#submit();
      store.endGesture();
    };
    const views = Object.entries(choices).map(([name, label]) =>
      chip(label, name === chosen, () => store.ask({ [field]: name })),
    );
    // While painting they keep their room, so that the board stays under the finger.
    const hasNoViews =
      store.tab === BUILD && (error !== undefined || (answer !== undefined && !answer.tour));
    return html`<div class="toolbar">
      <form @submit=${finish}>
        <input aria-label="Board" aria-describedby="verdict" aria-invalid=${error !== undefined && error.code !== "bad-text"} autocomplete="off" autocapitalize="off" spellcheck="false"
          placeholder=${text.length > LONGEST_SHOWN ? "A large drawing" : store.tab === CHECK ? "Board (optional)" : "8x12"} .value=${live(text.length > LONGEST_SHOWN ? "" : text)}
          @input=${(event: Event) => this.#onInput(event)} @paste=${(event: ClipboardEvent) => this.#onPaste(event)} @blur=${finish}>
      </form>
      <div id="verdict" role="status">${this.#verdict(finding)}</div>
      ${store.state.tool === "paint" ? this.#editor.history() : nothing}
      ${!views.length || (hasNoViews && store.state.tool !== "paint") ? nothing : html`<div class="row views" ?inert=${hasNoViews} role="group" aria-label="View">${views}</div>`}
    </div>`;
  }

  #verdict(finding: unknown): TemplateResult {
    const { element, state } = this.#store;
    const { answer, error } = element;
    if (error) return html`<span class="bad message">${error.message}</span>`;
    if (element.state === "loading") return html`<span class="muted working">Working…</span>`;
    if (!answer) return html`${finding}`;
    if (answer.tour)
      return html`<span class="good">${icon(Check)}${answer.tour.closed ? "Closed" : "Open"} tour, verified</span>`;
    if (answer.reason) {
      const isOpen = state.kind === "open" || state.to;
      const isNarrowed =
        state.moves || state.path || state.text || (isOpen && (state.from || state.to));
      return html`<span class="bad">${icon(X)}No ${isNarrowed ? "such" : isOpen || state.view === "play" ? "open" : "closed"} tour exists</span>`;
    }
    const effort = String(Math.min(Math.max(4 * Number(state.effort ?? 1), 1), MOST_EFFORT));
    return html`<span class="muted">${icon(CircleHelp)}Undecided</span>${button("Keep searching", () => this.#store.ask({ effort }))}`;
  }
}
