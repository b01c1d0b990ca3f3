import type { Camera as Viewport } from "../engine/generated/core.js";
import type { BoardWindow, Square } from "../engine/types.js";

/** In squares from the frame's top-left corner. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** What a fitted board leaves room for. */
export interface Room {
  forCoordinates: boolean;
  forButtons: boolean;
  /** In pixels. The sums of a magic tour are drawn with the coordinates. */
  forSums?: { right: number; top: number };
}

/** The point in the middle of the view, in squares, and the pixels to a square. */
interface Pose {
  x: number;
  y: number;
  scale: number;
}

const LARGEST_FITTED_SCALE = 110;
const LARGEST_SCALE = 180;
const CLOSE_SCALE = 84;
/** A step is hard to read below the first scale, so following one zooms in to the second. */
const READABLE_SCALE = 10;
const FOLLOWING_SCALE = 24;
/** A smaller board is seen whole, and needs no map and no way to find a square. */
const LARGE_FRAME = 900;
/** A view wider than this has zoom buttons beside the board. A narrower one has them above a large board. */
const ZOOM_BUTTONS_FROM = 600;
const BUTTON_ROOM = 48;
/** Two squares further apart than this are on either side of a seam, or of a very long leap. */
const LONGEST_FRAMED_MOVE = 4;
/** A view narrower than this is a phone's. A desktop's may be this many times as wide as it is high. */
const PHONE_WIDTH = 520;
const WIDEST_ASPECT = 2.6;
const GLIDE_MILLISECONDS = 450;

/** Which part of the board is in view. It fits the whole board until it is moved. */
export class Camera {
  #rows = 1;
  #columns = 1;
  #width = 1;
  #height = 1;
  #margin = 0;
  #buttonRoom = { right: 0, top: 0 };
  #sumRoom = { right: 0, top: 0 };
  #moved: Pose | undefined;
  /** Whether the whole board is shown by choice, and not just because nothing has moved. */
  #wasFitted = false;
  #glide: { from: Pose; start: number } | undefined;

  get isFitted(): boolean {
    return !this.#moved;
  }

  get isLarge(): boolean {
    return this.#rows * this.#columns > LARGE_FRAME;
  }

  /** The camera stays where it is if the frame is the same, as it is while a board is painted. */
  setFrame(rows: number, columns: number): void {
    if (rows !== this.#rows || columns !== this.#columns) this.text = undefined;
    this.#rows = rows;
    this.#columns = columns;
  }

  setView(width: number, height: number, room: Room): void {
    const shorterSide = Math.min(this.#width, this.#height);
    this.#width = Math.max(width, 1);
    this.#height = Math.max(height, 1);
    // The same squares stay in view, so that a link shows the same part on any screen.
    if (this.#moved) this.#moved.scale *= Math.min(this.#width, this.#height) / shorterSide;
    this.#margin = room.forCoordinates ? 22 : 4;
    const isWide = width > ZOOM_BUTTONS_FROM;
    this.#buttonRoom = {
      right: room.forButtons && isWide ? BUTTON_ROOM : 4,
      top: room.forButtons && !isWide && this.isLarge ? BUTTON_ROOM : 4,
    };
    this.#sumRoom = (room.forCoordinates && room.forSums) || { right: 0, top: 0 };
  }

  #rankRoom(): number {
    return this.#margin > 4 ? 12 + 8 * String(this.#rows).length : 4;
  }

  #fitted(): Pose {
    const left = this.#rankRoom();
    const right = this.#buttonRoom.right + this.#sumRoom.right;
    const top = this.#buttonRoom.top + this.#sumRoom.top;
    const scale = Math.min(
      (this.#width - left - right) / this.#columns,
      (this.#height - this.#margin - top) / this.#rows,
      LARGEST_FITTED_SCALE,
    );
    const usable = Math.max(scale, 1e-6);
    // The board is centred as far as the ranks on its left and the buttons on its right allow.
    const spare = (this.#width - this.#columns * usable) / 2;
    const push = Math.max(0, left - spare) - Math.max(0, right - spare);
    return {
      x: this.#columns / 2 - push / usable,
      y: this.#rows / 2 + (this.#margin - top) / 2 / usable,
      scale: usable,
    };
  }

  #target(): Pose {
    return this.#moved ?? this.#fitted();
  }

  #pose(now: number): Pose {
    const to = this.#target();
    const progress = this.#glide ? (now - this.#glide.start) / GLIDE_MILLISECONDS : 1;
    if (!this.#glide || progress >= 1) {
      this.#glide = undefined;
      return to;
    }
    const { from } = this.#glide;
    const eased = 1 - (1 - Math.max(progress, 0)) ** 3;
    const scale = from.scale * (to.scale / from.scale) ** eased;
    // Moving in step with the view's width keeps the destination in sight during a deep zoom.
    const zooms = Math.abs(to.scale / from.scale - 1) > 0.01;
    const share = zooms ? (1 / scale - 1 / from.scale) / (1 / to.scale - 1 / from.scale) : eased;
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, scale };
  }

  get isGliding(): boolean {
    return this.#glide !== undefined;
  }

