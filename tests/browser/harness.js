// Drives the built site in Chromium.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../scripts/lib/browser.js";
import { serve } from "./server.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const STILL = { reducedMotion: "reduce" };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };

export async function launch() {
  const server = await serve();
  const { origin } = server;
  const browser = await chromium.launch({ executablePath: await chromiumPath() });

  /**
   * Opens a page that fails its test on any error but those `expected`. With `only`, every request
   * but those for the page and these addresses is blocked; without it, those to other origins fail
   * the test. `before` runs ahead of the page's scripts.
   */
  async function open(t, url, { only, expected = /$^/, before, ...options } = {}) {
    const context = await browser.newContext({ ...DESKTOP, ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    const problems = [];
    const isAllowed = (asked) =>
      /^(blob|data):/.test(asked) ||
      (only ? [url.split("#")[0], ...only].includes(asked) : asked.startsWith(origin));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on("request", (request) => isAllowed(request.url()) || problems.push(request.url()));
    if (only)
      await context.route(
        (asked) => !isAllowed(asked.href),
        (route) => route.abort(),
      );
    if (before) await page.addInitScript(before);
    t.after(async () => {
      await context.close();
      assert.deepEqual(
        problems.filter((problem) => !expected.test(problem)),
        [],
      );
    });
    await page.goto(url);
    return page;
  }
  const visit = (t, path, options) => open(t, `${origin}/course/${path}`, options);

  return {
    origin,
    pages: server.pages,
    open,
    start: (t, options) => visit(t, "site/", options),
    /** With no fragment, every field has its default. */
    async explorer(t, fragment = "", options = {}) {
      const page = await visit(t, `site/${fragment || "#v=1"}`, options);
      await settled(page);
      return page;
    },
    /** Someone else's page, which imports the package. */
    async host(t, body, options = {}) {
      const page = await visit(t, "host.html", options);
      await page.evaluate(async (html) => {
        document.body.innerHTML = html;
        await import("./lib/element.js");
      }, body);
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Presses a button, and gives the name and the bytes of the file that it saves. */
export async function saved(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 90_000 }),
    press(page, name),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Presses a button that asks for files, and gives it these texts by their names. */
export async function openFiles(page, name, texts) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(
    Object.entries(texts).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
}

/** Moves one finger through these points, and lifts it at rest, so that the page does not coast. */
export async function touch(page, ...points) {
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const [index, [x, y]] of points.entries())
    await send(index ? "touchMove" : "touchStart", { x, y });
  await page.waitForTimeout(120);
  await send("touchEnd");
  await session.detach();
}

/** What axe-core objects to. */
export async function violations(page) {
  await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run());
  return found.violations.map(({ id, nodes }) => [id, nodes[0].html]);
}

/** The controls on show that are under 44 pixels either way. A link in a sentence is exempt. */
export function smallTargets(page) {
  const controls =
    "button, input:not([type=checkbox]), label:has([type=checkbox]), select, summary, a:not(p a)";
  return page
    .locator(`:is(${controls}):visible`)
    .evaluateAll((all) =>
      all
        .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44)
        .map((one) => one.outerHTML),
    );
}

/** Whether all of something is on the screen, and nothing covers its middle. */
export function isInView(locator) {
  return locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const uppermost = element
      .getRootNode()
      .elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return (
      top >= 0 &&
      bottom <= innerHeight &&
      left >= 0 &&
      right <= innerWidth &&
      element.contains(uppermost)
    );
  });
}

/** A new folder that is removed after the test. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "knightweave-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const board = (page) => page.locator("knight-tour").first();
export const caption = (page) => page.locator(".caption").first().innerText();
export const verdict = (page) => page.locator("#verdict").innerText();

const IN_THE_MENU = [
  "Copy link",
  "Embed",
  "Export",
  "Add to talk",
  "Talks",
  "Worksheets",
  "Save",
  "Open file",
];

/** Presses a button, after opening the menu that it is in, if it is in one. */
export async function press(page, name) {
  if (IN_THE_MENU.includes(name)) await press(page, "Share and export");
  await page.getByRole("button", { name, exact: true }).click();
}

/** Presses the far end of the step's slider. */
export async function goToLastStep(page) {
  const slider = page.getByRole("slider", { name: "Step", exact: true });
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: width - 1, y: height / 2 } });
  await settled(page);
}

export const toggle = (page, name) => page.getByRole("checkbox", { name, exact: true }).click();
export const unfold = (page, name) => page.getByRole("heading", { name, exact: true }).click();

/** Waits for the answer, and for the frame that shows it. */
export async function settled(page) {
  const frames = () =>
    page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  await frames();
  await page
    .locator("knight-tour:is([state=ready], [state=error])")
    .first()
    .waitFor({ state: "attached" });
  await frames();
}

export async function openTab(page, name) {
  await page.getByRole("link", { name, exact: true }).click();
  await settled(page);
}

/** Opens another link in the same page, which is much quicker than a new one. */
export async function follow(page, fragment) {
  await page.goto(new URL(fragment, page.url()).href);
  await settled(page);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

export async function type(page, text) {
  const field = page.getByRole("textbox", { name: "Board", exact: true });
  await field.fill(text);
  await field.press("Enter");
  await settled(page);
}

/** How many of the canvas's pixels are close to each colour, given as 0xRRGGBB. */
export function pixelsOf(page, colours) {
  return page
    .locator("canvas")
    .first()
    .evaluate((canvas, colours) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return colours.map((colour) => {
        let count = 0;
        for (let index = 0; index < data.length; index += 4) {
          const gap =
            Math.abs(data[index] - (colour >> 16)) +
            Math.abs(data[index + 1] - ((colour >> 8) & 255)) +
            Math.abs(data[index + 2] - (colour & 255));
          if (gap < 12 && data[index + 3] > 250) count++;
        }
        return count;
      });
    }, colours);
}

export const picture = (page) =>
  page
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());

/** Finds the squares on the page from the picture itself: the box round all that is board-coloured. */
export async function squareFinder(page, rows, columns) {
  const box = await page
    .locator("canvas")
    .first()
    .evaluate((canvas) => {
      const { data, width } = canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height);
      let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
      for (let index = 0; index < data.length; index += 4) {
        if (
          ![0xfaf7f0, 0xece6da].includes(
            (data[index] << 16) | (data[index + 1] << 8) | data[index + 2],
          )
        )
          continue;
        const [x, y] = [(index / 4) % width, Math.floor(index / 4 / width)];
        [left, top, right, bottom] = [
          Math.min(left, x),
          Math.min(top, y),
          Math.max(right, x),
          Math.max(bottom, y),
        ];
      }
      const { x, y } = canvas.getBoundingClientRect();
      const density = devicePixelRatio;
      return {
        x: x + left / density,
        y: y + top / density,
        width: (right - left) / density,
        height: (bottom - top) / density,
      };
    });
  return (row, column) => [
    box.x + ((column - 0.5) * box.width) / columns,
    box.y + ((row - 0.5) * box.height) / rows,
  ];
}
