// Symmetry, aims, editing by hand and the gallery.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { isSymmetric, measuresOf, squaresOf } from "../measures.js";
import { attributes, click, key, pressAll } from "./actions.js";
import {
  board,
  caption,
  goToLastStep,
  launch,
  PHONE,
  reload,
  STILL,
  settled,
  smallTargets,
  unfold,
  verdict,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

async function choose(page, menu, label) {
  await page.getByRole("combobox", { name: menu }).selectOption({ label });
}

async function tourOnShow(page) {
  const [squares, closed] = await board(page).evaluate(({ answer: { tour } }) => [
    [...tour.squares()],
    tour.closed,
  ]);
  return { squares: () => squares, closed };
}

test("a symmetry that the colours forbid is explained, and leads to one that works", async (t) => {
  const page = await site.explorer(t, "#v=1&board=8x8", STILL);
  await unfold(page, "Variations");
  await choose(page, "Symmetry", "Quarter-turn");
  await settled(page);
  assert.match(await verdict(page), /No such tour/);
  await pressAll(page, "A half-turn");
  await goToLastStep(page);
  assert.ok(isSymmetric({ tour: await tourOnShow(page), rows: 8, columns: 8 }, "half-turn"));
  assert.deepEqual(await attributes(page, "colouring"), ["symmetry"]);
  assert.deepEqual(await violations(page), []);
});

test("an aim is stopped, reloaded and continued, and the caption has the true measure", async (t) => {
  const page = await site.open(
    t,
    `${site.origin}/course/site/#v=1&board=14x14&aim=fewest-crossings&effort=50`,
    STILL,
  );
  await pressAll(page, "Stop");
  const measure = async () => measuresOf(await tourOnShow(page))["fewest-crossings"];
  const stoppedAt = await measure();
  assert.match(await caption(page), new RegExp(`${stoppedAt} crossings is the best found`));
  await reload(page);
  assert.equal(await measure(), stoppedAt);
  await key(page, "Home");
  assert.match(await caption(page), /Start from a tour with/);
  const [effort] = await attributes(page, "effort");
  await pressAll(page, "Keep going");
  assert.ok(Number((await attributes(page, "effort"))[0] ?? 1) > Number(effort));
  assert.ok((await measure()) <= stoppedAt);
});

/** Chooses moves along the tour until one has a button with this name. */
async function chooseMoveWith(page, squares, name) {
  for (const [index, [row, column]] of squares.slice(1).entries()) {
    const [fromRow, fromColumn] = squares[index];
    await click(page, [8, 8], [(3 * row + fromRow) / 4, (3 * column + fromColumn) / 4]);
    const button = page.getByRole("button", { name }).first();
    if (await button.isVisible()) return button;
    await pressAll(page, "Cancel");
  }
  assert.fail(`No move has ${name}`);
}

test("a pinned move stays when the rest is found again, on a phone", async (t) => {
  const page = await site.explorer(t, "#v=1&board=8x8&view=tour", { ...PHONE, ...STILL });
  const before = squaresOf(await tourOnShow(page));
  await pressAll(page, "Edit");
  await (await chooseMoveWith(page, before.slice(20), "Pin")).click();
  await settled(page);
  assert.deepEqual(await smallTargets(page), []);
  await pressAll(page, "Find the rest");
  assert.notDeepEqual(squaresOf(await tourOnShow(page)), before);
  const gap = await board(page).evaluate(({ moves, answer: { tour } }) => {
    const [one, other] = moves.split("-").map((square) => tour.numberAt(square));
    return Math.abs(one - other);
  });
  assert.ok([1, 63].includes(gap));
});

test("a famous tour opens from the gallery with its credit, and passes the checker", async (t) => {
  const page = await site.explorer(t, "#gallery", STILL);
  assert.deepEqual(await violations(page), []);
  await page.getByRole("button", { name: /Beverley/ }).click();
  await settled(page);
  assert.match(await caption(page), /^Beverley.*From /s);
  await pressAll(page, "Check it");
  assert.match(await verdict(page), /Open tour/);
});

test("an aim that is reached at once still shows its untangling", async (t) => {
  const page = await site.explorer(t, "#v=1&board=6x8&effort=0.02");
  await unfold(page, "Variations");
  // The playing can be over before a busy machine looks, so the steps are noted as they pass.
  await board(page).evaluate((element) => {
    window.played = new Set();
    element.addEventListener("step", ({ detail }) => {
      if (element.presenter.player.isPlaying) window.played.add(detail.step);
    });
  });
  await choose(page, "Aim for", "Fewest crossings");
  await page.waitForFunction(() => window.played.size > 1);
  assert.equal(await page.evaluate(() => [...window.played][0]), 0);
});
