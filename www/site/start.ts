// The site's front page: the start page for an address with no state, and otherwise the explorer.
import { Explorer } from "../app/explorer.js";
import type { KnightTour } from "../element/index.js";
import { offerThemes } from "./theme.js";

/** What the board shows in turn: one merge, the tour that it makes, and how a larger one is built. */
const ACTS = [
  { board: "8x16", view: "merges", speed: 1, layers: "blocks diagram" },
  { board: "8x16", view: "walk", speed: 4, layers: "", colouring: "order" },
  { board: "12x18", view: "merges", speed: 1, layers: "blocks diagram" },
];

const start = document.getElementById("start") as HTMLElement;

function playInTurn(board: KnightTour): void {
  let act = 0;
  let wasAtEnd = false;
  board.addEventListener("step", () => {
    const startsOver = wasAtEnd && board.step === 0;
    // The bare board that stands in while an act loads has only step 0, and ends no act.
    wasAtEnd = board.step > 0 && board.step === board.lastStep;
    if (!startsOver) return;
    act = (act + 1) % ACTS.length;
    Object.assign(board, { colouring: undefined }, ACTS[act]);
  });
}

function build(event: SubmitEvent): void {
  event.preventDefault();
  const board = String(new FormData(event.target as HTMLFormElement).get("board"));
  location.hash = `build&${new URLSearchParams({ board })}`;
}

function showPage(): void {
  const isExploring = location.hash !== "";
  document.documentElement.classList.toggle("exploring", isExploring);
  if (!isExploring) {
    document.body.append(start);
    return;
  }
  if (start.isConnected) scrollTo(0, 0);
  start.remove();
  if (!customElements.get("knightweave-explorer"))
    customElements.define("knightweave-explorer", Explorer);
}

function onDrop(event: DragEvent): void {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  if (location.hash === "") location.hash = "check";
  showPage();
  void document.querySelector<Explorer>("knightweave-explorer")?.openDropped(files);
}

// Firefox before 125 has no popover, which the explorer's menu is.
if (!("popover" in HTMLElement.prototype)) void import("@oddbird/popover-polyfill");
offerThemes();
playInTurn(start.querySelector("knight-tour") as KnightTour);
start.addEventListener("submit", build);
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", onDrop);
addEventListener("popstate", showPage);
showPage();
