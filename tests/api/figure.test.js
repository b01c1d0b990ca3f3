import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { crosspatch, figure, solve, verify } from "knightweave";
import { hasTex } from "../../scripts/lib/optional.js";
import { scratchFolder } from "../browser/harness.js";
import { compiled } from "./tex.js";

const TITLE = String.raw`<script>"a" & \input{x} 50% #1 $_^~ é 馬`;
const merges = await solve({ board: "12x18" });
const [report] = await verify(
  "1 14 9 20 3\n24 19 2 15 10\n13 8 23 4 21\n18 25 6 11 16\n7 12 11 22 5",
);
const pattern = await (await crosspatch({ board: "8x8" })).at(40);

test("TikZ draws exactly the tour's moves, at (column, row)", async () => {
  const text = await figure(merges, { format: "tikz", layers: [] });
  const corners = [.../% move\n([^%]*)\\end/.exec(text)[1].matchAll(/(-- )?\((\d+),(\d+)\)/g)];
  const named = (squares) => squares.map(String).sort().join("-");
  const drawn = corners.flatMap((to, index) =>
    to[1] ? [named([corners[index - 1], to].map(([, , x, y]) => [y, x]))] : [],
  );
  const { tour } = merges;
  const moves = Array.from({ length: tour.length }, (_, index) =>
    named([index + 1, ((index + 1) % tour.length) + 1].map(tour.squareAt)),
  );
  assert.deepEqual(drawn.sort(), moves.sort());
});

test("a figure is of an answer, a proof, a report or a pattern", async () => {
  const title = async (...parts) => /<title>(.*)<\/title>/.exec(await figure(...parts))[1];
  assert.match(await title(merges), /closed tour of 216/);
  assert.equal(await title(merges, { step: 3 }), merges.steps.at(2).caption);
  assert.match(await title(merges.tour, { view: "walk", step: 7 }), /^Move 7/);
  assert.match(await title(await solve({ board: "4x8" })), /no closed tour/);
  assert.match(await title(report), /Not a tour/);
  assert.match(await title(report, { step: 1 }), /^Fault 1/);
  assert.match(await title(pattern), /8 loops/);
  assert.match(await title(pattern, { step: 1 }), /^Cross 1 of 32/);
});

test("a finished tour, a valid report and a pattern take each look and colouring", async () => {
  const [valid] = await verify(merges.tour.format("grid"));
  for (const subject of [merges, valid, pattern]) {
    const styles = ["plain", "woven", "mosaic"].flatMap((look) =>
      ["plain", "order"].map((colouring) => ({ look, colouring })),
    );
    const figures = await Promise.all(styles.map((style) => figure(subject, style)));
    assert.equal(new Set(figures).size, styles.length);
    assert.equal(figures[0], await figure(subject));
  }
  assert.doesNotMatch(await figure(merges, { layers: ["no-squares"] }), /class="(square|shade)"/);
  await assert.rejects(figure(merges, { look: "knitted" }), { code: "bad-option", field: "look" });
});

