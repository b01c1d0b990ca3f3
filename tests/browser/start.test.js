import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  board,
  caption,
  DESKTOP,
  isInView,
  launch,
  openTab,
  PHONE,
  pixelsOf,
  press,
  SMALL_PHONE,
  STILL,
  settled,
  smallTargets,
  verdict,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const FIRST_LOOP = 0x0072b2;
const question = (page) => page.getByRole("heading", { name: /^Can a knight visit/ });

test("an address with no state asks the question, and answers it with a merge and a walk", async (t) => {
  const page = await site.start(t);
  assert.ok(await isInView(question(page)));
  await page.getByText("two loose ends").waitFor();
  await page.getByText("2 loops → 1").waitFor();
  await page.waitForFunction(
    (element) => element.view === "walk" && element.step > 2,
    await board(page).elementHandle(),
  );
  await board(page).evaluate((element) => {
    element.step = element.lastStep - 1;
    element.play();
  });
  await page.getByText("12 = 6 + 6").waitFor();
  assert.equal(new URL(page.url()).hash, "");
});

test("under reduced motion the merge stands still", async (t) => {
  const page = await site.start(t, STILL);
  await settled(page);
  await page.waitForTimeout(3000);
  assert.equal(await board(page).getAttribute("beat"), "choose");
  assert.ok((await pixelsOf(page, [FIRST_LOOP]))[0] > 300);
});

test("its pictures need neither the engine nor any script", async (t) => {
  const held = await site.start(t, {
    before: () => {
      WebAssembly.compileStreaming = () => new Promise(() => {});
    },
  });
  for (const page of [held, await site.start(t, { javaScriptEnabled: false })]) {
    const images = page.locator("main img:visible");
    assert.equal(await images.count(), 7);
    assert.ok((await images.first().boundingBox()).height > 300);
  }
  await held
    .locator("main img:visible")
    .evaluateAll((all) => Promise.all(all.map((image) => image.decode())));
  assert.equal(await board(held).getAttribute("state"), "loading");
});

test("the field leads to that board, and Back and Forward go between the two pages", async (t) => {
  const page = await site.start(t, STILL);
  await press(page, "Build a tour");
  await page.getByText("6 loops", { exact: true }).waitFor();
  await page.goBack();
  await page.getByRole("textbox").fill("ring:9x11:3");
  await page.keyboard.press("Enter");
  await page.waitForURL(/#v=1&board=ring:9x11:3/);
  await settled(page);
  await page.keyboard.press("PageDown");
  await page.waitForURL(/step=1&beat=choose/);
  await page.goBack();
  await question(page).waitFor();
  await page.keyboard.press("PageDown");
  await settled(page);
  assert.equal(new URL(page.url()).hash, "");
  assert.equal(await page.getByRole("button", { name: "Share and export" }).count(), 0);
  await page.goForward();
  await settled(page);
  assert.deepEqual(await board(page).evaluate(({ board, step }) => [board, step]), [
    "ring:9x11:3",
    1,
  ]);
});

test("each card and link leads to what it promises", async (t) => {
  const promises = {
    "a drawing": /Closed tour, verified/,
    "your name": /Has a closed tour/,
    "a trillion squares": /27,777,555,556 loops/,
    Rectangles: /Horizontal merge.*3 loops → 2/s,
    "Step boards": /merge.*3 loops → 2/s,
    Diamonds: /merge.*3 loops → 2/s,
    Rings: /Has a closed tour/,
    "Nothing but crosses": /All crosses, in \d+ loops/,
    "Why 5×5 never closes": /No closed tour/,
  };
  const page = await site.start(t, STILL);
  assert.equal(await page.locator("main a").count(), Object.keys(promises).length);
  for (const [name, promise] of Object.entries(promises)) {
    await page.getByRole("link", { name }).first().click();
    await page.waitForURL(/#v=1/);
    await settled(page);
    assert.match(`${await verdict(page)} ${await caption(page)}`, promise, name);
    await page.goBack();
  }
});

test("a card loses no work: Undo brings back what it replaced", async (t) => {
  const page = await site.explorer(t, "#board=o.oo/oooo/oooo", STILL);
  await page.getByRole("link", { name: "Knightweave" }).click();
  await page.getByRole("link", { name: "Rings" }).click();
  await press(page, "Undo");
  assert.equal(await board(page).getAttribute("board"), "#.##/####/####");
});

test("a link with state never shows the start page, and gains no field", async (t) => {
  const before = () => {
    const look = () => {
      window.wasShown ||= document.getElementById("start")?.checkVisibility();
      requestAnimationFrame(look);
    };
    look();
  };
  const page = await site.explorer(t, "#v=1&board=8x8&view=tour", { before });
  await openTab(page, "Build");
  assert.equal(new URL(page.url()).hash, "#v=1&board=8x8&view=tour");
  assert.deepEqual(
    await page.evaluate(() => [
      !!window.wasShown,
      performance.getEntriesByType("resource").filter(({ name }) => name.includes("pictures/")),
    ]),
    [false, []],
  );
});

test("it has a description and a preview image for when it is shared", async (t) => {
  const page = await site.start(t, STILL);
  const meta = (name) =>
    page.locator(`meta:is([name='${name}'], [property='${name}'])`).getAttribute("content");
  for (const name of ["description", "og:description"])
    assert.match(await meta(name), /knight’s tour/);
  const [width, height, colours] = await page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return [image.width, image.height, new Set(new Uint32Array(data.buffer)).size];
    },
    await meta("og:image"),
  );
  assert.deepEqual([width, height], [1200, 630]);
  assert.ok(colours > 100);
});

test("it passes axe-core and fits the screen, light and dark", async (t) => {
  for (const screen of [DESKTOP, PHONE, SMALL_PHONE]) {
    for (const colorScheme of ["light", "dark"]) {
      const page = await site.start(t, { ...screen, ...STILL, colorScheme });
      await settled(page);
      assert.deepEqual(await violations(page), []);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        screen.viewport.width,
      );
      if (screen.hasTouch) assert.deepEqual(await smallTargets(page), []);
      if (screen !== SMALL_PHONE)
        assert.ok(await isInView(page.getByRole("button", { name: "Build a tour" })));
    }
  }
});
