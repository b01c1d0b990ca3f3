import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { Download, Plus, Printer, X } from "lucide";
import { download } from "../../element/download.js";
import { icon, iconButton } from "../../element/icon.js";
import { Latest } from "../../element/latest.js";
import { asRefusal, refusal } from "../../engine/errors.js";
import { runJob } from "../../engine/jobs.js";
import type { RunOptions } from "../../engine/types.js";
import { type Content, Dialog } from "../dialog.js";
import { print } from "../printing.js";
import { keep, kept } from "../storage.js";
import { button, choice, menu, section, textField } from "../widgets.js";

const KINDS = {
  tour: "Find a tour",
  puzzle: "Finish the puzzle",
  fault: "Find the fault",
  merge: "Make the merge",
  none: "Say why there is none",
};
const DIFFICULTIES = { easy: "Easy", medium: "Medium", hard: "Hard" };
/** What the dialog calls the options that a message may name. */
const LABELS: Record<string, string> = { students: "Sheets", seed: "Seed" };
const MOST_EXERCISES = 6;
const KEPT_AS = "worksheets";

type Exercise = [kind: string, board: string];

interface Choices {
  exercises: Exercise[];
  difficulty: string;
  students: string;
  seed: string;
  title: string;
}

const USUAL: Choices = {
  exercises: [
    ["tour", "5x5"],
    ["puzzle", "6x6"],
    ["fault", "6x6"],
    ["merge", "6x6"],
  ],
  difficulty: "easy",
  students: "25",
  seed: "1",
  title: "Knight’s tours",
};

/** What is no number is left for the engine to name. */
const numberIn = (text: string): unknown => (/^\s*\d+\s*$/.test(text) ? Number(text) : text);

/** Each page has a new frame, since giving one another page adds to the browser's history. */
const preview = (page: string | undefined): unknown =>
  page &&
  keyed(page, html`<iframe title="The first sheet, and its key" sandbox srcdoc=${page}></iframe>`);

/** A different sheet of exercises for each student, and the key. */
export class WorksheetDialog extends Dialog<Choices> {
  protected readonly title = "Worksheets";
  protected choices: Choices = kept<Choices>(KEPT_AS) ?? USUAL;
  #preview: { page?: string; error?: string } = {};
  readonly #previewing = new Latest();

  protected override choose(change: Partial<Choices>): void {
    super.choose(change);
    keep(KEPT_AS, this.choices);
    const signal = this.#previewing.renew();
    const show = (preview: { page?: string; error?: string }): void => {
      if (signal.aborted) return;
      this.#preview = preview;
      this.store.refresh();
    };
    this.#write("1", { signal }).then(
      (page) => show({ page }),
      (thrown: unknown) => show({ error: asRefusal(thrown).message }),
    );
  }

  #write(students: string, options: RunOptions): Promise<string> {
    const numbers = { students: numberIn(students), seed: numberIn(this.choices.seed) };
    return runJob("worksheets", { ...this.choices, ...numbers }, options).catch((thrown) => {
      const { code, message, field = "" } = asRefusal(thrown);
      throw refusal(code, message.replace(`“${field}”`, `“${LABELS[field] ?? field}”`), field);
    });
  }

  #exercise([kind, board]: Exercise, place: number): TemplateResult {
    const { exercises } = this.choices;
    const set = (...exercise: Exercise[]): void =>
      this.choose({ exercises: exercises.toSpliced(place, 1, ...exercise) });
    const onInput = ({ target }: Event): void => set([kind, (target as HTMLInputElement).value]);
    return html`<div class="exercise">
      ${menu(`Exercise ${place + 1}`, Object.entries(KINDS), kind, (kind) => set([kind, board]))}
      <input aria-label=${`Board of exercise ${place + 1}`} autocomplete="off" autocapitalize="off" spellcheck="false" .value=${live(board)} @input=${onInput}>
      ${iconButton(X, `Remove exercise ${place + 1}`, () => set(), exercises.length > 1)}
    </div>`;
  }

  protected content(): Content {
    const { exercises, difficulty, students, seed, title } = this.choices;
    const { page, error } = this.#preview;
    const add = button(html`${icon(Plus)}Add an exercise`, () =>
      this.choose({ exercises: [...exercises, ["puzzle", "5x5"]] }),
    );
    const save = button(html`${icon(Download)}Save the file`, () =>
      this.task.run(async (options) =>
        download("knightweave-worksheets.html", await this.#write(students, options)),
      ),
    );
    const printAll = async (options: RunOptions): Promise<string> => {
      print(await this.#write(students, options));
      return "The key follows the last sheet.";
    };
    return {
      preview: error
        ? html`<div><p class="hint bad" role="alert">${error}</p></div>`
        : preview(page),
      choices: [
        section("Exercises, and their boards", [
          exercises.map((exercise, place) => this.#exercise(exercise, place)),
          exercises.length < MOST_EXERCISES ? html`<div class="quiet">${add}</div>` : nothing,
        ]),
        exercises.some(([kind]) => kind === "puzzle")
          ? choice("Puzzles", DIFFICULTIES, difficulty, (difficulty) => this.choose({ difficulty }))
          : nothing,
        section("The class", [
          textField("Sheets", students, (students) => this.choose({ students })),
          textField("Seed", seed, (seed) => this.choose({ seed })),
          textField("Title", title, (title) => this.choose({ title })),
        ]),
        html`<section>${this.task.render(html`${icon(Printer)}Print, with the key`, printAll, save)}</section>`,
      ],
    };
  }
}
