import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { Minus, Plus, Scan } from "lucide";
import { palette } from "../engine/generated/core.js";
import { iconButton } from "./icon.js";
import { KEY_HELP } from "./keys.js";
import type { Show } from "./show.js";
import { grouped, transport } from "./transport.js";

/** Everything inside the element: the board, its caption and its controls. */
export function figure(show: Show, setSpeed: (speed: number) => void): TemplateResult {
  const { stage, player, settings, session } = show;
  const { core, answer, error } = session.outcome;
  const { canvas } = stage;
  const note = readout(show);
  canvas.tabIndex = 0;
  canvas.role = "application";
  canvas.ariaLabel = answer
    ? `Board of ${answer.rows} rows and ${answer.columns} columns`
    : "Board";
  canvas.setAttribute("aria-describedby", "keys");
  canvas.classList.toggle("holds-touch", settings.paints || !stage.camera.isFitted);
  canvas.classList.toggle("paints", settings.paints);
  // Captions that change several times a second would drown a screen reader.
  const isHurried =
    player.isPlaying && (player.tempo.motion + player.tempo.rest) / player.speed < 2000;
  return html`
    <div class="figure" style=${styleMap({ colorScheme: settings.dark ? "dark" : "light" })}>
      <div class="board">
        ${canvas}
        <span id="keys" hidden>${KEY_HELP}</span>
        <output class="readout" aria-live=${stage.hasKeyCursor ? "polite" : "off"}>${note ? html`<span>${note}</span>` : nothing}</output>
        ${
          core
            ? html`<div class="zoom" role="group" aria-label="Zoom">
                ${iconButton(Plus, "Zoom in", () => stage.zoom(2))}
                ${iconButton(Minus, "Zoom out", () => stage.zoom(1 / 2), !stage.camera.isFitted)}
                ${iconButton(Scan, "Fit the board", () => stage.fit(), !stage.camera.isFitted)}
              </div>`
            : nothing
        }
      </div>
      <p class="caption" part="caption" aria-live=${isHurried ? "off" : "polite"} aria-atomic="true">
        ${error ? html`<span class="error" part="error">${error.message}</span>` : caption(show)}
      </p>
      ${settings.view === "tour" && !answer?.reason && !settings.paints ? nothing : transport(show, setSpeed)}
    </div>`;
}

function caption({ moment, session, settings }: Show): TemplateResult {
  const { progress } = session.outcome;
  if (!moment) {
    return html`<span class="progress">${progress ? html`${progress.stage}… <progress aria-label="Budget spent" value=${progress.fraction}></progress>` : nothing}</span>`;
  }
  const colours = new Map(palette(settings.dark));
  const spans = moment.caption.map(({ text, ink }) =>
    ink ? html`<b style=${styleMap({ color: colours.get(ink) })}>${text}</b>` : text,
  );
  return html`<span class="words">${spans}</span>`;
}

/** The name and number of the square that is pointed at, or else a hint. */
function readout({ stage, session, settings }: Show): string {
  const { core, startsError } = session.outcome;
  if (core && stage.cursor) {
    const { name, number, exists } = core.describe(...stage.cursor);
    return exists ? `${name}${number ? ` · number ${grouped(number)}` : ""}` : `${name} · hole`;
  }
  if (startsError && settings.extras.includes("starts")) return startsError;
  const { scale } = stage.camera.viewport();
  if (!core || !stage.canvas.clientWidth || stage.camera.isGliding) return "";
  if (scale < 3) return "Zoom in to see the moves";
  return settings.extras.includes("numbers") && scale < 20 ? "Zoom in to read the numbers" : "";
}
