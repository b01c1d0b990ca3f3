import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { executable, output } from "./shell.js";

/** @param {string[]} names @param {string[]} [elsewhere] */
export function findProgram(names, elsewhere = []) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [
    ...names.flatMap((name) => folders.map((folder) => join(folder, executable(name)))),
    ...elsewhere,
  ].find(existsSync);
}

export function firefoxPath() {
  const usual = [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ];
  return process.env.FIREFOX || findProgram(["firefox-esr", "firefox"], usual);
}

export function hasWebKit() {
  return Boolean(findProgram(["WebKitWebDriver"]) && findProgram(["xvfb-run"]));
}

export function hasTex() {
  return Boolean(
    findProgram(["pdflatex"]) &&
      findProgram(["pdftotext"]) &&
      output("kpsewhich", ["tikz.sty", "beamer.cls"]),
  );
}

const ENOUGH_PYTHON =
  "import sys, ensurepip; assert sys.version_info >= (3, 10); print(sys.executable)";

/** One that can make virtual environments, which Debian's cannot without python3-venv. */
export function pythonPath() {
  const found = ["python3", "python"].map((name) => output(name, ["-c", ENOUGH_PYTHON]).trim());
  return found.find(Boolean);
}

/** The docs' commands are written for one, which Windows has only with Git Bash or the like. */
export function hasPosixShell() {
  return Boolean(findProgram(["sh"]));
}

/** The checks that this machine lacks the programs for. */
export function checksLeftOut() {
  return [
    ...(firefoxPath()
      ? []
      : ["the main flows in Firefox (install it, or set FIREFOX to its path)"]),
    ...(hasWebKit() ? [] : ["the main flows in WebKit (install WebKitWebDriver and xvfb-run)"]),
    ...(pythonPath() ? [] : ["the Python package (install Python 3.10 or later, with venv)"]),
    ...(hasPosixShell() ? [] : ["the commands in the docs (put sh on the PATH)"]),
    ...(hasTex()
      ? []
      : [
          "compiling the TikZ and Beamer output (install pdflatex with tikz and beamer, and pdftotext)",
        ]),
  ];
}
