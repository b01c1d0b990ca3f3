// The embedded script on each kind of host page. Every request that is not named is blocked.
import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { examples } from "../examples.js";
import { board, caption, launch, pixelsOf, scratchFolder, settled } from "./harness.js";
import { serve } from "./server.js";

const [site, elsewhere] = [await launch(), await serve()];
after(() => Promise.all([site.close(), elsewhere.close()]));

const BUILT = new URL("../../dist/knightweave.js", import.meta.url);
const SCRIPT = `${site.origin}/course/knightweave.js`;
const FIGURE = '<knight-tour board="aztec:5" step="1"></knight-tour>';
const FALLBACK = `<img alt="A tour" src="data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>')}">`;
/** It names no encoding, as careless pages do not. */
const page = (body, script = SCRIPT) =>
  `<!doctype html><title>Host</title><script src="${script}"></script>${body}`;
const ICON = /favicon/;

function host(
  t,
  html,
  { server = site, headers, only = [SCRIPT], expected = ICON, ...options } = {},
) {
  const path = `/host-${server.pages.size}.html`;
  server.pages.set(path, [html, headers]);
  return site.open(t, server.origin + path, { only, expected, ...options });
}

/** A searched tour is drawn, and its controls work. */
async function works(frame) {
  await settled(frame);
  assert.match(await caption(frame), /^Cut A \(\w+–\w+\)/);
  await frame.getByRole("button", { name: "Back" }).click();
  await settled(frame);
  assert.equal(await board(frame).getAttribute("step"), "0");
  assert.ok((await pixelsOf(frame, [0x0072b2]))[0] > 500);
}

test("from another origin", async (t) => {
  const visitor = await host(t, page(FIGURE), { server: elsewhere });
  await works(visitor);
  assert.equal(visitor.workers().length, 1);
  assert.equal(
    await visitor.evaluate(async () => String(await Knightweave.count({ board: "6x6" }))),
    "9862",
  );
});

test("from file://", async (t) => {
  const folder = scratchFolder(t);
  copyFileSync(BUILT, join(folder, "knightweave.js"));
  writeFileSync(join(folder, "page.html"), page(FIGURE, "knightweave.js"));
  const [url, script] = ["page.html", "knightweave.js"].map(
    (name) => pathToFileURL(join(folder, name)).href,
  );
  await works(await site.open(t, url, { only: [script] }));
});

test("in a sandboxed iframe, and in srcdoc", async (t) => {
  const [inner, script] = ["embed.html", "embed.js"].map(
    (name) => `${site.origin}/course/site/${name}`,
  );
  const size = 'sandbox="allow-scripts" width="600" height="560"';
  const html = `<!doctype html><title>Host</title><iframe ${size} src="${inner}#v=1&board=aztec:5&step=1"></iframe><iframe ${size} srcdoc='${page(FIGURE)}'></iframe>`;
  const visitor = await host(t, html, {
    server: elsewhere,
    only: [inner, script, SCRIPT, `${site.origin}/course/site/knightweave.js`],
  });
  assert.equal(visitor.frames().length, 3);
  for (const frame of visitor.frames().slice(1)) await works(frame);
});

test("under a policy that allows wasm, but no worker and no inline style", async (t) => {
  const headers = { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'" };
  const visitor = await host(t, page(FIGURE), { headers, expected: /favicon|worker/i });
  await works(visitor);
  assert.equal(
    await visitor
      .locator(".caption b")
      .first()
      .evaluate((term) => term.style.color !== ""),
    true,
  );
});

test("where wasm is forbidden the fallback stays, and without one there is an error", async (t) => {
  const headers = { "content-security-policy": "default-src 'self' data:" };
  const html = page(
    `<knight-tour board="8">${FALLBACK}</knight-tour><knight-tour board="8"></knight-tour>`,
  );
  const visitor = await host(t, html, { headers, expected: /favicon|worker/i });
  await visitor.locator("knight-tour[state=error]").nth(1).waitFor();
  assert.ok(await visitor.getByRole("img", { name: "A tour" }).isVisible());
  assert.ok(!(await visitor.locator(".figure").first().isVisible()));
  assert.match(await visitor.locator(".caption").nth(1).innerText(), /needs WebAssembly/);
});

test("the fallback gives way to the figure, and the script can be loaded twice", async (t) => {
  const visitor = await host(
    t,
    page(`${FIGURE.replace("></", `>${FALLBACK}</`)}<script src="${SCRIPT}"></script>`),
  );
  await works(visitor);
  assert.ok(!(await visitor.getByRole("img", { name: "A tour" }).isVisible()));
  assert.equal(visitor.workers().length, 1);
});

test("thirty figures share one engine, start when seen and pause when not", async (t) => {
  const visitor = await host(
    t,
    page('<knight-tour board="30" view="walk" autoplay speed="4"></knight-tour>'.repeat(30)),
  );
  const all = (read) => visitor.locator("knight-tour").evaluateAll(read);
  await visitor.waitForFunction(() => document.querySelector("knight-tour").step > 1);
  assert.equal(await all((figures) => figures.filter(({ state }) => state === "ready").length), 2);
  for (const figure of await visitor.locator("knight-tour").all()) {
    await figure.scrollIntoViewIfNeeded();
    await figure.and(visitor.locator("[state=ready]")).waitFor();
  }
  const [first, last] = await all((figures) => [figures[0].step, figures[29].step]);
  await visitor.waitForFunction(
    (last) => document.querySelector("knight-tour:last-of-type").step > last + 4,
    last,
  );
  assert.equal(await all((figures) => figures[0].step), first);
  assert.equal(visitor.workers().length, 1);
});

test("removed figures give their memory back, though the page keeps them and their answers", async (t) => {
  const before = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...parts) => {
      window.instance = await instantiate(...parts);
      return window.instance;
    };
  };
  const visitor = await host(t, page("<body>"), { before });
  const { sizes, number, pixels } = await visitor.evaluate(async () => {
    const [sizes, kept] = [[], []];
    for (let round = 0; round < 6; round++) {
      const figures = Array.from({ length: 5 }, () =>
        Object.assign(document.createElement("knight-tour"), {
          board: "aztec:80",
          loading: "eager",
        }),
      );
      document.body.append(...figures);
      await Promise.all(
        figures.map(
          (figure) => new Promise((resolve) => figure.addEventListener("answer", resolve)),
        ),
      );
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      kept.push(...figures.map((figure) => [figure, figure.answer]));
      document.body.replaceChildren();
      sizes.push(window.instance.exports.memory.buffer.byteLength);
    }
    const [figure, { tour }] = kept[0];
    return {
      sizes,
      number: tour.numberAt(tour.squareAt(77)),
      pixels: figure.shadowRoot.querySelector("canvas").width,
    };
  });
  // The twenty later answers take over 10 MB. A frame's pixels, wherever they fall, take 2.
  assert.ok(sizes[5] - sizes[1] < 5_000_000, String(sizes));
  assert.deepEqual([number, pixels], [77, 0]);
});

