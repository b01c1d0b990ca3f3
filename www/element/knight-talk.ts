import { css, html, LitElement, type PropertyDeclarations, type TemplateResult } from "lit";
import { ChevronLeft, ChevronRight, Maximize } from "lucide";
import { controlStyles } from "./control-styles.js";
import { iconButton } from "./icon.js";
import { belongsToControl, wayOfKey } from "./keys.js";
import { KnightTour } from "./knight-tour.js";

const talkStyles = css`
  :host { display: block; height: 620px; outline-offset: -2px; }
  :host([hidden]), .slide[hidden] { display: none; }
  :host(:fullscreen) { background: Canvas; color: CanvasText; }
  .talk { display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); height: 100%; container-type: size; }
  .slide { display: flex; flex-direction: column; grid-area: 1 / 1; min-height: 0; padding: 1.5cqh 1.5cqw 0; overflow: auto; }
  /* A neighbour of the slide on show is laid out, which is what starts its figure. */
  .slide:not(.shown) { visibility: hidden; }
  h2 { margin: 0 0 1cqh; font-size: clamp(18px, min(3cqw, 5cqh), 56px); line-height: 1.2; text-align: center; overflow-wrap: anywhere; }
  h2:empty { display: none; }
  .words { align-items: center; justify-content: safe center; padding-inline: 8cqw; font-size: clamp(17px, min(2.5cqw, 4.4cqh), 48px); line-height: 1.4; overflow-wrap: anywhere; }
  .words h2 { margin-bottom: 3cqh; font-size: 1.5em; }
  .words ::slotted(*) { max-width: 36em; }
  .slide:not(.words) ::slotted(knight-tour) { flex: 1; height: auto; min-height: 0; }
  nav { display: flex; align-items: center; justify-content: end; gap: 4px; padding: 2px 6px; font-size: 14px; font-variant-numeric: tabular-nums; }
  nav button { border: 0; background: none; color: inherit; }
  @media print {
    :host, .talk { display: block; height: auto !important; container-type: normal; }
    .slide, .slide:not(.shown) { display: block; margin-bottom: 16pt; padding: 0; overflow: visible; visibility: visible; font-size: 11pt; break-inside: avoid; }
    h2, .words h2 { margin: 0 0 4pt; font-size: 14pt; text-align: start; }
    .slide:not(.words) ::slotted(knight-tour) { height: 380px; }
    nav { display: none; }
  }
`;

function figureOf(slide: Element | undefined): KnightTour | undefined {
  const figure = slide?.matches("knight-tour") ? slide : slide?.querySelector("knight-tour");
  return figure instanceof KnightTour ? figure : undefined;
}

/** Shows its children one at a time, as slides. A clicker goes through each figure's steps, and then on. */
export class KnightTalk extends LitElement {
  /** @internal */
  static override styles = [controlStyles, talkStyles];
  /** @internal */
  static override shadowRootOptions: ShadowRootInit = { mode: "open", slotAssignment: "manual" };
  /** @internal */
  static override properties: PropertyDeclarations = {
    slide: { type: Number, reflect: true },
    deck: { type: Boolean, reflect: true },
  };

  /** The slide on show, from 1. */
  declare slide: number;
  /** Whether it takes the keys without having the focus. */
  declare deck: boolean;
  /** Where each figure stood before it was first stepped. Going back from there leaves its slide. */
  readonly #openings = new WeakMap<KnightTour, number>();
  readonly #children = new MutationObserver(() => this.requestUpdate());
  #isPrinting = false;
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    if (!this.hasAttribute("tabindex")) this.tabIndex = 0;
    this.#children.observe(this, { childList: true });
    addEventListener("keydown", (event) => this.#onKey(event), { signal, capture: true });
    addEventListener("beforeprint", () => this.#finishForPrinting(signal), { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
    this.#children.disconnect();
  }

  get #index(): number {
    return Math.max(Math.min(Math.trunc(this.slide) || 1, this.children.length), 1) - 1;
  }

