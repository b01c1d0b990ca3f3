import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Pause,
  Play,
} from "lucide";
import { grouped } from "../engine/words.js";
import { beatBar } from "./beats.js";
import { filledTo } from "./control-styles.js";
import { iconButton } from "./icon.js";
import { belongsToControl } from "./keys.js";
import type { Player } from "./player.js";
import type { Presenter } from "./presenter.js";
import { sliding } from "./sliding.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** A timeline this short needs no chapters. */
const SHORT_TIMELINE = 7;
/** On one up to this long, the explorer's slider finds a chapter as well as buttons would. */
const MOST_STEPS_WITHOUT_JUMPS = 40;
/** On a longer one, a pixel of the slider is too much of a step to drag through it. */
const MOST_STEPS_DRAGGED_THROUGH = 200;
const SLIDER_KEYS: Record<string, "forward" | "back"> = {
  ArrowRight: "forward",
  ArrowUp: "forward",
  ArrowLeft: "back",
  ArrowDown: "back",
};

/** Goes to the first step of the next chapter, or back to the first of this one or the last. */
export function seekChapter({ player, chapterAt }: Presenter, direction: 1 | -1): void {
  const { step } = player;
  if (direction === 1) player.seek((chapterAt(step)?.last ?? step) + 1);
  else player.seek(chapterAt(step - 1)?.first ?? step - 1);
}

/** How many steps lie ahead that only repeat this one. A single one is not worth skipping. */
export function stepsToSkip({ player, moment }: Presenter): number {
  const steps = Math.min(moment?.endOfRun ?? 0, player.last) - player.step;
  return steps > 1 ? steps : 0;
}

/** It ends the caption, where its coming and going moves no other control. */
export function skipButton(presenter: Presenter): unknown {
  const { player } = presenter;
  const steps = stepsToSkip(presenter);
  const isWanted = presenter.shows("buttons") && presenter.shows("caption");
  if (!steps || !isWanted) return nothing;
  return html` <button type="button" class="skip" aria-keyshortcuts="S" title="Key: S"
    @click=${() => player.seek(player.step + steps)}>Skip ${grouped(steps)} similar steps</button>`;
}

/** A slider leads to either end by itself. */
function buttons(presenter: Presenter): TemplateResult {
  const { player } = presenter;
  const { last, isPlaying, canGoBack, canGoForward } = player;
  const hasEnds = !presenter.shows("slider");
  const toggle = (): void => (isPlaying ? player.pause() : player.play());
  return html`<div class="buttons">
    ${hasEnds ? iconButton(ChevronFirst, "First step", () => player.rewind(), canGoBack) : nothing}
    ${iconButton(ChevronLeft, "Back", () => player.back(), canGoBack, "←")}
    <span class="play">${iconButton(isPlaying ? Pause : Play, isPlaying ? "Pause" : "Play", toggle, true, "Space")}</span>
    ${iconButton(ChevronRight, "Forward", () => player.forward(), canGoForward, "→")}
    ${hasEnds ? iconButton(ChevronLast, "Last step", () => player.seek(last), canGoForward) : nothing}
  </div>`;
}

/** A slider with no notches would move by a hundredth of its length. */
function stepByKey(event: KeyboardEvent, player: Player): void {
  const move = SLIDER_KEYS[event.key];
  if (!move || event.shiftKey || !belongsToControl(event)) return;
  event.preventDefault();
  player[move]();
}

function slider({ player }: Presenter): TemplateResult {
  const { step, first, last, beat } = player;
  const isFine = player.holdsBeats && last - first <= MOST_STEPS_DRAGGED_THROUGH;
  const [least, position] = isFine ? [player.start, player.position] : [first, step];
  const onSlide = sliding((position) => (isFine ? player.scrub(position) : player.seek(position)));
  const onRelease = (event: Event): void => {
    onSlide(event);
    if (isFine) player.settle();
  };
  const spoken = `${grouped(step)} of ${grouped(last)}${beat ? `, ${beat}` : ""}`;
  // The position keeps the room of its longest text, so that the slider stays under the finger.
  return html`<div class="track">
    <input type="range" aria-label="Step" aria-valuetext=${spoken} min=${least} max=${last} step=${isFine ? "any" : 1} .style=${filledTo(position, least, last)}
      .value=${live(String(position))} @input=${onSlide} @pointerdown=${onSlide} @pointermove=${onSlide} @pointerup=${onRelease} @pointercancel=${onSlide}
      @keydown=${(event: KeyboardEvent) => isFine && stepByKey(event, player)}>
    <span class="position" data-longest=${`${grouped(last)} / ${grouped(last)}`}>${grouped(step)} / ${grouped(last)}</span>
  </div>`;
}

/** In the explorer it keeps its room unseen until there has been some playing to slow down or hurry. */
function speed(presenter: Presenter): TemplateResult {
  const { player } = presenter;
  const speeds = [...new Set([...SPEEDS, player.speed])].sort((one, other) => one - other);
  const isUnseen = presenter.host && !player.hasPlayed && player.speed === 1;
  return html`<select aria-label="Speed" class=${isUnseen ? "waiting" : nothing} @change=${({ target }: Event) => presenter.choose({ speed: (target as HTMLSelectElement).value })}>
    ${speeds.map((choice) => html`<option value=${choice} .selected=${live(choice === player.speed)}>${choice}×</option>`)}
  </select>`;
}

/** The guide opens beside the page, so that the paper can be read with the tool. */
export function citation({ host, timeline, player }: Presenter): TemplateResult | undefined {
  if (!host || !timeline?.source(0)) return undefined;
  const source = timeline.source(player.step);
  return html`${source && html`<a href=${host.guides + source.guide} target="knightweave-guide">${source.label}</a>`}`;
}

function chapters(presenter: Presenter): unknown {
  const { step, first, last } = presenter.player;
  const cited = citation(presenter);
  if (last - first <= SHORT_TIMELINE || !presenter.hasChapters)
    return cited ? html`<div class="chapter"><span>${cited}</span></div>` : nothing;
  const hasJumps = !presenter.host || last - first > MOST_STEPS_WITHOUT_JUMPS;
  return html`<div class="chapter">
    ${hasJumps ? iconButton(ChevronsLeft, "Previous chapter", () => seekChapter(presenter, -1), step > first) : nothing}
    <span class=${cited ? "cited" : ""}><span>${presenter.moment?.chapter?.title ?? "The start"}</span>${cited}</span>
    ${hasJumps ? iconButton(ChevronsRight, "Next chapter", () => seekChapter(presenter, 1), step < last) : nothing}
  </div>`;
}

export function transport(presenter: Presenter): unknown {
  const { player } = presenter;
  const parts = Object.entries({ buttons, slider, speed }).filter(([name]) =>
    presenter.shows(name),
  );
  if (!parts.length && !presenter.shows("chapters")) return nothing;
  return html`<div class="transport" role="group" aria-label="Timeline">
    <div class="moving" ?inert=${!player.canGoBack && !player.canGoForward}>${parts.map(([, part]) => part(presenter))}</div>
    <div class="place">${beatBar(presenter)}${presenter.shows("chapters") ? chapters(presenter) : nothing}</div>
  </div>`;
}
