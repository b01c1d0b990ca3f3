import { asRefusal, refusal } from "../engine/errors.js";
import type { Image, File as TextFile } from "../engine/generated/core.js";
import { checkLength, decode } from "../engine/reports.js";
import { pixelsOfFile } from "./images.js";
import type { Notice, Store } from "./store.js";

export function chooseFile(
  accept: string,
  use: (...files: File[]) => unknown,
  multiple = false,
): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.onchange = (): unknown => input.files?.length && use(...input.files);
  input.click();
}

export async function textOf(file: File): Promise<string> {
  checkLength(file.size);
  return decode(new Uint8Array(await file.arrayBuffer()));
}

/** One that cannot be read has the reason in place of its text. */
export async function filesOf(files: File[]): Promise<TextFile[]> {
  const read = (file: File): Promise<TextFile> =>
    textOf(file).then(
      (text) => ({ name: file.name, text }),
      (thrown: unknown) => ({ name: file.name, text: "", refusal: asRefusal(thrown).message }),
    );
  return Promise.all(files.map(read));
}

/** Passes on a picture's pixels, or says why it has none. */
export function usePicture(store: Store, file: File, use: (image: Image) => void): Promise<void> {
  return pixelsOfFile(file).then(use, (thrown: unknown) =>
    store.say({ text: asRefusal(thrown).message, isError: true }),
  );
}

/** Where the clipboard is out of bounds, the text is shown so that it can be copied by hand. */
export async function copy(store: Store, text: string, done: Notice): Promise<void> {
  store.say(
    await copyText(text).then(
      () => done,
      () => ({ text: `Copy this: ${text}` }),
    ),
  );
}

/** Safari writes only during the click itself, so text that is still to come is promised to it. */
async function writeClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === "string" || typeof ClipboardItem === "undefined")
    return navigator.clipboard.writeText(typeof text === "string" ? text : await text);
  const blob = text.then((whole) => new Blob([whole], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** For a `Task`. It must be called before any `await`. */
export async function copyText(text: string | Promise<string>): Promise<string> {
  try {
    await writeClipboard(text);
    return "It is copied.";
  } catch {
    // The text's own failure is the better explanation.
    await text;
    throw refusal(
      "unavailable",
      "The browser keeps the clipboard from this page. Copy the text by hand, or save it.",
    );
  }
}
