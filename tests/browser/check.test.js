import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { solve } from "knightweave";
import {
  board,
  caption,
  launch,
  openFiles,
  picture,
  pixelsOf,
  press,
  STILL,
  settled,
  squareFinder,
  toggle,
  type,
  verdict,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const { tour } = await solve({ board: "6x6" });
const box = (page) => page.getByRole("textbox", { name: "The tour", exact: true });

const result = (page, name, words) =>
  page.getByRole("row").filter({ hasText: name }).filter({ hasText: words });

async function paste(page, text) {
  await box(page).fill(text);
  await box(page).blur();
  await settled(page);
}

test("faults are listed, marked and gone to, with the change that mends them", async (t) => {
  const page = await site.explorer(t, "", STILL);
  await page.getByRole("link", { name: "Check" }).click();
  await settled(page);
  assert.match(await verdict(page), /Not a tour/);
  assert.match(await caption(page), /c1 should be 17/);
  await press(page, "17 is missing.");
  await settled(page);
  assert.match(await caption(page), /Fault 2 of 2/);
  assert.ok((await pixelsOf(page, [0xc1272d]))[0] > 500);
});

test("a valid tour is walked, converted and kept in the link", async (t) => {
  const page = await site.explorer(t, "#view=check", STILL);
  await paste(page, tour.format("csv"));
  assert.match(await verdict(page), /Closed tour/);
  await press(page, "algebraic");
  assert.equal(
    await page.getByRole("textbox", { name: "The converted tour" }).inputValue(),
    tour.format("algebraic"),
  );
  await press(page, "Walk it");
  await page.waitForURL(/mode=walk/);
  await page.reload();
  await settled(page);
  assert.match(await caption(page), /The knight starts on a6/);
});

test("text that is no tour stays in the box, and a file can be opened or dropped", async (t) => {
  const page = await site.explorer(t, "#view=check");
  await paste(page, "<b>hello</b>");
  assert.match(await verdict(page), /Expected a grid/);
  assert.equal(await box(page).inputValue(), "<b>hello</b>");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Open text files"),
  ]);
  const two = `${tour.format("grid")}\n${tour.format("grid").replace("36", "35")}`;
  await chooser.setFiles({
    name: "class.txt",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${two}`, "utf16le"),
  });
  await result(page, "Line 8", "Not a tour").click();
  await page.getByText("should be 36").waitFor();
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "tour.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, tour.format("pairs"));
  await page.getByText("pairs of row and column").first().waitFor();
});

test("a game is played by click and key, undone, and survives a reload", async (t) => {
  const page = await site.explorer(t, "#view=play&board=6x6", STILL);
  const at = await squareFinder(page, 6, 6);
  for (const square of [
    [6, 1],
    [6, 2],
    [4, 2],
    [2, 1],
  ])
    await page.mouse.click(...at(...square));
  assert.equal(await board(page).getAttribute("path"), "a1 b3 a5");
  await press(page, "Undo");
  assert.match(await caption(page), /2 of 36/);
  await press(page, "Redo");
  await toggle(page, "Onward counts");
  await page.waitForURL(/path=a1\+b3\+a5&step=3&layers/);
  await settled(page);
  const shown = await picture(page);
  await page.reload();
  await settled(page);
  assert.equal(await picture(page), shown);
  await page.locator("canvas").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  assert.match(await caption(page), /4 of 36.+From c4/s);
});

test("the results outlast a reload, grow by a file, meet requirements and save as CSV", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await site.explorer(t, "#view=check", { permissions });
  const grid = tour.format("grid");
  await openFiles(page, "Open text files", { "ann.txt": grid });
  await page.locator("#verdict .good").waitFor();
  await page.reload();
  await settled(page);
  await openFiles(page, "Open text files", { "=bob.txt": tour.format("algebraic") });
  await result(page, "=bob.txt", "The same tour as ann.txt").waitFor();
  await page.getByRole("heading", { name: "Requirements" }).click();
  await page.getByLabel("It must start on").fill("c3");
  await page.keyboard.press("Enter");
  await result(page, "ann.txt", "It should start on c3, but it starts on a6.").first().waitFor();
  await type(page, "6x6");
  await page.reload();
  await page.getByRole("heading", { name: "Results: 0 of 2 right" }).waitFor();
  await page.locator("#verdict").getByText("Closed tour, but not as asked").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save CSV")]);
  const rows = readFileSync(await download.path(), "utf8").split("\r\n");
  assert.match(rows[0], /^\ufefffile,line,/);
  assert.match(rows[2], /^'=bob\.txt,1,wrong,Not as asked,6×6,"It should start on c3.+",ann\.txt$/);
  await press(page, "Copy CSV");
  await page.getByText("The results are copied.").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied.split(/\r?\n/)[2], rows[2]);
  await press(page, "Clear the list");
  await page.getByRole("table").waitFor({ state: "detached" });
});

test("grids side by side, and an answer that was left out, each have a row", async (t) => {
  const page = await site.explorer(t, "#view=check", STILL);
  const grids =
    " 1  4  7 10    10  7  4  1\n12  9  2  5     5  2  9 12\n 3  6 11  8     8 11  6  2";
  const text = `${grids}\nBob\n0 1 2 3 4 5 6 7 8 9 10 11`;
  await paste(page, text);
  await page.getByRole("heading", { name: "Results: 1 of 3 right" }).waitFor();
  await result(page, "Line 5", "Left out").waitFor();
  await result(page, "Line 1, column 16", "Not a tour").click();
  await page.getByText("d1 should be 3").waitFor();
  assert.equal(await page.locator(".marked pre").textContent(), text);
  assert.equal(await page.locator(".marked .chosen").first().textContent(), "10  7  4  1");
});

test("what was left out is struck through in the text", async (t) => {
  const page = await site.explorer(t, "#view=check");
  await paste(page, `$ ./knight 6 0 0\nTour: ${tour.format("pairs")}12 ms`);
  assert.deepEqual(await page.locator(".left-out").allTextContents(), [
    "$ ./knight 6 0 0",
    "Tour: ",
    "12 ms",
  ]);
  assert.equal(await page.locator(".marked .chosen").textContent(), tour.format("pairs").trim());
});

test("a long text shows its progress, and gives way to the next", async (t) => {
  const page = await site.explorer(t, "#view=check", STILL);
  await openFiles(page, "Open text files", { "long.txt": "7 3 5 1\n".repeat(1e6) });
  await page
    .getByText(/^Reading/)
    .first()
    .waitFor();
  await paste(page, tour.format("grid"));
  await page.locator("#verdict .good").waitFor();
});
