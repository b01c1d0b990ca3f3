// A timeline as a short video, through the browser's own encoder.
import { refusal } from "../engine/errors.js";
import { breathe } from "../engine/runner.js";
import type { RunOptions } from "../engine/types.js";
import { blank, draw } from "./bitmap.js";
import { type Brief, layOut } from "./brief.js";
import { inksOf } from "./inks.js";

const FRAMES_A_SECOND = 30;
const LONGEST_SIDE = 1080;
/** The last picture stands for this share of the time. */
const CLOSING_SHARE = 0.15;

export const canMakeVideo = (): boolean => typeof VideoEncoder !== "undefined";

/** An MP4, which plays anywhere, or failing that a WebM. */
export async function video(
  brief: Brief,
  seconds: number,
  { signal, onProgress }: RunOptions,
): Promise<Blob> {
  const figure = layOut(brief, "video");
  try {
    const muxer = await import("./muxer.js");
    const layout = figure.layout();
    const density = LONGEST_SIDE / Math.max(layout.width, layout.height);
    // Encoders take only even sides.
    const even = (side: number): number => 2 * Math.floor((side * density) / 2);
    const size = { width: even(layout.width), height: even(layout.height) };
    const context = blank(layout, density);
    Object.assign(context.canvas, size);
    context.scale(density, density);
    const codec = await muxer.getFirstEncodableVideoCodec(["avc", "vp9", "vp8"], size);
    if (!codec) throw refusal("unavailable", "This browser cannot make a video. Export a GIF.");
    const format = codec === "avc" ? new muxer.Mp4OutputFormat() : new muxer.WebMOutputFormat();
    const output = new muxer.Output({ format, target: new muxer.BufferTarget() });
    const source = new muxer.CanvasSource(context.canvas, { codec, bitrate: muxer.QUALITY_HIGH });
    output.addVideoTrack(source, { frameRate: FRAMES_A_SECOND });
    await output.start();
    try {
      const [[first, last], inks] = [brief.steps, inksOf(brief.theme)];
      const frames = seconds * FRAMES_A_SECOND;
      let shown: number | undefined;
      for (let frame = 0; frame < frames; frame++) {
        signal?.throwIfAborted();
        onProgress?.({ stage: "Drawing the frames", fraction: frame / frames });
        const made = (last - first) * Math.min(frame / frames / (1 - CLOSING_SHARE), 1);
        const step = first + Math.ceil(made);
        if (made !== shown) draw(context, figure, inks, [step, 1], made - Math.ceil(made) + 1);
        shown = made;
        await source.add(frame / FRAMES_A_SECOND, 1 / FRAMES_A_SECOND);
        await breathe();
      }
    } catch (thrown) {
      await output.cancel();
      throw thrown;
    }
    await output.finalize();
    return new Blob([output.target.buffer as ArrayBuffer], { type: format.mimeType });
  } finally {
    figure.free();
  }
}
