import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { Copy, Download } from "lucide";
import { icon } from "../../element/icon.js";
import type { Telling } from "../../element/views/view.js";
import { refusal } from "../../engine/errors.js";
import type { RunOptions } from "../../engine/types.js";
import { canvasOf } from "../../picture/bitmap.js";
import { Dialog } from "../dialog.js";
import { briefOf } from "../export/formats.js";
import { copyText, download, stemOf } from "../files.js";
import type { State } from "../state.js";
import { Task } from "../tasks.js";
import { button, chip, choice, row, section, textField } from "../widgets.js";
import { attributesOf, iframe, jupyter, offlinePage, siteUrl, tag } from "./snippets.js";

const WAYS = { file: "Offline file", tag: "Tag", iframe: "Iframe", jupyter: "Jupyter" };
const CONTROLS = { all: "All", few: "Few", caption: "Caption", none: "None" };
const CONTROL_LISTS = {
  all: undefined,
  few: "caption buttons actions",
  caption: "caption",
  none: "",
};
const SWITCHES = { autoplay: "Autoplay", loop: "Loop", deck: "For slides" };
const LONGEST_SHOWN = 20_000;

interface Choices {
  way: keyof typeof WAYS;
  controls: keyof typeof CONTROLS;
  title: string;
  range: string;
  autoplay?: boolean;
  loop?: boolean;
  deck?: boolean;
}

/** The present view as a tag, an iframe, a notebook cell or one file. */
export class EmbedDialog extends Dialog {
  protected readonly title = "Embed this view";
  #choices: Choices = { way: "file", controls: "all", title: "", range: "" };
  #view: State = {};
  readonly #task = new Task(() => this.store.refresh());

  protected opened(): void {
    // The step is said even when it is 0, since a proof or a game would open on another.
    const step = this.show.player.last ? String(this.show.player.step) : undefined;
    this.#view = { ...this.store.pinned, step };
    Object.assign(this.#choices, { range: "", title: "" });
  }

  protected closed(): void {
    this.#task.reset();
  }

  #choose(change: Partial<Choices>): void {
    Object.assign(this.#choices, change);
    this.#task.reset();
    this.store.refresh();
  }

  get #state(): State {
    const { controls, range, autoplay, loop, deck } = this.#choices;
    const on = (isOn?: boolean): string | undefined => (isOn ? "" : undefined);
    return {
      ...this.#view,
      controls: CONTROL_LISTS[controls],
      range: range.trim() || undefined,
      autoplay: on(autoplay),
      loop: on(loop),
      deck: on(deck),
    };
  }

  async #saveFile(telling: Telling, { signal }: RunOptions): Promise<string> {
    const response = await fetch(siteUrl("knightweave.js"), { signal }).catch(() => undefined);
    if (!response?.ok)
      throw refusal(
        "unavailable",
        "The site’s knightweave.js could not be loaded. Check the connection, and try again.",
      );
    const script = await response.text();
    signal?.throwIfAborted();
    const picture = telling.gallery
      ? undefined
      : canvasOf(briefOf(this.show, telling), 1).toDataURL();
    const name = `${stemOf(this.#view)}.html`;
    download(name, offlinePage({ ...this.#state, deck: "" }, this.#choices.title, script, picture));
    return `Saved as ${name}.`;
  }

  #result(telling: Telling): TemplateResult {
    const { way, title } = this.#choices;
    const saveFile = (options: RunOptions): Promise<string> => this.#saveFile(telling, options);
    const saving = html`${icon(Download)}Save the file`;
    if (way === "file") {
      return html`<p class="hint">One HTML file with everything in it. It works with no network: open it, upload it, or put it in an iframe.</p>${this.#task.render(saving, saveFile)}`;
    }
    const snippet =
      way === "jupyter"
        ? jupyter(`${stemOf(this.#view)}.html`)
        : (way === "tag" ? tag : iframe)(this.#state, title);
    if (!snippet)
      return html`<p class="hint bad">This view is too large for an iframe’s link. Use the offline file.</p>`;
    const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
    const advice = {
      tag: `Paste this into any page. ${isLocal ? "The script’s address works on this computer only: put a copy beside your page, and change the address." : "The script is needed once a page."}`,
      iframe: `For hosts that strip scripts. ${isLocal ? "This address works on this computer only. For other people, put the site on a server, or upload the offline file." : ""}`,
      jupyter: "Save the file beside your notebook, and run this in a cell.",
    }[way];
    const other = {
      tag: html`<a href="knightweave.js" download>Save the script</a>`,
      iframe: nothing,
      jupyter: button(saving, () => void this.#task.run(saveFile)),
    }[way];
    return html`<p class="hint">${advice}</p>
      <textarea aria-label="Snippet" readonly rows="6" .value=${snippet.length > LONGEST_SHOWN ? `${snippet.slice(0, LONGEST_SHOWN)}…` : snippet}></textarea>
      ${this.#task.render(html`${icon(Copy)}Copy`, () => copyText(snippet), other)}`;
  }

  protected content(telling: Telling): { preview: unknown; choices: unknown } {
    const { way, controls, title, range, autoplay, loop } = this.#choices;
    const preview = (): HTMLElement => {
      const element = document.createElement("knight-tour");
      for (const [name, value] of attributesOf({ ...this.#state, deck: undefined }))
        element.setAttribute(name, value);
      return element;
    };
    const switches = (Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) =>
      chip(SWITCHES[name], this.#choices[name] ?? false, () =>
        this.#choose({ [name]: !this.#choices[name] }),
      ),
    );
    const { last } = this.show.player;
    const playing = section("Playing", [
      row(switches),
      this.#choices.deck
        ? html`<p class="hint">The arrow keys and a clicker step the figure, and then go on to the next slide.</p>`
        : nothing,
      textField("Steps", range, (range) => this.#choose({ range }), `0-${last}`),
    ]);
    return {
      preview: guard([this.#view, controls, range, autoplay, loop], preview),
      choices: [
        choice("As", WAYS, way, (way) => this.#choose({ way })),
        choice("Controls", CONTROLS, controls, (controls) => this.#choose({ controls })),
        last ? playing : nothing,
        textField("Title", title, (title) => this.#choose({ title }), "Optional"),
        html`<section>${this.#result(telling)}</section>`,
      ],
    };
  }
}
