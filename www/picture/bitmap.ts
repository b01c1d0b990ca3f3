// PNG and GIF, which need a canvas.

import { toBase64 } from "@exodus/bytes/base64.js";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Figure, Layout } from "../engine/generated/core.js";
import { breathe } from "../engine/runner.js";
import type { RunOptions } from "../engine/types.js";
import { type Brief, layOut } from "./brief.js";
import { type Inks, inksOf } from "./inks.js";
import { paint } from "./painter.js";

const FONT = "Inter, Helvetica, Arial, sans-serif";
/** Up to this many squares the canvas draws the shapes itself, which is slower and finer. */
const MOST_SQUARES_AS_SHAPES = 5000;
const FRAME_MILLISECONDS = 70;
const FIRST_FRAME_MILLISECONDS = 1000;
/** A browser plays any shorter frame slowly, so at a high speed some steps are left out. */
const SHORTEST_FRAME_MILLISECONDS = 20;
/** A beat has a caption to be read, and stands this many times as long as a step. */
const BEAT_RESTS = 2.5;
const LAST_FRAME_MILLISECONDS = 2500;
/** Stands for a pixel that is as it was in the frame before. */
const UNCHANGED = 255;
/** Safari on a phone makes no canvas of over 4096×4096. */
const POSTER_PIXELS = 4000;
const SMALL_PALETTE = 48;

type Still = [step: number, phase: number];

export function blank({ width, height }: Layout, density: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = width * density;
  canvas.height = height * density;
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  context.scale(density, density);
  return context;
}

export function draw(
  context: CanvasRenderingContext2D,
  figure: Figure,
  inks: Inks,
  [step, captioned]: Still,
  phase = captioned,
): void {
  const { width, height, left, top, picture, camera } = figure.layout();
  const isDense = camera.width * camera.height > MOST_SQUARES_AS_SHAPES * camera.scale ** 2;
  const scene = figure.scene(step, phase, isDense ? context.getTransform().a : undefined);
  context.clearRect(0, 0, width, height);
  context.save();
  context.translate(left, top);
  context.beginPath();
  context.rect(0, 0, ...picture);
  context.clip();
  paint(context, scene, camera, inks, FONT);
  context.restore();
  letter(context, figure, inks, [step, captioned]);
  // The paper comes last, since a scene's image replaces whatever is under it.
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = inks.get("paper") ?? "white";
  context.fillRect(0, 0, width, height);
  context.globalCompositeOperation = "source-over";
}

function letter(context: CanvasRenderingContext2D, figure: Figure, inks: Inks, still: Still): void {
  const {
    weights: [plain, bold],
    lines,
  } = figure.lettering(...still);
  context.textBaseline = "middle";
  for (const { y, size, spans } of lines) {
    const measured = spans.map(({ text, ink }) => {
      context.font = `${ink ? bold : plain} ${size}px ${FONT}`;
      return { text, ink, font: context.font, width: context.measureText(text).width };
    });
    let x = (figure.layout().width - measured.reduce((sum, { width }) => sum + width, 0)) / 2;
    for (const { text, ink, font, width } of measured) {
      context.font = font;
      context.fillStyle = inks.get(ink ?? "path") ?? "black";
      context.fillText(text, x, y);
      x += width;
    }
  }
}

/** The first of the brief's steps. */
export function canvasOf(brief: Brief, density = 2): HTMLCanvasElement {
  const figure = layOut(brief, "png");
  try {
    const context = blank(figure.layout(), density);
    draw(context, figure, inksOf(brief.theme), figure.stills()[0] as Still);
    return context.canvas;
  } finally {
    figure.free();
  }
}

function posterDensity(brief: Brief): number {
  const figure = layOut(brief, "png");
  const { width, height } = figure.layout();
  figure.free();
  return POSTER_PIXELS / Math.max(width, height);
}

export function png(brief: Brief, isPoster: boolean): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvasOf(brief, isPoster ? posterDensity(brief) : undefined).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make the PNG.")),
    ),
  );
}

/** The first of the brief's steps as a data URL. A GIF of few colours is a quarter of a PNG's length. */
export function smallImage(brief: Brief): string {
  const canvas = canvasOf(brief, 1);
  const { width, height } = canvas;
  const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(
    0,
    0,
    width,
    height,
  );
  const palette = quantize(data, SMALL_PALETTE);
  const encoder = GIFEncoder();
  encoder.writeFrame(applyPalette(data, palette), width, height, { palette });
  encoder.finish();
  return `data:image/gif;base64,${toBase64(encoder.bytes())}`;
}

/** `motion` and `rest` are the milliseconds for which a step moves and then stands. */
export async function gif(
  brief: Brief,
  { motion, rest }: { motion: number; rest: number },
  { signal, onProgress }: RunOptions,
): Promise<Blob> {
  const figure = layOut(brief, "gif");
  try {
    const stills = figure.stills();
    const context = blank(figure.layout(), 1);
    const film = filmOf(context);
    const inks = inksOf(brief.theme);
    let owed = 0;
    for (const [index, [step, phase]] of stills.entries()) {
      const [stepBefore, phaseBefore = 0] = stills[index - 1] ?? [];
      const from = stepBefore === step ? phaseBefore : 0;
      const moving = index && motion * (phase - from);
      const frames = Math.max(Math.round(moving / FRAME_MILLISECONDS), 1);
      let pause = from > 0 || phase < 1 ? BEAT_RESTS * rest : rest;
      if (index === 0) pause = Math.max(pause, FIRST_FRAME_MILLISECONDS);
      if (index === stills.length - 1) pause = LAST_FRAME_MILLISECONDS;
      for (let left = frames - 1; left >= 0; left--) {
        signal?.throwIfAborted();
        owed += moving / frames + (left ? 0 : pause);
        if (owed < SHORTEST_FRAME_MILLISECONDS) continue;
        const unmade = left / frames;
        onProgress?.({
          stage: "Drawing the frames",
          fraction: (index + 1 - unmade) / stills.length,
        });
        draw(context, figure, inks, [step, phase], phase - (phase - from) * unmade);
        // A GIF counts in hundredths of a second.
        film.addFrame(owed - (owed % 10));
        owed %= 10;
        await breathe();
      }
    }
    return film.finish();
  } finally {
    figure.free();
  }
}

interface Film {
  /** Adds what is on the canvas, to be shown for this many milliseconds. */
  addFrame(delay: number): void;
  finish(): Blob;
}

function filmOf(context: CanvasRenderingContext2D): Film {
  const encoder = GIFEncoder();
  const { width, height } = context.canvas;
  let before: Uint32Array | undefined;
  return {
    addFrame(delay) {
      const { data } = context.getImageData(0, 0, width, height);
      const pixels = new Uint32Array(data.buffer);
      const palette = quantize(data, UNCHANGED);
      const indices = applyPalette(data, palette).map((colour, index) =>
        pixels[index] === before?.[index] ? UNCHANGED : colour,
      );
      encoder.writeFrame(indices, width, height, {
        palette: Array.from({ length: 256 }, (_, colour) => palette[colour] ?? [0, 0, 0]),
        delay,
        transparent: true,
        transparentIndex: UNCHANGED,
        dispose: 1,
      });
      before = pixels;
    },
    finish() {
      encoder.finish();
      return new Blob([encoder.bytes()], { type: "image/gif" });
    },
  };
}
