import { buildAll } from "./lib/bundle.js";
import { undoGlobalLinkToClone } from "./lib/setup.js";

await buildAll();
// Whoever installs or packs the npm package has no use for the wheel or the manual.
if (process.env.npm_lifecycle_event !== "prepare") {
  await (await import("./lib/manual.js")).writeManualPictures();
  await (await import("./lib/python.js")).buildWheel();
}
undoGlobalLinkToClone();
