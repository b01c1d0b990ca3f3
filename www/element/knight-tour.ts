import {
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { Properties } from "../engine/generated/fields.js";
import type { Answer, KnightweaveError, Square } from "../engine/types.js";
import { isDeckBusy, shieldFromDeck } from "./decks.js";
import { ATTRIBUTES, propertyOf, type Texts, textOf } from "./fields.js";
import { fitText } from "./fit-text.js";
import { deckAction, keyAction } from "./keys.js";
import { Presenter } from "./presenter.js";
import { styles } from "./styles.js";
import { Surroundings } from "./surroundings.js";
import { template } from "./template.js";

/** The detail of a `square` event. */
export interface SquareDetail {
  square: Square;
  name: string;
  /** Its place in the tour, if there is one. */
  number: number | undefined;
  /** False for a hole. */
  exists: boolean;
  /** `"drag"` follows `"select"` for each further square of a stroke, on a `paintable` board. */
  action: "point" | "select" | "drag";
}

export interface KnightTour extends Omit<Properties, "camera"> {
  speed: number;
  get camera(): string | undefined;
  set camera(camera: string | null | undefined);
  /** The board after this many steps. A new request starts afresh unless it comes with a step. */
  get step(): number;
  set step(step: number | null | undefined);
}

/** A board that shows a tour being built or walked, or the proof that there is none. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the static block defines those members.
export class KnightTour extends LitElement {
  /** @internal */
  static override styles = styles;

  /** @internal */
  static override properties: PropertyDeclarations = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, { noAccessor: true }]),
  );

  static {
    for (const name of ATTRIBUTES) {
      // biome-ignore lint/complexity/noThisInStatic: a bundler may not have bound the class's name yet.
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: KnightTour): unknown {
          return this.#get(name);
        },
        set(this: KnightTour, value: unknown): void {
          this.#pending = { ...this.#pending, [name]: textOf(name, value) };
          this.requestUpdate();
        },
      });
    }
  }

  readonly #surroundings: Surroundings = new Surroundings(this, {
    change: () => this.requestUpdate(),
    print: () => {
      this.requestUpdate();
      this.performUpdate();
    },
    key: (event) => {
      const isOnShow = this.deck && this.#surroundings.isInView;
      if (isOnShow && !event.defaultPrevented) this.#obey(event, deckAction(event, this.presenter));
    },
  });
  /** @internal */
  readonly presenter: Presenter = new Presenter(this.#surroundings, {
    refresh: () => this.requestUpdate(),
    reflect: (names) => {
      for (const name of names) this.#reflect(name);
      this.requestUpdate();
    },
    settle: () => {
      this.#setAttribute("state", this.state);
      // Like an image's, this event does not bubble, or the page would take it for a script's error.
      if (this.error) this.dispatchEvent(new CustomEvent("error", { detail: this.error }));
      else this.#emit("answer", this.presenter.subject.detail);
    },
    step: () => {
      this.#reflect("step");
      const { step, beat, last } = this.presenter.player;
      this.#emit("step", { step, last, ...(beat && { beat }) });
    },
    square: (square, action) => {
      const record = square && this.presenter.timeline?.describe(...square);
      if (record) this.#emit("square", { ...record, square, action } satisfies SquareDetail);
      this.requestUpdate();
    },
  });
  /** What the page has set in the running script. It takes effect together, at the next update. */
  #pending: Texts = {};
  #isReflecting = false;

  constructor() {
    super();
    this.addEventListener("keydown", (event) =>
      this.#obey(event, keyAction(event, this.presenter)),
    );
    shieldFromDeck(this);
  }

  /** The last step that can be shown, once the element is ready. */
  get lastStep(): number {
    return this.presenter.player.last;
  }

  /** The few steps that tell the whole when they are printed side by side, once the element is ready. */
  get keySteps(): number[] {
    const { playing, timeline, player } = this.presenter;
    if (!playing || !timeline) return [];
    const { first, last } = player;
    const between = timeline.keySteps.filter((step) => step > first && step < last);
    return [...new Set([first, ...between, last])];
  }

  get state(): "loading" | "ready" | "error" {
    if (this.error) return "error";
    return this.presenter.playing?.growth === "whole" ? "ready" : "loading";
  }

  get answer(): Answer | undefined {
    return this.presenter.subject.answer;
  }

  get error(): KnightweaveError | undefined {
    return this.presenter.error;
  }

  play(): void {
    // An attribute that was set just now comes first.
    if (this.hasUpdated) this.performUpdate();
    this.presenter.play();
  }

  pause(): void {
    this.presenter.pause();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.presenter.canvas.connect();
    this.#surroundings.connect();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.presenter.canvas.disconnect();
    this.#surroundings.disconnect();
    this.presenter.apply({});
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (!this.#isReflecting) super.attributeChangedCallback(name, old, value);
  }

  #get(name: string): unknown {
    const text = name in this.#pending ? this.#pending[name] : this.presenter.fields[name];
    return name === "step" && text === undefined
      ? this.presenter.player.step
      : propertyOf(name, text);
  }

  #reflect(name: string): void {
    if (ATTRIBUTES.includes(name) && !(name in this.#pending))
      this.#setAttribute(name, this.presenter.fields[name]);
  }

  #setAttribute(name: string, text: string | undefined): void {
    if ((this.getAttribute(name) ?? undefined) === text) return;
    this.#isReflecting = true;
    if (text === undefined) this.removeAttribute(name);
    else this.setAttribute(name, text);
    this.#isReflecting = false;
  }

  #obey(event: KeyboardEvent, action: (() => void) | undefined): void {
    if (!action || this.#surroundings.isHidden || isDeckBusy(this)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  #emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  protected override willUpdate(): void {
    const given = this.#pending;
    this.#pending = {};
    this.presenter.apply(given);
    if ("speed" in given) this.#reflect("speed");
    if (this.isConnected) this.#setAttribute("state", this.state);
  }

  protected override render(): TemplateResult {
    return template(this.presenter, this.children.length > 0);
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changes);
    // A button that has done its work and gone, such as Hint, leaves the focus on the board.
    if (focused && !focused.isConnected)
      this.presenter.canvas.element.focus({ preventScroll: true });
  }

  protected override updated(): void {
    for (const box of this.renderRoot.querySelectorAll<HTMLElement>(".caption, .remark"))
      fitText(box);
    // A page may change a figure for the printer, and no further frame comes before it is printed.
    if (this.#surroundings.isPrinting) this.presenter.canvas.drawNow();
    // A listener may have set a property in the middle of this update.
    if (Object.keys(this.#pending).length) this.requestUpdate();
  }
}
