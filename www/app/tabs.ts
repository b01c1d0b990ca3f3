import type { State } from "./state.js";

/** One part of the page, and the choice that its toolbar offers. The first choice is the default. */
export interface Tab {
  label: string;
  opens: State;
  field: "view" | "mode";
  choices: Record<string, string>;
}

export const BUILD: Tab = {
  label: "Build",
  opens: {},
  field: "view",
  choices: { merges: "Merges", walk: "Walk", tour: "Tour" },
};

export const TABS: Tab[] = [
  BUILD,
  {
    label: "Crosspatch",
    opens: { view: "crosspatch", board: "8x8" },
    field: "mode",
    choices: {
      proof: "Proof",
      gallery: "Gallery",
      classes: "Classes",
      draw: "Draw",
      merge: "Merge it",
    },
  },
];
