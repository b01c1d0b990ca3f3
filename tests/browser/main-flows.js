// The main flows, for browsers that Playwright cannot drive here. A driver has `goto`, `evaluate`,
// `clickAt` and `type`, in which a line break is Enter.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

/** Counting the chessboard is the longest wait, and another browser may be sharing the processor. */
const PATIENCE_MILLISECONDS = 240_000;

/** Runs in the page. Tells of the first thing on show that matches and holds the text, in any shadow tree. */
function look(selector, text) {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((one) => [
      one,
      ...(one.shadowRoot ? within(one.shadowRoot) : []),
    ]);
  const textOf = (one) => `${one.textContent} ${one.value ?? ""} ${one.getAttribute("aria-label")}`;
  const found = within(document).find(
    (one) => one.matches(selector) && one.getClientRects().length && textOf(one).includes(text),
  );
  if (!found) return null;
  found.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = found.getBoundingClientRect();
  const pixels = found.getContext?.("2d").getImageData(0, 0, found.width, found.height).data;
  const colours = pixels ? new Set(new Uint32Array(pixels.buffer)).size : 0;
  return { x, y, width, height, colours, value: found.value ?? "" };
}

export async function mainFlows(driver, origin) {
  async function find(selector, text = "", isReady = () => true) {
    for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await setTimeout(100)) {
      const found = await driver.evaluate(look, selector, text);
      if (found && isReady(found)) return found;
    }
    assert.fail(`No ${selector} says “${text}”.`);
  }
  async function click(selector, text, [across, down] = [0.5, 0.5]) {
    let placeBefore;
    const holdsStill = ({ x, y }) => {
      const hasMoved = placeBefore !== `${x},${y}`;
      placeBefore = `${x},${y}`;
      return !hasMoved;
    };
    const { x, y, width, height } = await find(selector, text, holdsStill);
    await driver.clickAt(Math.round(x + across * width), Math.round(y + down * height));
  }
  const press = (name) => click("button", name);
  const isDrawn = (selector = "canvas") => find(selector, "", ({ colours }) => colours > 50);
  async function enter(selector, text) {
    await click(selector);
    await driver.evaluate(() =>
      (document.activeElement.shadowRoot ?? document).activeElement.select(),
    );
    await driver.type(text);
  }

  await driver.goto(`${origin}/course/site/`);
  await press("Build a tour");
  await find("#verdict", "6 loops so far");
  await press("Forward");
  await find(".caption", "two separate loops");
  await press("Merged");
  await find(".caption", "6 loops → 5");
  await isDrawn();
  await enter("#board", "4x8\n");
  await find("#verdict", "No closed tour exists");
  await enter("#board", "1000000\n");
  await find(".caption", "27,777,555,556 loops");
  await isDrawn();

  await enter("#board", "8x8\n");
  await find("#verdict", "Closed tour, verified");
  await click("summary", "Facts");
  await press("Count all tours");
  await find("button", "Cancel");
  await find("[role=status]", "13,267,364,410,532 closed tours");

  await enter("#board", "7x7\n");
  await find("#verdict", "No closed tour exists");
  await press("Draw");
  await isDrawn(".paints");
  await click(".paints");
  await find("#verdict", "Closed tour, verified");
  await press("Draw");

  await press("Share and export");
  await press("Export");
  await isDrawn("dialog canvas");
  await click("dialog button", "Copy");
  await find("dialog [role=status]", "It is copied");
  await click("dialog button", "Close");
  await press("Share and export");
  await press("Embed");
  await click("dialog button", "Tag");
  const { value: tag } = await find("dialog textarea", "<knight-tour");
  await click("dialog button", "Copy");
  await find("dialog [role=status]", "It is copied");
  await click("dialog button", "Close");

  await click("nav a", "Check");
  await find("#verdict", "Not a tour");
  await enter("textarea", "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1");
  await find("#verdict", "Open tour");

  await driver.goto(`${origin}/course/host.html`);
  await driver.evaluate(
    (tag) => document.body.append(document.createRange().createContextualFragment(tag)),
    tag,
  );
  await find('knight-tour[state=ready][board*="#.#"]');
  await isDrawn();

  await driver.goto(`${origin}/course/site/lessons/knightweave-merges.html`);
  await find(".exercise knight-tour[state=ready]");
  await enter(".exercise input", "e6-f4 g5-h3\n");
  await find(".exercise output", "Right");
}
