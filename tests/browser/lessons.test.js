import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  launch,
  PHONE,
  SMALL_PHONE,
  scratchFolder,
  smallTargets,
  squareFinder,
  touch,
  violations,
} from "./harness.js";
import { allReady, captionsOf, openLesson } from "./lesson-pages.js";

const site = await launch();
after(() => site.close());

/** For each exercise in order, a right answer, and wrong ones with what they are told. */
const LESSONS = {
  tours: [
    ["a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1", { "a3 c2 a1": /never visited/ }],
    ["a1", { b1: /colours worse/, c3: /still no tour/ }],
    [
      "3x6",
      {
        "3x10": /has a closed tour/,
        "5x5": /not balanced/,
        "4x6": /No side/,
      },
    ],
  ],
  merges: [
    [
      "e6-f4 g5-h3",
      {
        "f4-e2 d3-c1": /same loop/,
        "a6-b4 l1-k3": /do not fit/,
        "a1-a2 g5-h3": /a1-a2” is not one of the moves/,
      },
    ],
    ["34", { 35: /number of blocks/ }],
    ["18x30", { "18x18": /9 blocks/, "19x31": /no closed tour/ }],
  ],
  rings: [
    ["6x8", { "7x9": /2 loops/, "7x7": /2 loops/ }],
    ["c5", { a4: /No tour from b5/ }],
    ["7x7:3", { "7x8:3": /54 squares/, "6x6:2": /no closed tour/, "3x3:1": /exception/ }],
  ],
  crosses: [
    ["c5-e4", { "d3-e5": /same midpoint/, "c4-e5": /another move/ }],
    ["5x8", { "5x6": /finds none/, "4x4": /must be odd/ }],
    ["4", { 3: /even/, 6: /2 red cycles/ }],
  ],
  searching: [
    ["a1", { a5: /8,840 squares/, b5: /No tour starts/ }],
    ["f3", { c6: /number 2/ }],
    ["3x9", { "8x8": /finds a tour/, "4x4": /so would anything/ }],
    ["onward + edge / 100", { onward: /from 22 of those starts, and Warnsdorff’s from 22/ }],
  ],
  counting: [["3x14", { "3x12": /176 closed tours/, "5x6": /must be 3/ }]],
};

const open = (t, name, options) => openLesson(site, t, name, options);

async function answer(exercise, text) {
  const output = exercise.locator("> output");
  await output.evaluate((output) => output.replaceChildren());
  await exercise.locator("> form input").fill(text);
  await exercise.getByRole("button", { name: "Check" }).click();
  await output.locator("b").waitFor({ state: "attached" });
  await allReady(exercise.page());
  return output.innerText();
}

for (const name of ["index", ...Object.keys(LESSONS)]) {
  test(`${name} loads with every figure ready, and passes axe-core, on a desktop and a dark phone`, async (t) => {
    for (const options of [{}, { ...SMALL_PHONE, colorScheme: "dark" }]) {
      const page = await open(t, name, options);
      await allReady(page);
      assert.deepEqual(await violations(page), []);
      if (options.hasTouch) assert.deepEqual(await smallTargets(page), []);
      assert.ok(
        await page.evaluate(
          () => document.documentElement.scrollWidth <= document.documentElement.clientWidth,
        ),
      );
    }
  });
}

for (const [name, exercises] of Object.entries(LESSONS)) {
  test(`${name}, saved and opened offline, accepts right answers and refuses wrong ones`, async (t) => {
    const online = await open(t, name);
    const [download] = await Promise.all([
      online.waitForEvent("download"),
      online.getByRole("link", { name: "Save for offline use" }).click(),
    ]);
    const file = join(scratchFolder(t), download.suggestedFilename());
    await download.saveAs(file);
    const page = await site.open(t, pathToFileURL(file).href, {
      only: [],
      offline: true,
      reducedMotion: "reduce",
    });
    await allReady(page);
    assert.ok((await page.locator("figure knight-tour").count()) >= 4);
    assert.equal(await page.locator(".exercise").count(), exercises.length);
    for (const [index, [right, wrongs]] of exercises.entries()) {
      const exercise = page.locator(".exercise").nth(index);
      assert.match(await answer(exercise, right), /^✓ Right/);
      for (const [wrong, why] of Object.entries(wrongs))
        assert.match(await answer(exercise, wrong), new RegExp(`^✕ Not yet.*${why.source}`));
    }
  });
}

