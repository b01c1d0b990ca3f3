// Other pieces and other surfaces in the explorer.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  board,
  caption,
  launch,
  openTab,
  PHONE,
  picture,
  press,
  reload,
  settled,
  smallTargets,
  type,
  unfold,
  verdict,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const field = (page, name) =>
  board(page).evaluate(({ presenter }, name) => presenter.fields[name], name);

test("a surface keeps the board's size, and is turned by a drag and by the keys", async (t) => {
  const page = await site.explorer(t, "#v=1&board=5x9");
  await unfold(page, "Variations");
  await press(page, "Klein bottle");
  await settled(page);
  assert.equal(await field(page, "board"), "klein:5x9");
  await press(page, "Surface");
  await settled(page);
  assert.match(await caption(page), /on a Klein bottle/);
  assert.deepEqual(await violations(page), []);
  const usual = await picture(page);
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(500, 350, { steps: 2 });
  await page.mouse.up();
  assert.equal(await field(page, "turn"), "40,-20");
  await page.keyboard.press("ArrowRight");
  assert.equal(await field(page, "turn"), "50,-20");
  await reload(page);
  assert.equal(await field(page, "turn"), "50,-20");
  assert.notEqual(await picture(page), usual);
  await press(page, "Turn it back");
  assert.equal(await field(page, "turn"), undefined);

  await type(page, "6x6");
  await page.waitForFunction(() => location.hash.includes("view=tour"));
  assert.match(await verdict(page), /Closed tour/);
});

test("Check takes a piece, and the choosers fit a phone", async (t) => {
  const page = await site.explorer(t, "#v=1&board=10x10&leaper=zebra", PHONE);
  const text = await board(page).evaluate(({ answer }) => answer.tour.format("algebraic"));
  await unfold(page, "Variations");
  await press(page, "Other");
  await settled(page);
  assert.equal(await field(page, "leaper"), "2,5");
  assert.deepEqual(await smallTargets(page), []);
  await openTab(page, "Check");
  await page.getByRole("textbox", { name: "The tour", exact: true }).fill(text);
  await unfold(page, "Piece");
  await press(page, "Zebra");
  await page.locator("#verdict").getByText("Closed tour").waitFor();
});
