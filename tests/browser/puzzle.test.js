import assert from "node:assert/strict";
import { after, test } from "node:test";
import { puzzle } from "knightweave";
import { attributes, key } from "./actions.js";
import {
  caption,
  launch,
  PHONE,
  press,
  STILL,
  saved,
  settled,
  smallTargets,
  squareFinder,
  toggle,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const SMALL = "#v=1&view=puzzle&board=3x4&numbers=1:a3+5:d2+12:d1";

test("a puzzle is solved by touch alone", async (t) => {
  const page = await site.explorer(t, "#puzzle&board=5x5&seed=2", { ...PHONE, ...STILL });
  assert.deepEqual([await smallTargets(page), await violations(page)], [[], []]);
  const { numbers, tour } = await puzzle({ board: "5x5", seed: 2 });
  const at = await squareFinder(page, 5, 5);
  for (let left = 25 - numbers.length; left > 0; left--) {
    const [, pen] = /Next to write: (\d+)/.exec(await caption(page));
    await page.touchscreen.tap(...at(...tour.squareAt(Number(pen))));
    await settled(page);
  }
  assert.match(await caption(page), /^Solved/);
});

test("a number is typed, and written by the keys", async (t) => {
  const page = await site.explorer(t, SMALL, STILL);
  await page.locator("canvas").first().focus();
  await page.keyboard.type("10");
  await settled(page);
  assert.match(await caption(page), /Next to write: 10/);
  await key(page, "Enter");
  await key(page, "ArrowUp", 3);
  await key(page, "ArrowRight", 3);
  await key(page, "Enter");
  assert.deepEqual(await attributes(page, "path"), ["10:d3"]);
  await key(page, "Enter");
  assert.deepEqual(await attributes(page, "path"), ["10:d3 0:d3"]);
});

test("worksheets print a page for each student, and keep what was typed after a refusal", async (t) => {
  const page = await site.explorer(t, "", STILL);
  await press(page, "Worksheets");
  await page.getByRole("textbox", { name: "Sheets" }).fill("3");
  await page.getByLabel("Board of exercise 4").fill("5x5");
  await page.getByText(/Exercise 4.*no closed tour/).waitFor();
  await page.getByLabel("Board of exercise 4").fill("5x6");
  await page.frameLocator("dialog iframe").getByText("Make the merge").first().waitFor();
  const { bytes } = await saved(page, "Save the file");
  await page.setContent(String(bytes));
  for (const format of ["A4", "Letter"]) {
    const pages = String(await page.pdf({ format })).match(/\/Type \/Page\b/g).length;
    assert.equal(pages, 3 + 2, format);
  }
});

test("a blank board is exported", async (t) => {
  const page = await site.explorer(t, "#v=1&board=6x6&view=tour", STILL);
  await press(page, "Export");
  await toggle(page, "Blank board");
  const svg = String((await saved(page, "Save the file")).bytes);
  assert.match(svg, /class="square"/);
  assert.doesNotMatch(svg, /class="move"|closed tour/);
});

test("typing in the worksheets keeps their preview, and adds nothing to the history", async (t) => {
  const page = await site.explorer(t, "#board=8x", STILL);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await press(page, "Worksheets");
  await page.getByRole("textbox", { name: "Title" }).fill("");
  for (const title of ["A", "Ab", "Abc"]) {
    await page.keyboard.type(title.at(-1));
    await page
      .frameLocator("dialog iframe")
      .getByRole("heading", { name: new RegExp(`^${title}\\b`) })
      .first()
      .waitFor();
  }
  assert.equal(await entries(), before);
  await page.getByRole("textbox", { name: "Seed" }).fill("x");
  await page.getByText("“Seed” must be a whole number from 0, not").waitFor();
});
