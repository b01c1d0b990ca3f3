import { html, LitElement, nothing, type TemplateResult } from "lit";
import "../element/index.js";
import { KEY_HELP } from "../element/keys.js";
import { controlStyles } from "../element/styles.js";
import { checkStyles } from "./check-styles.js";
import { controls } from "./controls/index.js";
import { dialogStyles } from "./dialog.js";
import { EmbedDialog } from "./embed/dialog.js";
import { ExportDialog } from "./export/dialog.js";
import { WorksheetDialog } from "./export/worksheets.js";
import { connectHeader, updateHeader } from "./header.js";
import { notices } from "./notices.js";
import { Presenting } from "./presenting.js";
import { openDropped } from "./sharing.js";
import { onKey } from "./shortcuts.js";
import { Store } from "./store.js";
import { styles } from "./styles.js";
import { toolbar } from "./toolbar.js";
import { widgetStyles } from "./widget-styles.js";
import { group, section } from "./widgets.js";

/** Controls round one `<knight-tour>`. */
export class Explorer extends LitElement {
  static override styles = [controlStyles, widgetStyles, styles, checkStyles, dialogStyles];

  readonly #store = new Store(() => this.requestUpdate());
  readonly #presenting = new Presenting(this.#store.refresh);
  readonly #dialogs = {
    embed: new EmbedDialog(this.#store),
    export: new ExportDialog(this.#store),
    worksheets: new WorksheetDialog(this.#store),
  };

  constructor() {
    super();
    const store = this.#store;
    connectHeader(store, this.#dialogs);
    addEventListener("keydown", (event) => {
      const hasKeys = store.isOnShow && !this.renderRoot.querySelector("dialog");
      if (hasKeys) onKey(event, store, this.#presenting);
    });
    addEventListener("popstate", () => {
      for (const dialog of Object.values(this.#dialogs)) dialog.close();
      if (!store.isOnShow) this.#presenting.set(false);
    });
  }

  openDropped(files: File[]): Promise<void> {
    return openDropped(this.#store, files);
  }

  /** The panel is shorter until an answer comes, and a phone's page would jump if it shrank. */
  get #leastPanelHeight(): number {
    if (this.#store.element.state !== "loading") return 0;
    return this.renderRoot.querySelector("aside")?.offsetHeight ?? 0;
  }

  protected override render(): TemplateResult {
    const store = this.#store;
    const presenting = this.#presenting;
    const { title = "Knightweave", isTall, offers, panel = [] } = store.surround ?? {};
    const keys = html`<p class="hint">${KEY_HELP} F presents the board on the whole screen.</p>`;
    updateHeader(store, presenting.isOn);
    return html`
      <main class=${presenting.isOn ? "presenting" : ""} ?data-tall=${isTall}>
        <h1>${title}</h1>
        ${toolbar(store, presenting)}${notices(store)}
        ${offers && html`<div class="offers">${offers.length ? section("What does work", controls(store, offers)) : nothing}</div>`}
        ${store.element}
      </main>
      <aside aria-label="Settings" ?hidden=${presenting.isOn} .style=${`--least-height: ${this.#leastPanelHeight}px`}>
        ${controls(store, panel)}${group("Keys", keys)}
      </aside>
      ${Object.values(this.#dialogs).map((dialog) => dialog.render())}`;
  }
}
