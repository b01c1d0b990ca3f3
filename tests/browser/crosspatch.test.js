import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  board,
  caption,
  goToLastStep,
  launch,
  picture,
  pixelsOf,
  press,
  settled,
  squareFinder,
  verdict,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const RED = 0xc1272d;
const lab = (t, more) => site.explorer(t, `#view=crosspatch&${more}`, { reducedMotion: "reduce" });
const between = (one, other) => one.map((value, axis) => (value + other[axis]) / 2);

test("the proof runs through every lemma, on the vertex and the ends that are clicked", async (t) => {
  const page = await site.explorer(t, "", { reducedMotion: "reduce" });
  await page.getByRole("link", { name: "Crosses" }).click();
  await settled(page);
  const at = await squareFinder(page, 8, 8);
  const [allRed] = await pixelsOf(page, [RED]);
  const chapter = async (title) => {
    await press(page, "Next chapter");
    await settled(page);
    assert.match(await page.locator(".chapter").innerText(), title);
  };
  await chapter(/Crosses/);
  const [oneRed] = await pixelsOf(page, [RED]);
  assert.ok(oneRed > 0 && oneRed < allRed / 10);
  await chapter(/Lemma 1/);
  await page.mouse.click(...between(at(2, 5), at(3, 6)));
  assert.match(await caption(page), /each of 10 shaded squares make 20.+Choose any vertex/s);
  await page.waitForURL(/vertex=2,5/);
  for (const title of [/Lemma 2/, /Lemma 3/, /Theorems 1 and 2/, /Theorem 3/]) await chapter(title);
  await page.mouse.click(...at(1, 1));
  await page.mouse.click(...at(1, 2));
  await press(page, "Forward");
  assert.match(await caption(page), /2×4 − 1 = 7/);
  await page.waitForURL(/step=\d+/);
  await settled(page);
  const shown = await picture(page);
  await page.waitForURL(new RegExp(`ends=a8\\+b8&step=${await board(page).getAttribute("step")}`));
  await page.reload();
  await settled(page);
  assert.equal(await picture(page), shown);
});

test("one press passes each run of repeated steps, and a range bounds it", async (t) => {
  const page = await lab(t, "board=8x8&pattern=eAAAnciUgIAIVVAAAcyJFU&step=1");
  const skip = page.getByRole("button", { name: /^Skip/ });
  assert.equal(await skip.count(), 0);
  await press(page, "Forward");
  await press(page, "Skip 31 similar steps");
  assert.match(await caption(page), /The 32 crosses give/);
  await board(page).evaluate((element) => element.setAttribute("step", "44"));
  await skip.waitFor();
  await page.keyboard.press("s");
  await page.keyboard.press("ArrowRight");
  assert.match(await caption(page), /come home in an even order/);

  const host = await site.host(
    t,
    '<knight-tour view="crosspatch" board="8x8" range="2-20" controls="caption buttons"></knight-tour>',
  );
  await press(host, "Skip 18 similar steps");
  assert.equal(await board(host).getAttribute("step"), "20");
});

test("a proof gives its key steps, and on paper nothing asks for a click", async (t) => {
  const page = await site.host(
    t,
    '<knight-tour view="crosspatch" board="8x8" range="1-36" step="34"></knight-tour>',
  );
  await settled(page);
  assert.deepEqual(await board(page).evaluate((element) => element.keySteps), [1, 33, 34, 35, 36]);
  assert.match(await caption(page), /Choose/);
  await page.emulateMedia({ media: "print" });
  assert.doesNotMatch(await caption(page), /Choose/);
});

test("the gallery pages through 751,232 patterns, and any opens on the board", async (t) => {
  const page = await lab(t, "board=12x12&mode=gallery");
  await goToLastStep(page);
  assert.match(await caption(page), /751,221 to 751,232 of 751,232/);
  assert.equal(await page.locator(".gallery canvas").count(), 12);
  await page.getByRole("button", { name: /Pattern 751,230/ }).click();
  await page.waitForURL(/pattern=e/);
  await settled(page);
  assert.match(await verdict(page), /All crosses, in \d+ loops/);
  await page.goBack();
  await page.getByRole("button", { name: /Pattern 751,230/ }).waitFor();
  assert.equal(
    await (await lab(t, "board=8x8&mode=classes")).locator(".gallery button").count(),
    19,
  );
});

test("red edges are drawn by mouse and keyboard, and completed or shown to be hopeless", async (t) => {
  const page = await lab(t, "board=4x6&mode=draw&pattern=e");
  const at = await squareFinder(page, 4, 6);
  assert.match(await caption(page), /24 squares/);
  await page.mouse.click(...between(at(1, 2), at(2, 2)));
  await press(page, "Complete it");
  await page.getByText("a crosspatch pseudotour of").waitFor();
  await press(page, "Clear");
  await page.locator("canvas").focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await settled(page);
  assert.ok((await pixelsOf(page, [RED]))[0] > 100);
  await press(page, "Complete it");
  await page.getByText("Nothing completes it").waitFor();
});
