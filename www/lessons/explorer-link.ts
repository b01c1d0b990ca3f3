import { ATTRIBUTES, namesIn } from "../element/fields.js";
import type { KnightTour } from "../element/index.js";

const LINKED = ATTRIBUTES.filter((name) => namesIn("link").includes(name));

type Attributes = [name: string, value: string][];

function attributesOf(figure: KnightTour): Attributes {
  const given = LINKED.filter((name) => figure.hasAttribute(name));
  return given.map((name) => [name, figure.getAttribute(name) ?? ""]);
}

function restore(figure: KnightTour, attributes: Attributes): void {
  const kept = new Map(attributes);
  for (const name of LINKED) {
    const value = kept.get(name);
    if (value === undefined) figure.removeAttribute(name);
    else figure.setAttribute(name, value);
  }
}

/** Puts a figure back as the history has it, and gives the function that has the history keep it. */
export function keepInHistory(figure: KnightTour, key: number | string): () => void {
  const left: Attributes | undefined = history.state?.[key];
  if (left) restore(figure, left);
  return () => history.replaceState({ ...history.state, [key]: attributesOf(figure) }, "");
}

/**
 * Keeps a link under a figure that opens it, as it stands, where it can be exported and embedded.
 * The history remembers the figure by its place in the page, so that Back finds it as it was left.
 */
export function linkToExplorer(figure: KnightTour, explorer: string, place: number): void {
  const link = Object.assign(document.createElement("a"), {
    className: "explore",
    textContent: "Explore or export",
  });
  const follow = (): void => {
    link.href = `${explorer}#${new URLSearchParams([["v", "1"], ...attributesOf(figure)])}`;
  };
  link.addEventListener("click", keepInHistory(figure, place));
  new MutationObserver(follow).observe(figure, { attributeFilter: LINKED });
  follow();
  figure.parentElement?.querySelector("figcaption")?.append(" ", link);
}
