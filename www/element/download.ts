/** By a file's ending. Without one of these, a phone may add an ending of its own. */
const MEDIA_TYPES: Record<string, string> = {
  csv: "text/csv",
  gif: "image/gif",
  html: "text/html",
  json: "application/json",
  mp4: "video/mp4",
  png: "image/png",
  svg: "image/svg+xml",
  tex: "application/x-tex",
  txt: "text/plain",
  webm: "video/webm",
};

/** Gives a sentence that says so. */
export function download(name: string, content: string | Blob): string {
  const type = MEDIA_TYPES[name.slice(name.lastIndexOf(".") + 1)];
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `Saved as ${name}.`;
}
