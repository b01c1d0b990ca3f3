import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Theme } from "../engine/generated/core.js";
import { inksOf, numbersOf } from "../picture/inks.js";
import { paint } from "../picture/painter.js";
import type { Fields } from "./attributes.js";
import type { Thumbnail } from "./views/view.js";

const PIXELS = 180;
const DENSITY = 2;

function picture(thumbnail: Thumbnail, theme: Theme): HTMLCanvasElement {
  const story = thumbnail.story();
  const scale = PIXELS / Math.max(story.rows, story.columns);
  const camera = { x: 0, y: 0, scale, width: story.columns * scale, height: story.rows * scale };
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(camera.width * DENSITY),
    height: Math.ceil(camera.height * DENSITY),
  });
  const context = canvas.getContext("2d");
  const inks = inksOf(theme);
  const scene = story.scene({
    step: 0,
    phase: 1,
    camera,
    extras: [],
    density: DENSITY,
    colours: numbersOf(inks),
  });
  story.free();
  context?.scale(DENSITY, DENSITY);
  if (context) paint(context, scene, camera, inks, "sans-serif");
  return canvas;
}

/** One page of a gallery. Only its own pictures exist, however many pages there are. */
export function thumbnails(
  page: Thumbnail[],
  theme: Theme,
  open: (fields: Fields) => void,
): TemplateResult {
  const item = (thumbnail: Thumbnail): TemplateResult =>
    html`<button type="button" @click=${() => open(thumbnail.opens)}>
      <span class="picture">${picture(thumbnail, theme)}</span><b>${thumbnail.title}</b><span>${thumbnail.detail}</span>
    </button>`;
  return html`<div class="gallery" data-size=${page.length > 6 ? "many" : "few"}>${guard([page, theme], () => page.map(item))}</div>`;
}
