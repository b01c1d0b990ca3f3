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
import { iconButton } from "./icon.js";
import type { Presenter } from "./presenter.js";
import { sliding } from "./sliding.js";
import { filledTo } from "./styles.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** A timeline this short needs no chapters. */
const SHORT_TIMELINE = 7;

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

function buttons({ player }: Presenter): TemplateResult {
  const { step, first, last, isPlaying } = player;
  return html`<div class="buttons">
    ${iconButton(ChevronFirst, "First step", () => player.seek(first), step > first)}
    ${iconButton(ChevronLeft, "Back", () => player.seek(step - 1), step > first)}
    ${iconButton(isPlaying ? Pause : Play, isPlaying ? "Pause" : "Play", () => (isPlaying ? player.pause() : player.play()))}
    ${iconButton(ChevronRight, "Forward", () => player.seek(step + 1), step < last)}
    ${iconButton(ChevronLast, "Last step", () => player.seek(last), step < last)}
  </div>`;
}

function slider({ player }: Presenter): TemplateResult {
  const { step, first, last } = player;
  const onSlide = sliding((step) => player.seek(step));
  // The position keeps the room of its longest text, so that the slider stays under the finger.
  return html`<div class="track">
    <input type="range" aria-label="Step" aria-valuetext=${`${grouped(step)} of ${grouped(last)}`} min=${first} max=${last} .style=${filledTo(step, first, last)}
      .value=${live(String(step))} @input=${onSlide} @pointerdown=${onSlide} @pointermove=${onSlide} @pointerup=${onSlide} @pointercancel=${onSlide}>
    <span class="position" data-longest=${`${grouped(last)} / ${grouped(last)}`}>${grouped(step)} / ${grouped(last)}</span>
  </div>`;
}

function speed(presenter: Presenter): TemplateResult {
  const { player } = presenter;
  const speeds = [...new Set([...SPEEDS, player.speed])].sort((one, other) => one - other);
  return html`<select aria-label="Speed" @change=${({ target }: Event) => presenter.choose({ speed: (target as HTMLSelectElement).value })}>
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
  return html`<div class="chapter">
    ${iconButton(ChevronsLeft, "Previous chapter", () => seekChapter(presenter, -1), step > first)}
    <span class=${cited ? "cited" : ""}><span>${presenter.moment?.chapter?.title ?? "The start"}</span>${cited}</span>
    ${iconButton(ChevronsRight, "Next chapter", () => seekChapter(presenter, 1), step < last)}
  </div>`;
}

export function transport(presenter: Presenter): unknown {
  const { player } = presenter;
  const parts = Object.entries({ buttons, slider, speed }).filter(([name]) =>
    presenter.shows(name),
  );
  if (!parts.length && !presenter.shows("chapters")) return nothing;
  return html`<div class="transport" role="group" aria-label="Timeline">
    <div class="moving" ?inert=${player.last === player.first}>${parts.map(([, part]) => part(presenter))}</div>
    ${presenter.shows("chapters") ? chapters(presenter) : nothing}
  </div>`;
}
