// How a layer's numbers are read, for every output alike.

export type Point = [x: number, y: number];

export const WEIGHTS = { text: 450, bold: 700 };

/** The lengths of a dash and of a gap, on a line this wide. */
export const dashes = (width: number): [number, number] => [width * 1.1 + 1.5, width * 2.1 + 1];

export function pairs(points: Float32Array): Point[] {
  const all: Point[] = [];
  for (let index = 0; index < points.length; index += 2)
    all.push([points[index] as number, points[index + 1] as number]);
  return all;
}

/** The lines of a layer of lines or areas. */
export function strokes(points: Float32Array): Point[][] {
  const lines: Point[][] = [[]];
  for (const point of pairs(points)) {
    if (Number.isNaN(point[0])) lines.push([]);
    else lines.at(-1)?.push(point);
  }
  return lines.filter((line) => line.length);
}

export function boxes(points: Float32Array): [corner: Point, size: Point][] {
  const all = pairs(points);
  return all.flatMap((size, index): [Point, Point][] =>
    index % 2 ? [[all[index - 1] as Point, size]] : [],
  );
}

export const rounded = (number: number, places = 2): number => Number(number.toFixed(places));
