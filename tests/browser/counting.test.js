import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pressAll } from "./actions.js";
import { caption, launch, press, reload, STILL, saved, unfold, verdict } from "./harness.js";
import { substance } from "./stored.js";

const site = await launch();
after(() => site.close());

test("the chessboard is counted as the total grows, and then gives tours", async (t) => {
  const page = await site.explorer(t, "#view=count&board=8x8", STILL);
  const [worker] = page.workers().length ? page.workers() : [await page.waitForEvent("worker")];
  const isFreed = worker.waitForEvent("close", { timeout: 180_000 });
  await press(page, "Count");
  await page.getByText(/Joining the halves: [\d,]{9,} so far/).waitFor({ timeout: 150_000 });
  await page.locator("#verdict", { hasText: "13,267,364,410,532" }).waitFor({ timeout: 150_000 });
  await isFreed;

  await press(page, "Draw one at random");
  await page.getByRole("button", { name: "Draw another" }).waitFor();
  const drawn = await substance(page);
  await reload(page);
  assert.deepEqual(await substance(page), drawn);
  assert.match(await verdict(page), /A tour, verified/);
});

test("a count's progress redraws the board only a few times a second", async (t) => {
  const page = await site.explorer(t, "#board=8x8", STILL);
  await unfold(page, "Facts");
  await page.getByRole("button", { name: "Count all tours" }).click();
  await page.waitForTimeout(1000);
  const drawnASecond = await page
    .locator("canvas")
    .first()
    .evaluate(async (canvas) => {
      const context = canvas.getContext("2d");
      const [clear, start] = [context.clearRect.bind(context), performance.now()];
      let drawn = 0;
      context.clearRect = (...area) => {
        drawn++;
        clear(...area);
      };
      await new Promise((resolve) => setTimeout(resolve, 2000));
      return (1000 * drawn) / (performance.now() - start);
    });
  // A slow machine only draws less.
  assert.ok(drawnASecond < 8, `It was drawn ${drawnASecond} times a second.`);
  await press(page, "Cancel");
});

test("a count can be cancelled, and a sample is plotted", async (t) => {
  const page = await site.explorer(t, "#view=count&board=8x8", STILL);
  await press(page, "Count");
  await pressAll(page, "Cancel");
  assert.match(await verdict(page), /Not counted yet/);
  await page.goto(new URL("#view=count&board=6x6&mode=total", page.url()).href);
  await pressAll(page, "Plot a sample", "Crossings");
  assert.match(await caption(page), /100 tours were drawn at random.*crossings/);
});

test("a proof is exported from the page, and its checker is on the site", async (t) => {
  const page = await site.explorer(t, "#board=3x8", STILL);
  await press(page, "Export");
  await page.getByRole("button", { name: "Proof", exact: true }).click();
  assert.match(String((await saved(page, "Save the file")).bytes), /Claim\. The board 3x8/);
  const checker = await page.request.get(new URL("check_proof.py", page.url()).href);
  assert.match(await checker.text(), /knightweave-proof/);
});
