// The looks of a finished tour, the magnifier, and what a huge board and a game say.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { figure, solve } from "knightweave";
import {
  board,
  caption,
  launch,
  pixelsOf,
  press,
  reload,
  STILL,
  saved,
  settled,
  squareFinder,
  toggle,
  unfold,
  verdict,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const [PATH, BLUE, LIGHT_SQUARE, DARK_SQUARE] = [0x1f2937, 0x0072b2, 0xfaf7f0, 0xece6da];

async function set(page, attributes) {
  await board(page).evaluate(
    (element, attributes) => Object.assign(element, attributes),
    attributes,
  );
  await settled(page);
}

async function tagOf(page) {
  for (const name of ["Embed", "Tag"]) await press(page, name);
  const tag = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
  await press(page, "Close");
  return tag;
}

test("the element is plain by default, and takes each look as shapes and as pixels", async (t) => {
  const page = await site.host(
    t,
    '<knight-tour board="10" view="tour" style="height: 780px"></knight-tour>',
  );
  for (const side of ["10", "32"]) {
    await set(page, { board: side, look: undefined, colouring: undefined, layers: "" });
    const [plain, noBlue, squares] = await pixelsOf(page, [PATH, BLUE, LIGHT_SQUARE]);
    assert.ok(plain > 3000 && noBlue === 0 && squares > 50_000);
    await set(page, { look: "woven", layers: "no-squares" });
    // A plain ribbon is a white band between two thin edges, on a canvas that is otherwise clear.
    const [band, noSquares] = await pixelsOf(page, [0xffffff, LIGHT_SQUARE]);
    assert.ok(band > 0.2 * plain && noSquares < squares / 50, `${band} of ${plain}, ${noSquares}`);
    await set(page, { look: "mosaic" });
    assert.ok((await pixelsOf(page, [BLUE]))[0] > 50_000);
    await set(page, { look: "plain", colouring: "order" });
    const [black, first] = await pixelsOf(page, [PATH, BLUE]);
    assert.ok(black === 0 && first > 20 && first < plain / 8);
  }
  await set(page, { look: "knitted" });
  assert.match(await caption(page), /no look “knitted”/);
});

test("the explorer colours a finished tour by order, and its Style is kept in a link and a tag", async (t) => {
  const page = await site.explorer(t, "#v=1&board=10x10", STILL);
  await unfold(page, "Style");
  await press(page, "Woven");
  await settled(page);
  assert.equal(await verdict(page), "Closed tour, verified", "a look leads to the finished tour");
  assert.ok((await pixelsOf(page, [BLUE]))[0] > 20);
  await page.waitForURL(/view=tour&look=woven$/);
  assert.match(await tagOf(page), /look="woven" colouring="order"/);
  await page.getByRole("group", { name: "Line" }).getByRole("button", { name: "Plain" }).click();
  await toggle(page, "Squares");
  await page.waitForURL(/no-squares&look=woven&colouring=plain$/);
  await reload(page);
  const [line, squares, colour] = await pixelsOf(page, [PATH, DARK_SQUARE, BLUE]);
  assert.ok(line > 3000 && squares < 500 && colour === 0, String([line, squares, colour]));
  assert.doesNotMatch(await tagOf(page), /colouring/);
});

test("any link has the magnifier, until it is switched off", async (t) => {
  const page = await site.explorer(t, "#v=1&board=diamond:36&step=20&layers=blocks", STILL);
  const newMoves = async () => (await pixelsOf(page, [PATH]))[0];
  const magnified = await newMoves();
  assert.match(await tagOf(page), /layers="blocks magnifier diagram"/);
  await unfold(page, "Style");
  await toggle(page, "Magnifier");
  await page.waitForURL(/magnifier=off/);
  await reload(page);
  assert.ok(magnified > 2 * (await newMoves()));
  assert.doesNotMatch(await tagOf(page), /magnifier/);
});

test("Export has the looks where the picture is finished", async (t) => {
  const page = await site.explorer(t, "#board=10x10&view=tour", STILL);
  const svg = async () => String((await saved(page, "Save the file")).bytes);
  await press(page, "Export");
  assert.doesNotMatch(await svg(), /fill="#0072b2"/);
  await press(page, "Mosaic");
  assert.match(await svg(), /fill="#0072b2"/);
  const unfinished = await site.explorer(t, "#step=2", STILL);
  await press(unfinished, "Export");
  await unfinished.getByRole("checkbox", { name: "Magnifier" }).waitFor();
  assert.equal(await unfinished.getByRole("button", { name: "Mosaic" }).count(), 0);
});

test("a browser paints an SVG's mosaic and magnifier", async (t) => {
  const page = await site.host(t, "");
  const share = (svg) =>
    page.evaluate(async (svg) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        context.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      const count = (colour) => pixels.filter((pixel) => pixel === colour).length / pixels.length;
      return { blue: count(0xffb27200), path: count(0xff37291f) };
    }, svg);
  const { blue } = await share(await figure(await solve({ board: "10" }), { look: "mosaic" }));
  assert.ok(blue > 0.15 && blue < 0.6, `${blue}`);
  const diamond = await solve({ board: "diamond:36" });
  const merge = async (layers) =>
    (await share(await figure(diamond, { step: 20, layers, caption: false }))).path;
  assert.ok((await merge(["magnifier"])) > 2 * (await merge([])));
});

