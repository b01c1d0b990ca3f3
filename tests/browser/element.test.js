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

test("each wrong attribute is named, and putting it right recovers", async (t) => {
  const page = await site.host(t, '<knight-tour board="12x18" step="2"></knight-tour>');
  const wrong = {
    range: "5-2",
    controls: "sliders",
    speed: "fast",
    step: "last",
    theme: "blue",
    layers: "x",
    marks: "z99",
    plan: "wAB",
    loading: "soon",
  };
  for (const [name, value] of Object.entries(wrong)) {
    await board(page).evaluate(
      (element, [name, value]) => element.setAttribute(name, value),
      [name, value],
    );
    await page.locator("knight-tour[state=error]").waitFor();
    assert.match(await caption(page), new RegExp(`“(${name}|${value})”`));
    await board(page).evaluate((element, name) => element.removeAttribute(name), name);
    await page.locator("knight-tour[state=ready]").waitFor();
  }
});

test("a range bounds the keys and the loop, and controls can be left out", async (t) => {
  const page = await site.host(
    t,
    '<knight-tour board="12x18" range="2-4" controls="slider" loop speed="16"></knight-tour>',
  );
  await settled(page);
  assert.equal(await page.getByRole("button").count(), 0);
  await page.locator("canvas").focus();
  const steps = [];
  for (const key of ["ArrowLeft", "End", "ArrowRight", "Home"]) {
    await page.keyboard.press(key);
    steps.push(await board(page).getAttribute("step"));
  }
  assert.deepEqual(steps, ["2", "4", "4", "2"]);
  const played = await board(page).evaluate(
    (element) =>
      new Promise((resolve) => {
        const steps = [];
        element.addEventListener(
          "step",
          ({ detail }) => steps.push(detail.step) === 5 && resolve(steps),
        );
        element.play();
      }),
  );
  assert.deepEqual([...new Set(played)].sort(), [2, 3, 4]);
});

test("a tour can be the element's text", async (t) => {
  const grid = "1 4 7 10\n12 9 2 5\n3 6 11 8";
  const page = await site.host(t, `<knight-tour>${grid}</knight-tour>`);
  await settled(page);
  assert.match(await caption(page), /open tour of 12/);
  await board(page).evaluate((element) => Object.assign(element, { view: "walk", step: 1 }));
  await settled(page);
  assert.match(await caption(page), /Move 1: a3–c2/);
  await board(page).evaluate((element) => {
    element.textContent = "a1 b3 b4";
  });
  await page.getByText("Not a tour.").waitFor();
});

test("CSS variables colour the shapes and the pixels alike", async (t) => {
  const page = await site.host(
    t,
    '<knight-tour board="8" view="tour" style="--knight-path: rgb(200 0 200); --knight-dark-square: lime"></knight-tour>',
  );
  for (const size of ["8", "36"]) {
    await board(page).evaluate((element, size) => {
      element.board = size;
    }, size);
    await settled(page);
    const [path, dark, usual] = await pixelsOf(page, [0xc800c8, 0x00ff00, 0xece6da]);
    assert.ok(path > 300 && dark > 5000 && usual < 50, `${size}: ${[path, dark, usual]}`);
  }
});

test("a light page keeps its figures light for a visitor who prefers dark", async (t) => {
  const page = await site.host(t, '<knight-tour board="8"></knight-tour>', { colorScheme: "dark" });
  await settled(page);
  assert.ok((await pixelsOf(page, [0xece6da]))[0] > 5000);
});

test("after its worker dies, loudly or silently, the next request works", async (t) => {
  const page = await site.host(t, "", { expected: /A crash/ });
  const length = () =>
    page.evaluate(
      async () => (await (await import("./lib/index.js")).solve({ board: "aztec:6" })).tour.length,
    );
  await length();
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  assert.equal(await length(), 84);
  const counting = page.evaluate(async () =>
    (await import("./lib/index.js")).count({ board: "7x12" }).catch(({ code }) => code),
  );
  await page.waitForTimeout(200);
  await page
    .workers()
    .at(-1)
    .evaluate(() => {
      setTimeout(() => {
        throw new Error("A crash");
      });
    });
  assert.equal(await counting, "internal");
  assert.equal(await length(), 84);
});

test("the element has these attributes and no others", async (t) => {
  const page = await site.host(t, "");
  assert.equal(
    await page.evaluate(() =>
      customElements.get("knight-tour").observedAttributes.toSorted().join(" "),
    ),
    "aim autoplay beat beats board camera cell chosen colouring controls cover deck difficulty directions doom effort ends from index kind layers leaper limit line loading longest look loop marks method mode moves notes numbers pace paintable palette path pattern pen place plan range reading rule score seed speed step swaps symmetry text theme ties to turn undo vertex view wheel",
  );
});

test("a page can step past the start, play after a change, hear of an error and switch its colours", async (t) => {
  const page = await site.host(t, '<knight-tour board="12x18" speed="16"></knight-tour>');
  await settled(page);
  await board(page).evaluate((element) => {
    element.step -= 1;
  });
  await settled(page);
  assert.equal(await board(page).getAttribute("state"), "ready");
  await board(page).evaluate((element) => Object.assign(element, { board: "6x12" }).play());
  await page.locator('knight-tour[step="1"]').waitFor();
  for (const [style, colour] of [
    ["color-scheme: dark", 0x232833],
    ["--knight-dark-square: lime", 0x00ff00],
  ]) {
    await page.waitForTimeout(400);
    await page.evaluate((style) => {
      document.body.style = style;
    }, style);
    await page.waitForFunction(
      () => !document.querySelector("knight-tour").shadowRoot.getAnimations().length,
    );
    await settled(page);
    assert.ok((await pixelsOf(page, [colour]))[0] > 5000, style);
  }
  const code = await board(page).evaluate(
    (element) =>
      new Promise((resolve) => {
        element.addEventListener("error", ({ detail }) => resolve(detail.code));
        element.board = "8x";
      }),
  );
  assert.equal(code, "bad-board");
});

test("playing goes on after a drawing that is later than the next frame's time", async (t) => {
  const page = await site.host(t, '<knight-tour board="12x18" step="1"></knight-tour>');
  await settled(page);
  await page.evaluate(() => {
    const { player } = document.querySelector("knight-tour").presenter;
    player.play(true);
    player.tick(performance.now() + 50);
  });
  await page.locator('knight-tour[step="2"]').waitFor();
});
