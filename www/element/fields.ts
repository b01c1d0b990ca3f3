// Fields as text, which is how attributes, links and files have them. The core gives them meaning.
import type { Medium } from "../engine/generated/core.js";
import { FIELDS } from "../engine/generated/fields.js";

/** By their names. A field that is left out has its default. */
export type Texts = Readonly<Record<string, string | undefined>>;

export const namesIn = (medium: Medium): string[] =>
  Object.keys(FIELDS).filter((name) => FIELDS[name]?.media.includes(medium));

export const ATTRIBUTES = namesIn("element");

/** Those that a medium has, in their usual order. */
export function entriesIn(texts: Texts, medium: Medium): [string, string][] {
  return namesIn(medium).flatMap((name) =>
    texts[name] === undefined ? [] : [[name, texts[name]]],
  );
}

/** The text of an attribute, or of whatever a property was set to. */
export function textOf(name: string, given: unknown): string | undefined {
  if (given === undefined || given === null) return undefined;
  if (name === "notes" && typeof given === "object") return JSON.stringify(given);
  if (FIELDS[name]?.property !== "switch") return String(given);
  return given === "" || given ? "" : undefined;
}

export function propertyOf(name: string, text: string | undefined): unknown {
  const { property, usual } = FIELDS[name] ?? {};
  if (property === "switch") return text !== undefined;
  return property === "number" ? Number(text ?? usual) : text;
}

/** The controls that a figure shows. */
export const controlsOf = ({ controls = FIELDS.controls?.usual ?? "" }: Texts): string[] =>
  controls.split(/[\s,]+/);
