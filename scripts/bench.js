import { buildAll } from "./lib/bundle.js";
import { attempt, fail, say } from "./lib/shell.js";

const USUAL = [
  "plans",
  "search",
  "rules",
  "counts",
  "longest",
  "aims",
  "reading",
  "lecture",
  "page",
  "tasks",
];
/** `largest` takes minutes and guards little that `aims` does not, so it runs only when it is named. */
const ALL = [...USUAL, "largest"];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
if (!chosen.every((name) => ALL.includes(name))) fail(`The benchmarks are ${ALL.join(", ")}.`);
await buildAll();
say("Benchmarking what is shipped");
const failed = chosen.filter((name) => !attempt(process.execPath, [`tests/bench/${name}.js`]));
if (failed.length) fail(`A target was lost, or a check failed, in: ${failed.join(", ")}`);
