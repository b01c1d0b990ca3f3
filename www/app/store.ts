import type { KnightTour } from "../element/index.js";
import { words } from "../engine/words.js";
import { DEFAULT_LAYERS } from "../picture/plate.js";
import { dropPostponedWrite, linkTo, readAddress, writeAddress } from "./address.js";
import { DEFAULT_BOARD, ELEMENT_FIELDS, type State } from "./state.js";
import { BUILD, CHECK, TABS, type Tab } from "./tabs.js";

/** These the element changes by itself, as the user works in it. */
const REFLECTED = [
  "step",
  "camera",
  "speed",
  "mode",
  "pattern",
  "seed",
  "vertex",
  "ends",
  "path",
  "plan",
] as const;
/** These belong to one board, and go when it does. */
const OF_THE_BOARD: State = {
  seed: undefined,
  pattern: undefined,
  vertex: undefined,
  ends: undefined,
  path: undefined,
};
/** Squares are named from the board's corner, so they mean something else on another board. */
export const NO_FIXED_SQUARES: State = { from: undefined, to: undefined, moves: undefined };
const DEFAULTS: State = { step: "0", speed: "1" };

/** The explorer's state, kept the same in the element and in the address. */
export class Store {
  state: State = {};
  /** A message about the page as a whole, such as a link that cannot be opened. */
  notice: { text: string; isError: boolean } | undefined;
  readonly element: KnightTour = document.createElement("knight-tour");
  readonly refresh: () => void;
  /** Changes made in one gesture, such as a slider's drag, share one entry in the history. */
  #gesture: string | undefined;
  #toolBeforePicking: string | undefined;
  readonly #left = new Map<Tab, State>();

  constructor(refresh: () => void) {
    this.refresh = refresh;
    Object.assign(this.element, { wheel: true, loading: "eager" });
    new MutationObserver(async () => {
      await this.element.updateComplete;
      this.#followElement();
    }).observe(this.element, { attributeFilter: [...REFLECTED, "state"] });
    addEventListener("popstate", () => this.#openAddress());
    this.#openAddress();
  }

  get board(): string {
    return this.state.board ?? (this.tab === CHECK ? "" : DEFAULT_BOARD);
  }

  /** Which of the page's parts is open. */
  get tab(): Tab {
    return TABS.find((tab) => tab.opens.view === this.state.view) ?? BUILD;
  }

  get layers(): string[] {
    return this.state.layers === undefined ? DEFAULT_LAYERS : words(this.state.layers);
  }

  /** The state as it is passed on. It leaves nothing to a default or a search, which may change. */
  get pinned(): State {
    const pins = this.element.show.telling?.pins?.();
    // A reader who taps a shared drawing should not change it.
    return { ...this.state, board: this.board || undefined, tool: undefined, ...pins };
  }

  /** People copy the address too, so it holds a searched tour, if there is room. */
  #addressed(): State {
    const pinned = { ...this.pinned, board: this.state.board, tool: this.state.tool };
    return linkTo(pinned) ? pinned : this.state;
  }

  say(text: string | undefined, isError = false): void {
    this.notice = text === undefined ? undefined : { text, isError };
    this.refresh();
  }

  #openAddress(): void {
    dropPostponedWrite();
    this.#gesture = undefined;
    try {
      this.notice = undefined;
      this.#apply(readAddress());
    } catch (error) {
      this.#apply({});
      this.say((error as Error).message, true);
    }
  }

  /** Replaces the whole state. */
  open(state: State): void {
    this.notice = undefined;
    this.#apply(state);
    writeAddress(state, true);
  }

  /** Each part of the page comes back as it was left, so that a drawing is not lost on the way. */
  openTab(tab: Tab): void {
    this.#left.set(this.tab, this.state);
    this.open({ ...(this.#left.get(tab) ?? tab.opens), theme: this.state.theme });
  }

  /** Changes how things are shown, and stays at the same step. */
  adjust(change: State): void {
    this.#apply({ ...this.state, ...change }, false);
    writeAddress(this.#addressed(), false);
  }

  /** Asks for something new, from its start. */
  ask(change: State, gesture?: string): void {
    const isNewEntry = gesture === undefined || gesture !== this.#gesture;
    this.#gesture = gesture;
    this.notice = undefined;
    // Painting keeps the camera where it is.
    const camera =
      this.state.tool === "paint" || !("board" in change) ? this.state.camera : undefined;
    const { effort, plan } = "view" in change ? this.state : ({} as State);
    this.#apply({
      ...this.state,
      step: undefined,
      camera,
      effort,
      plan,
      ...("board" in change && OF_THE_BOARD),
      ...change,
    });
    writeAddress(this.state, isNewEntry);
  }

  /** Waits for a click on the square for one end, or with no end, goes back to the tool before. */
  pick(end?: "from" | "to"): void {
    const { tool } = this.state;
    if (tool !== "from" && tool !== "to") this.#toolBeforePicking = tool;
    this.adjust({ tool: end ?? this.#toolBeforePicking });
  }

  endGesture(): void {
    this.#gesture = undefined;
  }

  #apply(state: State, moves = true): void {
    this.state = state;
    const { element } = this;
    const isPainting = state.tool === "paint";
    const layers = [...this.layers, ...(isPainting ? ["holes"] : [])].join(" ");
    const attributes: State = { ...state, board: this.board, layers };
    for (const name of ELEMENT_FIELDS.filter((name) => name !== "step" && name !== "camera")) {
      if (attributes[name] === undefined) element.removeAttribute(name);
      else if (attributes[name] !== element.getAttribute(name))
        element.setAttribute(name, attributes[name]);
    }
    if (moves)
      Object.assign(element, {
        step: state.step === undefined ? null : Number(state.step),
        camera: state.camera,
      });
    element.paintable = isPainting;
    document.documentElement.style.colorScheme =
      state.theme === "dark" || state.theme === "light" ? state.theme : "";
    this.refresh();
  }

  #followElement(): void {
    this.refresh();
    if (this.state.plan && this.element.error?.message.includes("“plan”")) {
      this.#apply({ ...this.state, plan: undefined });
      this.say(
        "The tour in this link was cut short, or is for another request. This one is newly found.",
      );
    }
    // A link that could not be opened stays in the address until the user does something else.
    if (this.element.state !== "ready" || this.notice?.isError) return;
    const before = { ...this.state };
    for (const name of REFLECTED) {
      const value = this.element.getAttribute(name) ?? undefined;
      // A proof and a game open on a later step, so there step 0 must be said.
      const mustBeSaid =
        name === "step" && (this.element.answer?.status === "impossible" || this.tab !== BUILD);
      this.state[name] = value === DEFAULTS[name] && !mustBeSaid ? undefined : value;
    }
    const addressed = this.#addressed();
    if (REFLECTED.some((name) => addressed[name] !== before[name]))
      writeAddress(addressed, before.mode !== this.state.mode);
  }
}
