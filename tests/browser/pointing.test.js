// What is pressed is what was seen under the pointer.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { attributes, click, pressAll } from "./actions.js";
import { board, follow, launch, PHONE, STILL, settled, squareFinder, type } from "./harness.js";

const site = await launch();
after(() => site.close());

const VIEWS = [
  "view=play",
  "view=puzzle",
  "view=tour",
  "view=edit",
  "view=backtrack&limit=100",
  "view=crosspatch&mode=draw",
  "view=check&text=a1+b3+c5+d3+e1+f3",
];
const SIZE = [5, 6];

/** Each way in which the board can come to have another size on the screen. */
const RESIZES = {
  "another board": (page) => type(page, "7x7").then(() => type(page, SIZE.join("x"))),
  "a mistake that is put right": (page) => type(page, "5x").then(() => type(page, SIZE.join("x"))),
  "a smaller window": (page) => page.setViewportSize({ width: 900, height: 620 }),
  presenting: (page) => pressAll(page, "Present"),
  "a larger window": async (page) => {
    await pressAll(page, "Stop presenting");
    await page.setViewportSize({ width: 1280, height: 800 });
  },
};

test("a tap hits the square that is seen, in every view, after every kind of resize", async (t) => {
  // A headless window cannot be resized while it has the full screen.
  const before = () => (Element.prototype.requestFullscreen = undefined);
  const page = await site.explorer(t, "", { ...STILL, before });
  await page.evaluate(() =>
    addEventListener("square", ({ detail }) => (window.hit = detail.square)),
  );
  for (const view of VIEWS) {
    await follow(page, `#board=${SIZE.join("x")}&${view}`);
    for (const [name, resize] of Object.entries(RESIZES)) {
      await resize(page);
      await settled(page);
      const at = await squareFinder(page, ...SIZE);
      // Near a square's edges, a board that is drawn a little too small is missed.
      for (const [row, column, off] of [
        [1, 1, -0.35],
        [...SIZE, 0.35],
      ]) {
        await page.mouse.move(...at(row + off, column + off));
        assert.deepEqual(await page.evaluate(() => window.hit), [row, column], `${view}: ${name}`);
      }
    }
  }
});

test("in Play, the first tap after a change of board is on the square that is seen", async (t) => {
  const page = await site.explorer(t, "#view=play&board=6x6", STILL);
  await type(page, "8x8");
  await click(page, [8, 8], [7.7, 1]);
  assert.deepEqual(await attributes(page, "path"), ["a1"]);
});

test("a double click does not hit the button that appears next", async (t) => {
  const page = await site.explorer(t, "#board=8x8&view=edit", STILL);
  await click(page, [8, 8], [1.3, 1.6]);
  await page.getByRole("button", { name: "Cancel" }).dblclick();
  await settled(page);
  assert.deepEqual(await attributes(page, "view", "chosen"), ["edit", null]);
});

for (const [name, device] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`End… leaves the board where it is on a ${name}`, async (t) => {
    const page = await site.explorer(t, "#board=6x12", { ...device, ...STILL });
    const size = () =>
      board(page)
        .locator("canvas")
        .evaluate((canvas) => canvas.toDataURL());
    const before = await size();
    await pressAll(page, "Set ends", "End…");
    assert.ok((await size()) === before);
  });
}
