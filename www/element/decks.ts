// Living in a slide deck, which listens to the whole page and may show copies of it.
import { belongsToControl } from "./keys.js";

type Figure = HTMLElement & { step: number; beat?: string };

/** The keys that step a figure, by the codes that the speaker view sends. */
const KEYS: Record<number, string> = {
  32: " ",
  33: "PageUp",
  34: "PageDown",
  37: "ArrowLeft",
  39: "ArrowRight",
};

/** A deck cannot see the controls inside a figure, and would take their keys and swipes for its own. */
export function shieldFromDeck(figure: HTMLElement): void {
  figure.addEventListener("keydown", (event) => {
    const isForPage = event.key === "Escape" || event.ctrlKey || event.metaKey;
    if (!isForPage && belongsToControl(event)) event.stopPropagation();
  });
  figure.addEventListener("touchmove", (event) => event.stopPropagation(), { passive: true });
  figure.addEventListener("pointermove", (event) => {
    if (event.pointerType === "touch") event.stopPropagation();
  });
}

/** In its overview and during a blackout, reveal.js has its own use for every key. */
export const isDeckBusy = (figure: HTMLElement): boolean =>
  figure.closest(".reveal:is(.overview, .paused)") !== null;

/** The page that the audience sees, if this one is its copy in reveal.js's speaker view. */
function audiencePage(): Document | undefined {
  try {
    return new URLSearchParams(location.search).has("receiver")
      ? parent.opener.document
      : undefined;
  } catch {
    return undefined;
  }
}

const figuresOf = (page: Document): Figure[] => [...page.querySelectorAll<Figure>("knight-tour")];

function copyStep(figure: Figure, to: Document): void {
  const twin = figuresOf(to)[figuresOf(figure.ownerDocument).indexOf(figure)];
  const { step, beat } = figure;
  if (twin && figure.hasAttribute("step") && (twin.step !== step || twin.beat !== beat))
    Object.assign(twin, { step, beat });
}

function keyIn({ data, source }: MessageEvent): string | undefined {
  if (source !== parent || !String(data).includes("triggerKey")) return undefined;
  return KEYS[JSON.parse(data).args[0]];
}

/** In a speaker view, the speaker's keys step the figures, and they keep step with the audience's. */
export function joinSpeakerView(): void {
  const audience = audiencePage();
  if (!audience) return;
  const open = new AbortController();
  const { signal } = open;
  addEventListener("pagehide", () => open.abort());
  addEventListener("load", () => {
    for (const figure of figuresOf(audience)) copyStep(figure, document);
  });
  audience.addEventListener("step", ({ target }) => copyStep(target as Figure, document), {
    signal,
  });
  let isTakingKey = false;
  document.addEventListener("step", ({ target }) => {
    if (isTakingKey || document.hasFocus()) copyStep(target as Figure, audience);
  });
  const takeKey = (message: MessageEvent): void => {
    const key = keyIn(message);
    if (!key) return;
    isTakingKey = true;
    const isLeft = dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true }));
    isTakingKey = false;
    if (!isLeft) message.stopImmediatePropagation();
  };
  addEventListener("message", takeKey, { capture: true });
}
