import { ATTRIBUTES, namesIn } from "../element/fields.js";
import type { KnightTour } from "../element/index.js";

const LINKED = ATTRIBUTES.filter((name) => namesIn("link").includes(name));

/** Keeps a link under a figure that opens it, as it stands, where it can be exported and embedded. */
export function linkToExplorer(figure: KnightTour, explorer: string): void {
  const link = Object.assign(document.createElement("a"), {
    className: "explore",
    textContent: "Explore or export",
  });
  const follow = (): void => {
    const given = LINKED.filter((name) => figure.hasAttribute(name));
    const fields = given.map((name) => [name, figure.getAttribute(name) ?? ""]);
    link.href = `${explorer}#${new URLSearchParams([["v", "1"], ...fields])}`;
  };
  new MutationObserver(follow).observe(figure, { attributeFilter: LINKED });
  follow();
  figure.parentElement?.querySelector("figcaption")?.append(" ", link);
}
