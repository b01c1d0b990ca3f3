import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../browser/harness.js";

/** The text of each page of a compiled document. */
export function compiled(t, documentClass, figures, cwd = scratchFolder(t)) {
  const inputs = figures.map((text, index) => {
    writeFileSync(join(cwd, `figure${index}.tex`), text);
    return `\\input{figure${index}}\\newpage`;
  });
  writeFileSync(
    join(cwd, "main.tex"),
    `\\documentclass${documentClass}\\usepackage{tikz}\\begin{document}${inputs.join("\n")}\\end{document}`,
  );
  const log = execFileSync(
    "pdflatex",
    ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "main"],
    { cwd, encoding: "latin1" },
  );
  assert.deepEqual(log.match(/Overfull.*/g), null);
  return execFileSync("pdftotext", ["main.pdf", "-"], { cwd, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}
