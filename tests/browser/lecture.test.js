// What a lecturer needs: keys that always step, and a picture that holds still.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pressAll } from "./actions.js";
import {
  board,
  caption,
  DESKTOP,
  follow,
  launch,
  PHONE,
  press,
  SMALL_PHONE,
  STILL,
  settled,
  toggle,
  type,
  unfold,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const step = async (page) => Number(await board(page).getAttribute("step"));
const role = (page, role, name) => page.getByRole(role, { name, exact: true });
const allButTheStep = (page) =>
  board(page).evaluate(({ presenter }) => ({ ...presenter.fields, step: 0, beat: 0, camera: 0 }));

async function chooseFrom(page, name, option) {
  await role(page, "combobox", name).click();
  await page.keyboard.type(`${option}\n`);
}

const CONTROLS = {
  "a shape's tile": (page) => press(page, "Diamond"),
  "a button": (page) => press(page, "Another"),
  "a switch": (page) => press(page, "Walk"),
  "a checkbox": (page) => toggle(page, "Crosses"),
  "a size's slider": (page) => role(page, "slider", "Columns").click(),
  "a number box": (page) =>
    role(page, "spinbutton", "Rows, as a number")
      .fill("18")
      .then(() => page.keyboard.press("Enter")),
  "the board field": (page) => type(page, "diamond:36"),
  "a menu": (page) => unfold(page, "Variations").then(() => chooseFrom(page, "Method", "A")),
  "a group's heading": (page) => unfold(page, "Facts"),
  "a tab": (page) => role(page, "link", "Crosses").click(),
  "the theme's button": (page) => press(page, "Switch between light and dark"),
  "a dialog": (page) => press(page, "Export").then(() => press(page, "Close")),
  "a step's button": (page) => press(page, "Forward"),
  "the step's slider": (page) => role(page, "slider", "Step").click(),
  "the speed's menu": (page) =>
    pressAll(page, "Play", "Pause").then(() => chooseFrom(page, "Speed", "0")),
  "the board": (page) => page.locator("canvas").first().click(),
};

for (const [name, use] of Object.entries(CONTROLS)) {
  test(`after ${name}, a clicker's keys step and change nothing else`, async (t) => {
    const page = await site.explorer(t, "#board=18x24&beats=none", STILL);
    await use(page);
    await settled(page);
    const state = await allButTheStep(page);
    await board(page).evaluate((element) => {
      element.step = 0;
    });
    const steps = [];
    for (const key of [
      "PageUp",
      "PageDown",
      "PageDown",
      "PageUp",
      "ArrowRight",
      "ArrowLeft",
      "Space",
      "Space",
    ]) {
      await page.keyboard.press(key);
      steps.push(await step(page));
    }
    assert.deepEqual(steps.slice(0, 6), [0, 1, 2, 1, 2, 1]);
    assert.ok(steps[6] > 1, "Space plays");
    assert.ok(await role(page, "button", "Play").isVisible(), "and pauses");
    assert.deepEqual(await allButTheStep(page), state);
  });
}

test("a control that Tab has reached keeps its own keys, but not a clicker's", async (t) => {
  const page = await site.explorer(t, "#board=18x24&beats=none", STILL);
  await role(page, "button", "More").focus();
  for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key).then(() => settled(page));
  await page.keyboard.press("PageDown");
  assert.deepEqual([await board(page).getAttribute("board"), await step(page)], ["19x24", 1]);
  await role(page, "heading", "Style").locator("..").press("Enter");
  await role(page, "checkbox", "Numbers").focus();
  await page.keyboard.press("Space");
  assert.ok(await role(page, "checkbox", "Numbers").isChecked());
  await role(page, "textbox", "Board").focus();
  for (const key of ["ArrowLeft", "PageDown"]) await page.keyboard.press(key);
  assert.equal(await step(page), 2);
  for (const key of ["Shift+PageDown", "Shift+PageDown"]) await page.keyboard.press(key);
  assert.ok((await step(page)) > 4, "with Shift it changes chapter");
});

test("text that is no board keeps the focus", async (t) => {
  const page = await site.explorer(t);
  await type(page, "8x");
  await page.keyboard.type("8");
  assert.equal(await role(page, "textbox", "Board").inputValue(), "8x8");
});

test("in an embed too, the keys step after a click on its controls", async (t) => {
  const page = await site.host(t, '<knight-tour board="8x8" view="walk"></knight-tour>', STILL);
  await role(page, "slider", "Step").click();
  const clicked = await step(page);
  await page.keyboard.press("PageDown");
  assert.equal(await step(page), clicked + 1);
  await press(page, "Back");
  await page.keyboard.press("Space");
  await role(page, "button", "Pause").waitFor();
  assert.ok((await step(page)) > clicked);
});

test("presenting fills the screen with the board and a large caption, until Escape", async (t) => {
  const page = await site.explorer(t, "#board=12x18&beats=none", STILL);
  const sizes = async () => [
    (await page.locator("canvas").boundingBox()).width,
    await page
      .locator(".words")
      .evaluate((words) => Number.parseFloat(getComputedStyle(words).fontSize)),
  ];
  const usual = await sizes();
  for (const enter of [() => press(page, "Present"), () => page.keyboard.press("f")]) {
    await enter();
    await page.keyboard.press("PageDown");
    await settled(page);
    const [width, letters] = await sizes();
    assert.ok(width > 1200 && letters > 1.4 * usual[1], `${width}, ${letters}`);
    assert.equal(await page.getByRole("slider", { name: "Rows" }).count(), 0);
    assert.deepEqual(await violations(page), []);
    await page.keyboard.press("Escape");
    await role(page, "button", "Present").waitFor();
    await settled(page);
    assert.deepEqual(await sizes(), usual);
  }
  assert.match(await caption(page), /5 loops → 4/);
});

test("the board and the buttons hold still through every step, and no caption is cut short", async (t) => {
  for (const screen of [DESKTOP, PHONE, SMALL_PHONE]) {
    const page = await site.explorer(t, "", { ...screen, ...STILL, deviceScaleFactor: 1 });
    for (const view of ["#board=diamond:24", "#board=ring:7x9:2", "#view=crosspatch&board=8x8"]) {
      await follow(page, view);
      const { layouts, cut } = await board(page).evaluate(async (element) => {
        const found = { layouts: new Set(), cut: [] };
        for (let step = 0; step <= element.lastStep; step++) {
          element.step = step;
          await new Promise(requestAnimationFrame);
          const parts = element.shadowRoot.querySelectorAll(".board, .buttons, .track input");
          found.layouts.add(JSON.stringify([...parts].map((part) => part.getBoundingClientRect())));
          const caption = element.shadowRoot.querySelector(".caption");
          if (caption.scrollHeight > caption.clientHeight) found.cut.push(caption.textContent);
        }
        return { layouts: found.layouts.size, cut: found.cut };
      });
      assert.deepEqual([layouts, cut], [1, []], `${view} at ${screen.viewport.width}`);
    }
  }
});

test("Back from presenting to the start page leaves a page that works", async (t) => {
  const page = await site.start(t, STILL);
  await page.getByRole("link", { name: "Build", exact: true }).click();
  await page.locator("knightweave-explorer").waitFor();
  await press(page, "Present");
  await page.goBack();
  await page.waitForFunction(() => !document.fullscreenElement);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("button", { name: "Hint" }).waitFor();
  assert.ok(await page.getByRole("complementary").isVisible());
});