test("the tag has a width wherever it is put, and never widens a phone's page", async (t) => {
  const tag = '<knight-tour board="6x6"></knight-tour>';
  const layouts = [
    `<table><tr><td>Words</td><td>${tag}</td></tr></table>`,
    `<div style="display: flex"><p>Words</p>${tag}</div>`,
    `<div style="display: flex; flex-direction: column; align-items: center">${tag}</div>`,
    `<div style="display: grid"><figure>${tag}</figure></div>`,
    `<div style="float: right">${tag}</div>`,
  ];
  for (const [width, least] of [
    [1280, 600],
    [390, 250],
  ]) {
    const visitor = await host(t, page(layouts.join("")), { viewport: { width, height: 800 } });
    for (const figure of await visitor.locator(".figure").all())
      assert.ok((await figure.boundingBox()).width >= least);
    assert.equal(await visitor.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test("a tag that was never scrolled to is drawn for the printer", async (t) => {
  const visitor = await host(t, page(`<div style="height: 3000px"></div>${FIGURE}`));
  await visitor.evaluate(async () => {
    await Knightweave.solve({ board: "6x6" });
    addEventListener(
      "afterprint",
      () => {
        window.printed = document
          .querySelector("knight-tour")
          .shadowRoot.querySelector("canvas")
          .toDataURL();
      },
      { capture: true },
    );
  });
  assert.equal(await board(visitor).getAttribute("state"), "loading");
  await visitor.pdf();
  assert.ok((await visitor.evaluate(() => window.printed)).length > 50_000);
});

test("a lesson has all its pictures without scripts, and marks answers without forms", async (t) => {
  const lesson = `${site.origin}/course/site/lessons/knightweave-tours.html`;
  const bare = await site.open(t, lesson, { javaScriptEnabled: false });
  const sizes = await bare
    .locator("knight-tour")
    .evaluateAll((all) =>
      all.map(({ firstElementChild }) => [
        firstElementChild.naturalWidth,
        firstElementChild.height,
      ]),
    );
  assert.ok(sizes.length >= 5 && sizes.flat().every((size) => size > 100), String(sizes));
  const html = `<!doctype html><title>Host</title><iframe sandbox="allow-scripts" width="900" height="700" src="${lesson}"></iframe>`;
  const exercise = (await host(t, html, { only: [lesson] }))
    .frameLocator("iframe")
    .locator(".exercise")
    .nth(1);
  await exercise.locator("> form input").fill("a1");
  await exercise.locator("> form input").press("Enter");
  await exercise.getByText("✓ Right").waitFor();
});

for (const { place, code } of examples("html")) {
  test(`the example at ${place} shows its figures`, async (t) => {
    site.pages.set("/tour.png", [FALLBACK]);
    const html = page(
      code
        .replace(/<script src="knightweave.js".*/, "")
        .replaceAll("<knight-tour", '<knight-tour loading="eager"'),
    );
    const visitor = await host(t, html, { only: [SCRIPT, `${site.origin}/tour.png`] });
    await visitor.waitForFunction(() => !document.querySelector("[state=loading]"));
    const states = await visitor
      .locator("knight-tour")
      .evaluateAll((figures) => figures.map(({ state, error }) => error?.message ?? state));
    assert.deepEqual([...new Set(states)], ["ready"]);
  });
}
