// The pixels of a picture or a word, from which the core makes a board.
import { refusal } from "../engine/errors.js";
import type { Image as Pixels } from "../engine/generated/core.js";
import { grouped } from "../engine/words.js";

const MOST_MEGABYTES = 25;
const MOST_MEGAPIXELS = 50;
/** A few pixels to each square of the largest board that is made. */
const LONGEST_SIDE = 800;
const LETTER_HEIGHT = 160;
export const LONGEST_WORD = 24;

function drawn(
  name: string,
  [width, height]: [number, number],
  draw: (context: CanvasRenderingContext2D) => void,
): Pixels {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  draw(context);
  const { data } = context.getImageData(0, 0, width, height);
  return { name, width, bytes: new Uint8Array(data.buffer) };
}

export function pixelsOfWord(word: string): Pixels {
  const setType = (context: CanvasRenderingContext2D): void => {
    context.font = `800 ${LETTER_HEIGHT}px Inter, Helvetica, Arial, sans-serif`;
    context.fontKerning = "none";
  };
  const ruler = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  setType(ruler);
  const width = Math.ceil(ruler.measureText(word).width) + LETTER_HEIGHT;
  return drawn(word, [width, 2 * LETTER_HEIGHT], (context) => {
    setType(context);
    context.fillText(word, LETTER_HEIGHT / 2, 1.4 * LETTER_HEIGHT);
  });
}

export async function pixelsOfFile(file: File): Promise<Pixels> {
  const tooLarge = (limit: string): Error =>
    refusal("too-large", `“${file.name}” is too large. A picture can have up to ${limit}.`);
  if (file.size > MOST_MEGABYTES * 1e6) throw tooLarge(`${MOST_MEGABYTES} MB`);
  const image = new Image();
  image.src = URL.createObjectURL(file);
  // Unlike `decode`, this reads no more than the picture's size.
  const isLoaded = await new Promise((resolve) => {
    [image.onload, image.onerror] = [() => resolve(true), () => resolve(false)];
  });
  URL.revokeObjectURL(image.src);
  if (!isLoaded || !image.width)
    throw refusal(
      "bad-text",
      `“${file.name}” is not a picture that this browser can read. Try a PNG, JPEG or SVG.`,
    );
  if (image.width * image.height > MOST_MEGAPIXELS * 1e6)
    throw tooLarge(`${grouped(MOST_MEGAPIXELS * 1e6)} pixels`);
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  const size: [number, number] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  return drawn(file.name, size, (context) => context.drawImage(image, 0, 0, ...size));
}
