import type { Texts } from "../element/fields.js";
import type { KnightTour } from "../element/index.js";
import type { Host } from "../element/presenter.js";
import {
  type Effect,
  type Entry,
  type Input,
  type Medium,
  Page,
  type Surround,
  type Update,
} from "../engine/generated/core.js";
import { chosenTheme } from "../site/theme.js";
import { AddressBar } from "./address-bar.js";
import { copy } from "./files.js";
import { allKept, giveUp, isAllKept, keep, keepTalk, keptTalks, onTalkKept } from "./storage.js";
import { Typing } from "./typing.js";

/** Begins the keys of what the core has the browser keep. */
const OF_PAGE = "page:";

export interface Notice {
  text: string;
  isError?: boolean;
  /** Whether it goes as soon as the picture changes. */
  isOfPicture?: boolean;
}

/** The explorer's side of its figure's page: the address, the browser's storage and the notices. */
export class Store implements Host {
  readonly guides = "lessons/";
  readonly element: KnightTour = document.createElement("knight-tour");
  readonly presenter = this.element.presenter;
  readonly typing = new Typing((key, text) => this.use(key, text));
  readonly addressBar = new AddressBar();
  readonly refresh: () => void;
  /** A message about the page as a whole, such as a link that cannot be opened. */
  notice: Notice | undefined;

  readonly #onEffect: (effect: Effect) => void;

  constructor(refresh: () => void, onEffect: (effect: Effect) => void) {
    this.#onEffect = onEffect;
    this.refresh = refresh;
    this.presenter.host = this;
    addEventListener("popstate", () => this.#followBrowser());
    addEventListener("pagehide", () => this.keep());
    onTalkKept((shelf, text) => this.send({ type: "kept-talk", shelf, text }));
  }

  /** An address with no state has the start page. */
  get isOnShow(): boolean {
    return location.hash !== "";
  }

  /** Absent until the core has started, and if the engine fails. */
  get surround(): Surround | undefined {
    return this.presenter.screen?.explorer;
  }

  open(): [Page, Input] {
    this.addressBar.startOver();
    for (const [shelf, text] of keptTalks())
      queueMicrotask(() => this.send({ type: "kept-talk", shelf, text }));
    return [Page.explorer(allKept(OF_PAGE)), this.#addressInput()];
  }

  show(update?: Update): void {
    this.refresh();
    if (!update) return;
    if (this.notice?.isOfPicture && update.address.length) this.notice = undefined;
    for (const effect of update.effects) this.#carryOut(effect);
    this.addressBar.follow(update, this.presenter.fields, this.isOnShow);
  }

  send(input: Input): void {
    this.presenter.runner.send(input);
  }

  use(key: string, entry?: Entry): void {
    this.send({ type: "use", key, entry });
  }

  /** Ends a drag of a slider, or some typing. */
  rest(): void {
    this.typing.submit();
    this.send({ type: "rest" });
  }

  /** The fields that open the present picture again. */
  written(medium: Medium): Texts {
    return Object.fromEntries(this.presenter.runner.page?.written(medium) ?? []);
  }

  say(notice?: Notice): void {
    this.notice = notice;
    this.refresh();
  }

  /** Replaces the whole state. With no fields, a tab comes back as it was left. */
  go(fields: [string, string][], tab?: string): void {
    this.rest();
    this.send({ type: "open", tab, fields, theme: chosenTheme(), isNewEntry: true });
  }

  /** Puts the open tab by, and says whether every tab would outlast the page. */
  keep(): boolean {
    this.rest();
    this.send({ type: "leave" });
    this.addressBar.noteLag(this.surround?.tab);
    return isAllKept();
  }

  #addressInput(): Input {
    this.notice = undefined;
    try {
      return { type: "open", ...this.addressBar.read(), theme: chosenTheme(), isNewEntry: false };
    } catch (error) {
      this.addressBar.hold();
      this.say({ text: (error as Error).message, isError: true });
      return { type: "home" };
    }
  }

  #followBrowser(): void {
    this.addressBar.forget();
    this.typing.drop();
    if (this.isOnShow) {
      if (this.presenter.runner.page) this.send(this.#addressInput());
      else void this.presenter.runner.start();
    } else {
      this.element.pause();
      this.keep();
    }
    this.refresh();
  }

  #carryOut(effect: Effect): void {
    if (effect.type === "new-entry") this.notice = undefined;
    else if (effect.type === "say") this.notice = effect;
    else if (effect.type === "copy") void copy(this, effect.text, { text: effect.done });
    else if (effect.type === "show-board") scrollTo({ top: 0 });
    else if (effect.type === "keep-talk") {
      const text = "This browser cannot keep the talk. Use Save the talk before you leave.";
      if (!keepTalk(effect.shelf, effect.text)) this.notice = { text, isError: true };
    } else if (effect.type === "keep") {
      const key = OF_PAGE + effect.key;
      if (!(effect.pairs ? keep(key, effect.pairs) : giveUp(key)))
        this.send({ type: "unkept", key: effect.key });
    } else this.#onEffect(effect);
  }
}
