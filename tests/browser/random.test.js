// A seeded run of actions. After each, the address, a saved file and the tag are opened afresh, and
// must draw and say what the explorer does. The core's own random test does that for every control, so
// this one keeps to what passes through the shell: the camera, the theme, typing, files and the history.
// SEED and ROUNDS choose another run, or a longer one.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { board, launch, openFiles, press, reload, STILL, saved, settled, type } from "./harness.js";

const site = await launch();
after(() => site.close());

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const [WIDTH, HEIGHT] = [560, 400];
/** The page may put off writing its address for 350 ms. */
const ADDRESS_MILLISECONDS = 400;
/** A camera is written to a hundredth of a square, which can shift a line by under a pixel. */
const CAMERA_TOLERANCE = 72;
const PATIENCE_MILLISECONDS = 10_000;

let generator = SEED;
function random() {
  generator = (Math.imul(generator, 1664525) + 1013904223) >>> 0;
  return generator / 2 ** 32;
}
const oneOf = (items) => items[Math.floor(random() * items.length)];
const shuffled = (items) =>
  items
    .map((item) => [random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);

/** Gives the canvas one size and one typeface on every page, so that pictures can be compared. */
const SAME_CANVAS = `{
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    root.innerHTML = "<style>.board > canvas { width: ${WIDTH}px !important; height: ${HEIGHT}px !important; font-family: sans-serif }</style>";
    return root;
  };
}`;

/** What is said, and the colour of each block of 4×4 pixels. */
function look(page, withoutLink) {
  return board(page).evaluate(
    ({ shadowRoot }, [width, height, withoutLink]) => {
      const text = (node) => {
        const link = withoutLink && node.querySelector("a");
        return node.textContent.replace(link ? link.textContent : "", "").trim();
      };
      const texts = (selector) => [...shadowRoot.querySelectorAll(selector)].map(text);
      const canvas = shadowRoot.querySelector(".board > canvas");
      const blocks = new Float32Array((width * height) / 4);
      if (!canvas.hidden) {
        const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
        for (let y = 0; y < height; y++) {
          for (let x = 0; x < width; x++) {
            const [pixel, block] = [4 * (y * width + x), 4 * ((y >> 2) * (width / 4) + (x >> 2))];
            for (let channel = 0; channel < 4; channel++)
              blocks[block + channel] +=
                (data[pixel + channel] / 16) * (channel < 3 ? data[pixel + 3] / 255 : 1);
          }
        }
      }
      const words = texts(".caption, .gallery button, .actions button");
      return { words, blocks: btoa(String.fromCharCode(...new Uint8Array(blocks))) };
    },
    [WIDTH, HEIGHT, withoutLink],
  );
}

async function assertSame(page, other, what) {
  const tolerance = /,/.test(await board(page).getAttribute("camera")) ? CAMERA_TOLERANCE : 0;
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  // Only the explorer links a caption to the guides.
  const isTag = other.url().endsWith("/tag.html");
  for (;;) {
    await settled(other);
    const [shown, opened] = await Promise.all([look(page, isTag), look(other, false)]);
    const blocks = Buffer.from(opened.blocks, "base64");
    const differing = Buffer.from(shown.blocks, "base64").filter(
      (value, index) => Math.abs(value - blocks[index]) > tolerance,
    ).length;
    try {
      return assert.deepEqual([opened.words, differing], [shown.words, 0]);
    } catch (error) {
      // The start map arrives after the picture.
      if (Date.now() > deadline) throw new Error(`${what}\n${error.message}`);
    }
  }
}

async function pressAny(page, scope, names, role = "button") {
  const buttons = page.locator(scope).getByRole(role, { name: names, disabled: false });
  const count = await buttons.count();
  if (!count) return;
  await buttons.nth(Math.floor(random() * count)).click();
  await settled(page);
}

const openGroup = (page, name) =>
  page.locator(`[aria-label=${name}] details`).evaluateAll((groups) => {
    for (const group of groups) group.open = true;
  });

async function keys(page, ...pressed) {
  await page.locator("#verdict").focus();
  for (const key of pressed) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

async function pointOn(page) {
  const { x, y } = (await page.locator(".board").first().boundingBox()) ?? {};
  return [x + WIDTH * (0.25 + random() / 2), y + HEIGHT * (0.1 + random() * 0.75)];
}

async function clicks(page, count) {
  for (let click = 0; click < count; click++) {
    await page.mouse.click(...(await pointOn(page)));
    await settled(page);
  }
}

async function drag(page) {
  await page.mouse.move(...(await pointOn(page)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOn(page)), { steps: 2 });
  await page.mouse.up();
}

const GRID = "1 4 7 10\n12 9 2 5\n3 6 11 8";
const TEXTS = [
  GRID,
  GRID.replace("11", "1"),
  "a1 b3 c5 e6",
  `${GRID}\n\n${GRID.replace("9", "8")}`,
];

/** These can be done on any tab. Each round has every one of them once. */
const ANYWHERE = {
  step: (page) =>
    keys(page, "ArrowRight", oneOf(["ArrowRight", "End", "Shift+PageDown", "ArrowLeft"])),
  zoom: (page) => keys(page, "+", oneOf(["+", "Shift+ArrowLeft", "Shift+ArrowDown"])),
  drag,
  style: async (page) => {
    await openGroup(page, "Style");
    await pressAny(page, "[aria-label=Style]", /Woven|Mosaic/);
    await pressAny(page, "[aria-label=Style]", /./, "checkbox");
  },
  theme: (page) => press(page, "Switch between light and dark"),
  undo: (page) => keys(page, "Control+z"),
  "a red notice, then a step": async (page) => {
    await openFiles(page, "Open file", { "view.json": "nonsense" });
    await page.locator(".notice.bad").waitFor();
    await keys(page, "ArrowRight", "+");
  },
  back: (page) =>
    page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {})),
  reload,
};

