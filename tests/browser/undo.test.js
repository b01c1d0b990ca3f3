// One undo for all that a user makes.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { attributes, click, key, pressAll } from "./actions.js";
import { caption, launch, STILL, settled, type } from "./harness.js";

const site = await launch();
after(() => site.close());

test("in Play, the keys and the buttons undo the same moves, and never the typing", async (t) => {
  const page = await site.explorer(t, "#view=play&board=6x6", STILL);
  const field = page.getByRole("textbox", { name: "Board", exact: true });
  await field.selectText();
  await page.keyboard.type("5x5\n");
  await settled(page);
  await click(page, [5, 5], [5, 1], [3, 2], [1, 3]);
  await key(page, "Control+z");
  await pressAll(page, "Undo");
  assert.deepEqual(await attributes(page, "board", "path", "step"), ["5x5", "a1 b3 c5", "1"]);
  await key(page, "Control+Shift+Z");
  await pressAll(page, "Redo", "Start again");
  await field.focus();
  await key(page, "Control+z");
  assert.match(await caption(page), /3 of 25/);
  // As the browser's Edit menu does.
  const undo = () => new InputEvent("beforeinput", { inputType: "historyUndo", cancelable: true });
  assert.equal(
    await field.evaluate(
      (field, event) => field.dispatchEvent(event),
      await page.evaluateHandle(undo),
    ),
    false,
  );
  await type(page, "7x7");
  await pressAll(page, "Undo");
  assert.deepEqual([await field.inputValue(), ...(await attributes(page, "step"))], ["5x5", "3"]);
});
