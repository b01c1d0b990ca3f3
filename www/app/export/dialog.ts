import { html, nothing } from "lit";
import { Copy, Download } from "lucide";
import { download } from "../../element/download.js";
import { icon } from "../../element/icon.js";
import type { Picture } from "../../element/picture.js";
import { Remembered } from "../../element/remembered.js";
import { textParts } from "../../engine/answer.js";
import { asRefusal } from "../../engine/errors.js";
import {
  type Extra,
  type Format,
  type Timeline,
  unprintableInTex,
} from "../../engine/generated/core.js";
import { timelines } from "../../engine/held.js";
import { NOTATIONS } from "../../engine/reports.js";
import type { KnightweaveError, Proof, RunOptions, Tour } from "../../engine/types.js";
import { canMakeVideo } from "../../picture/video.js";
import { controls } from "../controls/index.js";
import { abridged, type Content, PictureDialog, stepsNearby } from "../dialog.js";
import { copyText } from "../files.js";
import { button, checkbox, chip, choice, row, section, textField } from "../widgets.js";
import {
  BEATS,
  briefFor,
  type Choices,
  PROOF_FORMS,
  previewOf,
  SECONDS,
  THEMES,
  USUAL_CHOICES,
} from "./choices.js";
import { FORMATS, fileOf, isAnimated, isText, tourText } from "./formats.js";

const BOARD_LAYERS: Extra[] = ["coordinates", "holes", "graph", "no-squares"];
const PLAIN = { look: "plain", colouring: "plain" } as const;

interface Preview {
  shown?: unknown;
  refusal?: KnightweaveError;
}

function texWarning(title: string): unknown {
  const characters = unprintableInTex(title.normalize());
  if (!characters) return nothing;
  return html`<p class="hint" role="status">pdflatex will print codes in place of “${characters}”. XeLaTeX and LuaLaTeX print the title as it is, given a font that has it.</p>`;
}

/** The present view as a picture, an animation or text. */
export class ExportDialog extends PictureDialog<Choices> {
  protected readonly title = "Export this view";
  protected choices = USUAL_CHOICES;
  readonly #previewed = new Remembered<Preview>();

  /** Freed when the next is made, since a file may still be being written from it. */
  #blank: Timeline | undefined;
  /** A finished tour has no steps, so its video is of this. */
  #walk: Timeline | undefined;

  /** The picture that is exported: the one on show, its walk, or its board with nothing on it. */
  #subject(picture: Picture): Picture {
    if (this.choices.format === "video" && this.#walk && !this.choices.isBlank) {
      const { lastStep } = this.#walk;
      return { ...picture, timeline: this.#walk, step: lastStep, lastStep };
    }
    if (!this.choices.isBlank || !this.#blank) return picture;
    const layers = picture.layers.filter((layer) => BOARD_LAYERS.includes(layer));
    const part = picture.part && { ...picture.part, layers };
    const still = { step: 0, beat: undefined, lastStep: 0 };
    return { ...picture, ...still, timeline: this.#blank, layers, part, style: PLAIN };
  }

  get #tour(): Tour | undefined {
    return this.store.presenter.subject.tour?.();
  }

  /** A search leaves no proof to write out. */
  get #proof(): Proof | undefined {
    const reason = this.store.presenter.subject.answer?.reason;
    return reason && !["search", "clues"].includes(reason.kind) ? reason : undefined;
  }

  #hasVideo({ timeline }: Picture): boolean {
    return canMakeVideo() && (timeline.lastStep > 0 || this.#walk !== undefined);
  }

  override open(): void {
    const text = "Choose one of these pictures first. Then it can be exported.";
    if (this.store.presenter.screen?.gallery) this.store.say({ text, isError: true });
    else super.open();
  }

  protected freshChoices(picture: Picture): Partial<Choices> {
    const lacksText = this.choices.format === "text" && !this.#tour && !this.#proof;
    this.#blank?.free();
    this.#blank = picture.timeline.isSheet ? undefined : picture.timeline.blank();
    this.#walk?.free();
    const { lastStep, isSolid } = picture.timeline;
    const tour = lastStep || isSolid ? undefined : this.store.presenter.subject.answer?.tour;
    this.#walk = tour && timelines.get(tour)?.("walk");
    const lacksVideo = this.choices.format === "video" && !this.#hasVideo(picture);
    const format = lacksText || lacksVideo ? "svg" : this.choices.format;
    const [beats, isPart] = [picture.beats, picture.part !== undefined];
    return { format, range: "", beats, title: "", isBlank: false, isPart };
  }

