import type { Camera as Viewport } from "../engine/generated/core.js";
import type { Square } from "../engine/types.js";
import type { BoardCanvas } from "./board-canvas.js";
import type { Point } from "./gestures.js";

export type SquareAction = "point" | "select" | "drag";

export interface CursorHost {
  paints(): boolean;
  onSquare(square: Square | undefined, action: SquareAction): void;
  /** A click or a further square of a stroke, in squares from the frame's top-left corner. */
  onPick(x: number, y: number, isDrag: boolean): void;
}

/** The square that a mouse, a finger or the keyboard is on. */
export class Cursor {
  square: Square | undefined;
  isByKeys = false;
  /** Where the keyboard's cursor was when the focus left the board. */
  #resting: Square | undefined;
  /** In pixels. */
  #pointer: Point | undefined;
  readonly #canvas: BoardCanvas;
  readonly #host: CursorHost;

  constructor(canvas: BoardCanvas, host: CursorHost) {
    [this.#canvas, this.#host] = [canvas, host];
    canvas.element.addEventListener("blur", () => {
      this.#resting = this.isByKeys ? this.square : undefined;
      this.hide();
    });
    canvas.element.addEventListener("focus", () => {
      const isNeeded = host.paints() || this.#resting !== undefined;
      if (isNeeded && canvas.element.matches(":focus-visible")) this.move(0, 0);
      this.#resting = undefined;
    });
  }

  set(square: Square | undefined, action: SquareAction = "point"): void {
    if (action !== "select" && String(square) === String(this.square)) return;
    this.square = square;
    this.#host.onSquare(square, action);
    this.#canvas.redraw();
  }

  #isOnBoard([x, y]: Point): boolean {
    const { aside } = this.#canvas;
    return !aside || x < aside.left || y < aside.top;
  }

  /** Follows a mouse or a finger. */
  touch(at: Point | undefined, action: SquareAction): void {
    const canvas = this.#canvas;
    this.isByKeys = false;
    if (canvas.isSolid) return;
    this.#pointer = this.#host.paints() ? undefined : at;
    this.set(at && this.#isOnBoard(at) ? canvas.camera.squareAt(...at) : undefined, action);
    canvas.redraw();
  }

  pick(at: Point, action: SquareAction): void {
    const { x, y, scale } = this.#canvas.camera.viewport();
    const before = String(this.square);
    this.touch(at, action);
    const isDrag = action === "drag";
    if (this.#isOnBoard(at) && (!isDrag || String(this.square) !== before))
      this.#host.onPick(x + at[0] / scale, y + at[1] / scale, isDrag);
  }

  /** Moves by the keyboard, and keeps the square in view. */
  move(down: number, right: number): void {
    const canvas = this.#canvas;
    if (canvas.isSolid) return;
    const { width, height } = canvas.camera.viewport();
    const middle = canvas.camera.squareAt(width / 2, height / 2);
    const start = this.square ?? this.#resting ?? middle ?? [1, 1];
    const row = Math.min(Math.max(start[0] + down, 1), canvas.frame[0]);
    const column = Math.min(Math.max(start[1] + right, 1), canvas.frame[1]);
    this.isByKeys = true;
    this.set([row, column]);
    canvas.follow({ top: row - 1, left: column - 1, bottom: row, right: column }, true);
  }

  /** Chooses its square by a point near the top edge, or near the left one. */
  choose(side: "top" | "left"): void {
    this.set(this.square, "select");
    const [down, right] = side === "top" ? [0.1, 0.4] : [0.4, 0.1];
    if (this.square)
      this.#host.onPick(this.square[1] - 1 + right, this.square[0] - 1 + down, false);
  }

  /** A mouse that is only resting on the board must not dim what has just come into view. */
  dropPointer(): void {
    this.#pointer = undefined;
  }

  pointerIn({ x, y, scale }: Viewport): Point | undefined {
    if (!this.isByKeys || !this.square || this.#host.paints()) return this.#pointer;
    return [(this.square[1] - 0.5 - x) * scale, (this.square[0] - 0.5 - y) * scale];
  }

  hide(): void {
    this.isByKeys = false;
    this.dropPointer();
    this.set(undefined);
  }
}
