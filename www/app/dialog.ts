import { css, html, nothing, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { X } from "lucide";
import { iconButton } from "../element/icon.js";
import { type Picture, pictureOf } from "../element/picture.js";
import type { Store } from "./store.js";
import { Task } from "./tasks.js";

const LONGEST_SHOWN = 20_000;
const FEW_STEPS = 10;

/** A longer text would make its box slow. */
export const abridged = (text: string, longest: number = LONGEST_SHOWN): string =>
  text.length > longest ? `${text.slice(0, longest)}…` : text;

/** A few steps from the one on show, for where all of them would be too many. */
export function stepsNearby({ step, lastStep }: Picture): string {
  const first = Math.max(Math.min(step, lastStep - FEW_STEPS), 0);
  return `${first}-${Math.min(first + FEW_STEPS, lastStep)}`;
}

function showModal(dialog: Element | undefined): void {
  queueMicrotask(() => dialog?.isConnected && (dialog as HTMLDialogElement).showModal());
}

export interface Content {
  preview: unknown;
  choices: unknown;
}

export abstract class Dialog<Choices> {
  protected readonly store: Store;
  protected abstract readonly title: string;
  protected abstract choices: Choices;
  protected readonly task = new Task(() => this.store.refresh());
  #isOpen = false;

  constructor(store: Store) {
    this.store = store;
  }

  /** With nothing, the dialog closes. */
  protected abstract content(): Content | undefined;

  open(freshChoices: Partial<Choices> = {}): void {
    this.store.element.pause();
    this.#isOpen = true;
    this.choose(freshChoices);
  }

  close(): void {
    this.#isOpen = false;
    this.task.reset();
    this.store.refresh();
  }

  protected choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    this.task.reset();
    this.store.refresh();
  }

  render(): TemplateResult | typeof nothing {
    const content = this.#isOpen && this.content();
    if (content === undefined) this.close();
    if (!content) return nothing;
    const dismiss = (): void =>
      (this.store.element.getRootNode() as ShadowRoot).querySelector("dialog")?.close();
    return html`<dialog aria-label=${this.title} ${ref(showModal)} @close=${() => this.close()}>
      <div class="heading"><h2>${this.title}</h2>${iconButton(X, "Close", dismiss)}</div>
      <div class="preview">${content.preview}</div>
      <div class="choices">${content.choices}</div>
    </dialog>`;
  }
}

/** A dialog about the present picture, which may go on growing behind it. */
export abstract class PictureDialog<Choices> extends Dialog<Choices> {
  /** The choices that are not carried over from the last picture. */
  protected abstract freshChoices(picture: Picture): Partial<Choices>;
  protected abstract contentFor(picture: Picture): Content;

  protected get fileName(): string {
    return this.store.surround?.fileName ?? "";
  }

  override open(): void {
    const picture = pictureOf(this.store.presenter);
    if (picture) super.open(this.freshChoices(picture));
    else this.store.say({ text: "There is no picture yet. Ask for a board first.", isError: true });
  }

  protected content(): Content | undefined {
    const picture = pictureOf(this.store.presenter);
    return picture && this.contentFor(picture);
  }
}

export const dialogStyles = css`
  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 412px;
    width: min(1080px, 100vw - 32px);
    max-width: none;
    height: min(720px, 100dvh - 32px);
    max-height: none;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--paper);
    color: var(--text);
    box-shadow: 0 12px 48px #0005;
  }
  dialog::backdrop { background: #0007; }
  .heading { display: flex; grid-column: 1 / -1; align-items: center; justify-content: space-between; padding: 8px 10px 8px 20px; border-bottom: 1px solid var(--line); }
  .heading h2 { margin: 0; font-size: 17px; }
  .preview { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); place-items: center; padding: 16px; background: var(--hover); }
  .preview canvas { max-width: 100%; max-height: 100%; box-shadow: 0 1px 4px #0003; }
  .preview knight-tour { width: 100%; height: min(100%, 520px); box-shadow: 0 1px 4px #0003; }
  .preview knight-tour::part(error) { display: inline; }
  .preview iframe { width: 100%; height: 100%; border: 0; background: #fff; box-shadow: 0 1px 4px #0003; }
  .preview textarea { height: 100%; resize: none; }
  .preview > div { display: grid; gap: 10px; justify-items: center; max-width: 28em; text-align: center; }
  .choices { display: grid; grid-template-columns: minmax(0, 1fr); align-content: start; gap: 13px; padding: 16px 20px; overflow-y: auto; }
  .choices button { padding: 0 10px; }
  .choices textarea { font-size: 12px; }
  .field { display: grid; grid-template-columns: 48px minmax(0, 1fr); align-items: center; gap: 8px; }
  @media (max-width: 860px), (max-height: 520px) {
    dialog[open] { width: 100vw; height: 100dvh; border: 0; border-radius: 0; }
  }
  @media (max-width: 660px), (max-width: 860px) and (orientation: portrait) {
    dialog[open] { grid-template: auto auto auto / minmax(0, 1fr); align-content: start; }
    .heading { position: sticky; z-index: 2; top: 0; background: var(--paper); }
    .preview { height: 350px; padding: 8px; }
    .choices { padding: 14px 12px; overflow: visible; }
  }
`;
