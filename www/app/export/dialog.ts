import { html, nothing } from "lit";
import { Copy, Download } from "lucide";
import { icon } from "../../element/icon.js";
import type { Telling } from "../../element/views/view.js";
import { textParts } from "../../engine/answer.js";
import { asRefusal } from "../../engine/errors.js";
import type { Theme } from "../../engine/generated/core.js";
import { NOTATIONS } from "../../engine/reports.js";
import { rangeOf } from "../../engine/request.js";
import type { Notation, RunOptions, Tour } from "../../engine/types.js";
import { canvasOf } from "../../picture/bitmap.js";
import { type Brief, Plate } from "../../picture/plate.js";
import { Dialog } from "../dialog.js";
import { copyText, download, stemOf } from "../files.js";
import { Task } from "../tasks.js";
import { button, chip, choice, row, section, textField } from "../widgets.js";
import { briefOf, FORMATS, type Format, tourOf, tourText, visiblePart } from "./formats.js";

const THEMES = { light: "Colour", dark: "Dark", print: "Black and white" };
const LONGEST_SHOWN = 20_000;

interface Choices {
  format: keyof typeof FORMATS | "text";
  notation: Notation;
  theme: Theme;
  caption: boolean;
  isPart: boolean;
  title: string;
  range: string;
}

/** A picture, the start of a text, or why there can be no file. */
type Preview = { image?: HTMLCanvasElement; text?: string; refusal?: string };
type Content = { preview: unknown; choices: unknown };

