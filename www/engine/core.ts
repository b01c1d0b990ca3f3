import { decompress } from "lzma1";
import { refusal } from "./errors.js";
import init from "./generated/core.js";
import wasmUrl from "./generated/core_bg.wasm?url";

let loading: Promise<WebAssembly.Module> | undefined;

/** Starts this thread's instance of the core, and gives the compiled module for the worker's. */
export function loadCore(): Promise<WebAssembly.Module> {
  loading ??= start().catch((cause: unknown) => {
    loading = undefined;
    throw refusal(
      "unavailable",
      `Knightweave’s engine could not start (${cause instanceof Error ? cause.name : cause}). It needs WebAssembly, which a content security policy allows by 'wasm-unsafe-eval'.`,
    );
  });
  return loading;
}

async function start(): Promise<WebAssembly.Module> {
  const module = await (wasmUrl.startsWith("data:") ? WebAssembly.compile(inlined()) : fetched());
  await init({ module_or_path: module });
  return module;
}

/** The site serves the wasm as a file. Not every server names its type, as streaming demands. */
async function fetched(): Promise<WebAssembly.Module> {
  const { body } = await fetch(wasmUrl);
  return WebAssembly.compileStreaming(
    new Response(body, { headers: { "content-type": "application/wasm" } }),
  );
}

/** Elsewhere it is a data URL, which a page's policy may not let us fetch. */
function inlined(): BufferSource {
  const text = atob(wasmUrl.slice(wasmUrl.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return import.meta.env.MODE === "classic" ? decompress(bytes) : bytes;
}
