import { entriesIn, namesIn, type Texts, textOf } from "../element/fields.js";
import type { Medium } from "../engine/generated/core.js";

const VERSION = 1;
const FILE_FORMAT = "knightweave-view";

function checkVersion(version: unknown, source: "link" | "file"): void {
  if (Number(version) === VERSION) return;
  if (Number(version) > VERSION)
    throw new Error(
      `This ${source} has version ${version}, but this Knightweave reads version ${VERSION}. Open it in a newer one.`,
    );
  const remedy = source === "link" ? `v=${VERSION}` : `"version": ${VERSION}`;
  throw new Error(
    `This ${source} does not say which version it is, so it may have been edited or cut. It should have ${remedy}.`,
  );
}

const isDrawing = (board: string): boolean => /^[#o./]+$/.test(board);

/** The part of a link from `#` on. */
export function toFragment(state: Texts, medium: Medium): string {
  const texts = Object.fromEntries(entriesIn(state, medium));
  // A drawing's squares travel as "o", which needs no escaping.
  if (texts.board && isDrawing(texts.board)) texts.board = texts.board.replaceAll("#", "o");
  const parameters = new URLSearchParams({ v: String(VERSION), ...texts });
  return `#${String(parameters).replace(/%(3A|2F|2C)/g, decodeURIComponent)}`;
}

export function fromFragment(fragment: string, medium: Medium): [string, string][] {
  // Of a field that is given twice, the first counts.
  const texts = Object.fromEntries([...new URLSearchParams(fragment.slice(1))].reverse());
  checkVersion(texts.v ?? VERSION, "link");
  if (texts.board && isDrawing(texts.board)) texts.board = texts.board.replaceAll("o", "#");
  return entriesIn(texts, medium);
}

export function toFile(state: Texts): string {
  const saved = { format: FILE_FORMAT, version: VERSION, ...state };
  return `${JSON.stringify(saved, null, 2)}\n`;
}

function parsed(text: string): Record<string, unknown> | null {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Even one that is cut short, which the core then says. */
export const isTalk = (text: string): boolean =>
  /^\s*\{[\s\S]*"format"\s*:\s*"knightweave-talk"/.test(text);

export const isSavedView = (text: string): boolean => parsed(text)?.format === FILE_FORMAT;

export function fromFile(text: string): [string, string][] {
  const saved = parsed(text);
  if (saved?.format === "knightweave-tour") return Object.entries({ view: "check", text });
  if (saved?.format !== FILE_FORMAT) {
    throw new Error(
      "This is not a view saved by Knightweave. Choose a file from its Share and export menu, or check a tour under Check.",
    );
  }
  checkVersion(saved.version, "file");
  const names = namesIn("address");
  const wrong = names.find((name) => name !== "notes" && saved[name] instanceof Object);
  if (wrong)
    throw new Error(`The “${wrong}” in this file should be text. Save it again from Knightweave.`);
  return entriesIn(
    Object.fromEntries(names.map((name) => [name, textOf(name, saved[name])])),
    "address",
  );
}
