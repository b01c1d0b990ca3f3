import { entriesIn, type Texts } from "../../element/fields.js";
import { refusal } from "../../engine/errors.js";
import { FIELDS } from "../../engine/generated/fields.js";
import { escapeMarkup } from "../../engine/words.js";
import { linkTo } from "../address.js";

const HEIGHT = 520;

/** A file of this site, wherever it is served. */
export const siteUrl = (file: string): string => new URL(file, location.href).href;

export async function ownScript(signal?: AbortSignal): Promise<string> {
  const script = await fetch(siteUrl("knightweave.js"), { signal })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  signal?.throwIfAborted();
  if (script) return script;
  throw refusal(
    "unavailable",
    "The site’s knightweave.js could not be loaded. Check the connection, and try again.",
  );
}

export const scriptTag = (): string =>
  `<script src="${escapeMarkup(siteUrl("knightweave.js"))}" defer></script>`;

function element(state: Texts, fallback = ""): string {
  const attributes = entriesIn({ ...state, text: undefined }, "embed").map(([name, value]) =>
    FIELDS[name]?.property === "switch" ? ` ${name}` : ` ${name}="${escapeMarkup(value)}"`,
  );
  const text = state.text ? `<pre>\n${escapeMarkup(state.text)}</pre>` : "";
  return `<knight-tour${attributes.join("")}>${text}${fallback}</knight-tour>`;
}

const nameOf = (title: string): string => escapeMarkup(title || "A knight’s tour");

/** `picture` is the address of what to show where scripts or WebAssembly are forbidden. */
function image(title: string, picture: string | undefined): string {
  return picture ? `<img alt="${nameOf(title)}" style="max-width: 100%" src="${picture}">` : "";
}

export function tag(state: Texts, title: string, picture?: string): string {
  const bare = element(state, image(title, picture));
  const figure = title
    ? `<figure>\n${bare}\n<figcaption>${escapeMarkup(title)}</figcaption>\n</figure>`
    : bare;
  return `${scriptTag()}\n${figure}`;
}

/** Nothing, if the state is too long for a link. An iframe shows no children, so its picture follows it. */
export function iframe(state: Texts, title: string, picture?: string): string | undefined {
  const link = linkTo(state, "embed", siteUrl("embed.html"));
  const folded = picture
    ? `\n<details><summary>As a picture</summary>${image(title, picture)}</details>`
    : "";
  return (
    link &&
    `<iframe src="${escapeMarkup(link)}" title="${nameOf(title)}" width="100%" height="${HEIGHT}" style="border: 0"></iframe>${folded}`
  );
}

/**
 * The notebook keeps the page in its output, so it needs neither the file nor a network later. One
 * that is not trusted loses the iframe and the style, and so shows the picture.
 */
export function jupyter(file: string): string {
  return `import html, pathlib, re
from IPython.display import HTML

page = pathlib.Path("${file}").read_text(encoding="utf-8")
picture = re.search("<img .*?>", page)[0]
HTML(
    f'<div><iframe srcdoc="{html.escape(page)}" width="100%" height="${HEIGHT + 40}" style="border: 0"></iframe>'
    f'<p class="knightweave-still">{picture}</p></div>'
    '<style>iframe + .knightweave-still { display: none }</style>'
)`;
}

/** `body` is markup, and `style` is added to that of every such page. */
export function wholePage(title: string, body: string, style: string, script = ""): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${nameOf(title)}</title>
<link rel="icon" href="data:,">
<style>
body { margin: 0; color: #1f2937; font-family: system-ui, sans-serif; }
${style}
</style>
</head>
<body>
<main>
${body}
</main>
${script && `<script>${script}</script>`}
</body>
</html>
`;
}

export function offlineFigure(
  state: Texts,
  title: string,
  script: string,
  picture: string,
): string {
  const dark = "body { color-scheme: dark; background: #171b23; color: #f1f3f7; }\n";
  const style = `${state.theme === "dark" ? dark : ""}main { display: flex; flex-direction: column; box-sizing: border-box; height: 100dvh; padding: 8px; }
h1 { margin: 0 0 6px; font-size: 20px; text-align: center; }
knight-tour { flex: 1; height: auto; min-height: 0; }`;
  const heading = title ? `<h1>${nameOf(title)}</h1>\n` : "";
  return wholePage(title, heading + element(state, image(title, picture)), style, script);
}
