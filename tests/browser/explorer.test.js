import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  board,
  caption,
  goToLastStep,
  launch,
  picture,
  pixelsOf,
  press,
  STILL,
  settled,
  squareFinder,
  toggle,
  type,
  unfold,
  verdict,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const LOOPS = [0x0072b2, 0xb84a00, 0x007a5a, 0x9c4b84, 0x7a5c00, 0x5b4bb7];
const PATH = 0x1f2937;
const step = (page) => board(page).getAttribute("step");

test("it opens on six loops, and five merges lead to one tour and back", async (t) => {
  const page = await site.explorer(t, "#beats=none", STILL);
  assert.ok((await pixelsOf(page, LOOPS)).every((count) => count > 2000));
  const pictures = [await picture(page)];
  for (let loops = 6; loops > 1; loops--) {
    assert.match(await verdict(page), new RegExp(`^Has a closed tour\\s+${loops} loops so far$`));
    await press(page, "Forward");
    await settled(page);
    assert.match(
      await caption(page),
      new RegExp(`cut A \\(.+\\) and B \\(.+\\).+${loops} loops → ${loops - 1}`, "s"),
    );
    assert.ok((await pixelsOf(page, [PATH]))[0] > 500, "the new moves are drawn");
    pictures.push(await picture(page));
  }
  assert.equal(await verdict(page), "Closed tour, verified");
  assert.equal(new Set(pictures).size, 6);
  assert.deepEqual(await pixelsOf(page, [LOOPS[4], LOOPS[5]]), [0, 0]);
  for (const earlier of pictures.slice(0, -1).reverse()) {
    await press(page, "Back");
    await settled(page);
    assert.equal(await picture(page), earlier);
  }
});

test("playing animates each merge and stops at the end", async (t) => {
  const page = await site.explorer(t, "#step=4");
  await press(page, "Play");
  const early = await picture(page);
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  assert.equal(await step(page), "5");
  assert.notEqual(await picture(page), early);
});

test("the walk lays one move after another, driven by keys", async (t) => {
  const page = await site.explorer(t, "#board=8x8&view=walk&colouring=plain", STILL);
  const inked = async (key) => {
    await page.keyboard.press(key);
    await settled(page);
    return (await pixelsOf(page, [PATH]))[0];
  };
  const [none, one, all] = [await inked("Home"), await inked("ArrowRight"), await inked("End")];
  assert.ok(none === 0 && one > 200 && all > 30 * one);
  assert.match(await caption(page), /Move 64.+closed/s);
  await page.getByRole("slider", { name: "Step" }).fill("20");
  assert.match(await caption(page), /21 of 64/);
  assert.match(await verdict(page), /21 of 64 squares so far/);
});

test("each layer changes the picture, and pointing names a square", async (t) => {
  const page = await site.explorer(t, "", STILL);
  const at = await squareFinder(page, 12, 18);
  await page.mouse.move(...at(1, 1));
  await page.getByText("a12 · a loop of 36 squares").waitFor();
  const pictures = new Set();
  await unfold(page, "Style");
  for (const layer of ["Blocks", "Corner moves", "Numbers", "Crosses", "Coordinates"]) {
    await toggle(page, layer);
    await settled(page);
    pictures.add(await picture(page));
  }
  assert.equal(pictures.size, 5);
});

test("the wheel, a drag and keys move the camera, and the link keeps it", async (t) => {
  const page = await site.explorer(t, "#board=60", STILL);
  const fitted = await picture(page);
  const cameras = new Set();
  const note = async () => cameras.add(await board(page).getAttribute("camera"));
  await page.mouse.move(400, 300);
  await page.mouse.wheel(0, -400);
  await page.locator("knight-tour[camera]").waitFor();
  await note();
  await page.mouse.down();
  await page.mouse.move(480, 350, { steps: 2 });
  await page.mouse.up();
  await note();
  for (const key of ["+", "Shift+ArrowDown"]) await page.keyboard.press(key).then(note);
  assert.equal(cameras.size, 4);
  await page.waitForURL((url) => url.hash.endsWith([...cameras].at(-1)));
  await page.reload();
  await settled(page);
  assert.equal(await board(page).getAttribute("camera"), [...cameras].at(-1));
  await page.keyboard.press("0");
  await settled(page);
  assert.equal(await picture(page), fitted);
});

test("on a trillion squares the camera follows the merges, chapter by chapter", async (t) => {
  const page = await site.explorer(t, "#board=1000000", STILL);
  assert.match(await caption(page), /27,777,555,556 loops/);
  await press(page, "Next chapter");
  await press(page, "Next chapter");
  await settled(page);
  assert.match(await page.locator(".chapter").innerText(), /Band 2 of 166,666/);
  assert.ok((await pixelsOf(page, [PATH]))[0] > 100, "the merge is in view");
  await goToLastStep(page);
  await settled(page);
  assert.match(await caption(page), /2 loops → 1/);
  assert.ok((await pixelsOf(page, [PATH]))[0] > 100);
});