test("the colour key stays while a square is pointed at, and follows the view", async (t) => {
  const page = await site.explorer(t, "#board=1000000&view=tour&colouring=order", STILL);
  const range = async () =>
    (await page.locator(".key").innerText())
      .match(/[\d,]+/g)
      .map((text) => Number(text.replaceAll(",", "")));
  assert.deepEqual(await range(), [1, 1e12]);
  await page.locator("canvas").first().hover();
  await set(page, { camera: "500000,500000,30" });
  const [first, last] = await range();
  const number = (await solve({ board: "1000000" })).tour.numberAt([500_000, 500_000]);
  assert.ok(first < number && number < last && last - first < 1e9);
});

test("Go to keeps its mark in the link, speaks of the place, and is undone by Back", async (t) => {
  const page = await site.explorer(t, "#board=1000000", STILL);
  const before = await caption(page);
  await press(page, "Go to…");
  await page.getByRole("textbox", { name: "Square", exact: true }).fill("123456,999");
  await page.keyboard.press("Enter");
  await page.waitForURL(/place=123456,999/);
  await reload(page);
  assert.match(await caption(page), /Square \(123456, 999\) is number [\d,]+ of/);
  assert.ok((await pixelsOf(page, [0xc1272d]))[0] > 100);
  await page.goBack();
  await settled(page);
  assert.equal(await caption(page), before);
  assert.equal(await board(page).getAttribute("camera"), null);
  await page.goForward();
  await settled(page);
  await set(page, { step: 1 });
  assert.match(await caption(page), /merge/);
  await page.waitForURL((url) => !url.hash.includes("place"));
});

test("a game says simply why a square is refused, and why the knight is stuck", async (t) => {
  const page = await site.explorer(t, "#view=play&board=5x5&path=a5+b3+d4+c2", STILL);
  const at = await squareFinder(page, 5, 5);
  await page.mouse.click(...at(1, 5));
  await page.getByText("e5 is out of reach").waitFor();
  await page.mouse.click(...at(2, 4));
  await page.getByText("d4 is used: it is number 3.").waitFor();
  await page.mouse.click(...at(5, 1));
  await page.getByText("Every square in reach is used").waitFor();
  const KNIGHT = 0xb84a00;
  await press(page, "Hint");
  await page.getByText("the framed square").waitFor();
  await settled(page);
  assert.match(await caption(page), /^Every square in reach is used.+from \w\d, the framed/s);
  const [knight, frame] = await pixelsOf(page, [KNIGHT, 0x007a5a]);
  assert.ok(knight > 1000 && frame > 300);
  await set(page, { step: 1 });
  assert.ok((await pixelsOf(page, [KNIGHT]))[0] > 1000);
});

test("the focus and the keyboard's cursor survive a hint", async (t) => {
  const page = await site.explorer(t, "#view=play&board=5x5&path=a5", STILL);
  const focused = (name) => page.locator(`${name}:focus`).count();
  const readout = () => page.locator(".readout").innerText();
  const hint = page.getByRole("button", { name: "Hint" });
  await page.locator("canvas").focus();
  await page.keyboard.press("Enter");
  while (!(await hint.and(page.locator(":focus")).count())) await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const [, square] = /Try (\w+)/.exec(await page.getByText(/^Try \w+/).innerText());
  assert.equal(await focused("button"), 1);
  while (!(await focused("canvas"))) await page.keyboard.press("Shift+Tab");
  assert.match(await readout(), new RegExp(`^${square}`));
  await page.keyboard.press("Enter");
  await page.waitForURL(new RegExp(`path=a5\\+${square}`));

  // Where the hint is that the game is lost, its button goes, and the board has the focus.
  await set(page, { path: "a5 b3 d4 c2 a1", step: 5 });
  await hint.press("Enter");
  await page.getByRole("button", { name: "Back to the game" }).waitFor();
  assert.equal(await focused("canvas"), 1);
  assert.match(await readout(), new RegExp(`^${square}`));
});
