import { palette, type ShotRecord, type Story } from "../engine/generated/core.js";
import type { Square } from "../engine/types.js";
import { type Area, Camera } from "./camera.js";
import { listenForGestures, type Point } from "./gestures.js";
import { paint } from "./painter.js";

export type SquareAction = "point" | "select" | "drag";

export interface StageHost {
  paints(): boolean;
  takesWheel(): boolean;
  /** Advances time, and says what to draw. `again` asks for another frame. */
  frame(now: number): { shot: Omit<ShotRecord, "camera" | "cursor">; again: boolean };
  onSquare(square: Square | undefined, action: SquareAction): void;
  /** A click, in squares from the frame's top-left corner. */
  onPick(x: number, y: number): void;
  onCamera(): void;
}

export const prefersStillness = (): boolean =>
  matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The canvas, with its camera and its cursor. It redraws at most once a frame. */
export class Stage {
  readonly canvas = document.createElement("canvas");
  readonly camera = new Camera();
  hasKeyCursor = false;
  #cursor: Square | undefined;
  #story: Story | undefined;
  #frame: [rows: number, columns: number] = [1, 1];
  #withCoordinates = true;
  #request: number | undefined;
  readonly #host: StageHost;
  readonly #resizes = new ResizeObserver(() => {
    this.#measure();
    // Drawing at once keeps a resized canvas from flashing a stretched picture.
    this.#draw(performance.now());
    this.#host.onCamera();
  });

  constructor(host: StageHost) {
    this.#host = host;
    const touch = (action: SquareAction) => (at: Point | undefined) => {
      this.hasKeyCursor = false;
      this.#setCursor(at && this.camera.squareAt(...at), action);
    };
    listenForGestures(this.canvas, {
      paints: () => host.paints(),
      takesWheel: () => host.takesWheel(),
      point: touch("point"),
      press: (at) => {
        const { x, y, scale } = this.camera.viewport();
        touch("select")(at);
        host.onPick(x + at[0] / scale, y + at[1] / scale);
      },
      drag: touch("drag"),
      pan: (right, down) => this.pan(right, down),
      zoom: (factor, at) => this.zoom(factor, at),
    });
    this.canvas.addEventListener("blur", () => this.hideCursor());
    this.canvas.addEventListener("focus", () => {
      if (host.paints() && this.canvas.matches(":focus-visible")) this.moveCursor(0, 0);
    });
  }

  connect(): void {
    this.#resizes.observe(this.canvas);
    void document.fonts.ready.then(() => this.redraw());
  }

  disconnect(): void {
    this.#resizes.disconnect();
  }

  get cursor(): Square | undefined {
    return this.#cursor;
  }

  show(story: Story | undefined): void {
    this.#story = story;
    const { rows, columns } = story ?? { rows: 1, columns: 1 };
    if (rows !== this.#frame[0] || columns !== this.#frame[1]) this.hideCursor();
    this.#frame = [rows, columns];
    this.camera.setFrame(rows, columns);
    this.#measure();
    this.redraw();
  }

  leaveRoomForCoordinates(withCoordinates: boolean): void {
    if (withCoordinates === this.#withCoordinates) return;
    this.#withCoordinates = withCoordinates;
    this.#measure();
  }

  #measure(): void {
    this.camera.setView(this.canvas.clientWidth, this.canvas.clientHeight, this.#withCoordinates);
  }

  #move(change: () => void): void {
    change();
    this.#host.onCamera();
    this.redraw();
  }

  pan(right: number, down: number): void {
    this.#move(() => this.camera.panBy(right, down));
  }

  zoom(factor: number, at?: Point): void {
    this.#move(() => this.camera.zoomBy(factor, at));
  }

  fit(): void {
    this.#move(() => this.camera.fit(!prefersStillness()));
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
    const { clientWidth, clientHeight } = this.canvas;
    const start = this.#cursor ?? this.camera.squareAt(clientWidth / 2, clientHeight / 2) ?? [1, 1];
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
    if (this.#cursor) this.#host.onPick(this.#cursor[1] - 1 + right, this.#cursor[0] - 1 + down);
  }

  pointAt(square: Square): void {
    this.#setCursor(square, "point");
  }

  hideCursor(): void {
    this.hasKeyCursor = false;
    this.#setCursor(undefined, "point");
  }

  redraw(): void {
    this.#request ??= requestAnimationFrame((now) => {
      this.#request = undefined;
      this.#draw(now);
    });
  }

  #draw(now: number): void {
    const { canvas, camera } = this;
    const context = canvas.getContext("2d");
    if (!context || !canvas.isConnected) return;
    const { shot, again } = this.#host.frame(now);
    const wasGliding = camera.isGliding;
    const view = camera.viewport(now);
    const density = window.devicePixelRatio;
    const [width, height] = [Math.round(view.width * density), Math.round(view.height * density)];
    if (canvas.width !== width || canvas.height !== height)
      [canvas.width, canvas.height] = [width, height];
    context.setTransform(density, 0, 0, density, 0, 0);
    context.clearRect(0, 0, view.width + 1, view.height + 1);
    if (this.#story) {
      const scene = this.#story.scene({ ...shot, camera: view, cursor: this.#cursor });
      paint(context, scene, new Map(palette(shot.dark)), getComputedStyle(canvas).fontFamily);
    }
    if (wasGliding && !camera.isGliding) this.#host.onCamera();
    if (again || camera.isGliding) this.redraw();
  }
}
