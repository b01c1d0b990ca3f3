// A lecturer's keys work wherever the focus is, unless it is on something that wants them.
import { belongsToControl, isTextBox, STEPPING_KEYS } from "../element/keys.js";
import type { Presenting } from "./presenting.js";
import type { Store } from "./store.js";

function historyCommand(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** Leaves the innermost mode. */
function leaveMode(store: Store, presenting: Presenting): void {
  store.say();
  if (presenting.isOn && !store.surround?.isPicking) presenting.set(false);
  else store.send({ type: "escape" });
}

export function onKey(event: KeyboardEvent, store: Store, presenting: Presenting): void {
  const { element } = store;
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  const path = event.composedPath();
  const target = path[0] as Element;
  const command = historyCommand(event);
  const undoesItself = isTextBox(target) && !target.matches("#board, [type=number]");
  if (command && !undoesItself) {
    event.preventDefault();
    store.rest();
    store.send({ type: command });
  }
  if (ctrlKey || metaKey || altKey) return;
  if (key === "Escape" && !document.querySelector(":popover-open")) leaveMode(store, presenting);
  if (belongsToControl(event)) return;
  if (key.toLowerCase() === "f") presenting.set(!presenting.isOn);
  if (STEPPING_KEYS.includes(key)) event.preventDefault();
  if (path.includes(element)) return;
  if (!element.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, cancelable: true })))
    event.preventDefault();
}
