import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { solve } from "knightweave";
import {
  board,
  caption,
  follow,
  launch,
  PHONE,
  press,
  STILL,
  saved,
  scratchFolder,
  settled,
  toggle,
  verdict,
  violations,
} from "./harness.js";

const site = await launch();
after(() => site.close());

const TITLE = String.raw`</title><script>alert("x")</script> \input{x}`;
const tourOf = (page) =>
  board(page).evaluate(({ answer }) =>
    JSON.stringify([answer.tour.format("pairs"), [...answer.steps]]),
  );
const snippet = (page) => page.getByRole("textbox", { name: "Snippet" }).inputValue();

test("a searched tour travels in its link, and does not rest on the search", async (t) => {
  const page = await site.explorer(t, "#board=aztec:6&seed=3&step=2");
  await page.waitForURL(/plan=w/);
  const [link, tour] = [new URL(page.url()).hash, await tourOf(page)];
  // Another seed stands for a later release's search.
  assert.equal(await tourOf(await site.explorer(t, link.replace("seed=3", "seed=4"))), tour);
  assert.notEqual(await tourOf(await site.explorer(t, "#board=aztec:6&seed=4")), tour);
  const edited = await site.explorer(t, link.replace("aztec:6", "aztec:7"));
  await edited.getByText("This one is newly found").waitFor();
  await settled(edited);
  assert.match(await verdict(edited), /Has a closed tour/);
});

