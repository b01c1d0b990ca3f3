// Work outlasts a reload, Back, and a visit to another page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { attributes, click, pressAll } from "./actions.js";
import { caption, launch, openFiles, openTab, reload, STILL, settled, verdict } from "./harness.js";

const site = await launch();
after(() => site.close());

const GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const FILES = { "ann.txt": GRID, "bob.txt": GRID.replace("11", "1"), "copy.txt": GRID };
const box = (page) => page.getByRole("textbox", { name: "The tour", exact: true });
const openFile = (page) => page.locator("aside [aria-current=true]", { hasText: ".txt" });

async function visitLessons(page) {
  await page.getByRole("link", { name: "Learn" }).click();
  await page.getByRole("heading", { name: "Lessons" }).waitFor();
  await page.getByRole("link", { name: "Build", exact: true }).click();
  await page.locator("knightweave-explorer").waitFor();
  await settled(page);
}

async function lessonsBeside(page) {
  const link = page.getByRole("link", { name: "Learn" });
  await Promise.all([page.waitForEvent("popup"), link.click()]);
  await page.bringToFront();
}

for (const delay of [0, 800]) {
  test(`a reload in the middle of fast stepping has the last step, if it takes ${delay} ms`, async (t) => {
    const page = await site.explorer(t, "#board=8x8&view=walk", STILL);
    await page.route("**/site/", (route) => setTimeout(() => route.continue(), delay));
    await page.evaluate(async () => {
      const element = document
        .querySelector("knightweave-explorer")
        .shadowRoot.querySelector("knight-tour");
      for (let step = 1; step <= 30; step++) {
        element.step = step;
        await element.updateComplete;
      }
      window.isOld = true;
      location.reload();
    });
    await page.waitForFunction(() => !window.isOld);
    await settled(page);
    assert.deepEqual(await attributes(page, "step"), ["30"]);
  });
}

test("the work on every tab outlasts Lessons, and a reload on another tab", async (t) => {
  const page = await site.explorer(t, "#board=o.oooo/oooooo/oooooo&tool=paint", STILL);
  await openTab(page, "Check");
  await box(page).fill("a1 b3 c5");
  await openTab(page, "Crosses");
  await pressAll(page, "Patterns", "Draw one", "Clear");
  await click(page, [8, 8], [1.5, 2]);
  const drawn = await attributes(page, "mode", "pattern");
  await openTab(page, "Play");
  await click(page, [3, 6], [3, 1], [2, 3]);
  for (const leave of [visitLessons, reload]) {
    await leave(page);
    await openTab(page, "Build");
    assert.deepEqual(await attributes(page, "board"), ["#.####/######/######"]);
    await openTab(page, "Play");
    assert.match(await caption(page), /2 of 17/);
    await openTab(page, "Check");
    assert.equal(await box(page).inputValue(), "a1 b3 c5");
    await openTab(page, "Crosses");
    assert.deepEqual(await attributes(page, "mode", "pattern"), drawn);
  }
});

test("where storage is forbidden or full, the tabs keep their work and Lessons opens beside them", async (t) => {
  const forbid = () =>
    Object.defineProperty(window, "sessionStorage", {
      get() {
        throw new DOMException("Forbidden", "SecurityError");
      },
    });
  const fill = () => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        sessionStorage.setItem(size, "x".repeat(size));
      } catch {}
    }
  };
  for (const before of [forbid, fill]) {
    const page = await site.explorer(t, "#view=play&board=6x6&path=a1+b3", { before });
    await openTab(page, "Check");
    await openFiles(page, "Open text files", FILES);
    await page.getByText("cannot keep this list").waitFor();
    await lessonsBeside(page);
    await openTab(page, "Play");
    assert.match(await caption(page), /2 of 36/);
  }
});

test("Lessons opens beside a list of files that is too large to keep", async (t) => {
  const page = await site.explorer(t, "#view=check");
  await openFiles(page, "Open text files", { ...FILES, "long.txt": " ".repeat(4_000_001) });
  await page.getByText("cannot keep this list").waitFor();
  await lessonsBeside(page);
  assert.match(await openFile(page).innerText(), /^ann/);
});

test("the highlighted file is the one on the board, after Back, a reload, Lessons and typing", async (t) => {
  const page = await site.explorer(t, "#view=check", STILL);
  await openFiles(page, "Open text files", FILES);
  await pressAll(page, "bob.txt", "copy.txt");
  await page.goBack();
  const comeBack = () => visitLessons(page).then(() => openTab(page, "Check"));
  for (const go of [settled, reload, comeBack]) {
    await go(page);
    assert.match(await openFile(page).innerText(), /^bob/);
    assert.match(await verdict(page), /Not a tour/);
  }
  await box(page).fill("a1 b3");
  await openFile(page).waitFor({ state: "detached" });
});

test("what was being typed does not land on the page that Back leads to", async (t) => {
  const page = await site.explorer(t, "#board=8x8", STILL);
  await openTab(page, "Check");
  await box(page).evaluate((box) => {
    box.value = "a1 b3";
    box.dispatchEvent(new Event("input"));
    history.back();
  });
  await page.waitForTimeout(500);
  await settled(page);
  assert.deepEqual(await attributes(page, "board", "text"), ["8x8", null]);
});
