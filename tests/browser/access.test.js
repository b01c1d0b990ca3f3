import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  board,
  DESKTOP,
  follow,
  launch,
  PHONE,
  picture,
  pixelsOf,
  press,
  SMALL_PHONE,
  STILL,
  settled,
  smallTargets,
  unfold,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const STATES = [
  "#step=3",
  "#build&view=tour&board=5x5&kind=open&from=a1&pick=to",
  "#board=diamond:36&step=9",
  "#board=3x8",
  "#board=oooo/oooo/oooo&tool=paint&kind=open&layers=starts",
  "#board=8x",
  "#view=check&text=a1+b3+c5+c6+a5",
  "#view=play&board=6x6&path=a1+b3",
  "#view=crosspatch&board=8x8&step=36",
  "#view=crosspatch&board=8x8&mode=gallery",
  "#view=crosspatch&board=8x8&mode=draw",
];

for (const [name, options] of Object.entries({
  "a light desktop": DESKTOP,
  "a dark phone": { ...PHONE, colorScheme: "dark" },
})) {
  test(`axe-core finds no violation on ${name}`, async (t) => {
    const page = await site.explorer(t, "", { ...options, ...STILL });
    await unfold(page, "Style");
    for (const state of STATES) {
      await follow(page, state);
      assert.deepEqual(await violations(page), [], state);
    }
  });
}

test("at 320 pixels nothing scrolls sideways and every target is 44 pixels", async (t) => {
  const page = await site.explorer(t, "", { ...SMALL_PHONE, ...STILL });
  await unfold(page, "Style");
  for (const state of [...STATES, "#board=1000000&step=27777555555"]) {
    await follow(page, state);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, state);
    assert.deepEqual(await smallTargets(page), [], state);
  }
});

test("two fingers zoom the board", async (t) => {
  const page = await site.explorer(t, "", PHONE);
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  const session = await page.context().newCDPSession(page);
  const fingers = (gap) =>
    [-gap, gap].map((offset, id) => ({ id, x: x + width / 2 + offset, y: y + height / 2 }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
  for (const gap of [45, 60, 90])
    await session.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: fingers(gap),
    });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settled(page);
  assert.ok(Number((await board(page).getAttribute("camera")).split(",")[2]) < 8);
});

test("the theme follows the system and can be switched", async (t) => {
  const page = await site.explorer(t, "", { colorScheme: "dark" });
  const blues = () => pixelsOf(page, [0x56b4e9, 0x0072b2]).then((counts) => counts.map(Boolean));
  assert.deepEqual(await blues(), [true, false]);
  await press(page, "Switch between light and dark");
  await settled(page);
  assert.deepEqual(await blues(), [false, true]);
});

test("with reduced motion a step is shown finished at once, and is spoken", async (t) => {
  const page = await site.explorer(t, "#beats=none", { reducedMotion: "reduce" });
  await page.keyboard.press("ArrowRight");
  await settled(page);
  assert.equal(await picture(page), await picture(await site.explorer(t, "#step=1&beats=none")));
  assert.match(await page.locator("[aria-live=polite]").innerText(), /6 loops → 5/);
});

test("the keyboard reads squares aloud from the board's one tab stop", async (t) => {
  const page = await site.explorer(t, "#board=6x6");
  await page.locator("canvas").focus();
  for (const key of ["Enter", ...Array(5).fill("ArrowUp"), ...Array(5).fill("ArrowLeft")])
    await page.keyboard.press(key);
  assert.equal(await page.locator(".readout[aria-live=polite]").innerText(), "a6 · number 1");
});
