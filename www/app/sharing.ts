import { download } from "../element/download.js";
import { linkTo } from "./address.js";
import { chooseFile, copy, filesOf, textOf, usePicture } from "./files.js";
import { fromFile, isSavedView, isTalk, toFile } from "./formats.js";
import type { Store } from "./store.js";

const EXACT = "It opens on exactly this picture.";
const FILLING =
  "It opens on this view, and works it out from the start. Press Stop first, to share it as it stands.";
const REQUEST_ALONE =
  "It holds the request alone: this searched tour is too long for a link, so a later release may find another. Save, in the same menu, keeps the tour itself.";

export async function share(store: Store): Promise<void> {
  const fields = store.written("link");
  const exact = linkTo(fields, "link");
  const link = exact ?? linkTo({ ...fields, plan: undefined }, "link");
  if (!link) {
    save(store);
    const text =
      "This is too large for a link, so it was saved as a file. Open file, in the same menu, reads it.";
    return store.say({ text });
  }
  const whole = store.presenter.playing?.growth === "filling" ? FILLING : EXACT;
  const text = `The link is copied. ${exact ? whole : REQUEST_ALONE}`;
  await copy(store, link, { text, isOfPicture: true });
}

export function save(store: Store): void {
  download(`${store.surround?.fileName ?? "knightweave"}.json`, toFile(store.written("link")));
}

async function openView(store: Store, text: string | Promise<string>): Promise<void> {
  try {
    const content = await text;
    if (isTalk(content)) store.send({ type: "open-talk", text: content });
    else store.go(fromFile(content));
  } catch (error) {
    store.say({ text: (error as Error).message, isError: true });
  }
}

export function open(store: Store): void {
  chooseFile(".json,application/json", (file) => openView(store, textOf(file)));
}

/** Files dropped anywhere on the page are a picture, a saved view or a talk, or else for the core to take. */
export async function openDropped(store: Store, dropped: File[]): Promise<void> {
  await store.presenter.runner.start();
  const [picture] = dropped;
  if (dropped.length === 1 && picture?.type.startsWith("image/"))
    return usePicture(store, picture, (image) => store.send({ type: "drop-image", image }));
  const files = await filesOf(dropped);
  const [first, second] = files;
  if (first && !second && (isSavedView(first.text) || isTalk(first.text)))
    await openView(store, first.text);
  else store.send({ type: "drop", files });
}
