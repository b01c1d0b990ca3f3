// On paper a figure cannot be stepped. Its `data-prints` says what stands in for that: its "first"
// step, its "last", or a "strip" of its key steps.
import type { KnightTour } from "../element/index.js";
import type { Answer, Pattern } from "../engine/index.js";

async function subjectOf(figure: KnightTour): Promise<Answer | Pattern> {
  const { answer, board = "", pattern, seed } = figure;
  if (answer) return answer;
  const patterns = await Knightweave.crosspatch({ board });
  return pattern ? patterns.at(pattern) : patterns.random(Number(seed ?? 0));
}

async function panelsOf(figure: KnightTour): Promise<HTMLElement[]> {
  const steps = figure.keySteps;
  const subject = await subjectOf(figure);
  const panels = [];
  for (const step of steps) {
    const svg = await Knightweave.figure(subject, {
      step,
      layers: ["coordinates"],
      caption: false,
    });
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    // A figure with no caption under it still has one as its title.
    const caption = document.createElement("p");
    caption.textContent = picture.querySelector("title")?.textContent ?? "";
    const panel = document.createElement("li");
    panel.append(picture, caption);
    panels.push(panel);
  }
  return panels;
}

/** The strip is made beforehand, since printing waits for nothing. */
function keepStrip(figure: KnightTour): void {
  const strip = Object.assign(document.createElement("ol"), { className: "strip" });
  let latest = 0;
  const make = async (): Promise<void> => {
    const turn = ++latest;
    strip.remove();
    const panels = await panelsOf(figure);
    if (turn !== latest || panels.length < 2) return;
    strip.replaceChildren(...panels);
    figure.after(strip);
  };
  figure.addEventListener("answer", make);
  if (figure.state === "ready") void make();
}

export function prepareForPrinting(): void {
  const figures = document.querySelectorAll<KnightTour>("knight-tour[data-prints]");
  const standing = new Map<KnightTour, Pick<KnightTour, "step" | "beat">>();
  for (const figure of figures) if (figure.dataset.prints === "strip") keepStrip(figure);
  addEventListener("beforeprint", () => {
    for (const figure of figures) {
      standing.set(figure, { step: figure.step, beat: figure.beat });
      figure.step = figure.dataset.prints === "first" ? 0 : figure.lastStep;
    }
  });
  addEventListener("afterprint", () => {
    for (const [figure, place] of standing) Object.assign(figure, place);
  });
}
