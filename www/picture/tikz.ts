import { refusal } from "../engine/errors.js";
import type { LayerRecord } from "../engine/generated/core.js";
import { breathe } from "../engine/runner.js";
import type { RunOptions } from "../engine/types.js";
import { type Brief, type Limits, Plate } from "./plate.js";
import { boxes, dashes, type Point, pairs, rounded, strokes } from "./shapes.js";
import { escapeTex } from "./tex.js";

/** pdflatex holds a whole page in a memory of fixed size. */
export const TIKZ: Limits = { name: "TikZ", squares: 2500, side: 200, span: 500 };
export const BEAMER: Limits = { name: "Beamer", squares: 1600, side: 100, steps: 60, span: 360 };
/** It holds a whole frame too, with all its overlays, and reads it again for each of them. */
const LONGEST_FRAME = 450_000;
const ITEMS_IN_A_LINE = 8;
const LONGEST_PATH = 120;

/** Pixels as squares, so that the centre of a square is (column, row). */
class Pen {
  readonly #plate: Plate;

  constructor(plate: Plate) {
    this.#plate = plate;
  }

  /** Far from the board's corner, true coordinates would be too large for TeX. */
  get origin(): Point {
    const { column = 1, row = 1 } = this.#plate.brief.window ?? {};
    return [column - 1, row - 1];
  }

