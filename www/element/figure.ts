import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { Minus, Plus, Scan } from "lucide";
import { palette } from "../engine/generated/core.js";
import { grouped } from "./attributes.js";
import { iconButton } from "./icon.js";
import { KEY_HELP } from "./keys.js";
import type { Show } from "./show.js";
import { thumbnails } from "./thumbnails.js";
import { transport } from "./transport.js";
import type { Action } from "./views/view.js";

/** Everything inside the element: the board, its caption and its controls. */
export function figure(show: Show, setSpeed: (speed: number) => void): TemplateResult {
  const { stage, player, settings, story, telling, error } = show;
  const { canvas } = stage;
  const note = readout(show);
  canvas.tabIndex = 0;
  canvas.role = "application";
  canvas.hidden = show.thumbnails !== undefined;
  canvas.ariaLabel = story ? `Board of ${story.rows} rows and ${story.columns} columns` : "Board";
  canvas.setAttribute("aria-describedby", "keys");
  canvas.classList.toggle("holds-touch", settings.paints || !stage.camera.isFitted);
  canvas.classList.toggle("paints", settings.paints);
  // Captions that change several times a second would drown a screen reader.
  const isHurried =
    player.isPlaying && (player.tempo.motion + player.tempo.rest) / player.speed < 2000;
  const hasTransport = telling
    ? (player.last > 0 && !telling.hidesTransport) || telling.isTimeline || settings.paints
    : !error || settings.paints;
  return html`
    <div class="figure" style=${styleMap({ colorScheme: settings.dark ? "dark" : "light" })}>
      <div class="board">
        ${canvas}
        ${show.thumbnails ? thumbnails(show.thumbnails, settings.dark, show.listener.choose) : nothing}
        <span id="keys" hidden>${KEY_HELP}</span>
        <output class="readout" aria-live=${stage.hasKeyCursor ? "polite" : "off"}>${note ? html`<span>${note}</span>` : nothing}</output>
        ${
          story && !canvas.hidden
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
      ${telling?.actions ? actions(show, telling.actions(player.step)) : nothing}
      ${hasTransport ? transport(show, setSpeed) : nothing}
    </div>`;
}

function actions(show: Show, all: Action[]): TemplateResult {
  const button = (action: Action): TemplateResult =>
    html`<button type="button" aria-disabled=${!action.run} @click=${() => action.run && show.act(action)}>${action.label}</button>`;
  return html`<div class="actions">${all.map(button)}<span role="status">${show.remark}</span></div>`;
}

function caption({ moment, session, settings }: Show): TemplateResult {
  const { progress } = session.outcome;
  if (!moment) {
    return html`<span class="progress">${progress ? html`${progress.stage}… <progress aria-label="Progress" value=${progress.fraction}></progress>` : nothing}</span>`;
  }
  const colours = new Map(palette(settings.dark));
  const spans = moment.caption.map(({ text, ink }) =>
    ink
      ? html`<b class=${text.length < 24 ? "short" : ""} style=${styleMap({ color: colours.get(ink) })}>${text}</b>`
      : text,
  );
  return html`<span class="words">${spans}</span>`;
}

/** The name and number of the square that is pointed at, or else a hint. */
function readout({ stage, session, settings, story, telling, player }: Show): string {
  const { startsError } = session.outcome;
  if (story && stage.cursor) {
    const { name, number, exists } = story.describe(...stage.cursor);
    if (stage.hasKeyCursor && telling?.keyHint) return `${name} · ${telling.keyHint}`;
    return exists ? `${name}${number ? ` · number ${grouped(number)}` : ""}` : `${name} · hole`;
  }
  if (startsError && settings.extras.includes("starts")) return startsError;
  const { scale } = stage.camera.viewport();
  if (!story || !stage.canvas.clientWidth || stage.camera.isGliding) return "";
  const showsProgress =
    session.outcome.subject?.answer?.tour &&
    (settings.fields.view === "walk" || player.step === player.last);
  if (scale < 3)
    return `${showsProgress ? "Colour runs from blue to violet along the tour. " : ""}Zoom in to see the moves.`;
  if (settings.paints && matchMedia("(pointer: coarse)").matches) return "Tap or drag to paint";
  return settings.extras.includes("numbers") &&
    scale < 11 + 3 * String(story.rows * story.columns).length
    ? "Zoom in to read the numbers"
    : "";
}
