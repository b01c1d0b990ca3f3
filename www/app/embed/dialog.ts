import { html, nothing, type TemplateResult } from "lit";
import { Copy, Download } from "lucide";
import { download } from "../../element/download.js";
import type { Texts } from "../../element/fields.js";
import { icon } from "../../element/icon.js";
import type { Picture } from "../../element/picture.js";
import type { RunOptions } from "../../engine/types.js";
import { abridged, type Content, PictureDialog, stepsNearby } from "../dialog.js";
import { copyText } from "../files.js";
import { button, checkbox, choice, row, section, textField } from "../widgets.js";
import { type Preview, previewOf, stillOf } from "./preview.js";
import { iframe, jupyter, offlineFigure, ownScript, tag } from "./snippets.js";

const WAYS = { file: "Offline file", tag: "Tag", iframe: "Iframe", jupyter: "Jupyter" };
const CONTROLS = { all: "All", few: "Few", caption: "Caption", none: "None" };
const CONTROL_LISTS = {
  all: undefined,
  few: "caption buttons actions",
  caption: "caption",
  none: "",
};
const SWITCHES = { autoplay: "Autoplay", loop: "Loop", deck: "For slides" };
const MOST_CLICKS = 100;
const PREVIEWED = ["controls", "range", "autoplay", "loop"];
/** A snippet is shown whole up to this length, so that it can be copied by hand with its picture. */
const LONGEST_SHOWN = 400_000;

interface Choices {
  way: keyof typeof WAYS;
  controls: keyof typeof CONTROLS;
  title: string;
  range: string;
  hasPicture: boolean;
  autoplay?: boolean;
  loop?: boolean;
  deck?: boolean;
}

/** The present view as a tag, an iframe, a notebook cell or one file. */
export class EmbedDialog extends PictureDialog<Choices> {
  protected readonly title = "Embed this view";
  protected choices: Choices = {
    way: "file",
    controls: "all",
    title: "",
    range: "",
    hasPicture: true,
  };
  /** Both are made when they are first needed, and dropped when they are out of date. */
  #preview: Preview | undefined;
  #still: string | undefined;

  protected freshChoices(): Partial<Choices> {
    this.#still = undefined;
    return { range: "", title: "" };
  }

  protected override choose(change: Partial<Choices>): void {
    if (PREVIEWED.some((name) => name in change)) this.#preview = undefined;
    super.choose(change);
  }

  #stillOf(picture: Picture): string {
    this.#still ??= stillOf(this.store.presenter, picture);
    return this.#still;
  }

  get #state(): Texts {
    const { controls, range } = this.choices;
    const switches = Object.entries(this.choices).filter(
      ([name, isOn]) => name in SWITCHES && isOn,
    );
    return {
      ...this.store.written("embed"),
      ...Object.fromEntries(switches.map(([name]) => [name, ""])),
      range: range.trim() || undefined,
      controls: CONTROL_LISTS[controls],
    };
  }

  async #saveFile(picture: Picture, { signal }: RunOptions): Promise<string> {
    await this.#preview?.works;
    const script = await ownScript(signal);
    const image = this.#stillOf(picture);
    const page = offlineFigure({ ...this.#state, deck: "" }, this.choices.title, script, image);
    return download(`${this.fileName}.html`, page);
  }

  #result(picture: Picture, { element, works }: Preview): TemplateResult {
    const { way, title, hasPicture } = this.choices;
    if (element.error) return html`<p class="hint bad" role="alert">${element.error.message}</p>`;
    const saveFile = (options: RunOptions): Promise<string> => this.#saveFile(picture, options);
    const saving = html`${icon(Download)}Save the file`;
    if (way === "file") {
      return html`<p class="hint">One HTML file with everything in it. It works with no network: open it, upload it, or put it in an iframe.</p>${this.task.render(saving, saveFile)}`;
    }
    const snippet =
      way === "jupyter"
        ? jupyter(`${this.fileName}.html`)
        : (way === "tag" ? tag : iframe)(
            this.#state,
            title,
            hasPicture ? this.#stillOf(picture) : undefined,
          );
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
      jupyter: button(saving, () => void this.task.run(saveFile)),
    }[way];
    return html`<p class="hint">${advice}</p>
      ${way === "jupyter" ? nothing : checkbox("With a picture, for where it cannot run", hasPicture, (hasPicture) => this.choose({ hasPicture }))}
      <textarea aria-label="Snippet" readonly rows="6" .value=${abridged(snippet, LONGEST_SHOWN)}></textarea>
      ${this.task.render(html`${icon(Copy)}Copy`, () => copyText(works.then(() => snippet)), other)}`;
  }

  protected contentFor(picture: Picture): Content {
    const { way, controls, title, range } = this.choices;
    this.#preview ??= previewOf(this.#state, this.store.refresh);
    // A clicker must go through every step before it reaches the next slide.
    const forSlides = !range && picture.lastStep > MOST_CLICKS && { range: stepsNearby(picture) };
    const switches = (Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) =>
      checkbox(SWITCHES[name], this.choices[name] ?? false, (isOn) =>
        this.choose({ [name]: isOn, ...(name === "deck" && isOn && forSlides) }),
      ),
    );
    const last = picture.lastStep;
    const playing = section("Playing", [
      row(switches),
      this.choices.deck
        ? html`<p class="hint">The arrow keys and a clicker step the figure, and then go on to the next slide.</p>`
        : nothing,
      textField("Steps", range, (range) => this.choose({ range }), `0-${last}`),
    ]);
    return {
      preview: this.#preview.element,
      choices: [
        choice("As", WAYS, way, (way) => this.choose({ way })),
        choice("Controls", CONTROLS, controls, (controls) => this.choose({ controls })),
        last ? playing : nothing,
        textField("Title", title, (title) => this.choose({ title }), "Optional"),
        html`<section>${this.#result(picture, this.#preview)}</section>`,
      ],
    };
  }
}
