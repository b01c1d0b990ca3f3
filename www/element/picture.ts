import type { Beat, Beats, Drawing, Extra, Theme, Timeline } from "../engine/generated/core.js";
import type { BoardWindow } from "../engine/types.js";
import type { Tempo } from "./player.js";
import type { Presenter } from "./presenter.js";

/** All that it takes to draw the element's picture again. */
export interface Picture {
  /** The element frees it, so it must not be kept. */
  readonly timeline: Timeline;
  readonly step: number;
  readonly beat?: Beat;
  /** Where playing stops. */
  readonly beats: Beats;
  readonly lastStep: number;
  readonly layers: Extra[];
  readonly style: Pick<Drawing, "look" | "colouring"> &
    Partial<Pick<Drawing, "palette" | "line" | "turn">>;
  readonly theme: Theme;
  /** At the speed that is set. */
  readonly tempo: Tempo;
  /** The part in view and its layers, unless the whole board is. */
  readonly part?: { window: BoardWindow; layers: Extra[] };
}

/** Nothing until the request is answered. */
export function pictureOf(presenter: Presenter): Picture | undefined {
  const { screen, timeline, player, canvas, theme } = presenter;
  if (!screen?.playing || !timeline) return undefined;
  const { layers, look, colouring, palette, line, turn } = screen.drawing;
  const { motion, rest } = screen.playing.tempo;
  const isWhole = canvas.camera.isFitted || canvas.isSolid;
  return {
    timeline,
    step: player.step,
    beat: player.beat,
    beats: screen.playing.beats,
    lastStep: player.last,
    layers,
    style: { look, colouring, palette, line, turn },
    theme,
    tempo: { motion: motion / player.speed, rest: rest / player.speed },
    part: isWhole ? undefined : { window: canvas.camera.window(), layers: presenter.layers },
  };
}
