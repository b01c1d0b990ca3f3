import assert from "node:assert/strict";
import { after, test } from "node:test";
import { solve } from "knightweave";
import { board, caption, launch, pixelsOf, press, STILL, settled, unfold } from "./harness.js";

const site = await launch();
after(() => site.close());

async function goTo(page, field, text) {
  await press(page, "Go to…");
  await page.getByRole("textbox", { name: field, exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await settled(page);
}

test("no zoom gives a smear or a blank", async (t) => {
  const page = await site.host(t, "");
  for (const [text, centre] of [
    ["1000000", "500000,500000"],
    ["diamond:1000000", "300000,400000"],
    ["ring:1000000:250001", "100000,500000"],
  ]) {
    for (const view of ["merges", "tour"]) {
      await page.evaluate((html) => {
        document.body.innerHTML = html;
      }, `<knight-tour board="${text}" view="${view}" layers="" controls="" style="width: 520px"></knight-tour>`);
      await settled(page);
      const commonest = await board(page).evaluate(async (element, centre) => {
        const shares = [];
        for (let span = 300_000; span > 4; span /= 1.9) {
          element.camera = `${centre},${span}`;
          await new Promise((resolve) =>
            requestAnimationFrame(() => requestAnimationFrame(resolve)),
          );
          const { data } = element.shadowRoot
            .querySelector("canvas")
            .getContext("2d")
            .getImageData(110, 110, 300, 300);
          const counts = new Map();
          for (const pixel of new Uint32Array(data.buffer))
            counts.set(pixel & 0xf0f0f0f0, (counts.get(pixel & 0xf0f0f0f0) ?? 0) + 1);
          shares.push(Math.max(...counts.values()) / 90_000);
        }
        return Math.max(...shares);
      }, centre);
      assert.ok(commonest < 0.7, `${text}, ${view}: one colour covers ${commonest}`);
    }
  }
});

test("lines are exact at the far corner, as shapes and as pixels", async (t) => {
  const page = await site.host(
    t,
    '<knight-tour board="1000000" view="tour" layers="" controls="" style="width: 800px; height: 800px"></knight-tour>',
  );
  await settled(page);
  const { tour } = await solve({ board: "1000000" });
  const moves = [0, 1, 2, 3]
    .flatMap((up) => [0, 1, 2, 3].map((left) => [1_000_000 - up, 1_000_000 - left]))
    .map((from) => [from, tour.squareAt(tour.numberAt(from) + 1)]);
  for (const span of [16, 32]) {
    await board(page).evaluate((element, span) => {
      element.camera = `999994,999994,${span}`;
    }, span);
    await settled(page);
    const reds = await page
      .locator("canvas")
      .first()
      .evaluate(
        (canvas, [moves, span]) => {
          const pixel = (from, to, share) =>
            400 + ((from + (to - from) * share - 999_994) * 800) / span;
          const red = ([from, to], share) =>
            canvas
              .getContext("2d")
              .getImageData(pixel(from[1], to[1], share), pixel(from[0], to[0], share), 1, 1)
              .data[0];
          return moves.flatMap((move) => [0.2, 0.5, 0.8].map((share) => red(move, share)));
        },
        [moves, span],
      );
    assert.ok(Math.max(...reds) < 130, `${span}: ${reds}`);
  }
});

test("go to a square, a move and a step, and the map goes elsewhere", async (t) => {
  const page = await site.explorer(t, "#board=1000000", STILL);
  const { tour, steps, pieces } = await solve({ board: "1000000" });
  const centre = async () =>
    (await board(page).getAttribute("camera")).split(",").slice(0, 2).map(Number);
  await goTo(page, "Square", "123456,999999");
  assert.deepEqual(await centre(), [123_456, 999_999]);
  assert.match(
    await page.locator(".caption").innerText(),
    new RegExp(`${tour.numberAt([123_456, 999_999]).toLocaleString("en")}`),
  );
  await goTo(page, "Move", "987,654,321,012");
  const [from, to] = [987_654_321_012, 987_654_321_013].map((number) => tour.squareAt(number));
  assert.deepEqual(await centre(), [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  await goTo(page, "Step", "20000000001");
  assert.ok(
    (await caption(page)).includes(`→ ${(pieces.length - 20_000_000_001).toLocaleString("en")}.`),
  );
  await page.getByRole("slider", { name: "Step" }).fill(String(steps.length));
  assert.match(await caption(page), /2 loops → 1/);
  await page.locator(".map").click();
  for (const line of await centre()) assert.ok(Math.abs(line - 500_000) < 20_000);
  await goTo(page, "Move", "0");
  assert.match(await page.getByRole("alert").innerText(), /from 1 to 1,000,000,000,000/);
});

test("a tour verified through its plan can be walked, where that is feasible", async (t) => {
  const page = await site.explorer(t, "#board=3000");
  await unfold(page, "Facts");
  await page.getByText("through its plan").waitFor();
  await press(page, "Walk every square");
  await page.getByText("All 9,000,000 squares").waitFor();
  await page.getByText("by a full walk").waitFor();
  const huge = await site.explorer(t, "#board=1000000");
  await unfold(huge, "Facts");
  await huge.getByText("through its plan").waitFor();
  assert.equal(await huge.getByRole("button", { name: "Walk every square" }).count(), 0);
});

test("zooming in on a thin ring keeps to its rim", async (t) => {
  const page = await site.explorer(t, "#board=ring:1000000:3&view=tour&colouring=plain", STILL);
  for (let times = 0; times < 16; times++) await press(page, "Zoom in");
  await settled(page);
  assert.ok((await pixelsOf(page, [0x1f2937]))[0] > 500);
});
