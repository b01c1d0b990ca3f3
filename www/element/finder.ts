import { html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { asRefusal, refusal } from "../engine/errors.js";
import type { Square } from "../engine/types.js";
import { grouped } from "../engine/words.js";
import type { Presenter } from "./presenter.js";

function wholeNumber(text: string, name: string, least: number, most: number): number {
  const digits = text.replace(/[\s,_]/g, "");
  if (/^\d+$/.test(digits) && Number(digits) >= least && Number(digits) <= most)
    return Number(digits);
  throw refusal("bad-option", `Give a ${name} from ${grouped(least)} to ${grouped(most)}.`);
}

const takeFocus = (input: Element | undefined): void =>
  queueMicrotask(() => (input as HTMLElement | undefined)?.focus());

/** The panel for going to a square, a move or a step by its name. */
export class Finder {
  isOpen = false;
  #complaint = "";
  #arrival: string | undefined;
  readonly #presenter: Presenter;

  constructor(presenter: Presenter) {
    this.#presenter = presenter;
  }

  /** Whether the camera is still on the place that was gone to, which the map must not cover. */
  get isVisiting(): boolean {
    return this.#arrival !== undefined && this.#arrival === this.#presenter.canvas.camera.text;
  }

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.#complaint = "";
    if (!this.isOpen) this.#presenter.canvas.element.focus({ preventScroll: true });
    this.#presenter.listener.refresh();
  }

  #goToSquare(text: string): void {
    const square = this.#presenter.timeline?.squareNamed(text);
    if (square) this.#visit(square, square, this.#presenter.player.step);
  }

  /** A move leaves the square that has its number. */
  #goToMove(text: string): void {
    const { timeline, player, playing } = this.#presenter;
    const number = wholeNumber(text, "move", 1, timeline?.size ?? 1);
    const [square, next] = [number, number + 1].map((number) => timeline?.squareNumbered(number));
    if (!square) throw refusal("bad-option", `No square has the number ${grouped(number)}.`);
    const steps = { constant: player.step, ahead: player.last, walked: number };
    this.#visit(square, next ?? square, steps[playing?.numbering ?? "constant"]);
  }

  #visit(square: Square, next: Square, step: number): void {
    const { canvas } = this.#presenter;
    const place = square === next ? String(square) : `${square}-${next}`;
    this.#presenter.choose({
      place,
      step: String(step),
      camera: canvas.camera.closeUpOn(square, next),
    });
    this.#arrival = canvas.camera.text;
    canvas.cursor.set(square);
  }

  #goToStep(text: string): void {
    const { player } = this.#presenter;
    player.seek(wholeNumber(text, "step", player.first, player.last));
  }

  #field(label: string, example: string, go: (text: string) => void): TemplateResult {
    const input = (event: Event): HTMLInputElement =>
      (event.currentTarget as HTMLElement).querySelector("input") as HTMLInputElement;
    // A sandboxed frame may forbid forms, so this is not one.
    const submit = (event: Event): void => {
      const isMeant =
        event instanceof KeyboardEvent
          ? event.key === "Enter"
          : event.target instanceof HTMLButtonElement;
      if (!isMeant) return;
      event.preventDefault();
      event.stopPropagation();
      try {
        go(input(event).value);
        this.toggle();
      } catch (thrown) {
        this.#complaint = asRefusal(thrown).message;
        this.#presenter.listener.refresh();
      }
    };
    return html`<div @keydown=${submit} @click=${submit}>
      <label>${label}<input placeholder=${example} autocomplete="off" autocapitalize="off" spellcheck="false" ${label === "Square" ? ref(takeFocus) : nothing}></label>
      <button type="button" aria-label=${`Go to the ${label.toLowerCase()}`}>Go</button>
    </div>`;
  }

  render(): unknown {
    const { timeline, player } = this.#presenter;
    if (!this.isOpen || !timeline) return nothing;
    const close = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.toggle();
    };
    return html`<div class="finder" role="group" aria-label="Go to" @keydown=${close}>
      ${this.#field("Square", "e4, or row,column", (text) => this.#goToSquare(text))}
      ${timeline.squareNumbered(1) ? this.#field("Move", `to ${grouped(timeline.size)}`, (text) => this.#goToMove(text)) : nothing}
      ${player.last > player.first ? this.#field("Step", `to ${grouped(player.last)}`, (text) => this.#goToStep(text)) : nothing}
      <p class="error" role="alert">${this.#complaint}</p>
    </div>`;
  }
}
