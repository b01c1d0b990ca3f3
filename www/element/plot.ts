import { html, svg, type TemplateResult } from "lit";
import type { Plot } from "../engine/generated/core.js";
import { grouped } from "../engine/words.js";

const [WIDTH, HEIGHT, MARGIN] = [132, 30, 4];

/** A measure's progress as a small line, between its first value and the present one. */
export function plot({ values, places, at }: Plot): TemplateResult {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const along = (share: number, length: number): number => MARGIN + share * (length - 2 * MARGIN);
  const points = values.map((value, index) => [
    along(index / Math.max(places - 1, 1), WIDTH),
    along((most - value) / Math.max(most - least, 1), HEIGHT),
  ]);
  const [x, y] = points[at] ?? [];
  const [first, now] = [values[0], values[at]].map((value) => grouped(value ?? 0));
  const line = svg`<polyline points=${points.join(" ")}></polyline><circle cx=${x} cy=${y} r="3.5"></circle>`;
  return html`<span class="plot" role="img" aria-label=${`Progress: from ${first} to ${now}`}>
    ${first}<svg width=${WIDTH} height=${HEIGHT}>${line}</svg><b>${now}</b>
  </span>`;
}
