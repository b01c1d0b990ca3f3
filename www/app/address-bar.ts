import type { Texts } from "../element/fields.js";
import type { Update } from "../engine/generated/core.js";
import {
  dropPostponedWrite,
  laggingAddress,
  linkTo,
  readAddress,
  writeAddress,
} from "./address.js";
import { keep, kept } from "./storage.js";

/** Which state the address asks for, and when it is rewritten. */
export class AddressBar {
  /** What the core would have the address be. */
  wanted: Texts = {};
  #written: Texts | undefined;
  /** An address that could not be opened stays until its stand-in has settled, and then changed. */
  #holding: "until settled" | "until changed" | undefined;
  /** The tab that has the state, if the page was reloaded before its address had caught up. */
  #overdue = kept<{ address: string; tab: string }>("overdue");

  /** Throws if the address cannot be read. */
  read(): { tab?: string; fields: [string, string][] } {
    const overdue = this.#overdue;
    this.#overdue = undefined;
    if (overdue?.address === location.hash) return { tab: overdue.tab, fields: [] };
    // The site's own links begin with a tab's name: `#play`, or `#play&board=5x5`.
    const [tab] = location.hash.slice(1).split("&");
    return { tab, fields: readAddress() };
  }

  follow({ address, effects }: Update, fields: Texts, isOnShow: boolean): void {
    const has = (type: string): boolean => effects.some((effect) => effect.type === type);
    if (address.length) this.wanted = { ...this.wanted, ...Object.fromEntries(address) };
    if (has("new-entry") || (address.length && this.#holding === "until changed"))
      this.#holding = undefined;
    if (this.#holding && has("settled")) this.#holding = "until changed";
    if (this.#holding || !isOnShow || (this.#written === this.wanted && !has("new-entry"))) return;
    const { wanted } = this;
    this.#written = wanted;
    // People copy the address too, so it holds a searched tour, if there is room.
    writeAddress(
      linkTo(wanted, "address") ? wanted : { ...wanted, plan: fields.plan },
      has("new-entry"),
    );
  }

  /** The browser has gone to another entry of its history. */
  forget(): void {
    dropPostponedWrite();
    this.#written = this.#holding = undefined;
  }

  /** The core has a new page, which has said nothing yet. */
  startOver(): void {
    this.forget();
    this.wanted = {};
  }

  hold(): void {
    this.#holding = "until settled";
  }

  /** Tells the next page which tab has the state, if the address may not have it. */
  noteLag(tab: string | undefined): void {
    const address = laggingAddress();
    keep("overdue", address && tab && { address, tab });
  }
}
