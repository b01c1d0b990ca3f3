import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import { LocateFixed, Minus, Plus, RotateCcw, Scan } from "lucide";
import type { Button, Control } from "../engine/generated/core.js";
import { inksOf } from "../picture/inks.js";
import { beatBar } from "./beats.js";
import { iconButton } from "./icon.js";
import { KEY_HELP } from "./keys.js";
import { listing } from "./listing.js";
import { plot } from "./plot.js";
import type { Presenter } from "./presenter.js";
import { pressing } from "./presses.js";
import { colourKey, readout } from "./readout.js";
import { thumbnails } from "./thumbnails.js";
import { citation, skipButton, transport } from "./transport.js";

/**
 * Everything inside the element: the board, its caption and its controls. Styles are set as
 * properties, since a content security policy may forbid the attribute.
 */
export function template(presenter: Presenter, hasFallback: boolean): TemplateResult {
  const { canvas, player, screen, timeline, error } = presenter;
  const shows = (control: string): boolean => presenter.shows(control);
  const note = readout(presenter);
  const isPointed =
    (canvas.cursor.square ?? canvas.pointed) !== undefined && !canvas.cursor.isByKeys;
  describeCanvas(presenter);
  // Captions that change several times a second would drown a screen reader.
  const isHurried =
    player.isPlaying && (player.tempo.motion + player.tempo.rest) / player.speed < 2000;
  const fallsBack = hasFallback && (error ? error.code === "unavailable" : !presenter.hasSettled);
  return html`
    <div class="figure" ?data-waiting=${fallsBack} data-theme=${presenter.theme}><div class="parts">
      <div class=${classMap({ board: true, beside: !!canvas.aside?.left, visiting: presenter.finder.isVisiting })} .style=${`--under: ${canvas.aside?.top ? canvas.aside.height : 0}px; --beside: ${canvas.aside?.left ? canvas.aside.width : 0}px`}>
        ${canvas.element}
        ${screen?.gallery ? thumbnails(presenter, screen.gallery) : nothing}
        <span id="keys" hidden>${KEY_HELP}</span>
        ${keyed(isPointed && note, html`<output class=${classMap({ readout: true, pointed: isPointed, names: isPointed || canvas.cursor.isByKeys })} aria-live=${canvas.cursor.isByKeys ? "polite" : "off"}>${note ? html`<span>${note}</span>` : nothing}</output>`)}
        ${listing(presenter)}
        ${shows("caption") ? colourKey(presenter) : nothing}
        ${timeline && !screen?.gallery ? navigation(presenter) : nothing}
      </div>
      <p class=${shows("caption") || error ? "caption" : "caption unseen"} part="caption" aria-live=${isHurried ? "off" : "polite"} aria-atomic="true">
        ${error ? html`<span class="error" part="error">${error.message}</span>` : caption(presenter)}
      </p>
      ${shows("actions") ? actions(presenter) : nothing}
      ${hasTransport(presenter) ? transport(presenter) : beatBar(presenter)}
    </div></div>
    <svg class="width" width="640" height="0" aria-hidden="true"></svg>
    <span class="probe" @transitionend=${presenter.listener.refresh}></span>
    ${fallsBack ? html`<slot></slot>` : nothing}`;
}

function describeCanvas({ canvas, timeline, screen, paints }: Presenter): void {
  const { element } = canvas;
  element.tabIndex = 0;
  element.role = "application";
  element.hidden = screen?.gallery !== undefined;
  element.ariaLabel = timeline?.isSheet
    ? "Sheet of boards"
    : `Board${timeline ? ` of ${timeline.rows} rows and ${timeline.columns} columns` : ""}`;
  if (canvas.isSolid) element.ariaLabel += ", bent into its surface. The arrow keys turn it";
  element.setAttribute("aria-describedby", "keys");
  element.classList.toggle("holds-touch", paints || canvas.fingerPans === "freely");
  element.classList.toggle("paints", paints);
}

