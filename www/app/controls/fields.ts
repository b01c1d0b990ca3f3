// The boxes that take text.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Control, Field } from "../../engine/generated/core.js";
import { LONGEST_WORD, pixelsOfWord } from "../images.js";
import type { Store } from "../store.js";
import { focusVerdict } from "../widgets.js";

/** A longer text would make its box slow, so it goes straight to the core. */
const LONGEST_PASTED = 200_000;

/** Whoever asks for a word wants to type one, and on a phone its box is out of sight. */
function focusIfEmpty(box: Element | undefined): void {
  if (box instanceof HTMLInputElement) requestAnimationFrame(() => box.value || box.focus());
}

const textIn = ({ target }: Event): string => (target as HTMLInputElement).value;

function boardField(store: Store, { key, label }: Control, widget: Field): TemplateResult {
  const finish = (event: Event): void => {
    event.preventDefault();
    store.rest();
  };
  // Text that is no board keeps the focus, to be put right.
  const onSubmit = (event: Event): void => {
    finish(event);
    if (store.element.error?.field !== "board") focusVerdict(event.target as Element);
  };
  // A one-line field would run the rows of a pasted drawing together.
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const lines = pasted.trim().split(/[\r\n]+/);
    if (lines.length < 2) return;
    store.typing.type(key, lines.join("/"));
    finish(event);
  };
  // The browser's own undo reaches this field from anywhere, and would wipe the work on the board.
  const onBeforeInput = (event: InputEvent): void => {
    if (event.inputType.startsWith("history")) event.preventDefault();
  };
  return html`<form @submit=${onSubmit}>
    <input id="board" aria-label=${label} aria-describedby="verdict" aria-invalid=${widget.isWrong} autocomplete="off" autocapitalize="off" spellcheck="false"
      placeholder=${widget.placeholder} .value=${live(store.typing.textOf(key) ?? widget.text)}
      @beforeinput=${onBeforeInput} @input=${(event: Event) => store.typing.type(key, textIn(event))} @paste=${onPaste} @blur=${finish}>
  </form>`;
}

function followScroll(box: Element | undefined): void {
  box?.previousElementSibling?.scrollTo(box.scrollLeft, box.scrollTop);
}

/** Behind the box, a copy of its text shows what was read and what was left out. */
function markedBox(store: Store, { key, label }: Control, widget: Field): TemplateResult {
  const typed = store.typing.textOf(key);
  const onInput = (event: Event): void => {
    store.typing.type(key, textIn(event));
    store.refresh();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_PASTED) return;
    event.preventDefault();
    store.typing.type(key, pasted);
    store.rest();
  };
  const copy = (typed === undefined ? widget.stretches : []).map(([part, kind]) =>
    kind ? html`<span class=${kind}>${part}</span>` : part,
  );
  const afterDrawing = (box?: Element): void => void requestAnimationFrame(() => followScroll(box));
  return html`<div class="marked">
    <div aria-hidden="true" inert><pre>${copy}</pre></div>
    <textarea aria-label=${label} rows="9" wrap="off" spellcheck="false" placeholder=${widget.placeholder} .value=${live((typed ?? widget.text).replace(/\r\n?/g, "\n"))}
      ${ref(afterDrawing)} @scroll=${({ target }: Event) => followScroll(target as Element)} @input=${onInput} @paste=${onPaste} @blur=${() => store.rest()}></textarea>
  </div>`;
}

function leaveOnEnter({ key, isComposing, target }: KeyboardEvent): void {
  if (key === "Enter" && !isComposing) focusVerdict(target as Element);
}

export function field(store: Store, control: Control, widget: Field): TemplateResult {
  const { key, label } = control;
  const { text, placeholder, isWrong } = widget;
  const enter = (event: Event): void => store.use(key, textIn(event));
  const rest = (): void => store.rest();
  switch (widget.purpose) {
    case "board":
      return boardField(store, control, widget);
    case "tour":
      return markedBox(store, control, widget);
    case "draft":
      return html`<textarea aria-label=${label} rows="5" wrap="off" spellcheck="false" placeholder=${placeholder} .value=${text} @input=${enter}></textarea>`;
    case "word":
      return html`<label>${label}<input autocomplete="off" autocapitalize="off" placeholder=${placeholder} aria-invalid=${isWrong} .value=${text} @change=${enter}></label>`;
    case "digits":
      return html`<input aria-label=${label} inputmode="numeric" autocomplete="off" placeholder=${placeholder} .value=${text} @change=${enter}>`;
    // What the core refuses as too long stays in the box, since these are not `live`.
    case "line":
      return html`<input class="own" aria-label=${label} dir="auto" autocomplete="off" placeholder=${placeholder} .value=${text} @input=${enter} @blur=${rest} @keydown=${leaveOnEnter}>`;
    case "paragraph":
      return html`<textarea class="own" aria-label=${label} dir="auto" rows="3" placeholder=${placeholder} .value=${text} @input=${enter} @blur=${rest}></textarea>`;
    case "lettering":
      return html`<input class="own" aria-label=${label} dir="auto" autocomplete="off" maxlength=${LONGEST_WORD} placeholder=${placeholder} .value=${text} ${ref(focusIfEmpty)}
        @input=${(event: Event) => store.use(key, pixelsOfWord(textIn(event)))} @blur=${rest} @keydown=${leaveOnEnter}>`;
    case "entered":
      return html`<input class="own" aria-label=${label} aria-invalid=${isWrong} autocomplete="off" autocapitalize="off" spellcheck="false" placeholder=${placeholder} .value=${text} @change=${enter}>`;
    case "output":
      return html`<textarea aria-label=${label} readonly rows="6" wrap="off" .value=${text}></textarea>`;
  }
}
