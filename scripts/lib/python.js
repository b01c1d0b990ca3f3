// The Python package of www/python. Nothing else needs Python, so without it this is left out.
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildNotebookView } from "./bundle.js";
import { pythonPath } from "./optional.js";
import { CACHE, executable, root, run, say, unlessUnchanged } from "./shell.js";

const SOURCE = join(root, "www/python");
const CHECKER = join(root, "www/checker");
const DIST = join(root, "dist");
const TOOLS = join(CACHE, "python-tools");

/** The interpreter of a virtual environment. @param {string} folder */
const pythonIn = (folder) =>
  join(folder, process.platform === "win32" ? "Scripts" : "bin", executable("python"));

/** Makes a virtual environment afresh. @param {string} folder @param {string[]} packages */
function install(folder, packages) {
  run(pythonPath() ?? "python", ["-m", "venv", "--clear", folder]);
  const quietly = ["--quiet", "--disable-pip-version-check"];
  run(pythonIn(folder), ["-m", "pip", "install", "--no-compile", ...quietly, ...packages]);
}

/** @param {string[]} args @param {{ env?: Record<string, string>, cwd?: string }} [options] */
async function runTool(args, { env, cwd } = {}) {
  const list = join(SOURCE, "tools.txt");
  await unlessUnchanged([list], join(TOOLS, "installed"), () => install(TOOLS, ["-r", list]));
  run(pythonIn(TOOLS), ["-m", ...args], env, cwd);
}

const wheels = () =>
  readdirSync(DIST).flatMap((name) => (name.endsWith(".whl") ? [join(DIST, name)] : []));

/** It takes the script and the licences from the built site. */
export async function buildWheel() {
  if (!pythonPath()) return;
  say("Packing the Python package into dist");
  const staged = join(CACHE, "python-package");
  for (const old of [staged, ...wheels()]) rmSync(old, { recursive: true, force: true });
  mkdirSync(staged, { recursive: true });
  for (const name of ["pyproject.toml", "knightweave"])
    cpSync(join(SOURCE, name), join(staged, name), { recursive: true });
  await buildNotebookView(join(staged, "knightweave"));
  copyFileSync(join(DIST, "knightweave.js"), join(staged, "knightweave/knightweave.js"));
  copyFileSync(join(DIST, "site/licences.md"), join(staged, "licences.md"));
  copyFileSync(join(root, "LICENSE"), join(staged, "LICENSE"));
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  await runTool(["hatchling", "build", "--target", "wheel", "--directory", DIST], {
    env: { KNIGHTWEAVE_VERSION: version },
    cwd: staged,
  });
}

export async function lintPython() {
  if (!pythonPath()) return;
  const settings = join(SOURCE, "pyproject.toml");
  const ruff = ["--no-cache", "--config", settings, SOURCE, CHECKER, "tests/python"];
  await runTool(["ruff", "format", "--check", ...ruff]);
  await runTool(["ruff", "check", ...ruff]);
  const mypy = ["--config-file", settings, "--cache-dir", join(CACHE, "mypy")];
  await runTool(["mypy", ...mypy, SOURCE, CHECKER]);
}

/** Installs the wheel as a student would, beside JupyterLab, and gives that interpreter. */
export function installWheel() {
  const folder = join(CACHE, "python-student");
  install(folder, [...wheels(), "-r", join(root, "tests/python/requirements.txt")]);
  return pythonIn(folder);
}
