// The explorer has one state. What is passed on or asked for next must agree with the picture.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { attributes, click, pressAll } from "./actions.js";
import {
  caption,
  launch,
  openFiles,
  press,
  reload,
  STILL,
  saved,
  settled,
  toggle,
} from "./harness.js";

const site = await launch();
after(() => site.close());

test("under a red notice, Share, Save, Embed and a reload have the present step", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await site.explorer(t, "#board=1000x1000&beats=none", { ...STILL, permissions });
  await openFiles(page, "Open file", { "view.json": "nonsense" });
  await pressAll(page, "Forward", "Forward");
  const [camera] = await attributes(page, "camera");
  const file = JSON.parse((await saved(page, "Save")).bytes);
  assert.deepEqual([file.step, file.camera], ["2", camera]);
  await pressAll(page, "Embed", "Tag");
  const tag = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
  assert.ok(tag.includes(' step="2"') && tag.includes(` camera="${camera}"`), tag);
  await press(page, "Close");
  assert.ok(await page.locator(".notice.bad").isVisible());
  await press(page, "Copy link");
  assert.ok(
    (await page.evaluate(() => navigator.clipboard.readText())).endsWith(
      `step=2&beats=none&camera=${camera}`,
    ),
  );
  await reload(page);
  assert.deepEqual(await attributes(page, "step", "camera"), ["2", camera]);
});

test("under a red notice, a layer keeps the game", async (t) => {
  const page = await site.explorer(t, "#view=play&board=6x6", STILL);
  await openFiles(page, "Open file", { "view.json": "nonsense" });
  await page.locator(".notice.bad").waitFor();
  await settled(page);
  await click(page, [6, 6], [6, 1], [4, 2]);
  await toggle(page, "Onward counts");
  assert.match(await caption(page), /2 of 36/);
  await page.waitForURL(/path=a1\+b3&step=2/);
});

test("a link that cannot be opened stays in the address only until the picture changes", async (t) => {
  const page = await site.explorer(t, "#v=99&board=8", STILL);
  assert.match(page.url(), /#v=99&board=8$/);
  await press(page, "Forward");
  await page.waitForURL(/#v=1&board=12x18&step=1&beat=choose$/);
});
