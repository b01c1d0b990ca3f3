import { LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Answer, KnightweaveError, Square } from "../engine/types.js";
import { areSame } from "./attributes.js";
import { deckAction, keyAction } from "./keys.js";
import { settingsOf } from "./settings.js";
import { type Position, Show } from "./show.js";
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

/** A board that shows a tour being built or walked, or the proof that there is none. */
export class KnightTour extends LitElement {
  /** @internal */
  static override styles = styles;

  @property() board?: string;
  @property() kind?: string;
  @property() from?: string;
  @property() to?: string;
  @property() moves?: string;
  @property() method?: string;
  @property() seed?: string;
  @property() effort?: string;
  @property() plan?: string;
  @property() view?: string;
  @property() mode?: string;
  @property() pattern?: string;
  @property() vertex?: string;
  @property() ends?: string;
  @property() text?: string;
  @property() reading?: string;
  @property() index?: string;
  @property() path?: string;
  @property() layers?: string;
  @property() marks?: string;
  @property() controls?: string;
  @property() range?: string;
  @property() loading?: string;
  @property() theme?: string;
  @property({ type: Number, reflect: true, useDefault: true }) speed = 1;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) loop = false;
  @property({ type: Boolean }) paintable = false;
  @property({ type: Boolean }) wheel = false;
  @property({ type: Boolean }) deck = false;

  /** @internal */
  onChange?: () => void;

  readonly #surroundings: Surroundings = new Surroundings(this, {
    change: () => this.#refresh(),
    print: () => {
      this.#refresh();
      this.performUpdate();
    },
    key: (event) => {
      const isOnShow = this.deck && this.#surroundings.isInView;
      if (isOnShow && !event.defaultPrevented) this.#obey(event, deckAction(event, this.#show));
    },
  });
  readonly #show: Show = new Show(this.#surroundings, {
    change: () => {
      this.#refresh();
      this.onChange?.();
    },
    settle: () => {
      this.#reflect("state", this.state);
      // Like an image's, this event does not bubble, or the page would take it for a script's error.
      if (this.error) this.dispatchEvent(new CustomEvent("error", { detail: this.error }));
      else this.#emit("answer", this.#show.session.outcome.subject?.result);
    },
    step: () => {
      this.#reflect("step", String(this.#show.player.step));
      this.#emit("step", { step: this.#show.player.step, last: this.#show.player.last });
    },
    camera: () => {
      this.#reflect("camera", this.#show.stage.camera.text);
      this.#refresh();
    },
    choose: (fields) => {
      // A searched tour belongs to the request that it was found for.
      for (const [name, value] of Object.entries({ plan: undefined, ...fields })) {
        if (value !== undefined) this.setAttribute(name, value);
        else {
          // The field may have been set as a property alone.
          this.removeAttribute(name);
          Object.assign(this, { [name]: undefined });
        }
      }
    },
    square: (square, action) => {
      const record = square && this.#show.story?.describe(...square);
      if (record) this.#emit("square", { ...record, square, action } satisfies SquareDetail);
      this.#refresh();
    },
  });
  readonly #refresh = (): void => this.requestUpdate();
  /** The step and camera that the page has set since the last update. */
  #given: Position = {};
  /** The request in hand, to tell a new one from a repeat. */
  #asked: unknown[] = [];
  #isReflecting = false;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => this.#obey(event, keyAction(event, this.#show)));
  }

  #obey(event: KeyboardEvent, action: (() => void) | undefined): void {
    if (!action || this.#surroundings.isHidden) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  }

  /** The board after this many steps. A new request starts afresh unless it comes with a step. */
  get step(): number {
    return this.#given.step ?? this.#show.wanted.step ?? this.#show.player.step;
  }

  // Setting the same step again still says "stay here" to a new request.
  @property({ type: Number, hasChanged: () => true })
  set step(step: number | null | undefined) {
    this.#given.step = step ?? null;
  }

  get camera(): string | undefined {
    return this.#given.camera ?? this.#show.wanted.camera ?? this.#show.stage.camera.text;
  }

  @property({ hasChanged: () => true })
  set camera(camera: string | null | undefined) {
    this.#given.camera = camera ?? null;
  }

  /** The last step that can be shown, once the element is ready. */
  get lastStep(): number {
    return this.#show.player.last;
  }

  get state(): "loading" | "ready" | "error" {
    return this.error ? "error" : this.#show.telling ? "ready" : "loading";
  }

  get answer(): Answer | undefined {
    return this.#show.session.outcome.subject?.answer;
  }

  get error(): KnightweaveError | undefined {
    return this.#show.error;
  }

  /** @internal */
  get show(): Show {
    return this.#show;
  }

  play(): void {
    // An attribute that was set just now comes first.
    if (this.hasUpdated) this.performUpdate();
    this.#show.play();
  }

  pause(): void {
    this.#show.pause();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#show.stage.connect();
    this.#surroundings.connect();
    this.#refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#show.stage.disconnect();
    this.#surroundings.disconnect();
    // An element that is only being moved comes back where it was.
    if (this.#show.telling) this.#given = { step: this.step, camera: this.camera };
    this.#asked = [];
    this.#show.session.cancel();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (!this.#isReflecting) super.attributeChangedCallback(name, old, value);
  }

  #reflect(name: string, value: string | undefined): void {
    if ((this.getAttribute(name) ?? undefined) === value) return;
    this.#isReflecting = true;
    if (value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
    this.#isReflecting = false;
  }

  #emit(name: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  protected override willUpdate(): void {
    if (!this.isConnected) return;
    const [show, given, around] = [this.#show, this.#given, this.#surroundings];
    const settings = settingsOf(this, around.text, around.isDark);
    if (around.isPrinting) settings.theme = "light";
    const { view, fields, mistake } = settings;
    if (!around.wasSeen && this.loading !== "eager" && !mistake) {
      show.settings = settings;
      this.#reflect("state", "loading");
      return;
    }
    const asked = [mistake?.message, view, ...(view?.request(fields) ?? [])];
    const isNewRequest = !areSame(asked, this.#asked);
    // After a mistake, the position is kept for when it is put right.
    const kept = { ...(show.telling && { step: show.player.step }), ...given };
    [this.#asked, this.#given] = [asked, mistake ? kept : {}];
    Object.assign(show.player, { speed: mistake ? 1 : Number(this.speed ?? 1), loops: this.loop });
    show.update(settings, mistake ? {} : given, isNewRequest);
    if (isNewRequest && view) void show.session.ask(view, fields);
    else if (isNewRequest) show.session.cancel(mistake);
    this.#reflect("state", this.state);
  }

  protected override updated(): void {
    // A page may change a figure for the printer, and no further frame comes before it is printed.
    if (this.#surroundings.isPrinting) this.#show.stage.drawNow();
  }

  protected override render(): TemplateResult {
    return template(this.#show, this.children.length > 0, (speed) => {
      this.speed = speed;
    });
  }
}
