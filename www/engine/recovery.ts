// A trap, such as running out of memory, leaves this thread's core in no state to be trusted.
import { asRefusal } from "./errors.js";
import { holdsSpareMemory, __wbg_reset_state as restartCore } from "./generated/core.js";

let restarts = 0;
let users = 0;
const news = new EventTarget();

/** Changes whenever the core starts afresh. A handle from an earlier life is dead. */
export const lifeOfCore = (): number => restarts;

/** Says that the core is in use, until the function that it gives is called. */
export function holdCore(): () => void {
  users++;
  return () => void users--;
}

/** WebAssembly's memory never shrinks, so after a large count an idle core starts afresh. */
export function giveMemoryBack(): void {
  if (users || !holdsSpareMemory()) return;
  restarts++;
  restartCore();
}

export function afterRestart(listener: () => void, signal: AbortSignal): void {
  signal.addEventListener("abort", holdCore());
  news.addEventListener("restart", listener, { signal });
}

/** What to throw for something that came out of the core. After a trap, the core starts afresh. */
export function recovered(thrown: unknown): unknown {
  // JavaScript's own lack of memory, or of stack, is a RangeError.
  if (!(thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError)) return thrown;
  restarts++;
  restartCore();
  // Whoever met the trap has its say first.
  queueMicrotask(() => news.dispatchEvent(new Event("restart")));
  return asRefusal(thrown);
}

/** The function, with a coded error and a fresh core if it traps. */
export function guarded<Given extends unknown[], Result>(
  call: (...given: Given) => Result,
): (...given: Given) => Result {
  return (...given) => {
    try {
      return call(...given);
    } catch (thrown) {
      throw recovered(thrown);
    }
  };
}

/** Frees a handle, unless a trap has taken its memory already. */
export function discard(handle: { free(): void } | undefined, life: number): void {
  if (life === restarts) handle?.free();
}
