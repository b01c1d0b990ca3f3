import type { Camera, LayerRecord, SceneRecord } from "../engine/generated/core.js";
import type { Inks } from "./inks.js";

let scratch: HTMLCanvasElement | undefined;

/** Paints a scene on a blank part of a canvas. `font` is a CSS font family. */
export function paint(
  context: CanvasRenderingContext2D,
  scene: SceneRecord,
  view: Camera,
  inks: Inks,
  font: string,
): void {
  if (scene.image) paintImage(context, scene.image, view);
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  paintLayers(context, scene.layers, inks, font);
  if (!scene.lens) return;
  const { centre, radius, layers } = scene.lens;
  context.save();
  context.beginPath();
  context.arc(...centre, radius, 0, 2 * Math.PI);
  context.clip();
  paintLayers(context, layers, inks, font);
  context.restore();
}

function paintLayers(
  context: CanvasRenderingContext2D,
  layers: LayerRecord[],
  inks: Inks,
  font: string,
): void {
  for (const layer of layers) {
    context.globalAlpha = layer.opacity;
    context.fillStyle = context.strokeStyle = inks.get(layer.ink) ?? "black";
    paintLayer(context, layer, font);
  }
  context.globalAlpha = 1;
}

function paintImage(context: CanvasRenderingContext2D, image: ImageData, view: Camera): void {
  // An image that needs no moving and no scaling is copied, which is much quicker.
  const { a: density, e: left, f: top } = context.getTransform();
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * density));
  if (!left && !top && image.width === width && image.height === height) {
    context.putImageData(image, 0, 0);
    return;
  }
  scratch ??= document.createElement("canvas");
  if (scratch.width < image.width || scratch.height < image.height)
    [scratch.width, scratch.height] = [image.width, image.height];
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, 0, 0, image.width, image.height, 0, 0, view.width, view.height);
}

function paintLayer(
  context: CanvasRenderingContext2D,
  { form, size, dashes, weight, points, texts }: LayerRecord,
  font: string,
): void {
  const at = (index: number): number => points[index] as number;
  context.beginPath();
  if (form === "text" || form === "bold") {
    context.font = `${weight} ${size}px ${font}`;
    for (const [index, text] of texts.entries())
      context.fillText(text, at(2 * index), at(2 * index + 1) + size * 0.05);
  } else if (form === "box") {
    // Edges on whole device pixels keep the squares sharp and leave no seams between rows.
    const density = context.getTransform().a;
    const snap = (position: number): number => Math.round(position * density) / density;
    for (let index = 0; index < points.length; index += 4) {
      const [left, top] = [snap(at(index)), snap(at(index + 1))];
      context.fillRect(
        left,
        top,
        snap(at(index) + at(index + 2)) - left,
        snap(at(index + 1) + at(index + 3)) - top,
      );
    }
  } else if (form === "disc") {
    for (let index = 0; index < points.length; index += 2) {
      context.moveTo(at(index) + size / 2, at(index + 1));
      context.arc(at(index), at(index + 1), size / 2, 0, 2 * Math.PI);
    }
    context.fill();
  } else {
    for (let index = 0; index < points.length; index += 2) {
      // The canvas ignores the pair of NaNs that ends each line.
      const startsLine = index === 0 || Number.isNaN(at(index - 1));
      if (startsLine) context.moveTo(at(index), at(index + 1));
      else context.lineTo(at(index), at(index + 1));
    }
    context.lineWidth = size;
    context.setLineDash(dashes);
    if (form === "area") context.fill();
    else if (form === "regions") context.fill("evenodd");
    else context.stroke();
  }
}
