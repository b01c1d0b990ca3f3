import { buildAll } from "./lib/bundle.js";
import { undoGlobalLinkToClone } from "./lib/setup.js";

await buildAll();
undoGlobalLinkToClone();
