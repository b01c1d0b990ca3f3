import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/lib/optional.js";
import { mainFlows } from "./main-flows.js";
import { serve } from "./server.js";

const skip = !firefoxPath() && "Firefox is not installed";

test("the main flows work in Firefox", { skip }, async (t) => {
  const server = await serve();
  t.after(() => server.close());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  await page.setViewport({ width: 1280, height: 800 });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  const driver = {
    goto: (url) => page.goto(url),
    evaluate: (...parts) => page.evaluate(...parts),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
  };
  await mainFlows(driver, server.origin);
  assert.deepEqual(problems, []);
});
