import { LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { asRefusal } from "../engine/errors.js";
import type { Extra } from "../engine/generated/core.js";
import type { Answer, KnightweaveError, Square } from "../engine/types.js";
import {
  areSame,
  checkChoices,
  DEFAULT_LAYERS,
  FIELDS,
  type Fields,
  LAYERS,
  words,
} from "./attributes.js";
import { figure } from "./figure.js";
import { keyAction } from "./keys.js";
import { type Position, Show } from "./show.js";
import { styles } from "./styles.js";
import { VIEWS } from "./views/index.js";
import type { Telling } from "./views/view.js";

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
  @property() theme?: string;
  @property({ type: Number, reflect: true, useDefault: true }) speed = 1;
  @property({ type: Boolean }) autoplay = false;
  @property({ type: Boolean }) loop = false;
  @property({ type: Boolean }) paintable = false;
  @property({ type: Boolean }) wheel = false;

  /** @internal */
  onChange?: () => void;

  readonly #show: Show = new Show({
    change: () => {
      this.#refresh();
      this.onChange?.();
    },
    settle: () => {
      this.#reflect("state", this.state);
      if (!this.error) this.#emit("answer", this.#show.session.outcome.subject?.result);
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
      for (const [name, value] of Object.entries(fields)) {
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
  readonly #darkScheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #refresh = (): void => this.requestUpdate();
  /** The step and camera that the page has set since the last update. */
  #given: Position = {};
  /** The request in hand, to tell a new one from a repeat. */
  #asked: unknown[] = [];
  #isReflecting = false;

  constructor() {
    super();
    this.addEventListener("keydown", (event) => {
      const action = keyAction(event, this.#show);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      action();
    });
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
  get result(): unknown {
    return this.#show.session.outcome.subject?.result;
  }

  /** @internal */
  get facts(): Telling["facts"] {
    return this.#show.telling?.facts;
  }

  /** @internal */
  get startsError(): string | undefined {
    return this.#show.session.outcome.startsError;
  }

  play(): void {
    this.#show.player.play();
  }

  pause(): void {
    this.#show.player.pause();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#show.stage.connect();
    this.#darkScheme.addEventListener("change", this.#refresh);
    this.#refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#show.stage.disconnect();
    this.#darkScheme.removeEventListener("change", this.#refresh);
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

  #mistake(view: string, layers: string[]): KnightweaveError | undefined {
    try {
      checkChoices("view", [view], Object.keys(VIEWS));
      checkChoices("layer", layers, LAYERS);
      checkChoices("theme", [this.theme || "auto"], ["auto", "light", "dark"]);
      return undefined;
    } catch (thrown) {
      return asRefusal(thrown);
    }
  }

  protected override willUpdate(): void {
    if (!this.isConnected) return;
    const [view, layers] = [this.view || "merges", words(this.layers ?? DEFAULT_LAYERS)];
    const mistake = this.#mistake(view, layers);
    const fields: Fields = Object.fromEntries(
      FIELDS.map((name) => [name, this[name]?.toString() || undefined]),
    );
    const source = mistake ? undefined : VIEWS[view];
    const asked = [mistake?.message, source, ...(source?.request(fields) ?? [])];
    const isNewRequest = !areSame(asked, this.#asked);
    const [show, given] = [this.#show, this.#given];
    [this.#asked, this.#given] = [asked, {}];
    show.player.speed = this.speed > 0 ? this.speed : 1;
    show.player.loops = this.loop;
    const settings = {
      fields,
      extras: mistake ? [] : (layers as Extra[]),
      dark: this.theme === "dark" || (this.theme !== "light" && this.#darkScheme.matches),
      paints: this.paintable,
      takesWheel: this.wheel,
      autoplay: this.autoplay,
    };
    show.update(settings, given, isNewRequest);
    if (isNewRequest && source) void show.session.ask(source, fields);
    else if (isNewRequest) show.session.cancel(mistake);
    this.#reflect("state", this.state);
  }

  protected override render(): TemplateResult {
    return figure(this.#show, (speed) => {
      this.speed = speed;
    });
  }
}
