import type {
  ColourKey,
  Extra,
  ShotRecord,
  Area as Strip,
  Theme,
  Timeline,
} from "../engine/generated/core.js";
import type { Square } from "../engine/types.js";
import { inksOf, numbersOf } from "../picture/inks.js";
import { paint } from "../picture/painter.js";
import { type Area, Camera, type Room } from "./camera.js";
import { Cursor, type CursorHost } from "./cursor.js";
import { type GestureHandlers, listenForGestures, type Point } from "./gestures.js";
import { Minimap } from "./minimap.js";

export interface Frame {
  shot: Omit<ShotRecord, "camera">;
  theme: Theme;
  /** When another frame is wanted. */
  again: "now" | "later" | false;
}

export interface CanvasHost extends CursorHost {
  takesWheel(): boolean;
  /** Advances time, and says what to draw. */
  frame(now: number): Frame;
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
  readonly cursor: Cursor;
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
  frame: [rows: number, columns: number] = [1, 1];
  /** Whether the user has ever panned or zoomed. */
  wasHandled = false;
  #timeline: Timeline | undefined;
  #isSolid = false;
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
    this.cursor = new Cursor(this, host);
    listenForGestures(this.element, {
      paints: () => host.paints(),
      takesWheel: () => host.takesWheel() && !this.#isSolid,
      fingerPans: () => this.fingerPans,
      point: (at) => this.cursor.touch(at, "point"),
      press: (at) => this.cursor.pick(at, "select"),
      drag: (at) => this.cursor.pick(at, "drag"),
      pan: (right, down) => this.pan(right, down),
      zoom: (factor, at) => this.zoom(factor, at),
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

  show(timeline: Timeline | undefined): void {
    this.#timeline = timeline;
    this.#isSheet = timeline?.isSheet ?? false;
    this.#isSolid = timeline?.isSolid ?? false;
    if (this.#isSolid) this.cursor.hide();
    const { rows, columns } = timeline ?? { rows: 1, columns: 1 };
    if (rows !== this.frame[0] || columns !== this.frame[1]) this.cursor.hide();
    this.frame = [rows, columns];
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

  #move(change: () => void): void {
    this.cursor.dropPointer();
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
        cursor: this.cursor.square,
        pointer: this.cursor.pointerIn(view),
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
