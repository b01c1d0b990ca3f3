import assert from "node:assert/strict";
import { after, test } from "node:test";
import { solve } from "knightweave";
import { board, caption, launch, press, saved, settled, verdict, violations } from "./harness.js";

const site = await launch();
after(() => site.close());

async function rowsOf(page) {
  const { bytes } = await saved(page, "Save as CSV");
  const [heading, ...lines] = String(bytes).trim().split("\r\n");
  assert.equal(heading, "board,rows,columns,question,verdict,reason");
  return lines.map((line) => line.split(","));
}

/** Goes to a cell by the keyboard, from the grid's top-left corner, and chooses it. */
async function chooseCell(page, down, across) {
  await page.locator("canvas").first().focus();
  const keys = [
    "Enter",
    ["ArrowUp", 9],
    ["ArrowLeft", 9],
    ["ArrowDown", down],
    ["ArrowRight", across],
  ];
  for (const [key, times] of keys.map((key) => [key, 1].flat()))
    for (let time = 0; time < times; time++) await page.keyboard.press(key);
  const readout = await page.locator(".readout").innerText();
  await page.keyboard.press("Enter");
  await settled(page);
  return readout;
}

test("the atlas's CSV has the engine's own verdict on each board", async (t) => {
  const page = await site.explorer(t, "#v=1&view=atlas&board=6x10");
  assert.deepEqual(await violations(page), []);
  const rows = await rowsOf(page);
  assert.equal(rows.length, 60);
  for (const [board, , , question, status, kind] of rows) {
    const answer = await solve({ board });
    assert.deepEqual(
      [question, status, kind],
      ["closed tour", answer.status, answer.reason?.kind ?? ""],
    );
  }
});

test("a cell opens its tour or its proof, and there are two ways back", async (t) => {
  const page = await site.explorer(t, "#v=1&view=atlas&board=8x8");
  assert.equal(await chooseCell(page, 5, 5), "5×5: no (colours)");
  assert.match(await verdict(page), /No closed tour exists/);
  await press(page, "Back to the atlas");
  await settled(page);
  assert.equal(await chooseCell(page, 5, 6), "5×6: yes");
  assert.match(await caption(page), /closed tour of 30 squares/);
  await page.goBack();
  await settled(page);
  assert.match(await caption(page), /^Which rectangles have a closed tour/);
  await page.goForward();
  await press(page, "Explore this board");
  await settled(page);
  assert.equal(await page.getByRole("textbox", { name: "Board", exact: true }).inputValue(), "5x6");
});

test("an embedded atlas fills in while it is on show, and can be stopped and go on", async (t) => {
  const page = await site.host(t, '<knight-tour view="atlas" board="40x40"></knight-tour>');
  await page.getByText("yes").waitFor();
  assert.equal(await board(page).getAttribute("state"), "loading");
  await press(page, "Stop");
  await settled(page);
  const stopped = await caption(page);
  assert.match(stopped, /not tried yet/);
  const { length } = await rowsOf(page);
  assert.ok(length > 0 && length < 1600);
  assert.equal(await caption(page), stopped);
  await press(page, "Go on");
  await page.getByText(/[\d,]+ not tried/.exec(stopped)[0]).waitFor({ state: "detached" });
  await board(page).evaluate((figure) => Object.assign(figure, { board: "3x4" }));
  await settled(page);
  assert.equal((await rowsOf(page)).length, 12);
});