for (const name of Object.keys(LESSONS)) {
  test(`${name} is read to its end by swipes, which move no figure`, async (t) => {
    const page = await open(t, name, { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });
    await allReady(page);
    // A figure that is zoomed in lets the page scroll too.
    await page
      .locator("knight-tour")
      .first()
      .evaluate((figure) => {
        figure.camera = "4,4,5";
      });
    const places = () =>
      page
        .locator("knight-tour")
        .evaluateAll((all) => all.map(({ camera, step, marks }) => [camera, step, marks]));
    const left = () =>
      page.evaluate(() => document.documentElement.scrollHeight - innerHeight - scrollY);
    const before = await places();
    for (let toGo = await left(); toGo > 1; ) {
      // A thumb does not go straight.
      await touch(
        page,
        ...[0, 8, 20, 60, 150, 260, 330].map((rise) => [200 + rise / 6, 480 - rise]),
      );
      const now = await left();
      assert.ok(
        now < Math.max(toGo - 200, 2),
        `a swipe ${toGo} pixels from the end stopped at ${now}`,
      );
      toGo = now;
    }
    assert.deepEqual(await places(), before);
  });
}

test("the index's pictures lead to the lessons, which keep the header and its theme", async (t) => {
  const page = await open(t, "index");
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await page.locator(".cards img:visible").nth(2).click();
  await page.waitForURL(/rings.html$/);
  await allReady(page);
  assert.deepEqual(await page.getByRole("navigation").getByRole("link").allInnerTexts(), [
    "Build",
    "Check",
    "Play",
    "Crosses",
    "Learn",
  ]);
  const looks = await page.evaluate(async () => {
    const { backgroundColor } = getComputedStyle(document.body);
    return [backgroundColor, (await document.fonts.load("1em Inter")).length];
  });
  assert.deepEqual(looks, ["rgb(23, 27, 35)", 1]);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.waitForURL(/#v=1&board=6x6&view=play.*&theme=dark/);
});

test("an answer that cannot be read is not marked wrong, and gives nothing away", async (t) => {
  const page = await open(t, "rings");
  const exercise = page.locator(".exercise").last();
  assert.equal(await answer(exercise, "small"), "Give rows, columns and the width, as in 9x11:3.");
  assert.equal(await answer(exercise, "6x6:3"), "That leaves no hole. Both sides must be over 6.");
  assert.match(await answer(exercise, "ring: 7 by 7, width 3"), /^✓ Right/);
});

test("the merge can be made by clicking", async (t) => {
  const page = await open(t, "merges");
  await allReady(page);
  const exercise = page.locator(".exercise").first();
  await exercise.scrollIntoViewIfNeeded();
  const find = await squareFinder(exercise, 6, 12);
  // A point on e6-f4, and one on g5-h3.
  await page.mouse.click(...find(1.2, 5.1));
  await exercise.getByText("e6–f4").waitFor();
  await page.mouse.click(...find(3, 7.5));
  await exercise.getByText("makes one closed tour").waitFor();
  await exercise.getByRole("button", { name: "Start again" }).click();
  await exercise.locator("knight-tour:not([swaps])").waitFor();
  assert.equal(await exercise.locator("output").last().innerText(), "");
  await page.mouse.click(...find(1.2, 5.1));
  await exercise.getByText("e6–f4").waitFor();
  await page.mouse.click(...find(3, 7.5));
  await exercise.getByText("makes one closed tour").waitFor();
});

test("a run from the map of starts can be stepped, and Back from the explorer finds it as it was", async (t) => {
  const page = await open(t, "searching", { reducedMotion: "reduce" });
  await allReady(page);
  const figure = page.locator("figure:has([mode=starts])");
  await figure.scrollIntoViewIfNeeded();
  await figure.locator("canvas").click();
  await figure.getByRole("button", { name: "Forward", exact: true }).click();
  await figure.locator("knight-tour[step='1']").waitFor();
  await figure.getByRole("link", { name: "Explore or export" }).click();
  await page.locator("#verdict").waitFor();
  await page.goBack();
  await figure.locator("knight-tour[state=ready][cell][step='1']").waitFor();
});

test("printing draws every figure, seen or not, in light colours and at its telling step", async (t) => {
  const page = await open(t, "tours", { colorScheme: "dark" });
  await allReady(page);
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      const pixels = (figure) => {
        const canvas = figure.shadowRoot.querySelector("canvas");
        return new Uint32Array(
          canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
        );
      };
      const darkThemeSquare = 0xff332823;
      window.areLight = [...document.querySelectorAll("knight-tour")].every(
        (figure) => new Set(pixels(figure)).size > 20 && !pixels(figure).includes(darkThemeSquare),
      );
      window.printedStep = document.querySelector("knight-tour[board='3x22']").step;
    }),
  );
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => [window.areLight, window.printedStep]), [true, 3]);
  assert.equal(await page.locator("knight-tour[board='3x22']").getAttribute("step"), "0");
});

