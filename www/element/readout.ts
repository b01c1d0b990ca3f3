// The notes that lie over the board.

import { html, nothing } from "lit";
import { grouped } from "../engine/words.js";
import { inksOf } from "../picture/inks.js";
import type { Presenter } from "./presenter.js";

/** The colours of a smaller tour always span all of it, and a key would cover some of its squares. */
const LARGEST_UNKEYED = 2500;

/** The numbers that the colours of the order stand for. It stays while a square is pointed at. */
export function colourKey({ canvas: { key }, screen, theme, timeline }: Presenter): unknown {
  if (!key || !timeline || timeline.size <= LARGEST_UNKEYED) return nothing;
  const { palette = "rainbow" } = screen?.drawing ?? {};
  const prefix = palette === "rainbow" ? "order" : palette;
  const inks = [...inksOf(theme)].filter(([name]) => name.startsWith(prefix));
  const ramp = `background: linear-gradient(to right, ${inks.map(([, colour]) => colour)})`;
  const about = key.isExact ? "" : "about ";
  const [first, last] = [key.first, key.last].map(grouped);
  return html`<div class="key" role="img" aria-label=${`The colours run from square number ${about}${first} to ${last}`}>
    ${about}${first}<span .style=${ramp}></span>${last}
  </div>`;
}

/** What is pointed at, or else a hint. */
export function readout(presenter: Presenter): string {
  const { canvas, screen, timeline, playing, player } = presenter;
  if (!screen || !timeline) return "";
  const isUnfinished =
    playing?.numbering === "ahead" && (player.step < timeline.lastStep || player.target < 1);
  if (canvas.cursor.square) {
    const { label: name, number, exists } = timeline.describe(...canvas.cursor.square);
    if (canvas.cursor.isByKeys && playing?.keyHint)
      return name ? `${name} · ${playing.keyHint}` : playing.keyHint;
    const hasNumber = number && !isUnfinished;
    const more = canvas.pointed ?? (hasNumber ? `number ${grouped(number)}` : undefined);
    return [name, exists ? more : "hole"].filter(Boolean).join(" · ");
  }
  if (canvas.pointed) return canvas.pointed;
  if (screen.note) return screen.note;
  if (screen.error || !canvas.element.clientWidth || canvas.camera.isGliding) return "";
  const objection = playing && timeline.objectionToLook(screen.drawing.look);
  if (objection) return objection;
  if (canvas.isFar) {
    const showsLoops = presenter.subject.answer?.tour && !canvas.key;
    return `${showsLoops ? "Each tile has the colour of a loop in it. " : ""}Zoom in to see the moves.`;
  }
  if (isUnfinished && canvas.hasNumbers) return "The numbers are those of the finished tour";
  if (presenter.paints && matchMedia("(pointer: coarse)").matches) return "Tap or drag to paint";
  const lacksNumbers = screen.drawing.layers.includes("numbers") && !canvas.hasNumbers;
  return lacksNumbers && timeline.squareNumbered(1) ? "Zoom in to read the numbers" : "";
}