  viewport(now = performance.now()): Viewport {
    const { x, y, scale } = this.#pose(now);
    const [width, height] = [this.#width, this.#height];
    return { x: x - width / 2 / scale, y: y - height / 2 / scale, scale, width, height };
  }

  /** The squares in view. */
  window(): BoardWindow {
    const { x, y, scale, width, height } = this.viewport();
    const along = (start: number, pixels: number, all: number): [first: number, count: number] => {
      const first = Math.min(Math.max(Math.round(start), 0), all - 1);
      return [first + 1, Math.max(Math.min(Math.round(start + pixels / scale), all) - first, 1)];
    };
    const [row, rows] = along(y, height, this.#rows);
    const [column, columns] = along(x, width, this.#columns);
    return { row, column, rows, columns };
  }

  /** The row and column, from 1, under a point of the view. */
  squareAt(x: number, y: number): [number, number] | undefined {
    const view = this.viewport();
    const [row, column] = [
      Math.floor(view.y + y / view.scale),
      Math.floor(view.x + x / view.scale),
    ];
    return row >= 0 && row < this.#rows && column >= 0 && column < this.#columns
      ? [row + 1, column + 1]
      : undefined;
  }

  #moveTo(pose: Pose | undefined, glide: boolean): void {
    const now = performance.now();
    this.#glide = glide ? { from: this.#pose(now), start: now } : undefined;
    this.#wasFitted = !pose;
    const clamp = (value: number, most: number): number => Math.min(Math.max(value, 0), most);
    this.#moved = pose && {
      x: clamp(pose.x, this.#columns),
      y: clamp(pose.y, this.#rows),
      scale: pose.scale,
    };
  }

  fit(glide: boolean): void {
    this.#moveTo(undefined, glide);
  }

  panBy(right: number, down: number): void {
    const { x, y, scale } = this.#pose(performance.now());
    this.#moveTo({ x: x - right / scale, y: y - down / scale, scale }, false);
  }

  centreOn(x: number, y: number): void {
    this.#moveTo({ x, y, scale: this.#target().scale }, false);
  }

  /** The text of a camera that is close enough to the squares of a move to read their numbers. */
  closeUpOn(from: Square, to: Square): string {
    const isNear = Math.hypot(to[0] - from[0], to[1] - from[1]) <= LONGEST_FRAMED_MOVE;
    const [row, column] = isNear ? [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] : from;
    const span = Math.min(this.#width, this.#height) / Math.max(this.#target().scale, CLOSE_SCALE);
    return `${row},${column},${Number(span.toFixed(2))}`;
  }

  /** Zooms about a point of the view, by default its middle. Zooming right out fits the board. */
  zoomBy(factor: number, [atX, atY] = [this.#width / 2, this.#height / 2]): void {
    const { x, y, scale: before } = this.#target();
    const scale = Math.min(before * factor, LARGEST_SCALE);
    const drift = 1 / before - 1 / scale;
    const pose = {
      x: x + (atX - this.#width / 2) * drift,
      y: y + (atY - this.#height / 2) * drift,
      scale,
    };
    this.#moveTo(scale > this.#fitted().scale * 1.001 ? pose : undefined, false);
  }

  /** Whether this is a phone's view, and a desktop's with the same camera would have an area in it. */
  mayHaveCropped(area: Area): boolean {
    if (!this.#moved || this.#width >= PHONE_WIDTH) return false;
    const { x, y, scale } = this.#moved;
    const half = Math.min(this.#width, this.#height) / scale / 2;
    const across = Math.abs((area.left + area.right) / 2 - x);
    const down = Math.abs((area.top + area.bottom) / 2 - y);
    return down <= half && across <= half * WIDEST_ASPECT;
  }

  /** Brings an area into view at a readable size, unless it already is. */
  follow(area: Area, glide: boolean): void {
    const { x, y, scale: before } = this.#target();
    const [rows, columns] = [area.bottom - area.top, area.right - area.left];
    const roomFor = Math.min(this.#width / (columns + 4), this.#height / (rows + 4));
    const middle = { x: area.left + columns / 2, y: area.top + rows / 2 };
    const isInView =
      (Math.abs(middle.x - x) + columns / 2) * before <= this.#width / 2 &&
      (Math.abs(middle.y - y) + rows / 2) * before <= this.#height / 2;
    const isTooLarge = roomFor < READABLE_SCALE;
    if (isTooLarge ? before >= READABLE_SCALE / 2 : before >= READABLE_SCALE && isInView) return;
    // A long, narrow board has room for larger squares.
    const acrossStrip =
      Math.min(this.#width, this.#height) / (Math.min(this.#rows, this.#columns) + 6);
    const wantedScale = before >= READABLE_SCALE ? before : Math.max(FOLLOWING_SCALE, acrossStrip);
    const scale = isTooLarge ? wantedScale : Math.min(wantedScale, roomFor);
    // Stay over the board as far as possible. What is too large to fit is shown from its start.
    const along = (start: number, length: number, whole: number, pixels: number): number => {
      const half = (pixels / 2 - this.#rankRoom() - 12) / scale;
      const wanted = start + Math.min(length / 2, half);
      return whole <= 2 * half ? whole / 2 : Math.min(Math.max(wanted, half), whole - half);
    };
    const pose = {
      x: along(area.left, columns, this.#columns, this.#width),
      y: along(area.top, rows, this.#rows, this.#height),
      scale,
    };
    this.#moveTo(scale > this.#fitted().scale ? pose : undefined, glide);
  }

  /** The middle's row and column, and how many squares span the view's shorter side. */
  get text(): string | undefined {
    if (!this.#moved) return this.#wasFitted ? "fit" : undefined;
    const { x, y, scale } = this.#moved;
    const numbers = [y + 0.5, x + 0.5, Math.min(this.#width, this.#height) / scale];
    return numbers.map((number) => Number(number.toFixed(2))).join(",");
  }

  set text(text: string | undefined) {
    const [row = Number.NaN, column = Number.NaN, span = 0] = text?.split(",").map(Number) ?? [];
    const scale = Math.min(
      Math.max(Math.min(this.#width, this.#height) / span, this.#fitted().scale),
      LARGEST_SCALE,
    );
    const isValid = Number.isFinite(row + column) && span > 0;
    this.#moveTo(isValid ? { x: column - 0.5, y: row - 0.5, scale } : undefined, false);
    this.#wasFitted = text === "fit";
  }
}
