import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  board,
  caption,
  goToLastStep,
  isInView,
  launch,
  openTab,
  PHONE,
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

const rows = async (page) => (await board(page).getAttribute("board")).split("/");

test("a proof plays on the board, and what does work is one click away", async (t) => {
  const page = await site.explorer(t, "#board=4x8", STILL);
  assert.match(await verdict(page), /No closed tour exists/);
  assert.match(await caption(page), /Claim: this board has no closed tour/);
  await press(page, "Forward");
  await settled(page);
  assert.match(await caption(page), /From an outer square/);
  assert.ok((await pixelsOf(page, [0xb84a00, 0x0072b2])).every((count) => count > 3000));
  await goToLastStep(page);
  assert.match(await caption(page), /never gets to a light outer square.+no closed tour/s);
  await press(page, "A closed tour of 5×8");
  await settled(page);
  assert.match(await verdict(page), /Closed tour, verified/);
});

test("painting by mouse changes the verdict, and can be undone, redone and reloaded", async (t) => {
  const page = await site.explorer(t, "#board=8x8", STILL);
  await press(page, "Draw");
  await settled(page);
  const at = await squareFinder(page, 8, 8);
  await page.mouse.click(...at(4, 4));
  await settled(page);
  assert.match(await verdict(page), /No closed tour/);
  await page.mouse.move(...at(5, 3));
  await page.mouse.down();
  await page.mouse.move(...at(5, 5));
  await page.mouse.up();
  await settled(page);
  const painted = await rows(page);
  assert.deepEqual(painted.slice(3, 5), ["###.####", "##...###"]);
  await press(page, "Undo");
  assert.equal((await rows(page))[4], "########");
  await page.keyboard.press("Control+Shift+Z");
  assert.deepEqual(await rows(page), painted);
  await page.waitForURL(/oo\.\.\.ooo/);
  await page.reload();
  await settled(page);
  assert.deepEqual(await rows(page), painted);
});

test("painting works by keyboard and by touch, even from an empty board", async (t) => {
  const page = await site.explorer(t, "#board=oooo/oooo/oooo&tool=paint", { ...PHONE, ...STILL });
  const at = await squareFinder(page, 3, 4);
  await page.touchscreen.tap(...at(1, 4));
  assert.equal((await rows(page))[0], "###.");
  await press(page, "Clear");
  await page.locator("canvas").focus();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Tab");
  for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await rows(page), ["#...", "....", "...."]);
});

test("resizing keeps the drawing, and a pasted one says how it was read", async (t) => {
  const page = await site.explorer(t, "#board=o.o/ooo&tool=paint");
  await page.getByRole("slider", { name: "Columns" }).fill("4");
  assert.deepEqual(await rows(page), ["#.##", "####"]);
  await page.getByText("Paste a drawing").click();
  const box = page.getByRole("textbox", { name: "Drawing" });
  await box.fill("1,1,1\n1,2,1");
  await press(page, "Use this drawing");
  await page.getByText("Row 2 of the drawing has “2”").waitFor();
  assert.equal(await box.inputValue(), "1,1,1\n1,2,1");
  await box.fill("1,1,1\n1,0,1\n1,1,1");
  await press(page, "Use this drawing");
  await page.getByText("“1” as a square").waitFor();
  await settled(page);
  assert.match(await verdict(page), /Closed tour, verified/);
});

test("the ends are fixed by clicking, and the start map shows where a tour can begin", async (t) => {
  const page = await site.explorer(t, "#board=5x5&kind=open&view=tour", STILL);
  const at = await squareFinder(page, 5, 5);
  const plain = await picture(page);
  await unfold(page, "Style");
  await toggle(page, "Start map");
  await page.waitForFunction(
    ([canvas, plain]) => canvas.toDataURL() !== plain,
    [await page.locator("canvas").elementHandle(), plain],
  );
  await press(page, "Start…");
  await page.mouse.click(...at(3, 3));
  await press(page, "End…");
  await page.mouse.click(...at(1, 1));
  await settled(page);
  assert.match(await caption(page), /from c3 to a5/);
  await press(page, "Start: c3");
  await page.mouse.click(...at(3, 2));
  await settled(page);
  assert.match(await caption(page), /b3 is light/);
});

test("counting gives a number in view, and can be cancelled", async (t) => {
  const small = await site.explorer(t, "#board=6x6");
  await unfold(small, "Facts");
  await press(small, "Count all tours");
  await small.getByText("9,862 closed tours, undirected").waitFor();
  await settled(small);
  assert.ok(await isInView(small.getByText("9,862 closed tours")));
  const fixed = await site.explorer(t, "#board=5x5&kind=open&from=a1&to=e5");
  await unfold(fixed, "Facts");
  await press(fixed, "Count all tours");
  await fixed.getByText(/^Going from a1 to e5: \d+/).waitFor();
  const long = await site.explorer(t, "#board=8x8");
  await unfold(long, "Facts");
  await press(long, "Count all tours");
  await long.getByRole("progressbar", { name: "Progress" }).waitFor();
  await press(long, "Cancel");
  await long.getByRole("button", { name: "Count all tours" }).waitFor();
});

test("the start map shows its progress, and then its total", async (t) => {
  const page = await site.explorer(t, "#board=5x5&kind=open", STILL);
  await unfold(page, "Style");
  await toggle(page, "Start map");
  const total = page.locator(".result", { hasText: "on 13 of 25 squares" });
  await total.waitFor();
  await settled(page);
  assert.ok(await isInView(total));
  await type(page, "49x49");
  await page.getByText(/Trying each start… \d+%/).waitFor();
});

test("a number box never disagrees with the board in silence", async (t) => {
  const page = await site.explorer(t, "#board=diamond:24", STILL);
  const box = page.getByRole("spinbutton", { name: "Size, as a number" });
  const enter = async (text) => {
    await box.fill(text);
    await box.press("Enter");
    await settled(page);
    return [await box.inputValue(), await board(page).getAttribute("board")];
  };
  assert.deepEqual(await enter("200"), ["200", "diamond:200"]);
  assert.deepEqual(await enter("-3"), ["200", "diamond:200"]);
  await page.getByText("so it is still 200").waitFor();
  await enter("26");
  assert.match(await verdict(page), /diamond:24 or diamond:28/);
  assert.deepEqual(await enter("28"), ["28", "diamond:28"]);
});

test("Escape leaves one mode at a time, and the board carries over to Play and back", async (t) => {
  const page = await site.explorer(t, "#board=5x6", STILL);
  const modes = () =>
    board(page).evaluate(({ presenter: { fields } }) => [fields.tool, fields.pick].filter(Boolean));
  for (const name of ["Draw", "Set ends", "Start…"]) await press(page, name);
  for (const expected of [["paint"], []]) {
    await page.keyboard.press("Escape");
    assert.deepEqual(await modes(), expected);
  }
  const drawn = await rows(page);
  await openTab(page, "Play");
  assert.deepEqual(await rows(page), drawn);
  await type(page, "7x7");
  await openTab(page, "Build");
  assert.equal(await board(page).getAttribute("board"), "7x7");
});
