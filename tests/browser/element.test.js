import assert from "node:assert/strict";
import { after, test } from "node:test";
import { board, caption, launch, pixelsOf, settled, squareFinder } from "./harness.js";

const site = await launch();
after(() => site.close());

test("the package solves in a browser as it does in Node", async (t) => {
  const page = await site.host(t, "");
  const request = { board: "aztec:8", seed: 5 };
  const inBrowser = await page.evaluate(
    async (request) => (await (await import("./lib/index.js")).solve(request)).tour.format("grid"),
    request,
  );
  const { solve } = await import("knightweave");
  assert.equal(inBrowser, (await solve(request)).tour.format("grid"));
  assert.equal(page.workers().length, 1);
});

test("attributes go in, and reflections and events come out", async (t) => {
  const page = await site.host(t, '<knight-tour board="diamond:24" step="3"></knight-tour>');
  await settled(page);
  assert.match(await caption(page), /10 loops → 9/);
  await page.evaluate(() => {
    window.heard = [];
    for (const name of ["step", "answer", "square"])
      addEventListener(name, ({ detail }) =>
        window.heard.push([name, detail.step ?? detail.board ?? detail.name]),
      );
    document.querySelector("knight-tour").setAttribute("board", "6x12");
  });
  await settled(page);
  await board(page).evaluate((element) => element.setAttribute("step", "99"));
  await settled(page);
  assert.equal(await board(page).getAttribute("step"), "1");
  await page.mouse.move(...(await squareFinder(page, 6, 12))(6, 2));
  assert.deepEqual(await page.evaluate(() => window.heard), [
    ["step", 0],
    ["answer", "6x12"],
    ["step", 1],
    ["square", "b1"],
  ]);
});

test("a bad attribute shows its error in place", async (t) => {
  const page = await site.host(t, '<knight-tour board="8" view="sideways"></knight-tour>');
  await settled(page);
  assert.equal(await board(page).getAttribute("state"), "error");
  assert.match(await caption(page), /no view “sideways”/);
});

test("autoplay loops, and leaves the wheel and the keys to the page", async (t) => {
  const page = await site.host(
    t,
    '<knight-tour board="6x12" autoplay loop speed="16"></knight-tour><div style="height:3000px"></div>',
  );
  for (const step of [1, 0, 1]) await page.locator(`knight-tour[step="${step}"]`).waitFor();
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  await page.keyboard.press("+");
  assert.equal(await board(page).getAttribute("camera"), null);
});

test("it fits 320×320, and keeps its step when moved", async (t) => {
  const page = await site.host(
    t,
    '<knight-tour board="12x12" step="2" style="width:320px;height:320px"></knight-tour><p></p>',
  );
  await settled(page);
  await board(page).evaluate((element) => document.querySelector("p").append(element));
  await settled(page);
  assert.equal(await board(page).getAttribute("step"), "2");
  assert.ok((await pixelsOf(page, [0xece6da]))[0] > 5000);
  assert.deepEqual(
    await page.locator(".figure").evaluate((figure) => [figure.scrollWidth, figure.scrollHeight]),
    [320, 320],
  );
});
