import init from "./generated/core.js";
import wasmUrl from "./generated/core_bg.wasm?url";

let loading: Promise<WebAssembly.Module> | undefined;

/** Starts this thread's instance of the core, and gives the compiled module for the worker's. */
export function loadCore(): Promise<WebAssembly.Module> {
  loading ??= start().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(): Promise<WebAssembly.Module> {
  // The site serves the wasm as a file. In the package this is a data URL.
  const response = await fetch(wasmUrl);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
