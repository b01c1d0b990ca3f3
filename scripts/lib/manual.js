// The pictures of docs/getting-started.md, drawn by the package that has just been built.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root, say } from "./shell.js";

export const MANUAL_PICTURES = join(root, "docs/pictures");

/** Each picture's SVG, by the name of its file. @returns {Promise<Record<string, string>>} */
export async function manualPictures() {
  /** @type {typeof import("knightweave")} */
  const { figure, longest, solve } = await import(
    pathToFileURL(join(root, "dist/lib/index.js")).href
  );
  const [sixBlocks, twoBlocks] = [await solve({ board: "12x18" }), await solve({ board: "6x12" })];
  const { tour } = await longest({ board: "5x5" });
  if (!tour) throw new Error("5×5 should have a loop.");
  const notes = [{ at: "e3:h6", text: "Here the two loops meet" }];
  return {
    "blocks.svg": await figure(sixBlocks, { step: 0 }),
    "merge.svg": await figure(twoBlocks, { step: 1, beat: "choose" }),
    "longest.svg": await figure(tour, { colouring: "order" }),
    "notes.svg": await figure(twoBlocks, { step: 1, notes }),
  };
}

export async function writeManualPictures() {
  say("Drawing the manual's pictures into docs/pictures");
  mkdirSync(MANUAL_PICTURES, { recursive: true });
  for (const [name, svg] of Object.entries(await manualPictures()))
    writeFileSync(join(MANUAL_PICTURES, name), svg);
}
