import assert from "node:assert/strict";
import { after, test } from "node:test";
import { searchLog } from "../logs.js";
import { click, key, pressAll } from "./actions.js";
import {
  caption,
  launch,
  PHONE,
  picture,
  reload,
  STILL,
  settled,
  smallTargets,
  toggle,
  verdict,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const line = (page) => page.locator(".listing [aria-current]").innerText();

test("a search is stepped both ways, with its line of pseudocode marked", async (t) => {
  const page = await site.explorer(t, "#search&board=8x8", STILL);
  assert.match(await verdict(page), /Finds a tour.*8,250,733/s);
  assert.deepEqual(await violations(page), []);
  await pressAll(page, "Next dead end");
  assert.match(await caption(page), /Enter h8\. A dead end.*Depth 36 of 64/s);
  const atDeadEnd = await picture(page);
  await key(page, "ArrowRight");
  assert.match(await caption(page), /^Undo h8/);
  assert.match(await line(page), /unmark/);
  await key(page, "ArrowLeft");
  assert.equal(await picture(page), atDeadEnd);
  await pressAll(page, "Go deeper");
  assert.match(await caption(page), /Depth (\d+) of 64.*greatest depth \1/s);
  await key(page, "End");
  assert.match(await caption(page), /That is a tour.*8,250,733 squares entered/s);
  await key(page, "ArrowLeft");
  const before = [await caption(page), await picture(page)];
  await reload(page);
  assert.deepEqual([await caption(page), await picture(page)], before);
  await toggle(page, "Heat map");
  await settled(page);
  assert.notEqual(await picture(page), before[1]);
});

test("a start is chosen on a phone, whose targets are large enough", async (t) => {
  const page = await site.explorer(t, "#search", { ...PHONE, ...STILL });
  assert.deepEqual(await smallTargets(page), []);
  await pressAll(page, "Start…");
  await click(page, [5, 5], [1, 2]);
  assert.match(await verdict(page), /No tour from this start.*1,829,421/s);
});

test("a rule of one's own is typed, mended after a mistake, and kept in the link", async (t) => {
  const page = await site.explorer(t, "#search&board=6x6", STILL);
  await page.getByRole("combobox", { name: "Rule" }).selectOption("own");
  const field = page.getByRole("textbox", { name: "Score" });
  for (const [formula, words] of [
    ["onward + center", /character 10, “center”/],
    ["onward + row / 10", /its score, 5\.2, is the lowest/],
  ]) {
    await field.fill(formula);
    await field.press("Enter");
    await page.getByText(words).first().waitFor();
  }
  await reload(page);
  assert.equal(await field.inputValue(), "onward + row / 10");
  assert.deepEqual(await violations(page), []);
});

test("a log is replayed from Check with its own lines, and is still there on the way back", async (t) => {
  const log = searchLog(3_000);
  const page = await site.explorer(t, "#check", STILL);
  const box = page.getByRole("textbox", { name: "The tour", exact: true });
  await box.fill(log);
  await pressAll(page, "Replay the search", "Next dead end");
  assert.match(await caption(page), /Enter .*A dead end.*Depth 36 of/s);
  assert.match(await line(page), /36\s+enter 0 7/);
  await key(page, "ArrowRight");
  await reload(page);
  assert.match(await line(page), /37\s+leave 0 7/);
  assert.deepEqual(await violations(page), []);
  await pressAll(page, "Back to the report");
  assert.equal(await box.inputValue(), log);
});
