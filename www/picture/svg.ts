import type { LayerRecord } from "../engine/generated/core.js";
import { escapeMarkup } from "../engine/words.js";
import { type Brief, type Limits, Plate, type TextLine } from "./plate.js";
import { boxes, dashes, type Point, pairs, rounded, strokes, WEIGHTS } from "./shapes.js";

export const SVG: Limits = { name: "SVG", squares: 90_000, side: 1000 };
/** From the middle of a line of digits to its baseline, in ems. Not every editor can centre text. */
const TO_BASELINE = 0.36;

const at = ([x, y]: Point): string => `${rounded(x)} ${rounded(y)}`;

function layerMarkup(
  { role, shape, size, points, texts, opacity }: LayerRecord,
  colour: string,
): string {
  const common = `class="${role}"${opacity < 1 ? ` opacity="${rounded(opacity)}"` : ""}`;
  if (shape === "text" || shape === "bold") {
    const labels = pairs(points).map(
      ([x, y], index) =>
        `<text x="${rounded(x)}" y="${rounded(y + size * TO_BASELINE)}">${escapeMarkup(texts[index] ?? "")}</text>`,
    );
    return `<g ${common} fill="${colour}" font-size="${rounded(size)}" font-weight="${WEIGHTS[shape]}">${labels.join("")}</g>`;
  }
  if (shape === "box") {
    const outlines = boxes(points).map(
      ([corner, [width, height]]) =>
        `M${at(corner)}h${rounded(width)}v${rounded(height)}h${-rounded(width)}z`,
    );
    return `<path ${common} fill="${colour}" shape-rendering="crispEdges" d="${outlines.join("")}"/>`;
  }
  if (shape === "disc") {
    const discs = pairs(points).map(
      ([x, y]) => `<circle cx="${rounded(x)}" cy="${rounded(y)}" r="${rounded(size / 2)}"/>`,
    );
    return `<g ${common} fill="${colour}">${discs.join("")}</g>`;
  }
  const path = strokes(points)
    .map((line) => `M${line.map(at).join("L")}`)
    .join("");
  if (shape === "area") return `<path ${common} fill="${colour}" d="${path}"/>`;
  const dashing = shape === "dashes" ? ` stroke-dasharray="${at(dashes(size))}"` : "";
  return `<path ${common} fill="none" stroke="${colour}" stroke-width="${rounded(size)}"${dashing} d="${path}"/>`;
}

function lineMarkup({ y, size, spans }: TextLine, { inks, width }: Plate): string {
  const parts = spans.map(({ text, ink }) =>
    ink
      ? `<tspan fill="${inks.get(ink)}" font-weight="${WEIGHTS.bold}">${escapeMarkup(text)}</tspan>`
      : escapeMarkup(text),
  );
  return `<text x="${width / 2}" y="${rounded(y + size * TO_BASELINE)}" font-size="${size}" fill="${inks.get("path")}" xml:space="preserve">${parts.join("")}</text>`;
}

export function svg(brief: Brief): string {
  const plate = new Plate(brief, SVG);
  const { width, height, left, top, camera, inks } = plate;
  const [step] = brief.steps;
  const said = brief.story
    .moment(step)
    .caption.map(({ text }) => text)
    .join("");
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeMarkup(brief.title || said.replaceAll("\n", " ").trim() || "A board")}</title>`,
    `<rect width="${width}" height="${height}" fill="${inks.get("paper")}"/>`,
    `<svg x="${left}" y="${top}" width="${camera.width}" height="${camera.height}">`,
    ...plate.scene(step).layers.map((layer) => layerMarkup(layer, inks.get(layer.ink) as string)),
    "</svg>",
    ...plate.text(step).map((line) => lineMarkup(line, plate)),
    "</svg>\n",
  ].join("\n");
}
