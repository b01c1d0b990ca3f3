import { html, nothing, type TemplateResult } from "lit";
import { LocateFixed, Minus, Plus, Scan } from "lucide";
import { grouped } from "../engine/words.js";
import { inksOf } from "../picture/inks.js";
import { iconButton } from "./icon.js";
import { KEY_HELP } from "./keys.js";
import type { Control } from "./settings.js";
import type { Show } from "./show.js";
import { thumbnails } from "./thumbnails.js";
import { transport } from "./transport.js";
import type { Action } from "./views/view.js";

/** A smaller board is seen whole, and needs no map and no way to find a square. */
const LARGE_FRAME = 900;

/**
 * Everything inside the element: the board, its caption and its controls. Styles are set as
 * properties, since a content security policy may forbid the attribute.
 */
export function template(
  show: Show,
  hasFallback: boolean,
  setSpeed: (speed: number) => void,
): TemplateResult {
  const { stage, player, settings, story, telling, error } = show;
  const { canvas } = stage;
  const shows = (control: Control): boolean => settings.controls.includes(control);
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
    ? (player.last > player.first && !telling.hidesTransport) ||
      (telling.isTimeline && show.hasHadSteps) ||
      settings.paints
    : !error || settings.paints;
  const fallsBack = hasFallback && (error ? error.code === "unavailable" : !show.hasSettled);
  return html`
    <div class="figure" ?data-waiting=${fallsBack} .style=${`color-scheme: ${settings.theme}`}>
      <div class="board">
        ${canvas}
        ${show.thumbnails ? thumbnails(show.thumbnails, settings.theme, show.listener.choose) : nothing}
        <span id="keys" hidden>${KEY_HELP}</span>
        <output class="readout" aria-live=${stage.hasKeyCursor ? "polite" : "off"}>${note ? html`<span>${note}</span>` : nothing}</output>
        ${story && !canvas.hidden && shows("zoom") ? navigation(show, story.rows * story.columns > LARGE_FRAME) : nothing}
      </div>
      <p class=${shows("caption") || error ? "caption" : "caption unseen"} part="caption" aria-live=${isHurried ? "off" : "polite"} aria-atomic="true">
        ${error ? html`<span class="error" part="error">${error.message}</span>` : caption(show)}
      </p>
      ${telling?.actions && shows("actions") ? actions(show, telling.actions(player.step)) : nothing}
      ${hasTransport ? transport(show, setSpeed) : nothing}
    </div>
    <span class="probe" @transitionend=${show.listener.change}></span>
    ${fallsBack ? html`<slot></slot>` : nothing}`;
}

function navigation({ stage, finder }: Show, isLarge: boolean): TemplateResult {
  const isMoved = !stage.camera.isFitted;
  return html`
    ${isLarge && isMoved ? stage.minimap.element : nothing}
    <div class="zoom" role="group" aria-label="Zoom">
      ${iconButton(Plus, "Zoom in", () => stage.zoom(2))}
      ${iconButton(Minus, "Zoom out", () => stage.zoom(1 / 2), isMoved)}
      ${iconButton(Scan, "Fit the board", () => stage.fit(), isMoved)}
      ${isLarge ? iconButton(LocateFixed, "Go to…", () => finder.toggle()) : nothing}
    </div>
    ${isLarge ? finder.render() : nothing}`;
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
  const colours = inksOf(settings.theme);
  const spans = moment.caption.map(({ text, ink }) =>
    ink
      ? html`<b class=${text.length < 24 ? "short" : ""} .style=${`color: var(--knight-${ink === "path" ? "text" : ink}, ${colours.get(ink)})`}>${text}</b>`
      : text,
  );
  return html`<span class="words">${spans}</span>`;
}

/** The name and number of the square that is pointed at, or else a hint. */
function readout({ stage, session, settings, story, telling, player, layers }: Show): string {
  const { startsError } = session.outcome;
  if (story && stage.cursor) {
    const { name, number, exists } = story.describe(...stage.cursor);
    if (stage.hasKeyCursor && telling?.keyHint) return `${name} · ${telling.keyHint}`;
    return exists ? `${name}${number ? ` · number ${grouped(number)}` : ""}` : `${name} · hole`;
  }
  if (startsError && settings.layers.includes("starts")) return startsError;
  const { scale } = stage.camera.viewport();
  if (!story || !stage.canvas.clientWidth || stage.camera.isGliding) return "";
  if (stage.isFar) {
    const isByOrder =
      settings.fields.view === "walk" || settings.fields.text || player.step === story.lastStep;
    const key = isByOrder
      ? "Blue to violet is early to late in the tour. "
      : "Each tile has the colour of a loop in it. ";
    return `${session.outcome.subject?.answer?.tour ? key : ""}Zoom in to see the moves.`;
  }
  if (
    telling?.numbersAhead &&
    player.step < story.lastStep &&
    layers.includes("numbers") &&
    scale > 40
  )
    return "The numbers are those of the finished tour";
  if (settings.paints && matchMedia("(pointer: coarse)").matches) return "Tap or drag to paint";
  return settings.layers.includes("numbers") &&
    scale < 11 + 3 * String(story.rows * story.columns).length
    ? "Zoom in to read the numbers"
    : "";
}
