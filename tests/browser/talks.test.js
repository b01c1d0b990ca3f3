// A teacher's notes, and a talk from its first slide to the lecture hall.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { hasTex } from "../../scripts/lib/optional.js";
import { compiled } from "../api/tex.js";
import { click, pressAll } from "./actions.js";
import {
  board,
  caption,
  follow,
  launch,
  openFiles,
  picture,
  press,
  reload,
  STILL,
  saved,
  scratchFolder,
  settled,
  squareFinder,
  unfold,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const MARKUP = String.raw`</knight-talk><script>alert("x")</script> \input{x} 50% $_^`;
const box = (page, name) => page.getByRole("textbox", { name, exact: true });
const slides = (page) => page.getByRole("group", { name: "Slides" }).getByRole("button");

/** The slide on show, and where its figure stands. */
const place = (page) =>
  page.locator("knight-talk").evaluate((talk) => {
    const slide = talk.slide ?? 1;
    const { step = "-", beat = "" } = talk.children[slide - 1];
    return `${slide}:${step}${beat}`;
  });

const whenReady = (page) =>
  page.waitForFunction(
    (talk) => (talk.children[(talk.slide ?? 1) - 1].state ?? "ready") === "ready",
    page.talk,
  );

/** Presses a clicker's key until nothing changes, and gives each place that it came to. */
async function clickThrough(page, key) {
  page.talk = await page.locator("knight-talk").elementHandle();
  const places = [];
  for (;;) {
    await whenReady(page);
    const now = await place(page);
    if (now === places.at(-1)) return places;
    places.push(now);
    await page.keyboard.press(key);
  }
}

test("a note is made by pointing and typing, and is in the link, the tag and the picture", async (t) => {
  const page = await site.explorer(t, "#board=8x8&view=tour", STILL);
  const bare = await picture(page);
  await unfold(page, "Notes");
  await press(page, "Arrow");
  await click(page, [8, 8], [8, 1], [5, 4]);
  await page.keyboard.type("ابدأ هنا <b>");
  await press(page, "Write the caption");
  await page.keyboard.type(MARKUP);
  await settled(page);
  const noted = await picture(page);
  assert.equal(await caption(page), MARKUP);
  assert.deepEqual(await violations(page), []);
  await page.waitForURL(/input/);
  await reload(page);
  assert.equal(await picture(page), noted);
  assert.deepEqual(JSON.parse(await board(page).getAttribute("notes")), [
    { at: "a1", to: "d4", text: "ابدأ هنا <b>" },
    { text: MARKUP },
  ]);
  await press(page, "Export");
  assert.match(String((await saved(page, "Save the file")).bytes), /ابدأ هنا &lt;b&gt;/);
  await pressAll(page, "Close", "Embed", "Tag");
  assert.match(await box(page, "Snippet").inputValue(), / notes="\[\{&quot;at/);
  await press(page, "Close");
  await unfold(page, "Notes");
  await pressAll(page, "Remove all notes");
  assert.equal(await picture(page), bare);
  await pressAll(page, "Undo");
  assert.equal(await picture(page), noted);
});

test("a talk of five views is made on the page, kept, and given offline by a clicker alone", async (t) => {
  const page = await site.explorer(t, "#board=6x12&marks=e6", STILL);
  const views = [
    "#view=play&board=5x5",
    "#view=backtrack&board=5x5",
    "#board=4x4",
    "#view=puzzle&board=5x5",
  ];
  for (const [index, view] of [undefined, ...views].entries()) {
    if (view) await follow(page, view);
    await press(page, "Add to talk");
    await page.keyboard.type(`View ${index + 1}`);
  }
  await press(page, "Add words");
  await page.keyboard.type(MARKUP);
  await box(page, "Words of the slide").fill(`${MARKUP}\nสวัสดี`);
  for (let place = 0; place < 5; place++) await press(page, "Move the slide up");
  assert.deepEqual(await violations(page), []);

  const later = await page.context().newPage();
  await later.goto(page.url());
  await settled(later);
  await unfold(later, "Talk");
  await slides(later).nth(5).waitFor();
  await later.close();

  const file = await saved(page, "Save the talk");
  await press(page, "An empty talk");
  await openFiles(page, "Open file", { [file.name]: file.bytes });
  await slides(page).nth(5).waitFor();

  const { name, bytes } = await saved(page, "Offline page");
  assert.equal(String(bytes).match(/<script>/g).length, 1);
  const path = join(scratchFolder(t), name);
  writeFileSync(path, bytes);
  const hall = await site.open(t, pathToFileURL(path).href, { ...STILL, only: [] });
  assert.equal(await hall.getByRole("heading").innerText(), MARKUP);
  await hall.locator("knight-tour[state=ready]").first().waitFor({ state: "attached" });
  await hall.evaluate(() => {
    const canvas = document.querySelectorAll("knight-tour")[3].shadowRoot.querySelector("canvas");
    addEventListener("afterprint", () => (window.printedWidth = canvas.width), true);
  });
  await hall.pdf();
  assert.ok((await hall.evaluate(() => window.printedWidth)) > 300, "a later slide is printed too");
  const forwards = await clickThrough(hall, "PageDown");
  assert.deepEqual(forwards.slice(0, 8), [
    "1:-",
    "2:0",
    "2:1choose",
    "2:1cut",
    "2:1join",
    "2:1",
    "3:0",
    "4:0",
  ]);
  assert.ok(forwards.includes("4:17654") && forwards.length < 50, String(forwards));
  assert.match(forwards.at(-1), /^6:/);
  assert.deepEqual(await clickThrough(hall, "PageUp"), forwards.toReversed());

  if (!hasTex()) return;
  const pages = compiled(t, "{beamer}", [(await saved(page, "Beamer frames")).bytes]);
  assert.ok(pages[0].includes(String.raw`\input{x} 50%`) && pages.at(-1).includes("View 5"));
  assert.ok(pages.length >= forwards.length);
});

test("a game on a slide stays live, and a clicker takes back none of its moves", async (t) => {
  const talk = `<knight-talk deck><p>Before</p><knight-tour board="5x5" view="play" data-title="Play"></knight-tour></knight-talk>`;
  const page = await site.host(t, talk, STILL);
  await page.keyboard.press("PageDown");
  await settled(page);
  await page.mouse.click(...(await squareFinder(page, 5, 5))(5, 1));
  await page.keyboard.press("h");
  await page.locator(".remark span:not(:empty)").waitFor();
  await page.keyboard.press("PageUp");
  assert.equal(await place(page), "1:-");
  await page.keyboard.press("PageDown");
  assert.equal(await place(page), "2:1");
});

for (const name of ["Divide and conquer", "Backtracking"]) {
  test(`the talk “${name}” is presented to its end, and goes onto paper`, async (t) => {
    const page = await site.explorer(t, "", STILL);
    await pressAll(page, "Talks", name);
    const count = await slides(page).count();
    await press(page, "Present the talk");
    const places = await clickThrough(page, "PageDown");
    assert.ok(places.at(-1) === `${count}:-` && places.length < 120, String(places));
    await press(page, "Stop presenting");

    await press(page, "Print a handout");
    const sheet = page.frameLocator("iframe.printing");
    await page.evaluate(() =>
      addEventListener("afterprint", (event) => event.stopPropagation(), true),
    );
    await sheet
      .locator("section")
      .nth(count - 1)
      .waitFor({ state: "attached" });
    if (!hasTex()) return;
    const pages = compiled(t, "{beamer}", [(await saved(page, "Beamer frames")).bytes]);
    assert.ok(pages.length > count);
    assert.doesNotMatch(await page.locator(".notice").innerText(), /too long/);
  });
}

test("a talk that was stored in version 1 opens whole", async (t) => {
  const text = readFileSync(new URL("../fixtures/talk.json", import.meta.url), "utf8");
  const page = await site.explorer(t, "", STILL);
  await openFiles(page, "Open file", { "talk.json": text });
  await slides(page).first().waitFor();
  assert.deepEqual(JSON.parse((await saved(page, "Save the talk")).bytes), JSON.parse(text));
  await press(page, "Present the talk");
  assert.equal(
    String(await clickThrough(page, "PageDown")),
    "1:-,2:2cut,2:2join,2:2,2:3,3:17653,3:17654,4:2",
  );
});

test("while presenting, a clicker goes by landmarks and the layers can be reached", async (t) => {
  const page = await site.explorer(t, "#view=backtrack&board=5x5", STILL);
  await press(page, "Present");
  for (let click = 0; click < 20; click++) await page.keyboard.press("PageDown");
  assert.equal(await board(page).getAttribute("step"), "17654");
  await page.getByText("Layers", { exact: true }).click();
  await page.getByRole("checkbox", { name: "Skip routine steps" }).click();
  await page.keyboard.press("PageUp");
  assert.equal(await board(page).getAttribute("step"), "17653");
  await page.keyboard.press("Home");
  await page.keyboard.press("n");
  assert.match(await caption(page), /dead end/i);
});