/** These are done in order on their tab, with the others in between. */
const ON_TABS = {
  Build: {
    board: (page) => type(page, oneOf(["aztec:5", "8x8", "ring:9x11:3", "4x8", "7x7"])),
    draw: (page) => pressAny(page, "aside", /^Draw$/).then(() => clicks(page, 2)),
    stroke: drag,
    "a large board": (page) =>
      type(page, oneOf(["60x60", "1000x1000", "diamond:48"])).then(() => keys(page, "ArrowRight")),
  },
  Check: {
    paste: async (page) => {
      await page.getByRole("textbox", { name: "The tour", exact: true }).fill(oneOf(TEXTS));
      await keys(page);
    },
    files: async (page) => {
      await openFiles(page, "Open text files", { ...shuffled(TEXTS) });
      await page.getByRole("heading", { name: /^Results: \d+ of [45] / }).waitFor();
      await pressAny(page, "aside .results", /./);
    },
  },
  Play: {
    moves: (page) => type(page, oneOf(["5x5", "6x6", "4x4"])).then(() => clicks(page, 10)),
  },
  Crosses: {
    classes: async (page) => {
      await type(page, oneOf(["8x8", "4x8"]));
      await pressAny(page, ".views", /^Classes$/);
      await pressAny(page, ".gallery", /./);
    },
  },
};

/** Each is its name, what it does, and the tab that it needs. */
function round() {
  const actions = shuffled(Object.entries(ON_TABS)).flatMap(([tab, actions]) =>
    Object.entries(actions).map(([name, act]) => [name, act, tab]),
  );
  for (const action of Object.entries(ANYWHERE))
    actions.splice(1 + Math.floor(random() * actions.length), 0, action);
  return actions;
}

test(`the address, a saved file and the tag show the picture after each action (seed ${SEED})`, async (t) => {
  const options = { ...STILL, before: SAME_CANVAS };
  const [page, byAddress, byFile] = await Promise.all(
    [0, 1, 2].map(() => site.explorer(t, "#build", options)),
  );
  site.pages.set("/tag.html", [
    '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script src="course/site/knightweave.js"></script><body>',
  ]);
  const byTag = await site.open(t, `${site.origin}/tag.html`, options);
  const done = [];
  for (const [name, act, tab] of Array.from({ length: ROUNDS }, round).flat()) {
    done.push(tab ? `${tab}: ${name}` : name);
    if (tab) await page.getByRole("link", { name: tab, exact: true }).click();
    await settled(page);
    await act(page);
    await settled(page);
    // The pointer's mark and a hint's are no part of the view.
    await page.mouse.move(...(await pointOn(page)));
    await page.mouse.move(0, 0);
    const addressed = page.waitForTimeout(ADDRESS_MILLISECONDS);
    const about = (way) => `${way} differs at ${page.url()} after: ${done.join("; ")}`;
    // Only the address has the brush, and the holes are shown for its sake.
    const hasBrush = await page
      .getByRole("button", { name: "Draw", pressed: true })
      .and(page.locator("aside *"))
      .count();
    const showHoles = (other) =>
      board(other).evaluate((element) => {
        element.layers = `${element.layers ?? "blocks coordinates"} holes`;
      });

    const file = String((await saved(page, "Save")).bytes);
    await addressed;
    // A file replaces the whole state, so its page is only cleared, and not loaded again.
    const loading = Promise.all([
      byAddress.goto("about:blank").then(() => byAddress.goto(page.url())),
      byFile.goto(`${site.origin}/course/site/#view=board&board=1`),
    ]);
    if ((await board(page).getAttribute("state")) === "ready") {
      await press(page, "Embed");
      await press(page, "Tag");
      const tag = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
      await press(page, "Close");
      await byTag.evaluate((tag) => {
        document.body.innerHTML = tag;
      }, tag);
      if (hasBrush) await showHoles(byTag);
      await assertSame(page, byTag, about("The tag"));
    }
    await loading;
    await assertSame(page, byAddress, about("The address"));
    await byFile.locator("knight-tour[view=board]").waitFor();
    await openFiles(byFile, "Open file", { "view.json": file });
    await byFile.locator("knight-tour:not([view=board])").waitFor();
    if (hasBrush) await showHoles(byFile);
    await assertSame(page, byFile, about("The file"));
  }
});