  /** Made once for each picture and set of choices, and not again for each report of progress. */
  #preview(make: () => unknown): Preview {
    const { timeline, screen } = this.store.presenter;
    return this.#previewed.for([this.choices, timeline, JSON.stringify(screen?.drawing)], () => {
      try {
        return { shown: make() };
      } catch (thrown) {
        return { refusal: asRefusal(thrown) };
      }
    });
  }

  #saving(
    ending: string,
    write: (options: RunOptions) => string | Promise<string | Blob>,
    canCopy: boolean,
  ): unknown {
    const save = async (options: RunOptions): Promise<string> => {
      const file = await write(options);
      // A video's ending is known only once it is made.
      return download(this.fileName + (ending || `.${(file as Blob).type.split("/")[1]}`), file);
    };
    const text = async (options: RunOptions): Promise<string> =>
      new Blob([await write(options)]).text();
    const copy = (): void => void this.task.run((options) => copyText(text(options)));
    return html`<section>${this.task.render(html`${icon(Download)}Save the file`, save, canCopy ? button(html`${icon(Copy)}Copy`, copy) : nothing)}</section>`;
  }

  #text(picture: Picture, tour: Tour): Content {
    const { notation } = this.choices;
    const { rows, columns } = picture.timeline;
    const { shown } = this.#preview(() => abridged(textParts(tour, notation).at(0) ?? ""));
    const ending = notation === "csv" || notation === "json" ? `.${notation}` : ".txt";
    return {
      preview: html`<textarea aria-label="The tour as text" readonly wrap=${notation === "grid" || notation === "csv" ? "off" : "soft"} .value=${shown ?? ""}></textarea>`,
      choices: [
        choice(
          "Notation",
          Object.fromEntries(NOTATIONS.map((name) => [name, name])),
          notation,
          (notation) => this.choose({ notation }),
        ),
        html`<p class="hint">Check reads each of them again, and Open file the JSON.</p>`,
        this.#saving(ending, (options) => tourText(tour, rows * columns, notation, options), true),
      ],
    };
  }

  #proofText(proof: Proof): Content {
    const { isProofJson } = this.choices;
    const write = (): string => proof.format(isProofJson ? "json" : "text");
    const { shown, refusal } = this.#preview(() => abridged(write()));
    return {
      preview: html`<textarea aria-label="The proof as text" readonly .value=${shown ?? refusal?.message}></textarea>`,
      choices: [
        choice("Form", PROOF_FORMS, isProofJson ? "json" : "text", (form) =>
          this.choose({ isProofJson: form === "json" }),
        ),
        html`<p class="hint">Anyone can confirm the JSON with <a href="check_proof.py" download>this short program</a>, which shares no code with Knightweave.</p>`,
        refusal ? nothing : this.#saving(isProofJson ? "-proof.json" : "-proof.txt", write, true),
      ],
    };
  }

  #refusal(picture: Picture, { message, code, field }: KnightweaveError): unknown {
    const offer =
      this.choices.isPart || !picture.part
        ? html`<p class="hint">Close this and zoom in, to export just the visible part. PNG takes a board of any size.</p>`
        : button("Export the visible part", () => this.choose({ isPart: true }));
    const range = stepsNearby(picture);
    const fewer = button(`Export steps ${range}`, () => this.choose({ range }));
    const remedy = { window: offer, range: fewer }[code === "too-large" ? (field ?? "") : ""];
    return html`<div><p class="hint bad" role="alert">${message}</p>${remedy}</div>`;
  }

  #figure(picture: Picture, format: Format): Content {
    const { theme, caption, isPart, isBlank, isPoster, title, range, beats, seconds } =
      this.choices;
    const { shown, refusal } = this.#preview(() => previewOf(picture, format, this.choices));
    const { step, beat, lastStep: last } = picture;
    const steps = section("Steps", [
      row(
        chip("All", !range, () => this.choose({ range: "" })),
        chip("This one", range === `${step}-${step}`, () =>
          this.choose({ range: `${step}-${step}` }),
        ),
      ),
      textField("Range", range, (range) => this.choose({ range }), `0-${last}`),
      picture.timeline.hasBeats && format !== "video"
        ? choice("Beats", BEATS, beats, (beats) => this.choose({ beats }))
        : nothing,
    ]);
    const part = checkbox("Visible part only", isPart, (isPart) => this.choose({ isPart }));
    const style = controls(this.store, this.store.surround?.restyling ?? []);
    const write = async (options: RunOptions): Promise<string | Blob> =>
      fileOf(
        briefFor(picture, format, this.choices),
        format,
        { ...picture, isPoster, seconds: Number(seconds) },
        options,
      );
    const ending =
      last && !isAnimated(format)
        ? `-step-${step}${beat ? `-${beat}` : ""}${FORMATS[format].ending}`
        : FORMATS[format].ending;
    return {
      preview: refusal ? this.#refusal(picture, refusal) : shown,
      choices: [
        html`<p class="hint">${FORMATS[format].advice}</p>`,
        format === "png"
          ? checkbox("Poster size, 4,000 pixels", isPoster, (isPoster) => this.choose({ isPoster }))
          : nothing,
        format === "video"
          ? choice("Length", SECONDS, seconds, (seconds) => this.choose({ seconds }))
          : nothing,
        choice("Colours", THEMES, theme, (theme) => this.choose({ theme })),
        section("Drawing", style),
        section("Include", [
          row(
            isBlank ? nothing : checkbox("Caption", caption, (caption) => this.choose({ caption })),
            this.#blank
              ? checkbox("Blank board", isBlank, (isBlank) => this.choose({ isBlank }))
              : nothing,
            picture.part ? part : nothing,
          ),
          textField("Title", title, (title) => this.choose({ title }), "Optional"),
          format === "tikz" || format === "beamer" ? texWarning(title) : nothing,
        ]),
        isAnimated(format) && last ? steps : nothing,
        refusal ? nothing : this.#saving(ending, write, isText(format)),
      ],
    };
  }

  protected contentFor(picture: Picture): Content {
    const { format } = this.choices;
    const [tour, proof] = [this.#tour, this.#proof];
    const hasVideo = this.#hasVideo(picture);
    const labels = Object.fromEntries(
      Object.entries(FORMATS).flatMap(([name, { label }]) =>
        name !== "video" || hasVideo ? [[name, label]] : [],
      ),
    );
    const formats = choice(
      "Format",
      { ...labels, ...((tour || proof) && { text: tour ? "Text" : "Proof" }) },
      format,
      (format) => this.choose({ format }),
    );
    const asText = (): Content | undefined =>
      tour ? this.#text(picture, tour) : proof && this.#proofText(proof);
    const { preview, choices } =
      (format === "text" && asText()) ||
      this.#figure(this.#subject(picture), format === "text" ? "svg" : format);
    return { preview, choices: [formats, choices] };
  }
}
