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
import { grouped } from "./attributes.js";
import { icon, iconButton } from "./icon.js";
import type { Show } from "./show.js";

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** A timeline this short needs no chapters. */
const SHORT_TIMELINE = 7;

/** Goes to the first step of the next chapter, or back to the first of this one or the last. */
export function seekChapter({ player, chapterAt }: Show, direction: 1 | -1): void {
  const { step } = player;
  if (direction === 1) player.seek((chapterAt(step)?.last ?? step) + 1);
  else player.seek(chapterAt(step - 1)?.first ?? step - 1);
}

export function transport(show: Show, setSpeed: (speed: number) => void): TemplateResult {
  const { player, chapterAt } = show;
  const { step, last, isPlaying, speed } = player;
  const value = (event: Event): number => Number((event.target as HTMLInputElement).value);
  const speeds = [...new Set([...SPEEDS, speed])].sort((one, other) => one - other);
  const hasChapters = last > SHORT_TIMELINE && chapterAt(last) !== undefined;
  const position = `${grouped(step)} / ${grouped(last)}`;
  return html`
    <div class="transport" role="group" aria-label="Timeline" ?inert=${last === 0}>
      <div class="buttons">
        ${iconButton(ChevronFirst, "First step", () => player.seek(0), step > 0)}
        ${iconButton(ChevronLeft, "Back", () => player.seek(step - 1), step > 0)}
        <button type="button" class="play primary" @click=${() => (isPlaying ? player.pause() : player.play())}>
          ${icon(isPlaying ? Pause : Play)}<span>${isPlaying ? "Pause" : "Play"}</span>
        </button>
        ${iconButton(ChevronRight, "Forward", () => player.seek(step + 1), step < last)}
        ${iconButton(ChevronLast, "Last step", () => player.seek(last), step < last)}
      </div>
      <div class="track">
        <input type="range" aria-label="Step" aria-valuetext=${`${grouped(step)} of ${grouped(last)}`} min="0" max=${last}
          .value=${live(String(step))} @input=${(event: Event) => player.seek(value(event))}>
        <span class="position">${position}</span>
      </div>
      <select aria-label="Speed" @change=${(event: Event) => setSpeed(value(event))}>
        ${speeds.map((choice) => html`<option value=${choice} .selected=${live(choice === speed)}>${choice}×</option>`)}
      </select>
      ${
        hasChapters
          ? html`<div class="chapter">
              ${iconButton(ChevronsLeft, "Previous chapter", () => seekChapter(show, -1), step > 0)}
              <span>${show.moment?.chapter?.title ?? "The start"}</span>
              ${iconButton(ChevronsRight, "Next chapter", () => seekChapter(show, 1), step < last)}
            </div>`
          : nothing
      }
    </div>`;
}
