import { checkLength, decode } from "../engine/reports.js";
import type { Store } from "./store.js";

export function chooseFile(accept: string, use: (file: File) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = (): unknown => input.files?.[0] && use(input.files[0]);
  input.click();
}

export async function textOf(file: File): Promise<string> {
  checkLength(file.size);
  return decode(new Uint8Array(await file.arrayBuffer()));
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where the clipboard is out of bounds, the text is shown so that it can be copied by hand. */
export async function copy(store: Store, write: () => string, done: string): Promise<void> {
  let text: string | undefined;
  try {
    text = write();
    await navigator.clipboard.writeText(text);
    store.say(done);
  } catch (error) {
    store.say(
      text === undefined ? (error as Error).message : `Copy this: ${text}`,
      text === undefined,
    );
  }
}
