import type { Colouring, Timeline, Camera as Viewport } from "../engine/generated/core.js";
import { type Inks, numbersOf } from "../picture/inks.js";
import { paint } from "../picture/painter.js";

/** In pixels. A narrow board's map is widened, so that it can be pressed. */
const LONGER_SIDE = 120;
const SHORTEST_SIDE = 20;
const PADDING = 5;
const SMALLEST_MARK = 7;

const DENSITY = 2;

interface SmallShot {
  step: number;
  camera: Viewport;
  inks: Inks;
  isMap?: boolean;
  colouring?: Colouring;
}

/** Paints one step, with no layers added, on a canvas that is sized to the camera. */
export function paintSmall(
  canvas: HTMLCanvasElement,
  timeline: Timeline,
  { step, camera, inks, isMap, colouring }: SmallShot,
): void {
  canvas.width = Math.ceil(camera.width * DENSITY);
  canvas.height = Math.ceil(camera.height * DENSITY);
  const pixels = { density: DENSITY, colours: numbersOf(inks) };
  const scene = timeline.scene({ step, phase: 1, camera, extras: [], colouring, ...pixels });
  // Markers and labels keep their size, and would cover a map.
  if (isMap) scene.layers = scene.layers.filter(({ form, size }) => form === "box" || size <= 2);
  const context = canvas.getContext("2d");
  context?.scale(DENSITY, DENSITY);
  if (context) paint(context, scene, camera, inks, "sans-serif");
}

/** The whole board in small, with the part in view marked. Pressing it goes there. */
export class Minimap {
  readonly element = Object.assign(document.createElement("div"), {
    className: "map",
    ariaHidden: "true",
  });
  readonly #canvas = document.createElement("canvas");
  readonly #mark = document.createElement("div");
  #view: Viewport | undefined;
  #painted: unknown[] = [];

  constructor(goTo: (x: number, y: number) => void) {
    const { element } = this;
    const go = (event: PointerEvent): void => {
      if (event.type === "pointerdown") element.setPointerCapture(event.pointerId);
      // Where a swipe scrolls the page, a finger counts only once it is lifted without having done so.
      const mayScroll =
        event.pointerType === "touch" && getComputedStyle(element).touchAction !== "none";
      if (mayScroll !== (event.type === "pointerup")) return;
      if (!this.#view || !element.hasPointerCapture(event.pointerId)) return;
      const { x, y, scale, width } = this.#view;
      const box = this.#canvas.getBoundingClientRect();
      const squares = width / box.width / scale;
      goTo(x + (event.clientX - box.left) * squares, y + (event.clientY - box.top) * squares);
    };
    element.append(this.#canvas, this.#mark);
    for (const type of ["pointerdown", "pointermove", "pointerup"] as const)
      element.addEventListener(type, go);
  }

  draw(timeline: Timeline, step: number, seen: Viewport, inks: Inks): void {
    if (!this.element.isConnected) return;
    const { rows, columns } = timeline;
    const scale = LONGER_SIDE / Math.max(rows, columns);
    const side = (squares: number): number =>
      Math.round(Math.max(squares * scale, SHORTEST_SIDE)) + 2 * PADDING;
    const [width, height] = [side(columns), side(rows)];
    const view = {
      x: (columns - width / scale) / 2,
      y: (rows - height / scale) / 2,
      scale,
      width,
      height,
    };
    this.#view = view;
    const picture = [timeline, step, ...inks.values()];
    const isPainted = picture.every((part, index) => part === this.#painted[index]);
    if (!isPainted) paintSmall(this.#canvas, timeline, { step, camera: view, inks, isMap: true });
    this.#canvas.style.width = `${width}px`;
    this.#painted = picture;
    const along = (start: number, pixels: number, origin: number): string[] => {
      const length = (pixels / seen.scale) * scale;
      const shown = Math.max(length, SMALLEST_MARK);
      return [`${(start - origin) * scale + (length - shown) / 2}px`, `${shown}px`];
    };
    const [left, across] = along(seen.x, seen.width, view.x);
    const [top, down] = along(seen.y, seen.height, view.y);
    Object.assign(this.#mark.style, { left, top, width: across, height: down });
  }
}