/** The present view as a picture, an animation or text. */
export class ExportDialog extends Dialog {
  protected readonly title = "Export this view";
  #choices: Choices = {
    format: "svg",
    notation: "grid",
    theme: "light",
    caption: true,
    isPart: false,
    title: "",
    range: "",
  };
  #preview: Preview = {};
  readonly #task = new Task(() => this.store.refresh());

  protected override objection(telling: Telling | undefined): string | undefined {
    return telling?.gallery
      ? "Choose a pattern first. Each is exported by itself."
      : super.objection(telling);
  }

  protected opened(telling: Telling): void {
    const format =
      this.#choices.format === "text" && !tourOf(this.show) ? "svg" : this.#choices.format;
    this.#choose(telling, {
      format,
      range: "",
      title: "",
      isPart: !this.show.stage.camera.isFitted,
    });
  }

  protected closed(): void {
    this.#task.reset();
    this.#preview = {};
  }

  #brief(telling: Telling, { limits }: Format): Brief {
    const { theme, caption, isPart, title, range } = this.#choices;
    const [brief, { lastStep }] = [briefOf(this.show, telling), telling.story];
    const [first, last] = rangeOf(range.trim());
    const steps: Brief["steps"] = limits.steps
      ? [Math.min(first, lastStep), Math.min(last, lastStep)]
      : brief.steps;
    const part = isPart && { window: visiblePart(this.show, telling), layers: this.show.layers };
    return { ...brief, ...part, steps, theme, caption, title: title.trim() };
  }

  #choose(telling: Telling, change: Partial<Choices>): void {
    const { format, notation } = Object.assign(this.#choices, change);
    const preview: Preview = {};
    this.#preview = preview;
    this.#task.reset();
    try {
      if (format === "text") {
        const start = textParts(tourOf(this.show) as Tour, notation).at(0) ?? "";
        preview.text = start.length > LONGEST_SHOWN ? `${start.slice(0, LONGEST_SHOWN)}…` : start;
      } else {
        const { brief } = new Plate(this.#brief(telling, FORMATS[format]), FORMATS[format].limits);
        const step = Math.min(Math.max(this.show.player.step, brief.steps[0]), brief.steps[1]);
        preview.image = Object.assign(canvasOf({ ...brief, steps: [step, step] }), {
          role: "img",
          ariaLabel: "Preview",
        });
      }
    } catch (thrown) {
      preview.refusal = asRefusal(thrown).message;
    }
    this.store.refresh();
  }

  #saving(
    ending: string,
    write: (options: RunOptions) => string | Promise<string | Blob>,
    isText: boolean,
  ): unknown {
    const name = stemOf(this.store.pinned) + ending;
    const save = async (options: RunOptions): Promise<string> => {
      download(name, await write(options));
      return `Saved as ${name}.`;
    };
    const copy = (): void =>
      void this.#task.run(async (options) =>
        copyText(await new Blob([await write(options)]).text()),
      );
    return html`<section>${this.#task.render(html`${icon(Download)}Save the file`, save, isText ? button(html`${icon(Copy)}Copy`, copy) : nothing)}</section>`;
  }

  #text(telling: Telling, tour: Tour): Content {
    const { notation } = this.#choices;
    const { rows, columns } = telling.story;
    const ending = notation === "csv" || notation === "json" ? `.${notation}` : ".txt";
    return {
      preview: html`<textarea aria-label="The tour as text" readonly wrap=${notation === "grid" || notation === "csv" ? "off" : "soft"} .value=${this.#preview.text ?? ""}></textarea>`,
      choices: [
        choice(
          "Notation",
          Object.fromEntries(NOTATIONS.map((name) => [name, name])),
          notation,
          (notation) => this.#choose(telling, { notation }),
        ),
        html`<p class="hint">Check reads each of them again, and Open file the JSON.</p>`,
        this.#saving(ending, (options) => tourText(tour, rows * columns, notation, options), true),
      ],
    };
  }

  #refusal(telling: Telling, message: string): unknown {
    const [{ isPart }, { isFitted }] = [this.#choices, this.show.stage.camera];
    const isAboutSize = message.includes("part of the board");
    const offer =
      isPart || isFitted
        ? html`<p class="hint">Close this and zoom in, to export just the visible part. PNG takes a board of any size.</p>`
        : button("Export the visible part", () => this.#choose(telling, { isPart: true }));
    return html`<div><p class="hint bad" role="alert">${message}</p>${isAboutSize ? offer : nothing}</div>`;
  }

  #figure(telling: Telling, format: Format): Content {
    const { theme, caption, isPart, title, range } = this.#choices;
    const { image, refusal } = this.#preview;
    const choose = (change: Partial<Choices>): void => this.#choose(telling, change);
    const { step, last } = this.show.player;
    const steps = section("Steps", [
      row(
        chip("All", !range, () => choose({ range: "" })),
        chip("This one", range === `${step}-${step}`, () => choose({ range: `${step}-${step}` })),
      ),
      textField("Range", range, (range) => choose({ range }), `0-${last}`),
    ]);
    const part = chip("Visible part only", isPart, () => choose({ isPart: !isPart }));
    const write = async (options: RunOptions): Promise<string | Blob> =>
      format.write(this.#brief(telling, format), this.show, options);
    const ending = last && !format.limits.steps ? `-step-${step}${format.ending}` : format.ending;
    return {
      preview: refusal ? this.#refusal(telling, refusal) : image,
      choices: [
        html`<p class="hint">${format.advice}</p>`,
        choice("Colours", THEMES, theme, (theme) => choose({ theme })),
        section("Include", [
          row(
            chip("Caption", caption, () => choose({ caption: !caption })),
            this.show.stage.camera.isFitted ? nothing : part,
          ),
          textField("Title", title, (title) => choose({ title }), "Optional"),
        ]),
        format.limits.steps && last ? steps : nothing,
        refusal ? nothing : this.#saving(ending, write, !format.limits.pixels),
      ],
    };
  }

  protected content(telling: Telling): Content {
    const [{ format }, tour] = [this.#choices, tourOf(this.show)];
    const labels = Object.fromEntries(
      Object.entries(FORMATS).map(([name, { label }]) => [name, label]),
    );
    const formats = choice(
      "Format",
      { ...labels, ...(tour && { text: "Text" }) },
      format,
      (format) => this.#choose(telling, { format }),
    );
    const { preview, choices } =
      format === "text"
        ? this.#text(telling, tour as Tour)
        : this.#figure(telling, FORMATS[format]);
    return { preview, choices: [formats, choices] };
  }
}
