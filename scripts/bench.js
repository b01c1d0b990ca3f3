import { buildAll } from "./lib/bundle.js";
import { run, say } from "./lib/shell.js";

await buildAll();
say("Benchmarking the shipped WebAssembly");
run(process.execPath, ["tests/bench/engine.js"]);
