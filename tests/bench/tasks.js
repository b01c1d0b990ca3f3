// The longest task on the page's own thread, as the browser reports it, while a person works.
import { launch, settled } from "../browser/harness.js";
import { searchLog } from "../logs.js";
import { disc } from "./boards.js";
import { aimingAt, report } from "./measure.js";

const LONG_TASK_MILLISECONDS = 50;
const site = await launch();

/** The browser reports only tasks of 50 ms or more, so 0 means that there was none. */
async function longestTask(page, work) {
  await page.evaluate(() => {
    window.longest = 0;
    window.observer ??= new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        window.longest = Math.max(window.longest, duration);
    });
    window.observer.observe({ type: "longtask" });
  });
  await work();
  await page.waitForTimeout(200);
  return page.evaluate(() => window.longest);
}

async function set(page, attributes) {
  await page.evaluate(
    (attributes) => void Object.assign(document.querySelector("knight-tour"), attributes),
    attributes,
  );
  await settled(page);
}

console.log("\nThe longest task on the page's thread, or 0 if all are under 50 ms");
const BOARDS = {
  "12x18": "12x18",
  "diamond:36": "diamond:36",
  "side 1,000,000": "1000000",
  "a searched disc of 1,000,000": disc(1128),
};
for (const [name, board] of Object.entries(BOARDS)) {
  const endings = [];
  const tag =
    '<knight-tour board="8" layers="blocks coordinates magnifier" colouring="order" style="height: 780px"></knight-tour>';
  const page = await site.host({ after: (ending) => endings.push(ending) }, tag);
  await settled(page);
  const works = {
    opening: () => set(page, { board }),
    async stepping() {
      const last = await page.evaluate(() => document.querySelector("knight-tour").lastStep);
      for (const step of [1, 2, 3, Math.floor(last / 2), last - 1, last]) await set(page, { step });
    },
    async "the finished tour in each look"() {
      await set(page, { view: "tour" });
      for (const look of ["woven", "mosaic", "plain"]) await set(page, { look });
    },
  };
  for (const [what, work] of Object.entries(works))
    report(
      `${name}, ${what}`,
      await longestTask(page, work),
      "ms",
      aimingAt(LONG_TASK_MILLISECONDS),
    );
  for (const ending of endings) await ending();
}

const endings = [];
const page = await site.host(
  { after: (ending) => endings.push(ending) },
  "<knight-tour></knight-tour>",
);
await page.evaluate((text) => Object.assign(window, { text }).length, searchLog(30e6));
await settled(page);
const replay = {
  async opening() {
    await page.evaluate(
      () => void Object.assign(document.querySelector("knight-tour"), { view: "replay", text }),
    );
    await page.waitForFunction(() => document.querySelector("knight-tour").lastStep > 1e6, null, {
      timeout: 120_000,
    });
    await settled(page);
  },
  async scrubbing() {
    for (const step of [2_900_000, 17, 1_500_001, 1_400_000, 2_222_222]) await set(page, { step });
  },
};
for (const [what, work] of Object.entries(replay))
  report(
    `a log of 30 MB, ${what}`,
    await longestTask(page, work),
    "ms",
    aimingAt(LONG_TASK_MILLISECONDS),
  );
for (const ending of endings) await ending();
await site.close();
