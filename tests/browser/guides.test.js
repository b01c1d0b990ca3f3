import assert from "node:assert/strict";
import { after, test } from "node:test";
import { crosspatch } from "knightweave";
import {
  board,
  caption,
  launch,
  press,
  SMALL_PHONE,
  saved,
  settled,
  smallTargets,
  violations,
} from "./harness.js";
import { allReady, captionsOf, openLesson } from "./lesson-pages.js";

const site = await launch();
after(() => site.close());

/** Each paper's statements and figures, in its own order. */
const GUIDES = {
  "baskoro-subanji":
    "tours figure-1 figures-2-3 lemma-1 figures-4-9 lemma-2 lemma-3 lemma-4 theorem-1 figure-10 figure-11 lemma-5 theorem-2 figures-12-13 figure-14",
  srichote: "boards blocks width-4 width-3 seven special-tour theorem width-1 width-2 beyond",
  beluhov:
    "figure-1 pseudotours figure-2 figure-3 lemma-1 figure-4 lemma-2 figure-6 lemma-3 theorem-1 theorem-2 theorem-3 jelliss",
};
const QUIET = { reducedMotion: "reduce" };

const ready = (figure) => figure.and(figure.page().locator("[state=ready]")).waitFor();

for (const [name, sections] of Object.entries(GUIDES)) {
  test(`each statement in ${name} has a figure that reaches ready, with every choice`, async (t) => {
    const page = await openLesson(site, t, name, QUIET);
    await allReady(page);
    const states = await page
      .locator(".statement")
      .evaluateAll((all) => all.map((one) => [one.id, one.querySelector("knight-tour")?.state]));
    assert.deepEqual(
      states,
      sections.split(" ").map((id) => [id, "ready"]),
    );
    const links = await page
      .locator("main a[href^='#']")
      .evaluateAll((all) => all.map(({ hash }) => hash.slice(1)));
    assert.equal([...new Set(links)].join(" "), sections);

    const choices = await page.locator("figure").evaluateAll(async (figures) => {
      const outcomes = [];
      for (const figure of figures) {
        const shown = figure.querySelector("knight-tour");
        const buttons = [...figure.querySelectorAll("button")];
        const pressed = buttons.filter(({ ariaPressed }) => ariaPressed === "true");
        if (buttons.length && pressed.length !== 1) outcomes.push([buttons[0].textContent, "none"]);
        for (const button of buttons) {
          button.click();
          do await new Promise((resolve) => setTimeout(resolve, 10));
          while (shown.state === "loading");
          outcomes.push([button.textContent, shown.state, shown.answer?.status]);
        }
      }
      return outcomes;
    });
    assert.ok(choices.length >= 4);
    for (const [label, state, status] of choices) {
      assert.equal(state, "ready", label);
      assert.notEqual(status, "undecided", label);
      if (/fails/i.test(label)) assert.equal(status, "impossible", label);
      else if (/^\([ab]\)|^r /.test(label)) assert.equal(status, "found", label);
    }
  });

  test(`${name} passes axe-core, and fits a small dark phone`, async (t) => {
    const page = await openLesson(site, t, name, { ...SMALL_PHONE, ...QUIET, colorScheme: "dark" });
    await allReady(page);
    assert.deepEqual(await violations(page), []);
    assert.deepEqual(await smallTargets(page), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

test("the figures of Beluhov's argument show the statement that they stand under", async (t) => {
  const page = await openLesson(site, t, "beluhov", QUIET);
  await allReady(page);
  const cited = await page.locator("knight-tour[range]").evaluateAll((figures) =>
    figures.map((figure) => {
      const ends = figure.range.split("-").map(Number);
      const guides = ends.map((step) => figure.presenter.timeline.source(step).guide);
      return [figure.closest("section").id, guides];
    }),
  );
  assert.ok(cited.length >= 10);
  for (const [id, guides] of cited)
    for (const guide of guides)
      assert.equal(guide, `beluhov.html#${id === "figure-6" ? "lemma-3" : id}`);
});

test("the tours that answer the question about the cylinder and the torus are true ones", async (t) => {
  const page = await openLesson(site, t, "beluhov", QUIET);
  const offered = await page
    .locator("#figure-4 button[data-pattern]")
    .evaluateAll((buttons) => buttons.map(({ dataset }) => ({ ...dataset })));
  assert.equal(offered.length, 2);
  for (const { board, pattern } of offered) {
    const [rows, columns] = board.match(/\d+/g).map(Number);
    const { loops } = await (await crosspatch({ board })).at(pattern);
    assert.equal(loops.length, 1);
    const [squares] = loops;
    assert.equal(new Set(squares.map(String)).size, rows * columns);
    const wrapped = (value, length) => ((value % length) + length) % length;
    const shortest = (gap, length) => wrapped(gap + 2, length) - 2;
    const doubledMidpoints = squares.map(([row, column], index) => {
      const [toRow, toColumn] = squares[(index + 1) % squares.length];
      const down = board.startsWith("torus") ? shortest(toRow - row, rows) : toRow - row;
      const across = shortest(toColumn - column, columns);
      assert.equal(Math.abs(down * across), 2);
      return `${wrapped(2 * row + down, 2 * rows)},${wrapped(2 * column + across, 2 * columns)}`;
    });
    for (const midpoint of doubledMidpoints)
      assert.equal(doubledMidpoints.filter((other) => other === midpoint).length, 2);
  }
});

test("Lemma 1 takes any length, and its plate exports from the explorer", async (t) => {
  const page = await openLesson(site, t, "baskoro-subanji", QUIET);
  const section = page.locator("#lemma-1");
  const figure = section.locator("knight-tour");
  await section.getByLabel("Length").fill("9");
  await section.getByText("Lemma 1 is about lengths from 12").waitFor();
  await section.getByLabel("Length").fill("1001");
  await ready(figure);
  assert.match((await captionsOf(figure))[0], /1,001 = 164×6 \+ 8 \+ 9\./);

  await section.getByRole("link", { name: "Explore or export" }).click();
  await page.waitForURL(/view=plate/);
  await settled(page);
  assert.match(await caption(page), /1,001 = /);
  await press(page, "The 18 base tours");
  await settled(page);
  await press(page, "Export");
  const { name, bytes } = await saved(page, "Save the file");
  assert.match(name, /^knightweave-base-tours.*\.svg$/);
  assert.equal(String(bytes).match(/>\d+×\d+</g).length, 18);
});

test("the 19 classes export as one figure", async (t) => {
  const page = await site.explorer(t, "#v=1&view=crosspatch&board=8x8&mode=classes");
  await press(page, "As one sheet");
  await settled(page);
  await press(page, "Export");
  await press(page, "TikZ");
  const { bytes } = await saved(page, "Save the file");
  assert.equal(String(bytes).match(/node \{\d+: \d+ loops\}/g).length, 19);
});

test("in the explorer a step links to its lemma, and an embedded figure does not", async (t) => {
  const page = await site.explorer(t, "#v=1&board=diamond:36&step=20");
  const [guide] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("link", { name: "Baskoro and Subanji, Lemma 5" }).click(),
  ]);
  assert.match(await guide.locator(":target h2").innerText(), /Touring a step board/);
  await guide.close();

  for (const fragment of [
    "board=14x19",
    "board=10x13",
    "board=ring:13x15:3",
    "board=ring:11x13:4",
    "board=ring:13x15:5",
    "board=ring:5x7:1",
    "board=ring:7x9:2",
    "board=4x4&view=crosspatch",
  ]) {
    await page.evaluate((fragment) => location.assign(`#v=1&${fragment}`), fragment);
    await page.locator(`knight-tour[board="${/board=([^&]+)/.exec(fragment)[1]}"]`).waitFor();
    await settled(page);
    const guides = await board(page).evaluate(({ presenter, lastStep }) =>
      Array.from({ length: lastStep + 1 }, (_, step) => presenter.timeline.source(step).guide),
    );
    for (const [name, id] of guides.map((guide) => guide.split(".html#")))
      assert.ok(GUIDES[name].split(" ").includes(id), `${fragment} cites ${name} ${id}`);
  }

  const host = await site.host(t, '<knight-tour board="diamond:36" step="20"></knight-tour>');
  await settled(host);
  assert.equal(await host.getByRole("link").count(), 0);
});

test("the paper's open tours are one press away in the explorer", async (t) => {
  const page = await site.explorer(t, "#v=1&board=7:9x12:3");
  const method = () => board(page).evaluate(({ answer }) => answer.tour && answer.method);
  await press(page, "The lemma’s open tour");
  await settled(page);
  assert.match(await method(), /^Srichote/);

  await press(page, "Rectangle");
  await page.getByRole("spinbutton", { name: "Rows, as a number" }).fill("7");
  await page.keyboard.press("Enter");
  await press(page, "The special open tour");
  await settled(page);
  assert.match(await method(), /^Srichote/);
  assert.match(page.url(), /from=a1&to=q6/);
});

test("a ring's hole can be moved off centre, and back", async (t) => {
  const page = await site.explorer(t, "#v=1&board=ring:8x8:2");
  const set = async (name, value) => {
    await page.getByRole("slider", { name, exact: true }).fill(value);
    await settled(page);
    return board(page).getAttribute("board");
  };
  await page.getByText("Move the hole").click();
  assert.equal(await set("Left", "1"), "8x8-b3:e6");
  assert.equal(await set("Above", "3"), "8x8-b2:e5");
  assert.equal(await set("Columns", "9"), "8x9-b2:f5");
  await set("Above", "2");
  assert.equal(await set("Left", "2"), "ring:8x9:2");
});

test("the link to a lemma works on a board of one block, which has no steps", async (t) => {
  const page = await site.explorer(t, "#board=6x6");
  const link = page.locator(".chapter a");
  const [guide] = await Promise.all([page.waitForEvent("popup"), link.click({ timeout: 5000 })]);
  await guide.waitForURL(/lessons\/.+#/);
});