test("bad text gets a message, stays as typed, and leaves the board without its old tour", async (t) => {
  const page = await site.explorer(t);
  const mistakes = {
    "8x": /columns is missing/,
    "0x5": /at least 1/,
    "diamond:26": /diamond:24 or diamond:28/,
    "ring:5x5:3": /ring:7x7:3/,
    "1000001x6": /1,000,000/,
    "<img src=x>": /“<img src=x>” is not a board/,
  };
  for (const [text, message] of Object.entries(mistakes)) {
    await type(page, text);
    assert.match(await verdict(page), message);
    assert.equal(await page.getByRole("textbox", { name: "Board" }).inputValue(), text);
    const [tour, squares] = await pixelsOf(page, [LOOPS[0], 0xfaf7f0]);
    assert.ok(tour === 0 && squares > 1000);
  }
});

test("a new request cancels a long one in the worker", async (t) => {
  const page = await site.explorer(t);
  assert.equal(page.workers().length, 1);
  await page.evaluate(() => {
    window.answers = [];
    addEventListener("answer", ({ detail }) => window.answers.push(detail.board));
  });
  const field = page.getByRole("textbox", { name: "Board" });
  await field.fill("aztec:1400");
  await field.press("Enter");
  await type(page, "6x6");
  await type(page, "aztec:300");
  assert.deepEqual(await page.evaluate(() => window.answers), ["6x6", "aztec:300"]);
});

test("the first screen is quiet, and shows highlights and zoom when they are wanted", async (t) => {
  const page = await site.explorer(t, "", STILL);
  const numbers = page.getByRole("checkbox", { name: "Numbers" });
  const zoomOpacity = () =>
    page.getByRole("group", { name: "Zoom" }).evaluate((zoom) => getComputedStyle(zoom).opacity);
  await page.mouse.move(0, 0);
  assert.deepEqual([await numbers.isVisible(), await zoomOpacity()], [false, "0"]);
  await page.getByRole("application").hover();
  assert.equal(await zoomOpacity(), "1");

  const linked = await site.explorer(t, "#board=8x8&layers=numbers", STILL);
  await toggle(linked, "Numbers");
  await settled(linked);
  assert.ok(await linked.getByRole("checkbox", { name: "Numbers", checked: false }).isVisible());
});

test("reload, Back and Forward restore the whole state", async (t) => {
  const page = await site.explorer(t, "", STILL);
  await press(page, "Forward");
  await toggle(page, "Crosses");
  await settled(page);
  const first = await picture(page);
  await type(page, "diamond:24");
  await press(page, "Forward");
  await settled(page);
  const second = await picture(page);
  assert.match(page.url(), /#v=1&board=diamond:24&step=1&beat=choose&layers=/);
  for (const [go, expected] of [
    [() => page.reload(), second],
    [() => page.goBack(), first],
    [() => page.goForward(), second],
  ]) {
    await go();
    await settled(page);
    assert.equal(await picture(page), expected);
  }
});

test("a link from a later version is refused in words", async (t) => {
  const page = await site.explorer(t, "#v=99&board=8");
  assert.match(await page.locator(".notice").innerText(), /version 99/);
});

test("a state too long for a link survives a reload and travels as a file", async (t) => {
  const page = await site.explorer(t, "", STILL);
  await type(page, Array(100).fill("#".repeat(100)).join("/"));
  assert.ok(page.url().length < 200);
  await page.reload();
  await settled(page);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Save it as a file"),
  ]);
  const other = await site.explorer(t, "", STILL);
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    press(other, "Open file"),
  ]);
  await chooser.setFiles(await download.path());
  await other.getByText("10,000 squares, verified").waitFor();
  await settled(other);
  assert.equal(await picture(other), await picture(page));
});

test("the first screen has no more controls than its design, and keys and speed come when used", async (t) => {
  const page = await site.explorer(t, "#board=diamond:36&step=20", STILL);
  const controls = page.locator(":is(a, button, input, select, summary):visible");
  // The zoom buttons are transparent until the board is pointed at.
  const seen = await controls.evaluateAll(
    (all) => all.filter((one) => one.checkVisibility({ opacityProperty: true })).length,
  );
  assert.ok(seen <= 42, `${seen} controls`);
  const extras = [
    page.getByRole("combobox", { name: "Speed" }),
    page.getByRole("heading", { name: "Keys" }),
  ];
  for (const extra of extras) assert.equal(await extra.isVisible(), false);
  await page.keyboard.press("Space");
  for (const extra of extras) await extra.waitFor();
});
