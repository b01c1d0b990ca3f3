// Times the shipped page in headless Chromium, which renders in software.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launch, settled } from "../browser/harness.js";
import { disc } from "./boards.js";
import { aimingAt, median, ratioAtMost, report } from "./measure.js";

const site = await launch();
const FRAMES = 40;
const FRAME_MILLISECONDS = 16;
const OPENING_MILLISECONDS = 300;

async function using(open, work) {
  const endings = [];
  const result = await work(await open({ after: (ending) => endings.push(ending) }));
  for (const ending of endings) await ending();
  return result;
}

/** The board fills the window. Reading a pixel back makes the canvas finish its drawing. */
async function frames(page, attributes, scale) {
  await page.evaluate((attributes) => {
    const element = Object.assign(document.createElement("knight-tour"), {
      controls: "zoom",
      ...attributes,
    });
    element.style.cssText = "position: fixed; inset: 0; height: auto";
    document.body.replaceChildren(element);
  }, attributes);
  await settled(page);
  return page.evaluate(
    async ([scale, count]) => {
      const element = document.querySelector("knight-tour");
      const { rows, columns } = element.answer;
      const context = element.shadowRoot.querySelector("canvas").getContext("2d");
      const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
      let row = rows / 2;
      let column = columns / 2;
      let span = 800 / scale;
      const times = [];
      for (let frame = -5; frame < count; frame++) {
        await nextFrame().then(() => new Promise((resolve) => setTimeout(resolve)));
        const way = frame % 8 < 4 ? 1 : -1;
        if (frame % 2) {
          row -= 3 / scale;
          column -= (7 * way) / scale;
        } else span /= 1.02 ** way;
        // The element draws between these two callbacks of one frame.
        const starting = nextFrame().then(() => performance.now());
        element.camera = `${row},${column},${span}`;
        await element.updateComplete;
        await nextFrame();
        context.getImageData(0, 0, 1, 1);
        const end = performance.now();
        if (frame >= 0) times.push(end - (await starting));
      }
      return times;
    },
    [scale, FRAMES],
  );
}

await using(
  (t) => site.host(t, ""),
  async (page) => {
    let [longest, slowestMedian] = [0, 0];
    const frame = async (attributes, scale) => {
      const times = await frames(page, attributes, scale);
      longest = Math.max(longest, ...times);
      slowestMedian = Math.max(slowestMedian, median(times));
      return median(times);
    };
    console.log("\nA frame at 1280×800: side 1,000,000 against side 100");
    for (const view of ["merges", "tour"]) {
      for (const scale of [13, 100]) {
        // The two take turns, so that a slow spell of the machine falls on both.
        let [small, large] = [Infinity, Infinity];
        for (let turn = 0; turn < 3; turn++) {
          small = Math.min(small, await frame({ board: "100", view }, scale));
          large = Math.min(large, await frame({ board: "1000000", view }, scale));
        }
        report(
          `${view}, ${scale} px a square: ${large.toFixed(1)} ms`,
          large / small,
          "×",
          ratioAtMost(1.5),
        );
      }
    }
    console.log("\nThe median frame further out, at each of these pixels to a square");
    const scales = [0.001, 0.05, 1.1, 2.2, 4.5, 8];
    console.log(`${"".padEnd(32)}${scales.map((scale) => String(scale).padStart(7)).join("")}`);
    const boards = {
      1000000: "1000000",
      "diamond:1000000": "diamond:1000000",
      "a drawn disc of 1,000,000": disc(1128),
    };
    for (const [name, board] of Object.entries(boards)) {
      for (const view of ["merges", "tour"]) {
        const medians = [];
        for (const scale of scales) medians.push(await frame({ board, view }, scale));
        console.log(
          `${`${name}, ${view}`.padEnd(34).slice(0, 32)}${medians.map((time) => time.toFixed(1).padStart(7)).join("")} ms`,
        );
      }
    }
    report("the slowest of these medians", slowestMedian, "ms", aimingAt(FRAME_MILLISECONDS));
    report("the longest frame of all", longest, "ms");
  },
);

/** From the start of loading, with an empty cache, to the first frame after the answer. */
async function opening(fragment) {
  const times = [];
  for (let run = 0; run < 7; run++) {
    const watch = () =>
      addEventListener("answer", () =>
        requestAnimationFrame(() => {
          window.drawnAt ??= performance.now();
        }),
      );
    times.push(
      await using(
        (t) => site.explorer(t, fragment, { before: watch }),
        (page) => page.evaluate(() => window.drawnAt),
      ),
    );
  }
  return median(times);
}

console.log("\nOpening the page");
const [usual, largest] = [await opening("#build"), await opening("#board=1000000")];
report("the default board", usual, "ms", aimingAt(OPENING_MILLISECONDS));
report(`side 1,000,000: ${largest.toFixed(0)} ms`, largest / usual, "×", ratioAtMost(1.5));

console.log("\nThe embedded script against the package");
const script = `${site.origin}/course/knightweave.js`;
site.pages.set("/classic.html", [
  `<!doctype html><link rel="icon" href="data:,"><script src="${script}"></script>`,
]);
const timings = (page) =>
  page.evaluate(async (board) => {
    const { solve } = window.Knightweave ?? (await import("./lib/index.js"));
    const times = [];
    for (const request of [{ board: "8" }, { board }, { board }]) {
      const start = performance.now();
      await solve(request);
      times.push(performance.now() - start);
    }
    return times;
  }, disc(500));
const classic = await using((t) => site.open(t, `${site.origin}/classic.html`), timings);
const modules = await using((t) => site.host(t, ""), timings);
report(`the first answer: ${classic[0].toFixed(0)} ms`, classic[0] / modules[0], "×");
report(
  `searching a disc of diameter 500: ${classic[2].toFixed(0)} ms`,
  classic[2] / modules[2],
  "×",
);
const built = readFileSync(new URL("../../dist/knightweave.js", import.meta.url));
report("the script, gzipped", gzipSync(built).length / 1000, "KB");
await site.close();
