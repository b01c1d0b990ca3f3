import { asRefusal } from "./errors.js";
import { initSync } from "./generated/core.js";
import { type JobName, runInSlices } from "./runner.js";
import type { ErrorCode, Progress } from "./types.js";

export type Order =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "run"; id: number; name: JobName; input: unknown }
  | { type: "cancel"; id: number };

export type Reply =
  | { type: "ready" }
  | { type: "taken"; id: number }
  | { type: "progress"; id: number; progress: Progress }
  | { type: "result"; id: number; result: unknown }
  | { type: "error"; id: number; code: ErrorCode; message: string };

const SLICE_MILLISECONDS = 40;
const running = new Map<number, AbortController>();

function reply(message: Reply): void {
  self.postMessage(message);
}

async function run(id: number, name: JobName, input: unknown): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  const onProgress = (progress: Progress): void => reply({ type: "progress", id, progress });
  try {
    const result = await runInSlices(
      name,
      input,
      { signal: controller.signal, onProgress },
      SLICE_MILLISECONDS,
    );
    reply({ type: "result", id, result });
  } catch (thrown) {
    const { code, message } = asRefusal(thrown);
    if (!controller.signal.aborted) reply({ type: "error", id, code, message });
  } finally {
    running.delete(id);
  }
}

self.onmessage = ({ data: order }: MessageEvent<Order>): void => {
  if (order.type === "start") {
    initSync({ module: order.module });
    reply({ type: "ready" });
  } else if (order.type === "run") {
    reply({ type: "taken", id: order.id });
    void run(order.id, order.name, order.input);
  } else {
    running.get(order.id)?.abort();
  }
};
