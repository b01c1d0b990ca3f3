// Wraps each lesson's text in a page, and writes a second copy that holds all it needs.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filledIn, siteFile } from "./pages.js";
import { FONT } from "./pictures.js";
import { root } from "./shell.js";
import { dataUrlOf, stillsOf, withStills } from "./stills.js";

const LESSONS = ["tours", "merges", "rings", "crosses", "searching", "counting"];
const GUIDES = ["baskoro-subanji", "srichote", "beluhov"];
const PAGES = [...LESSONS, ...GUIDES];

/** @param {string} name */
const source = (name) => readFileSync(join(root, "www/lessons", name), "utf8");
/** @param {string} name */
const titleOf = (name) => /<h1>(.+)<\/h1>/.exec(source(`${name}.html`))?.[1];

/** Fills in a guide's <guide-contents> from the headings of its statements. @param {string} text */
function withContents(text) {
  const headings = text.matchAll(/<section class="statement" id="(.+)">\s*<h2>(.+)<\/h2>/g);
  const links = [...headings].map(([, id, heading]) => `<a href="#${id}">${heading}</a>\n`);
  const contents = `<nav class="contents" aria-label="Contents">\n${links.join("")}</nav>`;
  return text.replace("<guide-contents></guide-contents>", contents);
}

/** A saved page has no neighbours to link to. @param {string} text */
const standingAlone = (text) => text.replace(/<a href="[^#"][^"]*">(.*?)<\/a>/g, "$1");

/** @param {string} name @param {{ text: string, style: string, scripts: string, header?: string, footer?: string }} parts */
function page(name, { text, style, scripts, header = "", footer = "" }) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(name)} · Knightweave</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(siteFile("icon.svg"))}">
${style}
</head>
<body>
${header}
<main>
${withContents(text)}</main>
${footer}
${scripts}
</body>
</html>
`;
}

/** @param {string} font The address of the typeface. */
const styleWith = (font) =>
  siteFile("site.css").replace(/url\(".+?woff2"\)/, `url("${font}")`) +
  source("lesson.css") +
  source("print.css");

export const lessonTexts = () => ["index", ...PAGES].map((name) => source(`${name}.html`));

/**
 * @param {string} folder @param {string} engine The embedded script. @param {string} script The lessons' own.
 * @param {import("./stills.js").Draw} draw
 */
export async function writeLessons(folder, engine, script, draw) {
  /** @param {string} name @param {string} text */
  const write = (name, text) => writeFileSync(join(folder, name), text);
  /** @param {string} name @param {{ body: string, tools?: string, footer?: string }} parts */
  const writeLinked = async (name, { body, tools = "", footer }) => {
    const text = page(name, {
      text: body,
      style: '<link rel="stylesheet" href="lesson.css">',
      scripts: '<script src="../knightweave.js"></script>\n<script src="lesson.js"></script>',
      header: `<site-header>${tools}</site-header>`,
      footer,
    });
    const filled = await filledIn(text, "../");
    write(`${name}.html`, filled.replace('id="learn"', '$& aria-current="true"'));
  };
  const inlinedStyle = styleWith(`data:font/woff2;base64,${readFileSync(FONT, "base64")}`);
  mkdirSync(folder);
  copyFileSync(FONT, join(folder, "inter.woff2"));
  write("lesson.css", styleWith("inter.woff2"));
  write("lesson.js", script);
  await writeLinked("index", { body: source("index.html") });
  for (const [index, name] of PAGES.entries()) {
    const [file, next] = [`knightweave-${name}.html`, PAGES[index + 1]];
    const onward = next
      ? `<a href="${next}.html">Next: ${titleOf(next)} →</a>`
      : '<a href="../#build">Now try any board in the explorer →</a>';
    const text = source(`${name}.html`);
    const stills = await stillsOf(text, draw);
    for (const [place, svg] of stills.entries()) write(`${name}-${place}.svg`, svg);
    await writeLinked(name, {
      body: withStills(text, stills, (_, place) => `${name}-${place}.svg`),
      tools: `<a class="tool" href="${file}" download><site-icon name="Download"></site-icon><span>Save for offline use</span></a>`,
      footer: `<footer>${onward}</footer>`,
    });
    write(
      file,
      page(name, {
        text: withStills(standingAlone(text), stills, dataUrlOf),
        style: `<style>${inlinedStyle}</style>`,
        scripts: `<script>${engine}</script>\n<script>${script}</script>`,
      }),
    );
  }
}
