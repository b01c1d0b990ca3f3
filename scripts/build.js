import { buildAll } from "./lib/bundle.js";

await buildAll();
