import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pressAll } from "./actions.js";
import {
  board,
  caption,
  follow,
  isInView,
  launch,
  PHONE,
  pixelsOf,
  press,
  STILL,
  settled,
  squareFinder,
  touch,
  type,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const STILL_PHONE = { ...PHONE, ...STILL };
const SIDEWAYS = { ...STILL_PHONE, viewport: { width: 844, height: 390 } };
const NEW_MOVES = 0x1f2937;
const canvas = (page) => page.locator(".board > canvas");
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("every control is on screen together with the board and the verdict", async (t) => {
  const page = await site.explorer(t, "#build&board=6x6", STILL_PHONE);
  for (const control of await page
    .locator("aside :is(button, input, select, summary):visible")
    .all()) {
    await control.evaluate((control) => control.scrollIntoView());
    for (const part of [control, canvas(page), page.locator("#verdict")])
      assert.ok(await isInView(part), await control.evaluate((control) => control.outerHTML));
  }
});

test("a slider stays under the finger, whatever becomes of the board", async (t) => {
  const page = await site.explorer(t, "#board=9x9", STILL_PHONE);
  const slider = page.getByRole("slider", { name: "Columns" });
  await slider.evaluate((slider) => slider.scrollIntoView());
  const place = await slider.boundingBox();
  for (const columns of ["60", "4", "10", "1", "33"]) {
    await slider.fill(columns);
    assert.deepEqual(await slider.boundingBox(), place);
    await settled(page);
    assert.deepEqual(await slider.boundingBox(), place);
  }
});

test("a slider takes a tap and a slide, and leaves a swipe to the page", async (t) => {
  const page = await site.explorer(t, "#board=6x6&view=tour", STILL_PHONE);
  const slider = page.getByRole("slider", { name: "Rows" });
  const gesture = async (...offsets) => {
    const { x, y, height } = await slider.boundingBox();
    await touch(page, ...offsets.map(([right, up]) => [x + right, y + height / 2 - up]));
    await settled(page);
    return Number.parseInt(await board(page).getAttribute("board"), 10);
  };
  assert.equal(await gesture([100, 0], [101, 8], [103, 30], [108, 90]), 6);
  assert.equal(await slider.inputValue(), "6");
  const tapped = await gesture([50, 0]);
  assert.ok(tapped > 6);
  assert.ok((await gesture([50, 0], [70, 1], [90, 2])) > tapped);
});

test("offers, faults and Hint are on the first screen with the board", async (t) => {
  const beside = {
    "#board=5x5": (page) =>
      page.getByRole("region", { name: "What does work" }).getByRole("button").first(),
    "#check": (page) => page.locator(".caption", { hasText: "appears twice" }),
    "#play": (page) => button(page, "Hint"),
  };
  for (const [view, part] of Object.entries(beside)) {
    const page = await site.explorer(t, view, STILL_PHONE);
    assert.ok(await isInView(part(page)), view);
    assert.ok(await isInView(canvas(page)), view);
  }
});

test("a tap that drifts counts, and a swipe over the board scrolls the page", async (t) => {
  const page = await site.explorer(t, "#view=play&board=6x6", STILL_PHONE);
  const at = await squareFinder(page, 6, 6);
  const drifting = ([x, y], right, down) => [
    [x, y],
    [x + right / 2, y + down / 2],
    [x + right, y + down],
  ];
  await touch(page, ...drifting(at(6, 1), 9, 3));
  await touch(page, ...drifting(at(4, 2), -2, 9));
  assert.match(await caption(page), /2 of 36/);
  await touch(page, ...drifting(at(6, 3), 20, -160));
  assert.ok((await page.evaluate(() => scrollY)) > 100);
  assert.deepEqual(await board(page).evaluate(({ camera, step }) => [camera, step]), [
    undefined,
    2,
  ]);
});

test("a huge board has zoom buttons, and once zoomed in it follows the finger", async (t) => {
  const page = await site.explorer(t, "#board=1000000&view=tour", STILL_PHONE);
  const camera = async () => (await board(page).getAttribute("camera")).split(",").map(Number);
  for (const name of ["Zoom in", "Zoom in", "Zoom in", "Zoom out"]) await button(page, name).tap();
  const [row, , span] = await camera();
  assert.ok(span < 400_000);
  await touch(page, [120, 400], [120, 350], [120, 300]);
  assert.ok((await camera())[0] > row);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("a figure with no buttons can be fitted again once it has been moved", async (t) => {
  const page = await site.host(t, '<knight-tour board="8x8" controls=""></knight-tour>', STILL);
  await settled(page);
  await page.mouse.move(600, 200);
  await page.mouse.down();
  await page.mouse.move(700, 260);
  await page.mouse.up();
  await press(page, "Fit the board");
  await settled(page);
  assert.equal(await board(page).getAttribute("camera"), "fit");
  assert.equal(await page.getByRole("button").count(), 0);
});

test("a link made on a desktop keeps its merge in view", async (t) => {
  for (const side of [60, 1000]) {
    const desktop = await site.explorer(t, `#board=${side}x${side}`, STILL);
    await press(desktop, "Forward");
    await desktop.waitForURL(/step=1&beat=choose&camera=/);
    const page = await site.explorer(t, new URL(desktop.url()).hash, STILL_PHONE);
    const isWhole = await board(page).evaluate(({ presenter }) => {
      const { left, right, top, bottom } = presenter.timeline.moment(1).focus;
      const { row, column, rows, columns } = presenter.canvas.camera.window();
      return (
        column - 1 <= left && right < column + columns && row - 1 <= top && bottom < row + rows
      );
    });
    assert.ok(isWhole, desktop.url());
    assert.ok((await pixelsOf(page, [NEW_MOVES]))[0] > 200);
  }
});

test("an upright phone can present, and stop", async (t) => {
  const page = await site.explorer(t, "", STILL_PHONE);
  await press(page, "Present");
  assert.ok(!(await page.getByRole("complementary").isVisible()));
  await press(page, "Stop presenting");
  assert.ok(await page.getByRole("complementary").isVisible());
});

test("a phone on its side has room for the board in every view", async (t) => {
  const page = await site.explorer(t, "", SIDEWAYS);
  for (const view of ["backtrack", "play", "puzzle", "edit", "merges"]) {
    await follow(page, `#board=6x6&view=${view}`);
    const at = await squareFinder(page, 6, 6);
    const width = at(1, 6.5)[0] - at(1, 0.5)[0];
    assert.ok(width > 140, `${view}: ${width} pixels`);
  }
});

test("a tag in a flex row stays wide enough to use, and a swipe over its map scrolls the page", async (t) => {
  const row = `<meta name="viewport" content="width=device-width"><div style="display: flex; margin-bottom: 200vh"><p>${"words ".repeat(300)}</p>
    <knight-tour board="1000" view="tour" camera="500,500,20" style="order: -1"></knight-tour></div>`;
  const page = await site.host(t, row, STILL_PHONE);
  await settled(page);
  assert.ok((await board(page).boundingBox()).width >= 280);
  const { x, y, width, height } = await page.locator(".map").boundingBox();
  await touch(page, ...[0, 30, 60, 120].map((up) => [x + width / 4, y + height / 2 - up]));
  assert.ok((await page.evaluate(() => scrollY)) > 50);
  assert.equal(await board(page).getAttribute("camera"), "500,500,20");
});

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

test("neither the zoom buttons nor a square's name cover the squares", async (t) => {
  const page = await site.explorer(t, "#v=1&board=40x40&view=tour", STILL_PHONE);
  const at = await squareFinder(page, 40, 40);
  const [[left, top], [right, bottom]] = [at(1, 1), at(40, 40)];
  const squares = { x: left, y: top, width: right - left, height: bottom - top };
  assert.ok(!overlap(await page.locator(".zoom").boundingBox(), squares));
  await page.touchscreen.tap(...at(1, 20));
  assert.ok(!overlap(await page.locator(".readout:has(span)").boundingBox(), squares));
  assert.doesNotMatch(await page.locator("aside").innerText(), /Keys|Space|Click/);
});

test("the map keeps off the move that was gone to, until the view is moved", async (t) => {
  const page = await site.explorer(t, "#v=1&board=100x100&view=tour", STILL_PHONE);
  await press(page, "Go to…");
  await page.getByRole("textbox", { name: "Move" }).fill("5000");
  await press(page, "Go to the move");
  await page.locator(".map").waitFor({ state: "attached" });
  assert.equal(await page.locator(".map").isVisible(), false);
  await press(page, "Zoom out");
  await page.locator(".map").waitFor();
});

test("the tap that places a note presses nothing else, and leads to its label", async (t) => {
  for (const row of [2, 5, 9]) {
    const page = await site.explorer(t, "#v=1&board=12x18&view=tour", STILL_PHONE);
    await page.getByRole("heading", { name: "Notes" }).tap();
    await page.getByRole("button", { name: "Square", exact: true }).tap();
    await settled(page);
    await page.evaluate(() => {
      window.clicks = 0;
      addEventListener("click", () => window.clicks++, true);
    });
    await page.touchscreen.tap(...(await squareFinder(page, 12, 18))(row, 5));
    await settled(page);
    await page.keyboard.type("Here");
    await settled(page);
    assert.match(await board(page).evaluate(({ notes }) => notes), /"text":"Here"/);
    assert.equal(await page.evaluate(() => window.clicks), 0);
  }
});

test("on a sideways phone, no zoom button covers a game, and Export has its choices in view", async (t) => {
  const page = await site.explorer(t, "#v=1&board=5x5&view=play", SIDEWAYS);
  assert.equal(await page.locator(".zoom button:visible").count(), 0);
  await press(page, "Export");
  assert.ok(await isInView(page.getByRole("button", { name: "PNG", exact: true })));
});

test("on a sideways phone, a proof and Draw have a large board, and a full toolbar keeps its verdict", async (t) => {
  const page = await site.explorer(t, "#board=5x5", SIDEWAYS);
  const width = async () => {
    const at = await squareFinder(page, 5, 5);
    return at(1, 5.5)[0] - at(1, 0.5)[0];
  };
  assert.ok((await width()) > 160);
  assert.ok(await isInView(page.getByRole("button", { name: "An open tour" })));
  await pressAll(page, "An open tour", "Draw");
  assert.ok((await width()) > 200);
  await type(page, "torus:6x6");
  assert.ok(await isInView(page.getByRole("button", { name: "Undo" })));
  assert.ok((await page.locator("#verdict .good").boundingBox()).width > 100);
});

test("on small phones too, a game and a search have a board that can be used", async (t) => {
  for (const viewport of [
    { width: 667, height: 375 },
    { width: 320, height: 640 },
  ]) {
    const page = await site.explorer(t, "", { ...STILL_PHONE, viewport });
    for (const view of ["backtrack", "play", "puzzle"]) {
      await follow(page, `#board=6x6&view=${view}`);
      const at = await squareFinder(page, 6, 6);
      const width = at(1, 6.5)[0] - at(1, 0.5)[0];
      assert.ok(width > 110, `${view} at ${viewport.width}: ${width} pixels`);
    }
  }
});

test("on a sideways phone, no figure of a lesson is taller than the screen", async (t) => {
  const page = await site.open(t, `${site.origin}/course/site/lessons/tours.html`, SIDEWAYS);
  const heights = await page
    .locator("knight-tour")
    .evaluateAll((all) => all.map((one) => one.offsetHeight));
  assert.ok(heights.length > 3 && Math.max(...heights) <= 390, String(heights));
});
