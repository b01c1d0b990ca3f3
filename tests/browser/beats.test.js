// Holding a merge at each of its beats, and pointing at loops and crosses.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  board,
  caption,
  isInView,
  launch,
  PHONE,
  picture,
  press,
  reload,
  STILL,
  saved,
  settled,
  squareFinder,
  toggle,
  unfold,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const place = (page) =>
  board(page).evaluate(({ step, beat }) => `${step}${beat ? ` ${beat}` : ""}`);
const readout = (page) => page.locator(".readout").first().innerText();

async function placesAfter(page, key, presses) {
  const places = [];
  for (let count = 0; count < presses; count++) {
    await page.keyboard.press(key);
    places.push(await place(page));
  }
  return places.join(", ");
}

test("Forward and Back stop at the beats of the first step of each kind, or of all, or of none", async (t) => {
  const page = await site.explorer(t, "#board=12x18", STILL);
  assert.equal(await placesAfter(page, "PageUp", 3), "0 divide, 0 board, 0 board");
  assert.equal(
    await placesAfter(page, "PageDown", 13),
    "0 divide, 0, 1 choose, 1 cut, 1 join, 1, 2, 3, 4, 5 choose, 5 cut, 5 join, 5",
  );
  assert.equal(await placesAfter(page, "PageUp", 5), "5 join, 5 cut, 5 choose, 4, 3");
  await unfold(page, "Style");
  await press(page, "All");
  assert.equal(await placesAfter(page, "PageDown", 4), "4 choose, 4 cut, 4 join, 4");
  await press(page, "None");
  assert.equal(await placesAfter(page, "PageDown", 1), "5");
});

test("a beat has its own picture and caption, and a link and a file keep it", async (t) => {
  const page = await site.explorer(t, "#board=12x18&step=2", STILL);
  const seen = [];
  for (const name of ["Choose", "Join", "Merged", "Cut"]) {
    await press(page, name);
    await settled(page);
    seen.push(await picture(page), await caption(page));
  }
  assert.equal(new Set(seen).size, 8);
  await page.waitForURL(/step=2&beat=cut/);
  await reload(page);
  assert.deepEqual([await picture(page), await caption(page)], seen.slice(-2));
  await press(page, "Export");
  const { name, bytes } = await saved(page, "Save the file");
  assert.match(name, /step-2-cut\.svg$/);
  assert.match(String(bytes), /two loose ends.*Two paths|Two paths.*two loose ends/s);
});

test("Pause holds a step at its next beat", async (t) => {
  const page = await site.explorer(t, "#board=12x18&step=1");
  await board(page).evaluate((element) => {
    element.play();
    element.pause();
  });
  await page.waitForTimeout(1000);
  assert.equal(await place(page), "2 choose");
});

test("the slider is dragged through a step both ways, and lets go at a beat", async (t) => {
  const page = await site.explorer(t, "#board=6x12", STILL);
  const { x, y, width, height } = await page.getByRole("slider", { name: "Step" }).boundingBox();
  const moveTo = (share) => page.mouse.move(x + 8 + share * (width - 16), y + height / 2);
  await moveTo(0.5);
  await page.mouse.down();
  const pictures = [];
  for (const share of [0.66, 0.7, 0.8, 0.84, 0.7, 0.74]) {
    await moveTo(share);
    await settled(page);
    pictures.push(await picture(page));
  }
  assert.equal(new Set(pictures).size, 5);
  assert.equal(pictures[4], pictures[1]);
  await page.mouse.up();
  assert.equal(await place(page), "1 cut");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await placesAfter(page, "ArrowRight", 2), "1 join, 1");
});

test("a tag steps whole unless it asks for beats, and tells of each that it stops at", async (t) => {
  const page = await site.host(t, '<knight-tour board="12x18"></knight-tour>', STILL);
  await settled(page);
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("step", ({ detail }) => window.heard.push(detail));
  });
  await press(page, "Forward");
  assert.equal(await page.getByRole("button", { name: "Cut" }).count(), 0);
  await board(page).evaluate((element) => (element.beat = "cut"));
  await page.getByText("two loose ends").waitFor();
  await board(page).evaluate((element) => Object.assign(element, { step: 2, beats: "all" }));
  await press(page, "Forward");
  assert.deepEqual(await page.evaluate(() => window.heard), [
    { step: 1, last: 5 },
    { step: 1, last: 5, beat: "cut" },
    { step: 2, last: 5 },
    { step: 3, last: 5, beat: "choose" },
  ]);
  assert.equal(await board(page).getAttribute("beat"), "choose");
});

test("pointing gives a loop's length during the merges, and a square's number after them", async (t) => {
  const page = await site.explorer(t, "#board=12x18&step=1", STILL);
  const at = await squareFinder(page, 12, 18);
  const before = await picture(page);
  await page.mouse.move(...at(9, 2));
  await settled(page);
  assert.equal(await readout(page), "b4 · a loop of 36 squares");
  assert.notEqual(await picture(page), before);
  await page.keyboard.press("End");
  await page.mouse.move(...at(9, 3));
  await settled(page);
  assert.match(await readout(page), /^c4 · number \d+$/);
});

test("on a phone, a tap lights a loop, and the beats and Crosses are on the first screen", async (t) => {
  const page = await site.explorer(t, "#board=12x18&step=1", { ...PHONE, ...STILL });
  await page.touchscreen.tap(...(await squareFinder(page, 12, 18))(2, 2));
  await settled(page);
  assert.match(await readout(page), /a loop of 72 squares/);
  assert.ok(await isInView(page.getByRole("button", { name: "Cut", exact: true })));
  assert.ok(await isInView(page.getByRole("checkbox", { name: "Crosses", exact: true })));
});

test("one press shows the crosses, and pointing at one names its moves", async (t) => {
  const page = await site.explorer(t, "#board=12x18&step=2", STILL);
  const at = await squareFinder(page, 12, 18);
  await toggle(page, "Crosses");
  assert.match(await caption(page), /two moves with one midpoint.*83 crosses → 82/s);
  await page.mouse.move(...at(1.5, 3));
  await settled(page);
  assert.match(await readout(page), /\w+–\w+ and \w+–\w+ cross, over their red edge/);
});