for (const name of [...Object.keys(LESSONS), "baskoro-subanji", "srichote", "beluhov"]) {
  test(`${name} in print has a strip for each proof, and asks for nothing that paper cannot do`, async (t) => {
    const page = await open(t, name, { reducedMotion: "reduce" });
    await allReady(page);
    for (const figure of await page.locator("figure knight-tour[controls*=caption]").all()) {
      const namesSquares = (await captionsOf(figure)).some((text) => /\b[a-z]\d+\b/.test(text));
      const [board, layers] = await figure.evaluate(({ board, presenter }) => [
        board,
        presenter.layers,
      ]);
      assert.ok(!namesSquares || layers.includes("coordinates"), `${board} needs coordinates`);
    }

    await page.emulateMedia({ media: "print" });
    assert.equal(await page.locator("figure [view=proof]:not([data-prints=strip])").count(), 0);
    for (const figure of await page.locator("knight-tour[data-prints=strip]").all()) {
      const strip = figure.locator("xpath=following-sibling::ol");
      await strip.waitFor();
      assert.ok(await figure.isHidden());
      const steps = await figure.evaluate(({ keySteps }) => keySteps);
      assert.equal(await strip.locator("li:has(svg path)").count(), steps.length);
      const conclusion = (await captionsOf(figure)).at(-1).replaceAll("\n", " ");
      assert.equal(await strip.locator("p").last().textContent(), conclusion.trim());
    }
    const printed = await page.locator("main, .caption:not(.unseen):visible").allInnerTexts();
    assert.doesNotMatch(
      printed.join(" "),
      /\b(drag|slider|click|press|zoom|step (forward|through|along))\b/i,
    );
  });
}

test("the rings lesson shows the pieces before any is linked, and no red cycle", async (t) => {
  const page = await open(t, "rings", { reducedMotion: "reduce" });
  await allReady(page);
  for (const [words, links] of [
    ["Two paths", 2],
    ["Four open tours", 4],
  ]) {
    const captions = await captionsOf(
      page.locator("figure", { hasText: words }).locator("knight-tour"),
    );
    assert.deepEqual(
      captions.map((text) => /^Link the loose ends/.test(text) && !/now has its/.test(text)),
      [false, ...Array(links).fill(true)],
    );
  }
  const exercise = page.locator(".exercise").first();
  await answer(exercise, "6x8");
  assert.equal(
    await exercise.locator(".result").evaluate(({ answer }) => answer.status),
    "impossible",
  );
});

test("the exercise on counting loops does not read its answer aloud", async (t) => {
  const page = await open(t, "crosses", { reducedMotion: "reduce" });
  await allReady(page);
  const spoken = await page.locator(".exercise").last().ariaSnapshot();
  assert.match(spoken, /red edges/);
  assert.doesNotMatch(spoken, /\d loops/);
});

test("a route that was begun in an exercise outlasts a reload", async (t) => {
  const page = await site.open(t, `${site.origin}/course/site/lessons/tours.html`);
  const figure = page.locator("[data-picks=path] knight-tour");
  const hasRoute = () =>
    page.waitForFunction(() => document.querySelector("[data-picks=path] input").value.length >= 2);
  await figure.getByRole("button", { name: "Hint" }).waitFor();
  await figure.locator("canvas").click();
  await hasRoute();
  const route = await page.getByRole("textbox", { name: "Your route" }).inputValue();
  await page.reload();
  await hasRoute();
  assert.equal(await page.getByRole("textbox", { name: "Your route" }).inputValue(), route);
});
