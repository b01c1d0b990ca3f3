import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Control, GalleryPage } from "../engine/generated/core.js";
import { inksOf } from "../picture/inks.js";
import { paintSmall } from "./minimap.js";
import type { Presenter } from "./presenter.js";
import { pressing } from "./presses.js";

const PIXELS = 180;

function picture({ runner, theme }: Presenter, { colouring }: GalleryPage, index: number): unknown {
  const timeline = runner.page?.thumbnail(index);
  if (!timeline) return undefined;
  const { rows, columns } = timeline;
  const scale = PIXELS / Math.max(rows, columns);
  const camera = { x: 0, y: 0, scale, width: columns * scale, height: rows * scale };
  const canvas = document.createElement("canvas");
  paintSmall(canvas, timeline, { step: 0, camera, inks: inksOf(theme), colouring });
  timeline.free();
  return canvas;
}

/** One page of a gallery. Only its own pictures exist, however many pages there are. */
export function thumbnails(presenter: Presenter, page: GalleryPage): TemplateResult {
  const { runner, theme, timeline } = presenter;
  const item = ({ key, label, children }: Control, index: number): TemplateResult =>
    html`<button type="button" @click=${pressing(key, () => runner.send({ type: "use", key }))}>
      <span class="picture">${picture(presenter, page, index)}</span><b>${label}</b><span>${children[0]?.label}</span>
    </button>`;
  const items = guard([timeline, page.caption, theme], () => page.thumbnails.map(item));
  return html`<div class="gallery" data-size=${page.thumbnails.length > 6 ? "many" : "few"}>${items}</div>`;
}
