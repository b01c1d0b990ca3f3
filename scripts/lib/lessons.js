// Wraps each lesson's text in a page, and writes a second copy that holds all it needs.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

const LESSONS = ["tours", "merges", "rings", "crosses"];

/** @param {string} name */
const source = (name) => readFileSync(join(root, "www/lessons", name), "utf8");
/** @param {string} name */
const titleOf = (name) => /<h1>(.+)<\/h1>/.exec(source(`${name}.html`))?.[1];

/** @param {string} name @param {{ style: string, scripts: string, header?: string, footer?: string }} parts */
function page(name, { style, scripts, header = "", footer = "" }) {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${titleOf(name)} · Knightweave</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(source("../app/icon.svg"))}">
${style}
</head>
<body>
${header}
<main>
${source(`${name}.html`)}</main>
${footer}
${scripts}
</body>
</html>
`;
}

/** @param {string} folder @param {string} engine The embedded script. @param {string} script The lessons' own. */
export function writeLessons(folder, engine, script) {
  /** @param {string} name @param {string} text */
  const write = (name, text) => writeFileSync(join(folder, name), text);
  /** @param {string} links */
  const header = (links) =>
    `<header><nav aria-label="Site"><a href="../">Knightweave</a>${links}</nav></header>`;
  const linked = {
    style: '<link rel="stylesheet" href="lesson.css">',
    scripts: '<script src="../knightweave.js"></script>\n<script src="lesson.js"></script>',
  };
  mkdirSync(folder);
  write("lesson.css", source("lesson.css"));
  write("lesson.js", script);
  write("index.html", page("index", { ...linked, header: header("") }));
  for (const [index, name] of LESSONS.entries()) {
    const [file, next] = [`knightweave-${name}.html`, LESSONS[index + 1]];
    const onward = next
      ? `<a href="${next}.html">Next: ${titleOf(next)} →</a>`
      : '<a href="../">Now try any board in the explorer →</a>';
    const links = `<a href="index.html">Lessons</a><a href="${file}" download>Save for offline use</a>`;
    write(
      `${name}.html`,
      page(name, { ...linked, header: header(links), footer: `<footer>${onward}</footer>` }),
    );
    write(
      file,
      page(name, {
        style: `<style>${source("lesson.css")}</style>`,
        scripts: `<script>${engine}</script>\n<script>${script}</script>`,
      }),
    );
  }
}
