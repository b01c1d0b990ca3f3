// What the tests of the lessons and of the guides share.
import assert from "node:assert/strict";

/** A guide has about twenty figures, which share one worker. */
const WHOLE_PAGE_MILLISECONDS = 120_000;

export const openLesson = (site, t, name, options) =>
  site.open(t, `${site.origin}/course/site/lessons/${name}.html`, options);

export async function allReady(page) {
  await page.waitForFunction(
    () => [...document.querySelectorAll("knight-tour")].every(({ state }) => state !== "loading"),
    undefined,
    { timeout: WHOLE_PAGE_MILLISECONDS, polling: 100 },
  );
  assert.deepEqual(
    await page
      .locator("knight-tour")
      .evaluateAll((figures) => figures.flatMap(({ error }) => error?.message ?? [])),
    [],
  );
}

/** Every caption that a figure can reach, or an even spread of them where millions would fill the tab. */
export const captionsOf = (figure) =>
  figure.evaluate(({ presenter, range = "0-", lastStep }) => {
    const captions = [];
    const camera = presenter.canvas.camera.viewport();
    const captionAt = (step) =>
      presenter.timeline
        .caption({ step, phase: 1, camera, extras: [] })
        .map(({ text }) => text)
        .join("");
    const stride = Math.ceil(lastStep / 200_000);
    for (let step = Number.parseInt(range, 10); step < lastStep; step += stride)
      captions.push(captionAt(step));
    return [...captions, captionAt(lastStep)];
  });
