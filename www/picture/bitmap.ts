// PNG and GIF, which need a canvas.

import { breathe } from "../engine/runner.js";
import type { RunOptions } from "../engine/types.js";
import { paint } from "./painter.js";
import { type Brief, type Limits, Plate } from "./plate.js";
import { WEIGHTS } from "./shapes.js";

export const PNG: Limits = { name: "PNG", pixels: 1400 };
export const GIF: Limits = { name: "A GIF", pixels: 720, steps: 400 };
const FONT = "Inter, Helvetica, Arial, sans-serif";
/** Up to this many squares the canvas draws the shapes itself, which is slower and finer. */
const MOST_SQUARES_AS_SHAPES = 5000;
const FRAME_MILLISECONDS = 70;
const LAST_FRAME_MILLISECONDS = 2500;
/** Stands for a pixel that is as it was in the frame before. */
const UNCHANGED = 255;

function blank(plate: Plate, density: number): CanvasRenderingContext2D {
  const size = { width: plate.width * density, height: plate.height * density };
  const context = Object.assign(document.createElement("canvas"), size).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  context.scale(density, density);
  return context;
}

function draw(context: CanvasRenderingContext2D, plate: Plate, step: number, phase: number): void {
  const { camera, inks } = plate;
  const isDense = camera.width * camera.height > MOST_SQUARES_AS_SHAPES * camera.scale ** 2;
  context.clearRect(0, 0, plate.width, plate.height);
  context.save();
  context.translate(plate.left, plate.top);
  context.beginPath();
  context.rect(0, 0, camera.width, camera.height);
  context.clip();
  paint(
    context,
    plate.scene(step, phase, isDense ? context.getTransform().a : undefined),
    camera,
    inks,
    FONT,
  );
  context.restore();
  context.textBaseline = "middle";
  for (const { y, size, spans } of plate.text(step)) {
    const widths = spans.map(({ text, ink }) => {
      context.font = `${WEIGHTS[ink ? "bold" : "text"]} ${size}px ${FONT}`;
      return { text, ink, font: context.font, width: context.measureText(text).width };
    });
    let x = (plate.width - widths.reduce((sum, { width }) => sum + width, 0)) / 2;
    for (const { text, ink, font, width } of widths) {
      Object.assign(context, { font, fillStyle: inks.get(ink ?? "path") }).fillText(text, x, y);
      x += width;
    }
  }
  Object.assign(context, {
    globalCompositeOperation: "destination-over",
    fillStyle: inks.get("paper"),
  });
  context.fillRect(0, 0, plate.width, plate.height);
  context.globalCompositeOperation = "source-over";
}

/** The first of the brief's steps. */
export function canvasOf(brief: Brief, density = 2): HTMLCanvasElement {
  const plate = new Plate(brief, PNG);
  const context = blank(plate, density);
  draw(context, plate, brief.steps[0], 1);
  return context.canvas;
}

export function png(brief: Brief): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvasOf(brief).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make the PNG.")),
    ),
  );
}

/** `motion` and `rest` are the milliseconds for which a step moves and then stands. */
export async function gif(
  brief: Brief,
  { motion, rest }: { motion: number; rest: number },
  { signal, onProgress }: RunOptions,
): Promise<Blob> {
  const plate = new Plate(brief, GIF);
  const { GIFEncoder, applyPalette, quantize } = await import("gifenc");
  const [context, encoder, { width, height, steps }] = [blank(plate, 1), GIFEncoder(), plate];
  let before: Uint32Array | undefined;
  for (const [index, step] of steps.entries()) {
    const frames = index ? Math.max(Math.round(motion / FRAME_MILLISECONDS), 1) : 1;
    for (let frame = 1; frame <= frames; frame++) {
      signal?.throwIfAborted();
      onProgress?.({
        stage: "Drawing the frames",
        fraction: (index + frame / frames) / steps.length,
      });
      draw(context, plate, step, frame / frames);
      const { data } = context.getImageData(0, 0, width, height);
      const [now, palette] = [new Uint32Array(data.buffer), quantize(data, UNCHANGED)];
      const indices = applyPalette(data, palette).map((colour, pixel) =>
        now[pixel] === before?.[pixel] ? UNCHANGED : colour,
      );
      const pause =
        index === steps.length - 1 ? LAST_FRAME_MILLISECONDS : index ? rest : Math.max(rest, 1000);
      encoder.writeFrame(indices, width, height, {
        palette: Array.from({ length: 256 }, (_, colour) => palette[colour] ?? [0, 0, 0]),
        delay: FRAME_MILLISECONDS + (frame === frames ? pause : 0),
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: 1,
      });
      before = now;
      await breathe();
    }
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