test("a drawing is shared without the brush", async (t) => {
  const page = await site.explorer(t, "#board=oooo/oooo/oooo&kind=open&tool=paint", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Copy link");
  assert.match(
    await page.evaluate(() => navigator.clipboard.readText()),
    /#v=1&board=oooo\/oooo\/oooo&kind=open&plan=w[\w-]+$/,
  );
});

test("a searched tour too long for a link is in the file, and Share says so", async (t) => {
  const page = await site.explorer(t, "#board=aztec:100&view=tour", {
    permissions: ["clipboard-write"],
  });
  await press(page, "Copy link");
  await page.getByText("too long for a link").waitFor();
  assert.ok(JSON.parse((await saved(page, "Save")).bytes).plan.length > 10_000);
});

test("the offline file, the tag and the iframe each show the view, with the title as text", async (t) => {
  const page = await site.explorer(t, "#board=aztec:6&seed=3&step=2");
  const [said, tour] = [await caption(page), await tourOf(page)];
  await press(page, "Embed");
  await page.getByRole("textbox", { name: "Title" }).fill(TITLE);
  await page.locator("dialog knight-tour[state=ready]").waitFor();
  const { name, bytes } = await saved(page, "Save the file");
  const file = join(scratchFolder(t), name);
  writeFileSync(file, bytes);
  const offline = await site.open(t, pathToFileURL(file).href, { only: [], offline: true });
  assert.deepEqual(
    [await offline.title(), await offline.locator("h1").innerText()],
    [TITLE, TITLE],
  );
  const frames = [offline];
  for (const way of ["Tag", "Iframe"]) {
    await press(page, way);
    site.pages.set(`/${way}.html`, [
      `<!doctype html><link rel="icon" href="data:,">${await snippet(page)}`,
    ]);
    const host = await site.open(t, `${site.origin}/${way}.html`);
    assert.equal(
      await host.evaluate(
        () =>
          document.querySelector("figcaption")?.textContent ??
          document.querySelector("iframe").title,
      ),
      TITLE,
    );
    frames.push(host.frames().at(-1));
  }
  await press(page, "Jupyter");
  assert.ok((await snippet(page)).includes(`Path("${name}")`));
  // What that cell outputs.
  const escaped = String(bytes).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  site.pages.set("/cell.html", [
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><iframe srcdoc="${escaped}" width="900" height="560"></iframe>`,
  ]);
  frames.push((await site.open(t, `${site.origin}/cell.html`, { only: [] })).frames()[1]);
  for (const frame of frames) {
    await settled(frame);
    assert.deepEqual([await caption(frame), await tourOf(frame)], [said, tour]);
  }
  const noScripts = await site.open(t, pathToFileURL(file).href, {
    only: [],
    javaScriptEnabled: false,
  });
  assert.ok((await noScripts.getByRole("img", { name: TITLE }).boundingBox()).height > 300);
});

/** The share of pixels that differ clearly between two images, after a blur of one pixel. */
function difference(page, images) {
  return page.evaluate(
    async (images) => {
      const pixels = [];
      let size;
      for (const source of images) {
        const image = Object.assign(new Image(), { src: source });
        await image.decode();
        size ??= { width: image.width, height: image.height };
        const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
        context.filter = "blur(1px)";
        context.drawImage(image, 0, 0, size.width, size.height);
        pixels.push(context.getImageData(0, 0, size.width, size.height).data);
      }
      return (
        pixels[0].filter((value, index) => Math.abs(value - pixels[1][index]) > 48).length /
        pixels[0].length
      );
    },
    images.map(([type, bytes]) => `data:image/${type};base64,${bytes.toString("base64")}`),
  );
}

test("SVG and canvas pictures of one scene agree", async (t) => {
  const pairs = [];
  for (const view of [
    "#step=3&layers=blocks+crosses",
    "#step=3&beat=cut&layers=blocks",
    "#board=4x8&step=3",
    "#view=crosspatch&board=8x8&step=45",
    "#board=80&view=tour&layers=",
  ]) {
    const page = await site.explorer(t, view);
    await press(page, "Export");
    await toggle(page, "Caption");
    const svg = ["svg+xml", (await saved(page, "Save the file")).bytes];
    await press(page, "PNG");
    pairs.push([svg, ["png", (await saved(page, "Save the file")).bytes]]);
    const share = await difference(page, pairs.at(-1));
    // The last is dense, so the core paints it, with each end on a whole pixel.
    assert.ok(share < (view.includes("80") ? 0.006 : 0.002), `${view}: ${share}`);
    if (pairs.length === 2) assert.ok((await difference(page, [pairs[0][0], pairs[1][1]])) > 0.01);
  }
});

test("an SVG's title stays text", async (t) => {
  const page = await site.explorer(t);
  await press(page, "Export");
  await page.getByRole("textbox", { name: "Title" }).fill(`${TITLE}\u0001`);
  const parsed = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      return [
        svg.querySelector("title").textContent,
        svg.querySelectorAll("script, parsererror").length,
      ];
    },
    String((await saved(page, "Save the file")).bytes),
  );
  assert.deepEqual(parsed, [`${TITLE}\ufffd`, 0]);
});

test("a GIF has the steps' frames, and a long one can be cancelled", async (t) => {
  const page = await site.explorer(t, "#board=6x18&speed=4&beats=none");
  await press(page, "Export");
  await press(page, "GIF");
  const { bytes } = await saved(page, "Save the file");
  const frames = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
      await decoder.tracks.ready;
      await decoder.completed;
      return decoder.tracks.selectedTrack.frameCount;
    },
    [...bytes],
  );
  assert.equal(frames, 1 + 2 * 6);
  const long = await site.explorer(t, "#board=100");
  long.on("download", () => assert.fail("A cancelled export was saved"));
  await press(long, "Export");
  await press(long, "GIF");
  await press(long, "Save the file");
  await long.waitForFunction(
    (bar) => bar.value > 0,
    await long.getByRole("progressbar").elementHandle(),
  );
  await press(long, "Cancel");
  await long.getByRole("button", { name: "Save the file" }).waitFor();
});

test("too large a figure is refused, with the offer of the visible part", async (t) => {
  const page = await site.explorer(t, "#board=1000000&view=tour&camera=999995,999995,12");
  await press(page, "Export");
  await toggle(page, "Visible part only");
  assert.match(await page.getByRole("alert").innerText(), /up to 90,000 squares/);
  await press(page, "Export the visible part");
  assert.match(String((await saved(page, "Save the file")).bytes), />99999\d</);
});

test("the tour's JSON opens again", async (t) => {
  const page = await site.explorer(t, "#board=ring:9x11:3");
  for (const name of ["Export", "Text", "json"]) await press(page, name);
  const { name, bytes } = await saved(page, "Save the file");
  assert.equal(String(bytes), (await solve({ board: "ring:9x11:3" })).tour.format("json"));
  await press(page, "Close");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open file")]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: bytes });
  await page.getByText("A closed tour").waitFor();
  assert.equal(await verdict(page), "Closed tour");
});

test("the dialogs pass axe-core on a phone, and Escape returns the focus", async (t) => {
  const page = await site.explorer(t, "#step=2", PHONE);
  for (const name of ["Embed", "Export"]) {
    await press(page, name);
    await page.locator("dialog :is([role=img], [state=ready])").waitFor();
    assert.deepEqual(await violations(page), []);
    assert.ok(
      await page.locator("dialog").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth),
    );
    await page.keyboard.press("Escape");
    assert.equal(await page.locator("button:focus").textContent(), "Share and export");
  }
});

test("a PNG comes in a poster's size too", async (t) => {
  const page = await site.explorer(t, "#board=6x12&view=tour&look=woven");
  for (const name of ["Export", "PNG"]) await press(page, name);
  await toggle(page, "Poster size, 4,000 pixels");
  const width = (await saved(page, "Save the file")).bytes.readUInt32BE(16);
  assert.ok(Math.abs(width - 4000) <= 1, String(width));
});

test("while an atlas fills, it can be exported, and its link is not called exact", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await site.open(t, `${site.origin}/course/site/#view=atlas&board=40x40&effort=50`, {
    permissions,
  });
  await page.getByRole("button", { name: "Stop" }).waitFor();
  // With no more orders for the worker, the atlas cannot be full before a slow machine has exported it.
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await press(page, "Copy link");
  await page.getByText("works it out from the start").waitFor();
  await press(page, "Export");
  const { name, bytes } = await saved(page, "Save the file");
  assert.match(name, /^knightweave-atlas-40x40-closed/);
  assert.match(String(bytes), /not tried yet/);
});

test("the word that a link is exact goes when the picture changes", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await site.explorer(t, "", { ...STILL, permissions });
  await press(page, "Copy link");
  await page.getByText("exactly this picture.").waitFor();
  await press(page, "Forward");
  await page.getByText("exactly this picture.").waitFor({ state: "detached" });
});

test("a GIF plays at the fastest speed too", async (t) => {
  const page = await site.explorer(t, "#board=12x18&view=walk&speed=16");
  await press(page, "Export");
  await press(page, "GIF");
  const { bytes } = await saved(page, "Save the file");
  const delays = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
      await decoder.tracks.ready;
      await decoder.completed;
      const delays = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        delays.push(image.duration / 1000);
        image.close();
      }
      return delays;
    },
    [...bytes],
  );
  const between = delays.slice(1, -1).reduce((sum, delay) => sum + delay);
  assert.ok(
    Math.min(...delays) >= 20 && Math.abs(between - (215 * 380) / 16) < 100,
    String(between),
  );
});

test("a saved view is named after its board, and the first plate goes into Beamer", async (t) => {
  const page = await site.explorer(t, "#board=ring:9x11:3");
  assert.equal((await saved(page, "Save")).name, "knightweave-ring-9x11-3.json");
  await follow(page, "#plates");
  await press(page, "Export");
  await press(page, "Beamer");
  assert.match(String((await saved(page, "Save the file")).bytes), /\\begin\{frame\}/);
});
