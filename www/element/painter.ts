import type { LayerRecord, SceneRecord } from "../engine/generated/core.js";

let scratch: HTMLCanvasElement | undefined;

/** Paints a scene. `colours` gives each ink's colour, and `font` is a CSS font family. */
export function paint(
  context: CanvasRenderingContext2D,
  scene: SceneRecord,
  colours: Map<string, string>,
  font: string,
): void {
  if (scene.image) paintImage(context, scene.image, scene.grain);
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const layer of scene.layers) {
    context.globalAlpha = layer.opacity;
    context.fillStyle = context.strokeStyle = colours.get(layer.ink) ?? "black";
    paintLayer(context, layer, font);
  }
  context.globalAlpha = 1;
}

function paintImage(context: CanvasRenderingContext2D, image: ImageData, grain: number): void {
  scratch ??= document.createElement("canvas");
  [scratch.width, scratch.height] = [image.width, image.height];
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, 0, 0, image.width * grain, image.height * grain);
}

function paintLayer(
  context: CanvasRenderingContext2D,
  { shape, size, points, texts }: LayerRecord,
  font: string,
): void {
  const at = (index: number): number => points[index] as number;
  context.beginPath();
  if (shape === "text" || shape === "bold") {
    context.font = `${shape === "bold" ? 700 : 450} ${size}px ${font}`;
    for (const [index, text] of texts.entries())
      context.fillText(text, at(2 * index), at(2 * index + 1) + size * 0.05);
  } else if (shape === "box") {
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
  } else if (shape === "disc") {
    for (let index = 0; index < points.length; index += 2) {
      context.moveTo(at(index) + size / 2, at(index + 1));
      context.arc(at(index), at(index + 1), size / 2, 0, 2 * Math.PI);
    }
    context.fill();
  } else {
    for (let index = 0; index < points.length; index += 2) {
      if (Number.isNaN(at(index))) continue;
      if (index === 0 || Number.isNaN(at(index - 2))) context.moveTo(at(index), at(index + 1));
      else context.lineTo(at(index), at(index + 1));
    }
    context.lineWidth = size;
    context.setLineDash(shape === "dashes" ? [size * 1.1 + 1.5, size * 2.1 + 1] : []);
    if (shape === "area") context.fill();
    else context.stroke();
  }
}
