import { html, LitElement, nothing, type TemplateResult } from "lit";
import "../element/index.js";
import { controlStyles } from "../element/control-styles.js";
import { isTextBox, KEY_HELP } from "../element/keys.js";
import type { Effect } from "../engine/generated/core.js";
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
import { giveTalk } from "./talk/outlets.js";
import { offers, toolbar } from "./toolbar.js";
import { widgetStyles } from "./widget-styles.js";
import { group } from "./widgets.js";

/** Controls round one `<knight-tour>`. */
export class Explorer extends LitElement {
  static override styles = [controlStyles, widgetStyles, styles, checkStyles, dialogStyles];

  readonly #store = new Store(
    () => this.requestUpdate(),
    (effect) => this.#carryOut(effect),
  );
  readonly #presenting = new Presenting((isOn) => {
    this.#store.send({ type: "present", isOn });
    this.requestUpdate();
  });
  readonly #dialogs = {
    embed: new EmbedDialog(this.#store),
    export: new ExportDialog(this.#store),
    worksheets: new WorksheetDialog(this.#store),
  };

  /** The list of keys is for whoever has begun to use them. */
  #hasUsedKeys = false;

  constructor() {
    super();
    const store = this.#store;
    connectHeader(store, this.#dialogs);
    addEventListener("keydown", (event) => {
      const hasKeys = store.isOnShow && !this.renderRoot.querySelector("dialog");
      if (!hasKeys) return;
      if (!this.#hasUsedKeys && !isTextBox(event.composedPath()[0])) {
        this.#hasUsedKeys = true;
        this.requestUpdate();
      }
      onKey(event, store, this.#presenting);
    });
    addEventListener("popstate", () => {
      for (const dialog of Object.values(this.#dialogs)) dialog.close();
      this.renderRoot.querySelector<HTMLDialogElement>("dialog.talk")?.close();
      if (!store.isOnShow) this.#presenting.set(false);
    });
  }

  #carryOut(effect: Effect): void {
    if (effect.type === "give-talk") void giveTalk(this.#store, effect, this.renderRoot);
    else if (effect.type === "focus")
      void this.updateComplete.then(() => this.#focusOn(effect.label));
  }

  #focusOn(label: string): void {
    const all = this.renderRoot.querySelectorAll<HTMLElement>("aside :is(input, textarea, button)");
    const control = [...all].find((own) => (own.ariaLabel ?? own.textContent) === label);
    control?.focus({ preventScroll: true });
    control?.closest(".card, .entry, button, input")?.scrollIntoView({ block: "nearest" });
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
    const { title = "Knightweave", isTall, panel = [] } = store.surround ?? {};
    const keys = html`<p class="hint">${KEY_HELP} F presents the board on the whole screen.</p>`;
    updateHeader(store, presenting.isOn);
    return html`
      <main class=${presenting.isOn ? "presenting" : ""} ?data-tall=${isTall}>
        <h1>${title}</h1>
        ${toolbar(store, presenting)}${notices(store)}
        ${offers(store)}
        ${store.element}
      </main>
      <aside aria-label="Settings" ?hidden=${presenting.isOn} .style=${`--least-height: ${this.#leastPanelHeight}px`}>
        ${controls(store, panel)}${this.#hasUsedKeys ? group("Keys", keys) : nothing}
      </aside>
      ${Object.values(this.#dialogs).map((dialog) => dialog.render())}`;
  }
}
