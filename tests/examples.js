import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

const ROOT = new URL("../", import.meta.url);
const PAGES = [
  "README.md",
  ...readdirSync(new URL("docs", ROOT))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** The blocks of code in one language, from the README and the docs. */
export function examples(language) {
  const found = PAGES.flatMap((page) => {
    const text = readFileSync(new URL(page, ROOT), "utf8").replaceAll("\r\n", "\n");
    const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm"));
    return [...blocks].map(({ 1: code, index }) => ({
      place: `${page}:${text.slice(0, index).split("\n").length}`,
      code,
    }));
  });
  assert.ok(found.length, `There is no ${language} example`);
  return found;
}
