import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { hasWebKit } from "../../scripts/lib/optional.js";
import { mainFlows } from "./main-flows.js";
import { serve } from "./server.js";

const skip = !hasWebKit() && "WebKit’s driver is not installed";

async function launchWebKit(t) {
  const port = await findFreePort("127.0.0.1");
  const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
  // In a group of its own, so that the screen and the browser end with it.
  const server = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  let browser;
  t.after(async () => {
    await browser?.quit();
    process.kill(-server.pid);
  });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 60_000);
  browser = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  return browser;
}

test("the main flows work in WebKit, which fetches the engine once", { skip }, async (t) => {
  const server = await serve();
  t.after(() => server.close());
  const browser = await launchWebKit(t);
  const driver = {
    goto: (url) => browser.get(url),
    evaluate: (...parts) => browser.executeScript(...parts),
    clickAt: (x, y) => browser.actions().move({ x, y, duration: 0 }).click().perform(),
    type: (text) => browser.actions().sendKeys(text.replace("\n", Key.RETURN)).perform(),
  };
  await mainFlows(driver, server.origin);
  assert.equal(server.asked.filter((path) => path.endsWith(".wasm")).length, 1);
});
