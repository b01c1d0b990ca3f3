import { inkColours, type Theme } from "../engine/generated/core.js";

/** Each ink's CSS colour, in the core's order. */
export type Inks = Map<string, string>;

/** With an element's style, its `--knight-…` variables take the place of the theme's colours. */
export function inksOf(theme: Theme, style?: CSSStyleDeclaration): Inks {
  const colour = (ink: string, rgb: number): string =>
    style?.getPropertyValue(`--knight-${ink}`).trim() || `#${rgb.toString(16).padStart(6, "0")}`;
  return new Map(inkColours(theme).map(([ink, rgb]) => [ink, colour(ink, rgb)]));
}

const MOST_REMEMBERED = 200;
const measured = new Map<string, number>();

/** The inks as 0xRRGGBB, for the parts of a scene that the core paints. */
export function numbersOf(inks: Inks): Uint32Array {
  if (measured.size > MOST_REMEMBERED) measured.clear();
  return Uint32Array.from(inks.values(), (colour) => {
    if (!measured.has(colour)) measured.set(colour, measure(colour));
    return measured.get(colour) as number;
  });
}

/** Only the browser can read every kind of CSS colour. */
function measure(colour: string): number {
  if (/^#[\da-f]{6}$/i.test(colour)) return Number.parseInt(colour.slice(1), 16);
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return 0;
  for (context.fillStyle of ["white", colour]) context.fillRect(0, 0, 1, 1);
  return new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) >>> 8;
}