test("print has only greys", async () => {
  const colours = (await figure(merges, { step: 2, theme: "print" })).match(/#[\da-f]{6}/g);
  assert.ok(new Set(colours).size > 4);
  assert.deepEqual(
    colours.filter((colour) => !/^#(..)\1\1$/.test(colour)),
    [],
  );
});

test("too large a figure is refused with its limit, and a window of it is not", async () => {
  const huge = await solve({ board: "1000000" });
  await assert.rejects(figure(huge), { code: "too-large", message: /90,000 squares/ });
  const window = { row: 999_991, column: 999_991, rows: 10, columns: 10 };
  await assert.rejects(figure(huge, { format: "beamer", window }), {
    code: "too-large",
    message: /60 steps/,
  });
  await assert.rejects(figure(await solve({ board: "40" }), { format: "beamer" }), {
    code: "too-large",
    message: /about \d+ steps/,
  });
  assert.match(await figure(huge, { window }), />1000000</);
  const wrong = [
    { step: 6 },
    { step: 0.5 },
    { format: "png" },
    { theme: "blue" },
    { layers: ["x"] },
    { layers: "blocks" },
    { range: [0, 1] },
    { format: "beamer", range: [3, 2] },
    { window },
    { title: 1 },
    { colour: 1 },
  ];
  for (const options of wrong)
    await assert.rejects(figure(merges, options), { code: "bad-option" }, JSON.stringify(options));
  await assert.rejects(figure({ ...merges }), { code: "bad-option" });
  await assert.rejects(figure(merges, { format: "beamer", signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
});

const withTex = { skip: !hasTex() && "TeX is not installed" };

test("TikZ compiles, and a title stays text", withTex, async (t) => {
  const far = { row: 999_995, column: 999_995, rows: 6, columns: 6 };
  const requests = [
    [
      merges,
      { step: 3, title: TITLE, layers: ["blocks", "corners", "numbers", "crosses", "coordinates"] },
    ],
    [await solve({ board: "4x8" }), { step: 2, theme: "print" }],
    [await solve({ board: "1000000" }), { window: far, layers: ["numbers", "coordinates"] }],
    [report, {}],
    [pattern, { step: 44, theme: "dark" }],
    [await solve({ board: "50x50" }), {}],
    [merges, { look: "woven", colouring: "order" }],
    [merges, { look: "mosaic", layers: ["no-squares"] }],
    [await solve({ board: "diamond:36" }), { step: 20, layers: ["magnifier"] }],
  ];
  const pages = compiled(
    t,
    "{article}",
    await Promise.all(
      requests.map(([subject, options]) => figure(subject, { ...options, format: "tikz" })),
    ),
  );
  assert.equal(pages.length, requests.length);
  assert.match(pages[0], /<script>"a" & \\input\{x\} 50% #1 \$/);
  assert.match(pages[0], /U\+99AC/);
});

test("Beamer compiles to a page for each step", withTex, async (t) => {
  const frames = [
    await figure(merges, { format: "beamer", title: TITLE }),
    await figure(await solve({ board: "4x8" }), { format: "beamer", range: [1, 4] }),
    await figure(pattern, { format: "beamer", range: [34, 37] }),
  ];
  const pages = compiled(t, "{beamer}", frames);
  assert.equal(pages.length, 6 + 4 + 4);
  assert.match(pages[3], /<script>"a" & \\input\{x\}[\s\S]*4 loops → 3/);
});

test("a handout has each frame's last step alone", withTex, async (t) => {
  const pages = compiled(t, "[handout]{beamer}", [await figure(merges, { format: "beamer" })]);
  assert.deepEqual(
    pages.map((page) => page.match(/\d loops →/g)),
    [["2 loops →"]],
  );
});

test("pdflatex is given no Latin letter or sign that it cannot print", withTex, async (t) => {
  const all = Array.from({ length: 0x220 - 0xa1 }, (_, index) =>
    String.fromCodePoint(0xa1 + index),
  );
  const titles = [all.slice(0, 120), all.slice(120, 240), [...all.slice(-8), ..."€„†•™"]].map(
    (some) => some.join(" "),
  );
  const named = "Łódź, Gdańsk, 90° £5 §2";
  const figures = await Promise.all(
    [named, ...titles].map((title) => figure(merges, { format: "tikz", title })),
  );
  assert.doesNotMatch(figures[0], /U\+/);
  assert.equal(compiled(t, "{article}", figures).length, 4);
});

test("a dark figure has dark paper under its words", withTex, async (t) => {
  for (const [format, documentClass, steps] of [
    ["tikz", "{article}", { step: 1 }],
    ["beamer", "{beamer}", { range: [1, 1] }],
  ]) {
    const cwd = scratchFolder(t);
    compiled(
      t,
      documentClass,
      [await figure(merges, { format, theme: "dark", title: "Heading", ...steps })],
      cwd,
    );
    const words = execFileSync("pdftotext", ["-l", "1", "-bbox", "main.pdf", "-"], {
      cwd,
      encoding: "utf8",
    });
    for (const word of ["Heading", "merge:"]) {
      const [x, y] = new RegExp(`xMin="(\\d+)[^"]*" yMin="(\\d+).*>${word}<`).exec(words).slice(1);
      const crop = ["-l", "1", "-r", "72", "-gray", "-x", x, "-y", y, "-W", "12", "-H", "8"];
      const greys = [...execFileSync("pdftoppm", [...crop, "main.pdf"], { cwd }).subarray(-12 * 8)];
      assert.ok(Math.min(...greys) < 40 && Math.max(...greys) > 100, `${format} ${word}`);
    }
  }
});

test("a step is held at a beat, with its diagram, and a beat that it lacks is refused", async () => {
  const held = await figure(merges, { step: 2, beat: "cut", layers: ["diagram"] });
  assert.match(held, /two loose ends/);
  assert.match(held, /Two paths/);
  assert.match(await figure(merges, { beat: "divide" }), /18.=.6.\+.6.\+.6/);
  for (const options of [
    { step: 0, beat: "cut" },
    { step: 1, beat: "divide" },
    { step: 1, beat: "cut", view: "walk" },
  ])
    await assert.rejects(figure(merges, options), { code: "bad-option", field: "beat" });
});

test("a figure with crosses says what one is, and counts those of its step", async () => {
  const text = (await figure(merges, { step: 2, layers: ["crosses"] })).replace(/<[^>]*>/g, "");
  assert.match(text, /two moves with one midpoint.*83 crosses → 82/s);
});

test("Beamer gives each beat an overlay", withTex, async (t) => {
  const options = { format: "beamer", range: [0, 2], beats: "first", layers: ["diagram"] };
  const pages = compiled(t, "{beamer}", [await figure(merges, options)]);
  assert.equal(pages.length, 3 + 4 + 1);
  assert.match(pages[4], /Two paths[\s\S]*two loose ends/);
});

const NOTES = [
  { at: "e4", text: TITLE },
  { at: [2, 3], to: "h8", text: "จุดเริ่มต้น" },
  { at: "c3:d4", text: "ابدأ هنا" },
  { step: 2, text: `Zwei Kreise werden einer. ${TITLE}` },
];

test("notes stay text in SVG, and a wrong one is refused by name", async () => {
  const svg = await figure(merges, { step: 2, notes: NOTES });
  for (const words of ["&lt;script&gt;", "จุดเริ่มต้น", "ابدأ هنا", "Zwei Kreise"])
    assert.ok(svg.includes(words), words);
  assert.doesNotMatch(svg, /<script|merge/);
  assert.match(await figure(merges, { step: 3, notes: NOTES }), /4 loops → 3/);
  for (const notes of [
    { at: "e4" },
    ["e4"],
    [{ at: "e4", label: "x" }],
    [{ at: "z99" }],
    [{ step: 1n }],
  ])
    await assert.rejects(figure(merges, { notes }), { field: "notes" });
});

test("notes stay text in TikZ and Beamer", withTex, async (t) => {
  const [picture] = compiled(t, "{article}", [
    await figure(merges, { format: "tikz", step: 2, notes: NOTES }),
  ]);
  const frame = compiled(t, "{beamer}", [
    await figure(merges, { format: "beamer", range: [1, 2], notes: NOTES }),
  ]);
  for (const page of [picture, frame[1]])
    assert.match(page, /Zwei Kreise werden einer. <script>"a" & \\input\{x\}/);
  assert.match(frame[0], /6 loops → 5/);
});
