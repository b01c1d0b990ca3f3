import { html, type TemplateResult } from "lit";
import { Shuffle } from "lucide";
import { icon } from "../element/icon.js";
import type { Telling } from "../element/views/view.js";
import type { Store } from "./store.js";
import { button, chip, factList, row, section } from "./widgets.js";

const BOARDS = ["4x4", "3x12", "8x8", "8x12", "12x12", "40x60"];
const EXCEPTIONS = [
  { label: "3×3 ring", board: "ring:3x3:1" },
  { label: "Cylinder", board: "cylinder:4x6", pattern: "odd" },
  { label: "Torus", board: "torus:6x6", pattern: "odd" },
];

export function headline(facts: Telling["facts"] = {}): string {
  const loops = facts["This pattern"]?.Loops;
  if (loops) return loops === "1" ? "A crosspatch tour" : `Pseudotour, ${loops} loops`;
  return facts["This board"]?.Pseudotours === "0" ? "No crosspatch pseudotour" : "";
}

/** The side panel of the crosspatch lab. */
export function labPanel(store: Store): TemplateResult[] {
  const { state, element } = store;
  const boards = BOARDS.map((board) =>
    chip(board.replace("x", "×"), board === store.board, () => store.ask({ board })),
  );
  const exceptions = EXCEPTIONS.map(({ label, board, pattern }) =>
    chip(label, board === store.board, () => store.ask({ board, pattern, mode: undefined })),
  );
  const another = (): void => {
    const mode = state.mode === "gallery" || state.mode === "classes" ? undefined : state.mode;
    store.ask({ mode, pattern: undefined, seed: String((Number(state.seed) || 0) + 1) });
  };
  return [
    section("Board", [row(boards), row(button(html`${icon(Shuffle)}A random pattern`, another))]),
    section("The exceptions", [
      row(exceptions),
      html`<p class="hint">A hole lets one loop use crosses alone. On a board that wraps round, Lemma 1 fails.</p>`,
    ]),
    ...Object.entries(element.show.telling?.facts ?? {}).map(([title, facts]) =>
      section(title, factList(facts)),
    ),
    html`<p class="hint">The proof is Nikolai Beluhov’s, from “On crosspatch knight’s tours” (2013).</p>`,
  ];
}
