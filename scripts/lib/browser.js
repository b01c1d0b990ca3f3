import { join } from "node:path";
import { findProgram } from "./optional.js";
import { attempt, fail, output, root, say } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

/** The path of a Chromium for the tests: `CHROMIUM` if set, else one found or installed. */
export async function chromiumPath() {
  const { chromium } = await import("playwright-core");
  const find = () =>
    process.env.CHROMIUM || findProgram(NAMES, [...USUAL_PLACES, chromium.executablePath()]);
  if (!find() && process.getuid?.() === 0 && output("apt-get", ["--version"])) {
    say("No browser was found. Installing the system's Chromium");
    attempt("apt-get", ["update"]);
    attempt("apt-get", ["install", "-y", "chromium"], { DEBIAN_FRONTEND: "noninteractive" });
  }
  if (!find()) {
    say("No browser was found. Downloading Playwright's Chromium");
    attempt(process.execPath, [
      join(root, "node_modules/playwright-core/cli.js"),
      "install",
      "chromium",
    ]);
  }
  return (
    find() ??
    fail("The browser tests need Chromium or Chrome. Install one, or set CHROMIUM to its path.")
  );
}
