import type {
  ColourKey,
  Extra,
  ShotRecord,
  Area as Strip,
  Theme,
  Timeline,
  Camera as Viewport,
} from "../engine/generated/core.js";
import type { Square } from "../engine/types.js";
import { inksOf, numbersOf } from "../picture/inks.js";
import { paint } from "../picture/painter.js";
import { type Area, Camera, type Room } from "./camera.js";
import { type GestureHandlers, listenForGestures, type Point } from "./gestures.js";
import { Minimap } from "./minimap.js";

export type SquareAction = "point" | "select" | "drag";

export interface Frame {
  shot: Omit<ShotRecord, "camera">;
  theme: Theme;
  /** When another frame is wanted. */
  again: "now" | "later" | false;
}

export interface CanvasHost {
  paints(): boolean;
  takesWheel(): boolean;
  /** Advances time, and says what to draw. */
  frame(now: number): Frame;
  onSquare(square: Square | undefined, action: SquareAction): void;
  /** A click or a further square of a stroke, in squares from the frame's top-left corner. */
  onPick(x: number, y: number, isDrag: boolean): void;
  /** A solid has been dragged by some degrees. With none, it is to go back to its usual pose. */
  onTurn(degrees?: Point): void;
  /** The camera has been moved. */
  onCamera(): void;
  /** The scale has changed by itself, with the size of the canvas or at the end of a glide. */
  refresh(): void;
}

