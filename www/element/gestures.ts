export type Point = [x: number, y: number];

export interface GestureHandlers {
  /** Whether dragging one pointer paints squares, rather than panning. */
  paints(): boolean;
  /** Whether the plain wheel zooms. Otherwise it scrolls the page, and only a pinch zooms. */
  takesWheel(): boolean;
  /** Which ways one finger pans. Any other swipe is the page's. */
  fingerPans(): "never" | "sideways" | "freely";
  point(at: Point | undefined): void;
  press(at: Point): void;
  drag(at: Point): void;
  pan(right: number, down: number): void;
  zoom(factor: number, at: Point): void;
}

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 5;
const TAP_SLOP = 14;
/** A fast drag is filled in at this spacing, so that it skips no square. */
const DRAG_SPACING = 3;

/** Turns the mouse, touches and the wheel on an element into gestures. */
export function listenForGestures(element: HTMLElement, on: GestureHandlers): void {
  const pointers = new Map<number, Point>();
  let start: Point | undefined;
  let isPainting = false;
  let isSwiping = false;
  let wasTapped = false;
  const position = (event: MouseEvent): Point => {
    const box = element.getBoundingClientRect();
    // A slide deck may have scaled the element.
    const scale = element.clientWidth / box.width;
    return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  };
  const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);
  const isSwipe = (from: Point, to: Point): boolean => {
    const isSideways = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]);
    return on.fingerPans() === "never" || (on.fingerPans() === "sideways" && !isSideways);
  };

  // Two fingers move the board, even where one would scroll the page.
  element.addEventListener(
    "touchstart",
    (event) => event.targetTouches.length > 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  element.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, position(event));
    start = pointers.size === 1 && event.button === 0 ? position(event) : undefined;
    isPainting = start !== undefined && on.paints() && !event.shiftKey;
    isSwiping = false;
  });

  element.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = position(event);
    if (!from) return on.point(to);
    const isFinger = event.pointerType === "touch";
    if (start && distance(start, to) < (isFinger ? TAP_SLOP : CLICK_SLOP)) return;
    if (start && isFinger && !isPainting) isSwiping = isSwipe(start, to);
    // Painting waits for the first movement, so that the first finger of a pinch paints nothing.
    if (start && isPainting) on.press(start);
    start = undefined;
    pointers.set(event.pointerId, to);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (isPainting) {
      const count = Math.ceil(distance(from, to) / DRAG_SPACING);
      for (let index = 1; index <= count; index++) {
        on.drag([
          from[0] + ((to[0] - from[0]) * index) / count,
          from[1] + ((to[1] - from[1]) * index) / count,
        ]);
      }
    } else if (other) {
      on.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
      on.zoom(Math.max(distance(other, to), 1) / Math.max(distance(other, from), 1), [
        (to[0] + other[0]) / 2,
        (to[1] + other[1]) / 2,
      ]);
    } else if (!isSwiping) {
      on.pan(to[0] - from[0], to[1] - from[1]);
    }
  });

  const release = (event: PointerEvent): void => {
    const at = pointers.delete(event.pointerId) && event.type === "pointerup" ? start : undefined;
    start = undefined;
    wasTapped = at !== undefined && event.pointerType === "touch";
    if (wasTapped) element.focus({ preventScroll: true, focusVisible: false });
    if (at) on.press(at);
  };
  // A tap may scroll the page. The click that follows it would then hit whatever has come under
  // the finger, so there is none, and the tap has given the focus in its place.
  element.addEventListener("touchend", (event) => {
    if (wasTapped && event.cancelable) event.preventDefault();
  });
  element.addEventListener("pointerup", release);
  element.addEventListener("pointercancel", release);
  element.addEventListener(
    "pointerleave",
    (event) => event.pointerType === "mouse" && on.point(undefined),
  );

  element.addEventListener(
    "wheel",
    (event) => {
      const isPinch = event.ctrlKey || event.metaKey;
      if (!isPinch && !on.takesWheel()) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      on.zoom(
        Math.exp(Math.min(Math.max(-pixels * (isPinch ? 0.01 : 0.003), -0.5), 0.5)),
        position(event),
      );
    },
    { passive: false },
  );
}