  squares(pixels: number): number {
    return rounded(pixels / this.#plate.camera.scale, 3);
  }

  readonly at = ([x, y]: Point): string => {
    const [{ camera }, [left, top]] = [this.#plate, this.origin];
    return `(${rounded(camera.x - left + x / camera.scale + 0.5)},${rounded(camera.y - top + y / camera.scale + 0.5)})`;
  };

  layer({ role, ink, shape, size, points, texts, opacity }: LayerRecord): string[] {
    const style = `kw-${ink}${opacity < 1 ? `, opacity=${rounded(opacity)}` : ""}`;
    const [heading, width] = [`% ${role.replaceAll("-", " ")}`, this.squares(size)];
    if (shape === "text" || shape === "bold") {
      const labels = pairs(points).map(
        (point, index) => `${this.at(point)} node {${escapeTex(texts[index] ?? "")}}`,
      );
      const font = `font=\\sffamily${shape === "bold" ? "\\bfseries" : ""}\\fontsize{10}{10}\\selectfont`;
      return [
        heading,
        ...commands(
          `\\path[${style}, nodes={scale=${rounded(width / 10, 4)}*\\side, ${font}}]`,
          labels,
        ),
      ];
    }
    if (shape === "box") {
      const all = boxes(points).map(
        ([corner, [across, down]]) =>
          `${this.at(corner)} rectangle +(${this.squares(across)},${this.squares(down)})`,
      );
      return [heading, ...commands(`\\fill[${style}]`, all)];
    }
    if (shape === "disc") {
      const discs = pairs(points).map((point) => `${this.at(point)} circle[]`);
      return [heading, ...commands(`\\fill[${style}, radius=${this.squares(size / 2)}]`, discs)];
    }
    const [dash, gap] = dashes(size).map((length) => `${this.squares(length)}*\\side`);
    const dashing = shape === "dashes" ? `, dash pattern=on ${dash} off ${gap}` : "";
    const opening =
      shape === "area"
        ? `\\fill[${style}]`
        : `\\draw[${style}, line width=${width}*\\side${dashing}]`;
    const corners = strokes(points).flatMap((line) =>
      line.map((point, index) => `${index ? "-- " : ""}${this.at(point)}`),
    );
    return [heading, ...commands(opening, corners)];
  }
}

function chunks(items: string[], size: number): string[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function command(opening: string, items: string[]): string[] {
  const lines = chunks(items, items[0]?.includes(" ") ? ITEMS_IN_A_LINE / 2 : ITEMS_IN_A_LINE);
  return [
    opening,
    ...lines.map((line, index) => `  ${line.join(" ")}${index === lines.length - 1 ? ";" : ""}`),
  ];
}

/** TeX's time for one path grows with the square of its length. */
function commands(opening: string, items: string[]): string[] {
  return chunks(items, LONGEST_PATH).flatMap((some, index) => {
    // A line that is carried over starts again from its latest corner.
    const carried = some[0]?.startsWith("--")
      ? [items[index * LONGEST_PATH - 1]?.replace("-- ", "") ?? ""]
      : [];
    return command(opening, [...carried, ...some]);
  });
}

const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

function caption(plate: Plate, step: number): string {
  const parts = plate
    .caption(step)
    .map(({ text, ink }) =>
      ink ? `\\textcolor{kw-${ink}}{\\textbf{${escapeTex(text)}}}` : escapeTex(text),
    );
  return parts.join("").trim();
}

/** The picture round some layers, no larger than `room` in points, and then what hangs on it. */
function picture(plate: Plate, room: Point, layers: string[], labels: string[] = []): string[] {
  const [{ camera, brief }, pen] = [plate, new Pen(plate)];
  const side = Math.min(
    30,
    (room[0] * camera.scale) / camera.width,
    (room[1] * camera.scale) / camera.height,
  );
  const view = `${pen.at([0, 0])} rectangle ${pen.at([camera.width, camera.height])}`;
  const body = [
    `\\path${brief.theme === "dark" ? "[fill=kw-paper]" : ""} ${view};`,
    "\\begin{scope}",
    ...indented([`\\clip ${view};`, ...layers]),
    "\\end{scope}",
    ...labels,
  ];
  return [
    `\\def\\side{${rounded(side)}}% A square's side, in points. Its centre is at (column, row)${brief.window ? " of this part" : ""}.`,
    "\\begin{tikzpicture}[x=\\side pt, y=-\\side pt, line cap=round, line join=round]",
    ...indented(body),
    "\\end{tikzpicture}",
  ];
}

/** Only the colours that the body uses are defined, and only within a group. */
function file(plate: Plate, note: string, body: string[]): string {
  const text = body.join("\n");
  const used = [...plate.inks].filter(([ink]) => text.includes(`kw-${ink}`));
  const colours = used.map(
    ([ink, colour]) => `\\definecolor{kw-${ink}}{HTML}{${colour.slice(1).toUpperCase()}}%`,
  );
  return [
    `% From Knightweave. ${note}`,
    "\\begingroup",
    ...colours,
    `${text}%`,
    "\\endgroup\n",
  ].join("\n");
}

export function tikz(brief: Brief): string {
  const plate = new Plate(brief, TIKZ);
  const [pen, [step], { width, height }] = [new Pen(plate), brief.steps, plate.camera];
  const label = (where: string, y: number, text: string): string[] =>
    text
      ? [
          `\\node[${where}, align=flush center, text width=300pt] at ${pen.at([width / 2, y])} {${text}};`,
        ]
      : [];
  const labels = [
    ...label("above, font=\\bfseries", 0, escapeTex(brief.title ?? "")),
    ...label("below, font=\\small", height, caption(plate, step)),
  ];
  const layers = plate.scene(step).layers.flatMap((layer) => pen.layer(layer));
  return file(
    plate,
    "Paste or \\input this in a document with \\usepackage{tikz}.",
    picture(plate, [320, 440], layers, labels),
  );
}

/** A frame with an overlay for each step. The layers that start every step alike are drawn once. */
export async function beamer(
  brief: Brief,
  { signal, onProgress }: RunOptions = {},
): Promise<string> {
  const plate = new Plate(brief, BEAMER);
  const [pen, scenes] = [new Pen(plate), [] as string[][]];
  for (const step of plate.steps) {
    signal?.throwIfAborted();
    onProgress?.({ stage: "Drawing the steps", fraction: scenes.length / plate.steps.length });
    scenes.push(plate.scene(step).layers.map((layer) => pen.layer(layer).join("\n")));
    await breathe();
  }
  const [first = []] = scenes;
  const differs = first.findIndex((layer, index) => scenes.some((scene) => scene[index] !== layer));
  const shared = differs < 0 ? first.length : differs;
  const lines = (layers: string[]): string[] => layers.flatMap((layer) => layer.split("\n"));
  const overlays = scenes.flatMap((scene, index) => [
    `\\only<${index + 1}>{% Step ${plate.steps[index]}`,
    ...indented(lines(scene.slice(shared))),
    "}",
  ]);
  const captions = [
    "\\par\\smallskip",
    "\\parbox[t][35pt]{\\textwidth}{\\centering\\footnotesize",
    ...plate.steps.map((step, index) => `  \\only<${index + 1}>{${caption(plate, step)}}%`),
    "}",
  ];
  const room: Point = [300, 238 - (brief.title ? 26 : 0) - (brief.caption ? 40 : 0)];
  const body = [
    ...(brief.title ? [`\\frametitle{${escapeTex(brief.title)}}`] : []),
    "\\centering",
    ...picture(plate, room, [...lines(first.slice(0, shared)), ...overlays]),
    ...(brief.caption ? captions : []),
  ];
  const length = body.reduce((sum, line) => sum + line.length, 0);
  if (length > LONGEST_FRAME) {
    const fitting = Math.max(Math.floor((0.9 * scenes.length * LONGEST_FRAME) / length), 1);
    throw refusal(
      "too-large",
      `TeX holds a frame of up to 450 KB, which here is about ${fitting} steps. Give a shorter range.`,
    );
  }
  return file(plate, "Paste or \\input this in a beamer document with \\usepackage{tikz}.", [
    "\\begin{frame}",
    ...indented(body),
    "\\end{frame}",
  ]);
}
