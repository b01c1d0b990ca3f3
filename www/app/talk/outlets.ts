// Presenting a talk, and giving it away.
import { render } from "lit";
import { X } from "lucide";
import { download } from "../../element/download.js";
import { iconButton } from "../../element/icon.js";
import { asRefusal } from "../../engine/errors.js";
import type { Effect, SlideRecord } from "../../engine/generated/core.js";
import { ownScript, scriptTag, wholePage } from "../embed/snippets.js";
import { copy } from "../files.js";
import { print } from "../printing.js";
import type { Store } from "../store.js";
import { beamerFrames, handout } from "./paper.js";

type Talk = Extract<Effect, { type: "give-talk" }>;

const PAGE_STYLE = `knight-talk { height: 100dvh; outline: 0; }
@media screen { knight-tour::part(caption) { font-size: clamp(15px, min(2vw, 3.3vh), 44px); } }`;

function slideElement({ title, words, view }: SlideRecord): HTMLElement {
  const slide = document.createElement(view ? "knight-tour" : "section");
  if (title) slide.dataset.title = title;
  for (const [name, text] of view ?? []) slide.setAttribute(name, text);
  for (const textContent of view ? [] : words.split("\n"))
    slide.append(Object.assign(document.createElement("p"), { dir: "auto", textContent }));
  return slide;
}

/** It starts no work until it is put on a page, so it also serves to write the markup. */
function talkElement(slides: SlideRecord[], isDeck: boolean): HTMLElement {
  const talk = document.createElement("knight-talk");
  talk.toggleAttribute("deck", isDeck);
  talk.append(...slides.flatMap((slide) => ["\n", slideElement(slide)]), "\n");
  return talk;
}

function present(slides: SlideRecord[], parent: ParentNode): void {
  const dialog = Object.assign(document.createElement("dialog"), {
    className: "talk",
    ariaLabel: "The talk",
  });
  const talk = talkElement(slides, true);
  const open = new AbortController();
  const close = (): void => dialog.close();
  render(iconButton(X, "Stop presenting", close), dialog);
  dialog.prepend(talk);
  // The browser takes the Escape that leaves its full screen.
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || close(), {
    signal: open.signal,
  });
  dialog.addEventListener("close", () => {
    open.abort();
    dialog.remove();
    if (document.fullscreenElement) void document.exitFullscreen();
  });
  parent.append(dialog);
  const show = (): void => {
    dialog.showModal();
    talk.focus();
  };
  // Whatever fills the screen last is on top. Where that is refused, the talk fills the window.
  void Promise.resolve(document.documentElement.requestFullscreen?.()).then(show, show);
}

/** Gives a sentence on what was done, if that needs one. */
async function give({ outlet, name, title, slides }: Talk): Promise<string | undefined> {
  if (outlet === "handout") return void print(await handout(title, slides));
  if (outlet === "page") {
    const page = wholePage(
      title,
      talkElement(slides, true).outerHTML,
      PAGE_STYLE,
      await ownScript(),
    );
    return download(`${name}.html`, page);
  }
  const { text, shortened } = await beamerFrames(slides);
  const remark = ` These slides were too long for TeX, and have only their last step: ${shortened.join(", ")}.`;
  return download(`${name}.tex`, text) + (shortened.length ? remark : "");
}

export async function giveTalk(store: Store, talk: Talk, parent: ParentNode): Promise<void> {
  store.element.pause();
  if (talk.outlet === "present") return present(talk.slides, parent);
  if (talk.outlet === "tag") {
    const snippet = `${scriptTag()}\n${talkElement(talk.slides, false).outerHTML}`;
    return copy(store, snippet, { text: "The tag is copied. Paste it into any page." });
  }
  store.say({ text: "Working through the slides…" });
  try {
    const text = await give(talk);
    store.say(text ? { text } : undefined);
  } catch (thrown) {
    store.say({ text: asRefusal(thrown).message, isError: true });
  }
}
