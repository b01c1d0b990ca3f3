import { asRefusal } from "./errors.js";
import { holdsSpareMemory, initSync, type JobOrder, type JobResult } from "./generated/core.js";
import { runOrder } from "./runner.js";
import type { ErrorCode, Progress } from "./types.js";

export type Message =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "run"; id: number; order: JobOrder }
  | { type: "cancel"; id: number };

export type Reply =
  | { type: "ready" }
  | { type: "bloated" }
  | { type: "taken"; id: number }
  | { type: "progress"; id: number; progress: Progress }
  | { type: "result"; id: number; result: JobResult }
  | { type: "error"; id: number; code: ErrorCode; message: string; field?: string };

const SLICE_MILLISECONDS = 40;
const running = new Map<number, AbortController>();

function reply(message: Reply): void {
  self.postMessage(message);
}

async function run(id: number, order: JobOrder): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  const onProgress = (progress: Progress): void => reply({ type: "progress", id, progress });
  try {
    const result = await runOrder(
      order,
      { signal: controller.signal, onProgress },
      SLICE_MILLISECONDS,
    );
    reply({ type: "result", id, result });
  } catch (thrown) {
    const { code, message, field } = asRefusal(thrown);
    if (!controller.signal.aborted) reply({ type: "error", id, code, message, field });
  } finally {
    running.delete(id);
    if (!running.size && holdsSpareMemory()) reply({ type: "bloated" });
  }
}

self.onmessage = ({ data: message }: MessageEvent<Message>): void => {
  if (message.type === "start") {
    initSync({ module: message.module });
    reply({ type: "ready" });
  } else if (message.type === "run") {
    reply({ type: "taken", id: message.id });
    void run(message.id, message.order);
  } else {
    running.get(message.id)?.abort();
  }
};
