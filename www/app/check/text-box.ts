import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import type { Report } from "../../engine/types.js";
import { grouped } from "../../engine/words.js";
import type { Store } from "../store.js";

/** A longer text would make the box slow. */
export const LONGEST_SHOWN = 200_000;
const HAS_WORD = /\p{L}{2}/u;

/** A stretch of the text: the tour on the board, another tour, what was left out, or nothing much. */
type Stretch = [text: string, kind: "chosen" | "tour" | "left-out" | ""];

function stretches(text: string, reports: readonly Report[], chosen: Report): Stretch[] {
  const leftOut = new Set<number>();
  for (const [first, last] of reports.flatMap((report) => report.leftOut))
    for (let line = first; line <= last; line++) leftOut.add(line);
  const all: Stretch[] = [];
  let position = 0;
  let line = 1;
  function pass(end: number, kind?: Stretch[1]): void {
    for (const [part] of text.slice(position, end).matchAll(/\r\n?|\n|[^\r\n]+/g)) {
      const isBreak = /^[\r\n]/.test(part);
      const isLeftOut = leftOut.has(line) || (!kind && HAS_WORD.test(part));
      all.push(isBreak ? ["\n", ""] : [part, isLeftOut ? "left-out" : (kind ?? "")]);
      if (isBreak) line++;
    }
    position = end;
  }
  const parts = reports.flatMap((report) =>
    (report.strips ?? [report.span]).map(([start, end]) => ({ start, end, report })),
  );
  for (const { start, end, report } of parts.sort((one, other) => one.start - other.start)) {
    pass(start);
    pass(end, report === chosen ? "chosen" : "tour");
  }
  pass(text.length);
  return all;
}

function followScroll(box: Element | undefined): void {
  box?.previousElementSibling?.scrollTo(box.scrollLeft, box.scrollTop);
}

/** The box for the text. Behind it, a copy of the text shows what was read and what was left out. */
export function textBox(store: Store, chosen: Report | undefined): TemplateResult {
  const text = store.typed("text");
  const isLong = text.length > LONGEST_SHOWN;
  const onInput = ({ target }: Event): void => {
    store.type("text", (target as HTMLTextAreaElement).value);
    store.refresh();
  };
  const onPaste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    store.type("text", pasted);
    store.endGesture();
  };
  const placeholder = isLong
    ? `A text of ${grouped(text.length)} characters is loaded.`
    : "Paste a tour in any notation, or drop files.";
  const isMarked = chosen && !isLong && text === store.state.text && !text.includes("\0");
  const marked = isMarked ? stretches(text, store.display.reports, chosen) : [];
  const hasLeftOut = marked.some(([, kind]) => kind === "left-out");
  const isPlain = !hasLeftOut && store.display.reports.length < 2;
  const copy = isPlain
    ? []
    : marked.map(([part, kind]) => (kind ? html`<span class=${kind}>${part}</span>` : part));
  const afterDrawing = (box?: Element): void => void requestAnimationFrame(() => followScroll(box));
  return html`<div class="marked">
      <div aria-hidden="true" inert><pre>${copy}</pre></div>
      <textarea aria-label="The tour" rows="9" wrap="off" spellcheck="false" placeholder=${placeholder} .value=${live(isLong ? "" : text.replace(/\r\n?/g, "\n"))}
        ${ref(afterDrawing)} @scroll=${({ target }: Event) => followScroll(target as Element)} @input=${onInput} @paste=${onPaste} @blur=${() => store.endGesture()}></textarea>
    </div>
    ${hasLeftOut ? html`<p class="hint">The shaded text is the tour. What is struck through was left out.</p>` : nothing}`;
}