const LOOK_AGAIN_MILLISECONDS = 250;
const DEGREES_A_PIXEL = 0.4;
/** The core paints dense scenes itself, and more pixels than this would slow it to no purpose. */
const MOST_DENSITY = 2;

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The canvas, with its camera and its cursor. It redraws at most once a frame. */
export class BoardCanvas {
  readonly element = document.createElement("canvas");
  readonly camera = new Camera();
  readonly minimap = new Minimap((x, y) =>
    this.#move(() => this.camera.centreOn(...this.#ontoBoard(x, y))),
  );
  /** Whether the picture is too far out to show moves. */
  isFar = false;
  /** Present while the picture is coloured by order. */
  key: ColourKey | undefined;
  /** Words for the loop or the cross that is pointed at. */
  pointed: string | undefined;
  /** Where the diagram is. The camera has the rest of the canvas. */
  aside: Strip | undefined;
  hasNumbers = false;
  hasKeyCursor = false;
  /** Whether the user has ever panned or zoomed. */
  wasHandled = false;
  /** Where the keyboard's cursor was when the focus left the board. */
  #restingCursor: Square | undefined;
  #cursor: Square | undefined;
  /** In pixels. */
  #pointer: Point | undefined;
  #timeline: Timeline | undefined;
  #isSolid = false;
  #frame: [rows: number, columns: number] = [1, 1];
  #room: Room = { forCoordinates: true, forButtons: true };
  #roomLeft = "";
  #hasDiagram = false;
  #isSheet = false;
  #request: number | undefined;
  #timer: number | undefined;
  readonly #host: CanvasHost;
  readonly #resizes = new ResizeObserver(() => {
    // Drawing at once keeps a resized canvas from flashing a stretched picture.
    this.drawNow();
    this.#host.refresh();
  });

  constructor(host: CanvasHost) {
    this.#host = host;
    const touch = (action: SquareAction) => (at: Point | undefined) => {
      this.hasKeyCursor = false;
      if (this.#isSolid) return;
      this.#pointer = host.paints() ? undefined : at;
      this.#setCursor(at && this.#isOnBoard(at) ? this.camera.squareAt(...at) : undefined, action);
      this.redraw();
    };
    const pick = (action: SquareAction) => (at: Point) => {
      const { x, y, scale } = this.camera.viewport();
      const before = String(this.#cursor);
      touch(action)(at);
      const isDrag = action === "drag";
      if (this.#isOnBoard(at) && (!isDrag || String(this.#cursor) !== before))
        host.onPick(x + at[0] / scale, y + at[1] / scale, isDrag);
    };
    listenForGestures(this.element, {
      paints: () => host.paints(),
      takesWheel: () => host.takesWheel() && !this.#isSolid,
      fingerPans: () => this.fingerPans,
      point: touch("point"),
      press: pick("select"),
      drag: pick("drag"),
      pan: (right, down) => this.pan(right, down),
      zoom: (factor, at) => this.zoom(factor, at),
    });
    this.element.addEventListener("blur", () => {
      this.#restingCursor = this.hasKeyCursor ? this.#cursor : undefined;
      this.hideCursor();
    });
    this.element.addEventListener("focus", () => {
      const needsCursor = host.paints() || this.#restingCursor !== undefined;
      if (needsCursor && this.element.matches(":focus-visible")) this.moveCursor(0, 0);
      this.#restingCursor = undefined;
    });
  }

  connect(): void {
    this.#resizes.observe(this.element);
    void document.fonts.ready.then(() => this.redraw());
  }

  disconnect(): void {
    this.#resizes.disconnect();
    // Its pixels would otherwise stay for as long as the page keeps the element.
    this.element.width = this.element.height = 0;
  }

  /** Only a board that has the page's wheel may also have its swipes, and only while zoomed in. */
  get fingerPans(): ReturnType<GestureHandlers["fingerPans"]> {
    if (this.camera.isFitted && !this.isSolid) return "never";
    return this.#host.takesWheel() ? "freely" : "sideways";
  }

  /** A solid is turned by what pans a board. It has no zoom and no cursor. */
  get isSolid(): boolean {
    return this.#isSolid;
  }

  get cursor(): Square | undefined {
    return this.#cursor;
  }

  show(timeline: Timeline | undefined): void {
    this.#timeline = timeline;
    this.#isSheet = timeline?.isSheet ?? false;
    this.#isSolid = timeline?.isSolid ?? false;
    if (this.#isSolid) this.hideCursor();
    const { rows, columns } = timeline ?? { rows: 1, columns: 1 };
    if (rows !== this.#frame[0] || columns !== this.#frame[1]) this.hideCursor();
    this.#frame = [rows, columns];
    this.#room = { ...this.#room, forSums: timeline?.roomForSums() };
    this.camera.setFrame(rows, columns);
    this.#measure();
    this.redraw();
  }

  leaveRoom(layers: Extra[], forButtons: boolean): void {
    this.#room = { ...this.#room, forCoordinates: layers.includes("coordinates"), forButtons };
    // Measuring lays the page out, so it waits for the next frame unless the room has changed.
    const wanted = JSON.stringify([this.#room, layers.includes("diagram")]);
    if (wanted === this.#roomLeft) return;
    [this.#roomLeft, this.#hasDiagram] = [wanted, layers.includes("diagram")];
    this.#measure();
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    const aside = this.#hasDiagram ? this.#timeline?.aside(width, height) : undefined;
    const { forCoordinates, forButtons } = this.#room;
    this.aside = aside;
    this.camera.setView(aside?.left || width, aside?.top || height, {
      ...this.#room,
      forCoordinates: forCoordinates && !this.#isSheet,
      // The buttons stand above a diagram that is beside the board.
      forButtons: forButtons && !aside?.left,
    });
  }

  #isOnBoard([x, y]: Point): boolean {
    return !this.aside || x < this.aside.left || y < this.aside.top;
  }

  #move(change: () => void): void {
    this.dropPointer();
    change();
    this.#host.onCamera();
    this.redraw();
  }

  aim(camera: string | undefined): void {
    this.#move(() => {
      this.camera.text = camera;
    });
  }

  pan(right: number, down: number): void {
    if (this.#isSolid) {
      this.#host.onTurn([right * DEGREES_A_PIXEL, down * DEGREES_A_PIXEL]);
      return;
    }
    this.wasHandled = true;
    this.#move(() => this.camera.panBy(right, down));
  }

  zoom(factor: number, at?: Point): void {
    if (this.#isSolid) return;
    this.wasHandled = true;
    const { x, y, scale, width, height } = this.camera.viewport();
    const [across, down] = at ?? [width / 2, height / 2];
    // Zooming in on a hole would end on a blank view, so the nearest square holds still instead.
    const [nearX, nearY] = this.#ontoBoard(x + across / scale, y + down / scale);
    const near: Point = [(nearX - x) * scale, (nearY - y) * scale];
    const isInView = near[0] >= 0 && near[0] <= width && near[1] >= 0 && near[1] <= height;
    const anchor = factor > 1 && isInView ? near : undefined;
    this.#move(() => {
      this.camera.zoomBy(factor, anchor ?? at);
      // With no pointer to hold it under, it also comes halfway to the middle.
      if (anchor && !at && !this.camera.isFitted)
        this.camera.panBy((across - near[0]) / 2, (down - near[1]) / 2);
    });
  }

  /** A point in squares from the frame's corner, moved onto the board if it is off it. */
  #ontoBoard(x: number, y: number): Point {
    const square: Square = [Math.floor(y) + 1, Math.floor(x) + 1];
    const [row, column] = this.#timeline?.squareNear(...square) ?? square;
    return [column === square[1] ? x : column - 0.5, row === square[0] ? y : row - 0.5];
  }

  fit(): void {
    if (this.#isSolid) this.#host.onTurn();
    else this.#move(() => this.camera.fit(!prefersStillness()));
  }

  follow(area: Area, glide: boolean): void {
    this.#move(() => this.camera.follow(area, glide && !prefersStillness()));
  }

  #setCursor(square: Square | undefined, action: SquareAction): void {
    if (action !== "select" && String(square) === String(this.#cursor)) return;
    this.#cursor = square;
    this.#host.onSquare(square, action);
    this.redraw();
  }

  moveCursor(down: number, right: number): void {
    if (this.#isSolid) return;
    const { width, height } = this.camera.viewport();
    const middle = this.camera.squareAt(width / 2, height / 2);
    const start = this.#cursor ?? this.#restingCursor ?? middle ?? [1, 1];
    const row = Math.min(Math.max(start[0] + down, 1), this.#frame[0]);
    const column = Math.min(Math.max(start[1] + right, 1), this.#frame[1]);
    this.hasKeyCursor = true;
    this.#setCursor([row, column], "point");
    this.follow({ top: row - 1, left: column - 1, bottom: row, right: column }, true);
  }

  /** Chooses the cursor's square by a point near its top edge, or near its left one. */
  chooseCursor(side: "top" | "left"): void {
    this.#setCursor(this.#cursor, "select");
    const [down, right] = side === "top" ? [0.1, 0.4] : [0.4, 0.1];
    if (this.#cursor)
      this.#host.onPick(this.#cursor[1] - 1 + right, this.#cursor[0] - 1 + down, false);
  }

  pointAt(square: Square): void {
    this.#setCursor(square, "point");
  }

  /** A mouse that is only resting on the board must not dim what has just come into view. */
  dropPointer(): void {
    this.#pointer = undefined;
  }

  #pointerIn({ x, y, scale }: Viewport): Point | undefined {
    if (!this.hasKeyCursor || !this.#cursor || this.#host.paints()) return this.#pointer;
    return [(this.#cursor[1] - 0.5 - x) * scale, (this.#cursor[0] - 0.5 - y) * scale];
  }

  hideCursor(): void {
    this.hasKeyCursor = false;
    this.dropPointer();
    this.#setCursor(undefined, "point");
  }

  drawNow(): void {
    this.#draw(performance.now());
  }

  redraw(): void {
    this.#request ??= requestAnimationFrame((now) => {
      this.#request = undefined;
      this.#draw(now);
    });
  }

  /** What the latest frame has shown that the element's text depends on. */
  get #findings(): string {
    return JSON.stringify([this.isFar, this.key, this.hasNumbers, this.pointed]);
  }

  #draw(now: number): void {
    const { element: canvas, camera } = this;
    const context = canvas.getContext("2d");
    if (!context || !canvas.isConnected) return;
    const { shot, theme, again } = this.#host.frame(now);
    // A size that lasted less than a frame is never observed, and the camera may have been given it.
    this.#measure();
    const wasGliding = camera.isGliding;
    const before = this.#findings;
    const view = camera.viewport(now);
    // A slide deck may have scaled the element.
    const [across, down] = [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1)];
    const stretch = Math.round((8 * canvas.getBoundingClientRect().width) / across) / 8;
    const density = window.devicePixelRatio * Math.min(Math.max(stretch, 1), 3);
    const [width, height] = [Math.round(across * density), Math.round(down * density)];
    if (canvas.width !== width || canvas.height !== height)
      [canvas.width, canvas.height] = [width, height];
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, across + 1, down + 1);
    this.isFar = false;
    this.key = this.pointed = undefined;
    if (this.#timeline && canvas.clientWidth) {
      const style = getComputedStyle(canvas);
      const inks = inksOf(theme, style);
      const pixels = { density: Math.min(density, MOST_DENSITY), colours: numbersOf(inks) };
      const scene = this.#timeline.scene({
        ...shot,
        ...pixels,
        camera: view,
        cursor: this.#cursor,
        pointer: this.#pointerIn(view),
        aside: this.aside,
      });
      paint(context, scene, view, inks, style.fontFamily);
      this.isFar = scene.isFar;
      this.key = scene.key;
      this.pointed = scene.pointed;
      this.hasNumbers = scene.layers.some(({ role }) => role === "number");
      this.minimap.draw(this.#timeline, shot.step, view, inks);
    }
    if ((wasGliding && !camera.isGliding) || before !== this.#findings) this.#host.refresh();
    clearTimeout(this.#timer);
    if (again === "now" || camera.isGliding) this.redraw();
    else if (again) this.#timer = window.setTimeout(() => this.redraw(), LOOK_AGAIN_MILLISECONDS);
  }
}
