// What can be chosen for an export, and the figure that those choices ask for.
import type { Picture } from "../../element/picture.js";
import { type Beats, type Format, rangeOf, type Theme } from "../../engine/generated/core.js";
import type { Notation } from "../../engine/types.js";
import { canvasOf } from "../../picture/bitmap.js";
import { type Brief, layOut } from "../../picture/brief.js";
import { briefOf, isAnimated } from "./formats.js";

export const THEMES = { light: "Colour", dark: "Dark", print: "Black and white" };
export const BEATS = { none: "None", first: "First of a kind", all: "All" };
export const PROOF_FORMS = { text: "Numbered sentences", json: "JSON" };
export const SECONDS = { 5: "5 s", 10: "10 s", 20: "20 s", 30: "30 s", 60: "60 s" };
/** In a video of more steps than this to a second, a caption would only flicker. */
const MOST_CAPTIONS_A_SECOND = 1;

export interface Choices {
  format: Format | "text";
  notation: Notation;
  isProofJson: boolean;
  theme: Theme;
  caption: boolean;
  isPart: boolean;
  /** The board alone, to be filled in by hand. */
  isBlank: boolean;
  isPoster: boolean;
  seconds: `${keyof typeof SECONDS}`;
  title: string;
  range: string;
  beats: Beats;
}

export const USUAL_CHOICES: Choices = {
  format: "svg",
  notation: "grid",
  isProofJson: false,
  theme: "light",
  caption: true,
  isPart: false,
  isBlank: false,
  isPoster: false,
  seconds: "10",
  title: "",
  range: "",
  beats: "none",
};

export function briefFor(picture: Picture, format: Format, choices: Choices): Brief {
  const { theme, caption, isPart, isBlank, title, range, beats, seconds } = choices;
  const brief = briefOf(picture);
  const { lastStep } = picture.timeline;
  const [first, last] = rangeOf(range.trim());
  const steps: Brief["steps"] = isAnimated(format)
    ? [Math.min(first, lastStep), Math.min(last, lastStep)]
    : brief.steps;
  const part = isPart ? picture.part : undefined;
  const isHurried =
    format === "video" && steps[1] - steps[0] > MOST_CAPTIONS_A_SECOND * Number(seconds);
  const words = { caption: caption && !isBlank && !isHurried, title: title.trim().normalize() };
  const stops = isAnimated(format) ? { beat: undefined, beats } : {};
  return { ...brief, ...part, ...words, ...stops, steps, theme, follows: steps[0] < steps[1] };
}

/** Throws if there can be no such file. */
export function previewOf(picture: Picture, format: Format, choices: Choices): HTMLCanvasElement {
  const brief = briefFor(picture, format, choices);
  layOut(brief, format).free();
  const step = Math.min(Math.max(picture.step, brief.steps[0]), brief.steps[1]);
  const image = canvasOf({ ...brief, steps: [step, step], beats: "none" });
  image.role = "img";
  image.ariaLabel = "Preview";
  return image;
}
