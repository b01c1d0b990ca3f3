// From nothing to something worth keeping: a name or a picture as a board, a message, a poster, a video.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pressAll } from "./actions.js";
import {
  board,
  caption,
  goToLastStep,
  launch,
  press,
  reload,
  STILL,
  saved,
  settled,
  toggle,
  unfold,
  verdict,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const svg = (shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="300" height="300">${shapes}</svg>`;
const TWO_DISCS = svg('<circle cx="70" cy="150" r="40"/><circle cx="230" cy="150" r="40"/>');

const shown = (page) =>
  board(page).evaluate(({ answer, presenter: { timeline } }) => ({
    frame: [timeline.rows, timeline.columns],
    length: answer.tour.length,
    route: String([...answer.tour.squares()]),
  }));

async function choosePicture(page, name, mimeType, content) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    press(page, "Choose a picture"),
  ]);
  await chooser.setFiles({ name, mimeType, buffer: Buffer.from(content) });
}

test("a name becomes one line, which outlasts a reload and saves as a poster", async (t) => {
  const page = await site.start(t, STILL);
  await page.getByRole("link", { name: "your name" }).click();
  await page.getByRole("textbox", { name: "Word" }).fill("Ada");
  await page.getByRole("slider", { name: "Size" }).waitFor();
  await settled(page);
  const first = await shown(page);
  assert.ok(first.frame[1] > 2 * first.frame[0] && first.length > 400, String(first.frame));
  assert.doesNotMatch(await page.locator("aside").innerText(), /cannot reach/);
  await page.waitForURL(/plan=|board=.*o/);
  await reload(page);
  assert.deepEqual(await shown(page), first);
  assert.equal(await page.getByRole("textbox", { name: "Word" }).inputValue(), "Ada");
  await page.getByRole("slider", { name: "Size" }).fill("30");
  await settled(page);
  assert.equal((await shown(page)).frame[0], 30);
  await pressAll(page, "Export", "PNG");
  await toggle(page, "Poster size, 4,000 pixels");
  const { bytes } = await saved(page, "Save the file");
  assert.ok(Math.abs(bytes.readUInt32BE(16) - 4000) < 5);
});

test("every letter of a name is in the line, unless its parts are left apart", async (t) => {
  const page = await site.explorer(t, "#build&tool=word", STILL);
  for (const name of ["Maria", "Loïc", "Julia Li"]) {
    await page.getByRole("textbox", { name: "Word" }).fill(name);
    await settled(page);
    const [, length, size] = /(\d+) of (\d+) squares/.exec(await verdict(page)) ?? [0, 1, 1];
    assert.match(await verdict(page), /Longest loop|Closed tour/);
    assert.ok(length / size > 0.96, `${name} has only ${length} of ${size} squares.`);
  }
  await toggle(page, "Join the parts");
  await page.getByText("The line cannot reach 1 part").waitFor();
});

test("a picture is trimmed, its parts can be joined, and a bad file loses nothing", async (t) => {
  const page = await site.explorer(t, "#build&tool=picture", STILL);
  await choosePicture(page, "discs.svg", "image/svg+xml", TWO_DISCS);
  await page.getByText("The line cannot reach 1 part").waitFor();
  await settled(page);
  const apart = await shown(page);
  assert.ok(apart.frame[1] === 40 && apart.frame[0] <= 14, String(apart.frame));
  await toggle(page, "Join the parts");
  await settled(page);
  const joined = await shown(page);
  assert.ok(joined.length > 1.9 * apart.length);

  await choosePicture(page, "essay.png", "image/png", "This is no picture.");
  await page.getByText("“essay.png” is not a picture").waitFor();
  const huge = TWO_DISCS.replaceAll('"300"', '"30000"');
  await choosePicture(page, "huge.svg", "image/svg+xml", huge);
  await page.getByText("“huge.svg” is too large").waitFor();
  assert.deepEqual(await shown(page), joined);
  await pressAll(page, "Undo");
  assert.deepEqual(await shown(page), apart);
});

test("a picture that is dropped on any tab becomes the board", async (t) => {
  const page = await site.explorer(t, "#play", STILL);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "disc.svg", { type: "image/svg+xml" }));
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, svg('<circle cx="150" cy="150" r="90"/>'));
  await page.getByRole("slider", { name: "Threshold" }).waitFor();
  await settled(page);
  assert.deepEqual((await shown(page)).frame, [40, 40]);
});

test("a board with no tour offers its longest loop, and shows why none is longer", async (t) => {
  const page = await site.explorer(t, "#build&board=5x5", STILL);
  await pressAll(page, "The longest loop");
  assert.match(await verdict(page), /Longest/);
  assert.equal((await shown(page)).length, 24);
  await pressAll(page, "Bound");
  await goToLastStep(page);
  assert.match(await caption(page), /24/);
});

test("a hidden message prints with its key", async (t) => {
  const page = await site.explorer(t, "#v=1&board=5x6&view=tour", STILL);
  await unfold(page, "Notes");
  await press(page, "Hide a message");
  await page
    .getByRole("textbox", { name: "Note 1: Message" })
    .fill("Meet me by the old oak at noon");
  await page.waitForURL(/noon/);
  await press(page, "Print it with its key");
  const sheet = page.frameLocator("iframe.printing");
  await sheet.locator("svg, img").nth(1).waitFor({ state: "attached" });
});

test("a video has the length that was chosen", async (t) => {
  const page = await site.explorer(t, "#v=1&board=5x6&view=tour&look=woven&palette=sea", STILL);
  await pressAll(page, "Export", "Video", "5 s");
  const { name, bytes } = await saved(page, "Save the file");
  assert.match(name, /^knightweave-5x6\.(mp4|webm)$/);
  const seconds = await page.evaluate(async (base64) => {
    const video = document.createElement("video");
    video.src = URL.createObjectURL(await (await fetch(`data:video/mp4;base64,${base64}`)).blob());
    await new Promise((resolve) => video.addEventListener("loadedmetadata", resolve));
    return video.duration;
  }, bytes.toString("base64"));
  assert.ok(Math.abs(seconds - 5) < 0.1, String(seconds));
});
