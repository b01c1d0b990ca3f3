import type { Control } from "../engine/generated/core.js";
import type { Presenter } from "./presenter.js";
import { seekChapter, stepsToSkip } from "./transport.js";

export const KEY_HELP =
  "Left and right arrows step, and so do Page Up and Page Down, which with Shift change chapter. " +
  "Space plays, Home and End jump, and S skips steps that only repeat. " +
  "Each button under the board has a letter, which is mostly its first. " +
  "Plus, minus and 0 zoom, and Shift with an arrow pans. Enter puts a cursor on the squares: " +
  "then the arrows move it, Enter chooses a square, and Escape leaves.";

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const PAN_PIXELS = 80;
const TURN_PIXELS = 25;
const TYPING_MILLISECONDS = 900;

/** Presenters' clickers send these. */
const CLICKER_KEYS = ["PageUp", "PageDown"];
export const STEPPING_KEYS = [...CLICKER_KEYS, "ArrowLeft", "ArrowRight", " "];

/** Whether a pointer has been used since the Tab key last was. */
let isPointing = false;

export function watchPointing(signal: AbortSignal): void {
  const note = (event: Event): void => {
    if (event instanceof PointerEvent) isPointing = true;
    else if ((event as KeyboardEvent).key === "Tab") isPointing = false;
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, note, { signal, capture: true });
}

export function isTextBox(target: EventTarget | undefined): boolean {
  if (!(target instanceof HTMLElement)) return false;
  const boxes = "textarea, input:not([type=range], [type=checkbox])";
  return target.isContentEditable || target.matches(boxes);
}

/** A control that was clicked has the focus by accident, and so takes no keys. Nor does any take a clicker's. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement) || CLICKER_KEYS.includes(event.key)) return false;
  if (isTextBox(target)) return true;
  if (isPointing) return false;
  return target.matches(
    event.key === " " ? "button, summary, input, select" : "[type=range], select",
  );
}

let typed = { digits: "", time: 0 };

/** Digits that follow each other quickly make one number. */
function numberTyped(digit: string): number {
  const time = performance.now();
  typed = { digits: (time - typed.time < TYPING_MILLISECONDS ? typed.digits : "") + digit, time };
  return Number(typed.digits);
}

/** What a key does, if anything. A step past either end is left to the page, such as a slide deck. */
export function keyAction(event: KeyboardEvent, presenter: Presenter): (() => void) | undefined {
  const { player, canvas, playing, runner } = presenter;
  const target = event.composedPath()[0];
  const isOnBoard = target === canvas.element;
  if (event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return undefined;
  // At either end the key goes on to the page, and must not work the control on its way.
  if (STEPPING_KEYS.includes(event.key) && target instanceof HTMLSelectElement)
    event.preventDefault();
  const arrow = ARROWS[event.key];
  if (arrow && canvas.isSolid && (isOnBoard || event.shiftKey))
    return () => canvas.pan(arrow[1] * TURN_PIXELS, arrow[0] * TURN_PIXELS);
  if (arrow && event.shiftKey)
    return () => canvas.pan(-arrow[1] * PAN_PIXELS, -arrow[0] * PAN_PIXELS);
  if (isOnBoard && canvas.cursor.isByKeys) {
    if (arrow) return () => canvas.cursor.move(...arrow);
    if (event.key === "Enter" || event.key === " ")
      return () => canvas.cursor.choose(event.key === " " ? "left" : "top");
    if (event.key === "Escape") return () => canvas.cursor.hide();
  }
  if (playing?.takesNumbers && /^\d$/.test(event.key))
    return () => runner.send({ type: "number", number: numberTyped(event.key) });
  const isPressed = ({ widget, isEnabled }: Control): boolean =>
    isEnabled && widget.kind === "button" && widget.shortcut === event.key.toLowerCase();
  const action = presenter.shows("actions") && presenter.screen?.actions?.find(isPressed);
  if (action) return () => runner.send({ type: "use", key: action.key });
  const { step, last, canGoBack, canGoForward } = player;
  const back = (): void => (event.shiftKey ? seekChapter(presenter, -1) : player.back());
  const forward = (): void => (event.shiftKey ? seekChapter(presenter, 1) : player.forward());
  const repeats = stepsToSkip(presenter);
  const skip = repeats > 0 && (() => player.seek(step + repeats));
  // In a deck, the next slide comes first.
  const goesOnward = !presenter.has("deck") && playing?.goesOnward;
  const isGame = playing?.transport === "hidden";
  const actions: Record<string, (() => void) | false> = {
    ArrowLeft: canGoBack && back,
    ArrowRight: canGoForward && forward,
    Home: () => player.rewind(),
    End: () => player.seek(last),
    PageUp: canGoBack && back,
    PageDown: canGoForward ? forward : !!goesOnward && (() => runner.send({ type: "onward" })),
    " ": !isGame && (() => (player.isPlaying ? player.pause() : player.play())),
    s: skip,
    S: skip,
    Enter: isOnBoard && (() => canvas.cursor.move(0, 0)),
    "+": () => canvas.zoom(1.5),
    "=": () => canvas.zoom(1.5),
    "-": () => canvas.zoom(1 / 1.5),
    0: () => canvas.fit(),
  };
  return actions[event.key] || undefined;
}

const BACK_KEYS = ["ArrowLeft", "PageUp"];

/** Which way a key that is pressed anywhere on a slide goes, unless something else wants it. */
export function wayOfKey(event: KeyboardEvent, figure?: Presenter): "back" | "forward" | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  const isCursors = figure?.canvas.cursor.isByKeys && !CLICKER_KEYS.includes(key);
  const isTaken = isTextBox(event.composedPath()[0]) || belongsToControl(event) || isCursors;
  if (ctrlKey || metaKey || altKey || shiftKey || isTaken || !STEPPING_KEYS.includes(key))
    return undefined;
  return BACK_KEYS.includes(key) ? "back" : "forward";
}

/** What a key pressed anywhere on a slide does to a figure that has not reached its end. */
export function deckAction(event: KeyboardEvent, presenter: Presenter): (() => void) | undefined {
  const { player } = presenter;
  const way = wayOfKey(event, presenter);
  return way && (way === "back" ? player.canGoBack : player.canGoForward)
    ? () => player[way]()
    : undefined;
}