  /** Says whether there was anywhere to go. A game's steps are its moves, which a clicker leaves alone. */
  #go(way: "back" | "forward"): boolean {
    const figure = figureOf(this.children[this.#index]);
    const { player, playing } = figure?.presenter ?? {};
    if (figure && player && playing && playing.transport !== "hidden") {
      const opening = this.#openings.get(figure) ?? player.position;
      this.#openings.set(figure, opening);
      if (way === "back" ? player.position > opening : player.canGoForward) {
        player[way]();
        return true;
      }
    }
    const next = this.#index + (way === "back" ? -1 : 1);
    if (!this.children[next]) return false;
    figure?.pause();
    if (figure?.matches(":focus-within")) this.focus({ preventScroll: true });
    this.slide = next + 1;
    return true;
  }

  #onKey(event: KeyboardEvent): void {
    const path = event.composedPath();
    const figure = figureOf(this.children[this.#index]);
    const hasKeys = this.deck ? this.checkVisibility?.() !== false : path.includes(this);
    if (!hasKeys || event.defaultPrevented) return;
    const way = wayOfKey(event, figure?.presenter);
    if (way) {
      // At either end a figure must not take the key either, or a game would lose a move.
      if (this.#go(way)) event.preventDefault();
      else if (!figure || !path.includes(figure)) return;
      event.stopPropagation();
    } else if (
      figure &&
      !path.includes(figure) &&
      !belongsToControl(event) &&
      event.key !== "Tab"
    ) {
      const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
      const init = { key, shiftKey, ctrlKey, metaKey, altKey, cancelable: true };
      if (!figure.dispatchEvent(new KeyboardEvent("keydown", init))) event.preventDefault();
    }
  }

  /** A handout has each figure at its last step. A step past the end stops there. */
  #finishForPrinting(signal: AbortSignal): void {
    const print = (isPrinting: boolean): void => {
      this.#isPrinting = isPrinting;
      this.requestUpdate();
      this.performUpdate();
    };
    // A figure can only be drawn once its slide has a size.
    print(true);
    addEventListener("afterprint", () => print(false), { signal, once: true });
    for (const figure of [...this.children].map(figureOf)) {
      figure?.requestUpdate();
      if (!figure || figure.presenter.playing?.transport === "hidden") continue;
      const place = { step: figure.getAttribute("step"), beat: figure.beat };
      figure.step = Number.MAX_SAFE_INTEGER;
      addEventListener("afterprint", () => Object.assign(figure, place), { signal, once: true });
    }
  }

  protected override render(): TemplateResult {
    const [index, count] = [this.#index, this.children.length];
    const slide = (child: Element, place: number): TemplateResult => {
      const classes = `slide ${place === index ? "shown" : ""} ${figureOf(child) ? "" : "words"}`;
      return html`<div class=${classes} ?hidden=${Math.abs(place - index) > 1 && !this.#isPrinting}><h2 dir="auto">${child.getAttribute("data-title")}</h2><slot></slot></div>`;
    };
    const fill = (): void =>
      void (
        document.fullscreenElement ? document.exitFullscreen() : this.requestFullscreen()
      ).catch(() => {});
    return html`<div class="talk">
      ${[...this.children].map(slide)}
      <nav aria-label="Talk">
        ${iconButton(ChevronLeft, "Back in the talk", () => this.#go("back"))}
        <span role="status">${Math.min(index + 1, count)} / ${count}</span>
        ${iconButton(ChevronRight, "Forward in the talk", () => this.#go("forward"))}
        ${document.fullscreenEnabled ? iconButton(Maximize, "Full screen", fill) : ""}
      </nav>
    </div>`;
  }

  protected override updated(): void {
    for (const [place, slot] of this.renderRoot.querySelectorAll("slot").entries())
      slot.assign(this.children[place] as Element);
  }
}
