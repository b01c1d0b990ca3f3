// The row of buttons that holds a step at one of its beats.

import { html, nothing } from "lit";
import type { StopRecord } from "../engine/generated/core.js";
import type { Presenter } from "./presenter.js";

/** It keeps its room at a step that has no beats, so that the board stays under the finger. */
export function beatBar(presenter: Presenter): unknown {
  const { player } = presenter;
  if (!player.holdsBeats || !presenter.shows("buttons")) return nothing;
  const button = ({ beat, label }: StopRecord): unknown =>
    html`<button type="button" aria-pressed=${beat === player.beat} @click=${() => player.seek(player.step, beat)}>${label}</button>`;
  return html`<div class="beats" role="group" aria-label="Beats of this step">${player.stops.map(button)}</div>`;
}
