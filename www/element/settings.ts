import { asRefusal, checkChoices, refusal } from "../engine/errors.js";
import type { Extra } from "../engine/generated/core.js";
import { rangeOf } from "../engine/request.js";
import type { KnightweaveError } from "../engine/types.js";
import { words } from "../engine/words.js";
import { DEFAULT_LAYERS, LAYERS } from "../picture/plate.js";
import { FIELDS, type Fields } from "./attributes.js";
import { VIEWS } from "./views/index.js";
import type { View } from "./views/view.js";

const CONTROLS = ["caption", "buttons", "slider", "speed", "chapters", "zoom", "actions"] as const;

export type Control = (typeof CONTROLS)[number];

/** The element's attributes, read and checked. */
export interface Settings {
  fields: Fields;
  /** Absent if there is a mistake. */
  view?: View;
  mistake?: KnightweaveError;
  layers: Extra[];
  controls: readonly Control[];
  range: [first: number, last: number];
  marks: string;
  theme: "light" | "dark";
  paints: boolean;
  takesWheel: boolean;
  autoplay: boolean;
}

type Attributes = Fields &
  Partial<Record<"layers" | "controls" | "range" | "marks" | "theme" | "loading", string>> &
  Partial<Record<"paintable" | "wheel" | "autoplay", boolean>> & { speed?: number; step?: number };

const listed = (list: string | readonly string[]): string[] =>
  words(String(list).replaceAll(",", " "));

function checked(
  { theme, loading, layers, controls, range, speed, step }: Attributes,
  fields: Fields,
): Partial<Settings> {
  const view = fields.view ?? (fields.text ? "check" : "merges");
  const chosen = {
    layers: listed(layers ?? DEFAULT_LAYERS),
    controls: listed(controls ?? CONTROLS),
  };
  checkChoices("view", [view], Object.keys(VIEWS));
  checkChoices("layer", chosen.layers, LAYERS);
  checkChoices("control", chosen.controls, CONTROLS);
  checkChoices("theme", [theme || "auto"], ["auto", "light", "dark"]);
  checkChoices("way of loading", [loading || "lazy"], ["lazy", "eager"]);
  if (!(Number(speed ?? 1) > 0 && Number(speed ?? 1) <= 1000))
    throw refusal("bad-option", "“speed” must be a number above 0 and at most 1,000, such as 2.");
  if (Number.isNaN(Number(step ?? 0)))
    throw refusal("bad-option", "“step” must be a whole number from 0.");
  const isGivenTour = fields.text && VIEWS[view] === VIEWS.tour;
  return {
    ...(chosen as Partial<Settings>),
    range: rangeOf(range),
    view: isGivenTour ? VIEWS.check : VIEWS[view],
  };
}

/** `text` is the element's own, which stands in for the attribute. */
export function settingsOf(given: Attributes, text = "", isOnDarkPage = false): Settings {
  const fields: Fields = Object.fromEntries(
    FIELDS.map((name) => [name, given[name]?.toString() || undefined]),
  );
  fields.text ??= text.trim() ? text : undefined;
  const settings: Settings = {
    fields,
    layers: [],
    controls: CONTROLS,
    range: rangeOf(undefined),
    marks: String(given.marks ?? ""),
    theme: given.theme === "dark" || (given.theme !== "light" && isOnDarkPage) ? "dark" : "light",
    paints: given.paintable ?? false,
    takesWheel: given.wheel ?? false,
    autoplay: given.autoplay ?? false,
  };
  try {
    return { ...settings, ...checked(given, fields) };
  } catch (thrown) {
    return { ...settings, mistake: asRefusal(thrown) };
  }
}
