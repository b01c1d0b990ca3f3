// Figures in a reveal.js deck.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { board, launch, PHONE, press, settled, touch } from "./harness.js";

const site = await launch();
after(() => site.close());

async function deck(t, slides, { transition = "none", ...options } = {}) {
  const path = `/deck-${site.pages.size}.html`;
  const reveal = "/modules/reveal.js/dist";
  site.pages.set(path, [
    `<!doctype html><title>Deck</title><link rel="icon" href="data:,"><script src="/course/knightweave.js"></script>
    <link rel="stylesheet" href="${reveal}/reveal.css"><script src="${reveal}/reveal.js"></script><script src="${reveal}/plugin/notes.js"></script>
    <div class="reveal"><div class="slides">${slides.map((slide) => `<section>${slide}</section>`).join("")}</div></div>
    <script>Reveal.initialize({ transition: "${transition}", transitionSpeed: "fast", scrollActivationWidth: null, plugins: [RevealNotes] })</script>`,
  ]);
  const visitor = await site.open(t, site.origin + path, options);
  await visitor.waitForFunction(() => Reveal.isReady());
  return visitor;
}

const slideOf = (page) => page.evaluate(() => Reveal.getIndices().h);

for (const transition of ["slide", "fade"]) {
  test(`in a reveal.js deck with ${transition}, the arrows step the figure and then the slides`, async (t) => {
    const slides = [
      "One",
      '<knight-tour board="6x18" deck></knight-tour>',
      '<knight-tour board="6x12"></knight-tour>',
      "Four",
    ];
    const visitor = await deck(t, slides, { transition });
    const positionAfter = async (key) => {
      await visitor.keyboard.press(key);
      await visitor.waitForFunction(
        () =>
          !document.getAnimations().some(({ playState }) => playState === "running") &&
          !document.querySelector(".present [state=loading]"),
      );
      return visitor.evaluate(() =>
        [
          Reveal.getIndices().h,
          ...[...document.querySelectorAll("knight-tour")].map(({ step }) => step),
        ].join(""),
      );
    };
    const positions = [];
    for (const key of [
      "ArrowRight",
      "ArrowRight",
      "PageDown",
      "ArrowLeft",
      "ArrowRight",
      "ArrowRight",
    ])
      positions.push(await positionAfter(key));
    // Without `deck`, a figure takes the keys once it has the focus.
    await visitor.locator("canvas").nth(1).focus();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"])
      positions.push(await positionAfter(key));
    assert.deepEqual(positions, ["100", "110", "120", "110", "120", "220", "221", "321", "221"]);
  });
}

test("what is typed into a figure does not reach the deck", async (t) => {
  const visitor = await deck(t, ['<knight-tour board="40x40"></knight-tour>', "Two"]);
  await settled(visitor);
  await press(visitor, "Go to…");
  await visitor.keyboard.type("b4 ");
  await visitor.keyboard.press("Enter");
  await settled(visitor);
  assert.deepEqual(
    [await visitor.evaluate(() => Reveal.isPaused()), await slideOf(visitor)],
    [false, 0],
  );
  assert.equal(await board(visitor).evaluate(({ place }) => place), "37,2");
});

test("a swipe on a figure keeps the slide, and one beside it turns it", async (t) => {
  const slides = ['<knight-tour board="40x40" camera="20,20,8"></knight-tour>', "Two"];
  const visitor = await deck(t, slides, { ...PHONE, viewport: { width: 960, height: 900 } });
  await settled(visitor);
  const { x, y, width } = await visitor.locator("canvas").first().boundingBox();
  const swipe = (height) =>
    touch(visitor, ...[0, 30, 90, 200].map((gone) => [x + width / 2 - gone, height]));
  await swipe(y + 100);
  assert.equal(await slideOf(visitor), 0);
  await swipe(y - 20);
  assert.equal(await slideOf(visitor), 1);
});

test("the speaker view steps the figure that the audience sees, and follows it", async (t) => {
  const audience = await deck(t, ['<knight-tour board="6x18" deck></knight-tour>', "Two"]);
  await settled(audience);
  const [speaker] = await Promise.all([
    audience.waitForEvent("popup"),
    audience.keyboard.press("s"),
  ]);
  const copy = speaker.frameLocator("#current-slide iframe");
  await copy.locator("knight-tour[state=ready]").waitFor();
  await speaker.keyboard.press("ArrowRight");
  await audience.locator('knight-tour[step="1"]').waitFor();
  await audience.keyboard.press("ArrowRight");
  await copy.locator('knight-tour[step="2"]').waitFor();
  assert.equal(await slideOf(audience), 0);
  await speaker.keyboard.press("ArrowRight");
  await audience.waitForFunction(() => Reveal.getIndices().h === 1);
});

test("in reveal.js's overview and during a blackout, a figure leaves the keys alone", async (t) => {
  const page = await deck(t, ['<knight-tour board="6x18" deck></knight-tour>', "Two"]);
  await settled(page);
  for (const toggle of ["togglePause", "toggleOverview"]) {
    await page.evaluate((toggle) => Reveal[toggle](), toggle);
    await page.keyboard.press("ArrowRight");
    assert.equal(await board(page).getAttribute("step"), "0", toggle);
    await page.evaluate((toggle) => Reveal[toggle](), toggle);
  }
  assert.equal(await slideOf(page), 1);
});