function navigation(presenter: Presenter): unknown {
  const { canvas, finder, screen, timeline } = presenter;
  const { isLarge } = canvas.camera;
  if (canvas.isSolid) {
    const back = iconButton(RotateCcw, "Turn it back", () => canvas.fit());
    return screen?.drawing.turn ? html`<div class="zoom large">${back}</div>` : nothing;
  }
  const isMoved = !canvas.camera.isFitted;
  const fit = iconButton(Scan, "Fit the board", () => canvas.fit(), isMoved);
  // A figure with no buttons can still be dragged or pinched, and so needs a way back.
  if (!presenter.shows("zoom"))
    return isMoved && canvas.wasHandled ? html`<div class="zoom large">${fit}</div>` : nothing;
  return html`
    ${isLarge && isMoved ? canvas.minimap.element : nothing}
    <div class=${isLarge ? "zoom large" : "zoom"} role="group" aria-label="Zoom">
      ${iconButton(Plus, "Zoom in", () => canvas.zoom(2))}
      ${iconButton(Minus, "Zoom out", () => canvas.zoom(1 / 2), isMoved)}
      ${fit}
      ${isLarge && !timeline?.isSheet ? iconButton(LocateFixed, "Go to…", () => finder.toggle()) : nothing}
    </div>
    ${isLarge ? finder.render() : nothing}`;
}

function hasTransport({ playing, paints, error, hasHadSteps, host }: Presenter): boolean {
  // The board must stay under the finger that paints it.
  if (paints) return true;
  if (!playing) return !error;
  if (playing.transport === "hidden") return false;
  if (playing.growth === "improving") return true;
  const hasSteps = playing.last > playing.first || playing.beats !== "none";
  return hasSteps || (playing.transport === "kept" && (hasHadSteps || host !== undefined));
}

function actions({ screen, runner, error }: Presenter): unknown {
  if (error && !screen)
    return html`<div class="actions"><button type="button" @click=${() => runner.start()}>Try again</button></div>`;
  if (!screen?.actions) return nothing;
  const button = ({ key, label, widget, isEnabled }: Control): TemplateResult => {
    const { sign, shortcut } = widget.kind === "button" ? widget : ({} as Partial<Button>);
    const name = sign ? label : nothing;
    const letter = shortcut?.toUpperCase();
    const press = pressing(key, () => runner.send({ type: "use", key }));
    return html`<button type="button" aria-label=${name} title=${`${sign ? `${label}. ` : ""}Key: ${letter}`} aria-keyshortcuts=${letter} aria-disabled=${!isEnabled} @click=${press}>${sign ?? label}</button>`;
  };
  return html`<div class="actions">${screen.plot && plot(screen.plot)}${screen.actions.map(button)}<p class="remark" role="status"><span>${screen.remark}</span></p></div>`;
}

function caption(presenter: Presenter): TemplateResult {
  const { moment, screen, caption } = presenter;
  const { progress, gallery } = screen ?? {};
  if (gallery) return html`<span class="words">${gallery.caption}</span>`;
  if (!moment || !caption) {
    return html`<span class="progress">${progress ? html`${progress.stage}… <progress aria-label="Progress" value=${progress.fraction}></progress>` : nothing}</span>`;
  }
  const colours = inksOf(presenter.theme);
  const spans = caption.spans.map(({ text, ink }) =>
    ink
      ? html`<b class=${text.length < 24 ? "short" : ""} .style=${`color: var(--knight-${ink === "path" ? "text" : ink}, ${colours.get(ink)})`}>${text}</b>`
      : text,
  );
  // A teacher's words may be in any language, so nothing in English is added to them.
  if (caption.isOwn) return html`<span class="words own" dir="auto">${spans}</span>`;
  const invitation = moment.invitation && html`<i class="invitation"> ${moment.invitation}</i>`;
  return html`<span class="words">${spans}${invitation}${skipButton(presenter)} ${citation(presenter)}</span>`;
}
