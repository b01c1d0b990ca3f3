// The lessons' own script. It uses only the public element and the API of the embedded script.
import type { KnightTour, SquareDetail } from "../element/index.js";
import { offerThemes } from "../site/theme.js";
import type { Marking } from "./answers.js";
import { offerChoices } from "./choices.js";
import { CHECKS } from "./exercises.js";
import { keepInHistory, linkToExplorer } from "./explorer-link.js";
import { prepareForPrinting } from "./printing.js";

/** How many squares each kind of answer is made of. */
const SQUARES: Record<string, number> = { square: 1, move: 2 };

/** Clicks on the exercise's figure write the answer, which can also be typed. */
function listenForPicks(figure: KnightTour, input: HTMLInputElement, kind: string): void {
  if (kind === "path") {
    const keep = keepInHistory(figure, "route");
    figure.addEventListener("step", () => {
      // The attributes follow the event.
      queueMicrotask(keep);
      input.value = figure.path?.split(" ").slice(0, figure.step).join(" ") ?? "";
      input.dispatchEvent(new Event("input"));
    });
    return;
  }
  if (kind === "swap") {
    // Submitting makes the same swap again, which must not submit once more.
    let submitted: string | undefined;
    input.form?.addEventListener("reset", () => {
      figure.swaps = submitted = undefined;
      input.dispatchEvent(new Event("input"));
    });
    figure.addEventListener("step", () => {
      const isNew = figure.swaps && figure.swaps !== submitted;
      submitted = figure.swaps;
      if (!isNew) return;
      input.value = submitted ?? "";
      input.form?.querySelector("button")?.click();
    });
    return;
  }
  const given = figure.marks ?? "";
  let picked: string[] = [];
  figure.addEventListener("square", (event) => {
    const { name, exists, action } = (event as CustomEvent<SquareDetail>).detail;
    if (action !== "select" || !exists) return;
    // A second click on a square takes it back.
    const earlier = picked.length === SQUARES[kind] ? [] : picked;
    picked = earlier.at(-1) === name ? earlier.slice(0, -1) : [...earlier, name];
    input.value = picked
      .map((square, index) => (index % 2 ? "-" : " ") + square)
      .join("")
      .trim();
    figure.marks = `${given} ${input.value}`;
    input.dispatchEvent(new Event("input"));
    if (picked.length === SQUARES[kind]) input.form?.querySelector("button")?.click();
  });
}

function showMarking(output: HTMLOutputElement, { isRight, message, picture }: Marking): void {
  const verdict = Object.assign(document.createElement("b"), {
    textContent: isRight === undefined ? "" : isRight ? "✓ Right. " : "✕ Not yet. ",
  });
  output.dataset.right = String(isRight);
  output.replaceChildren(...(message ? [verdict, message] : []));
  output.nextElementSibling?.remove();
  if (!picture) return;
  const attributes = {
    className: "result",
    controls: "caption buttons",
    loading: "eager",
    ...picture,
  };
  output.after(Object.assign(document.createElement("knight-tour"), attributes));
}

offerThemes();

for (const exercise of document.querySelectorAll<HTMLElement>(".exercise")) {
  const { check = "", picks } = exercise.dataset;
  const figure = exercise.querySelector("knight-tour");
  const input = exercise.querySelector("input") as HTMLInputElement;
  const output = exercise.querySelector("output") as HTMLOutputElement;
  let latest = 0;
  input.addEventListener("input", () => showMarking(output, { message: "" }));
  if (figure && picks) listenForPicks(figure, input, picks);
  // A sandbox may forbid submitting a form. Enter in its box clicks this button all the same.
  exercise.querySelector("form button")?.addEventListener("click", async (event) => {
    event.preventDefault();
    const turn = ++latest;
    const answer = input.value.trim();
    const unread = ({ message }: { message: string }): Marking => ({ message });
    const marking = await (answer
      ? CHECKS[check]?.(answer, figure).catch(unread)
      : unread({ message: "Give an answer first." }));
    if (!marking || turn !== latest) return;
    showMarking(output, marking);
    // An answer that was chosen on the figure must not move the figure.
    if (event.isTrusted) output.scrollIntoView({ block: "nearest" });
  });
}

// A copy that was saved for offline use has no explorer to lead to.
const explorer = document.querySelector<HTMLAnchorElement>(".site .brand")?.href;
const figures = document.querySelectorAll<KnightTour>("figure > knight-tour");
for (const [place, figure] of figures.entries()) {
  if (explorer) linkToExplorer(figure, explorer, place);
  offerChoices(figure);
}

prepareForPrinting();
