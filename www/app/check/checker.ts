import { html, nothing, type TemplateResult } from "lit";
import { Copy, FolderOpen } from "lucide";
import type { Display } from "../../element/display.js";
import { icon } from "../../element/icon.js";
import { markTable } from "../../engine/generated/core.js";
import { headlineOf, marksOf, NOTATIONS } from "../../engine/reports.js";
import type { Blanks, Notation, Report } from "../../engine/types.js";
import { grouped } from "../../engine/words.js";
import { chooseFile, copy } from "../files.js";
import { piecePanel } from "../rules.js";
import type { Store } from "../store.js";
import { button, chip, factList, labelled, menu, row, section, segmented } from "../widgets.js";
import { Batch } from "./batch.js";
import { requirements } from "./requirements.js";
import { results, signed } from "./results.js";
import { LONGEST_SHOWN, textBox } from "./text-box.js";

const MOST_LISTED = 100;

export function reportOf({ reports, state }: Display): Report | undefined {
  return reports[Number(state.index ?? 1) - 1];
}

/** The side panel and the verdict of the Check tab. */
export class Checker {
  #notation: Notation | undefined;
  #table: { chosen: Report; view: TemplateResult } | undefined;
  readonly #store: Store;
  readonly #batch: Batch;

  constructor(store: Store) {
    this.#store = store;
    this.#batch = new Batch(store);
  }

  get #report(): Report | undefined {
    return reportOf(this.#store.display);
  }

  open(files: File[]): void {
    void this.#batch.add(files);
  }

  verdict(): unknown {
    const report = this.#report;
    const headline = report && headlineOf(report);
    if (!headline) return nothing;
    const { sign, words, message } = headline;
    return html`${sign ? signed(sign, words) : html`<span>${words}</span>`}<span class="message">${message}</span>`;
  }

  #input(): TemplateResult {
    return section("The tour as text", [
      textBox(this.#store, this.#report),
      row(
        button(html`${icon(FolderOpen)}Open text files`, () =>
          chooseFile("", (...files) => this.open(files), true),
        ),
      ),
    ]);
  }

  /** While the blanks are a guess, neither side of the switch is on. */
  #blanks(blanks: Blanks): TemplateResult {
    const sides = { [blanks.holes]: "Holes", [blanks.unvisited]: "Unvisited" };
    const chosen = blanks.isGuess ? "" : blanks[blanks.readAs];
    const choose = (reading: string): void => this.#store.change({ reading });
    return labelled("Blanks", segmented("The blanks are", sides, chosen, choose));
  }

  #readings(report: Report): TemplateResult {
    const options = Object.fromEntries(report.readings.map(({ id, notation }) => [id, notation]));
    const overrule = (reading: string): void => this.#store.change({ reading });
    return section("How it was read", [
      html`<p class="hint">As ${report.notation}, on ${report.rows} rows and ${report.columns} columns.</p>`,
      report.readings.length > 1 ? menu("Read it as", options, report.reading, overrule) : nothing,
      report.blanks ? this.#blanks(report.blanks) : nothing,
    ]);
  }

  /** The tours of a text that is not among the files of the other table. */
  #tours(chosen: Report): unknown {
    const store = this.#store;
    const { reports } = store.display;
    if ((reports.length < 2 && !chosen.unread.length) || this.#batch.holdsText) return nothing;
    // Marking takes a pass over every tour, which is too much for each redraw.
    if (this.#table?.chosen !== chosen) {
      const marks = marksOf(reports);
      const open = marks.findIndex(({ index }) => index === reports.indexOf(chosen) + 1);
      const show = (place: number): void => {
        const index = marks[place]?.index;
        if (index) store.change({ index: String(index), mode: undefined });
      };
      this.#table = {
        chosen,
        view: results(store, "Tour", markTable(marks, open), { open, show }),
      };
    }
    return this.#table.view;
  }

  #faults({ faults }: Report): TemplateResult {
    const { element, state } = this.#store;
    const item = (message: string, step: number): TemplateResult =>
      chip(message, !state.mode && element.step === step, () =>
        this.#store.change({ mode: undefined, step }),
      );
    const more = html`<p class="hint">Step through the timeline for the other ${grouped(faults.length - MOST_LISTED)}.</p>`;
    return section("Faults", [
      html`<div class="list">${faults.slice(0, MOST_LISTED).map(({ message }, index) => item(message, index + 1))}</div>`,
      faults.length > MOST_LISTED ? more : nothing,
    ]);
  }

  #features(report: Report): unknown {
    if (!report.features) return nothing;
    const { crosses, crossings, turns, symmetry, magicRows, magicColumns } = report.features;
    const magic =
      [magicRows && "rows", magicColumns && "columns"].filter(Boolean).join(" and ") || "no";
    const choose = (notation: Notation): void => {
      this.#notation = notation === this.#notation ? undefined : notation;
      this.#store.refresh();
    };
    const convert = (notation: Notation): Promise<void> =>
      this.#store.attempt(() =>
        copy(this.#store, report.tour?.format(notation) ?? "", "The text is copied."),
      );
    const notation = this.#notation;
    const isShown = notation && report.rows * report.columns <= LONGEST_SHOWN / 10;
    return [
      section(
        "This tour",
        factList({
          Crosses: grouped(crosses),
          Crossings: grouped(crossings),
          Turns: grouped(turns),
          Symmetry: symmetry,
          Magic: magic,
        }),
      ),
      section("Convert", [
        row(NOTATIONS.map((name) => chip(name, name === notation, () => choose(name)))),
        isShown
          ? html`<textarea aria-label="The converted tour" readonly rows="6" wrap="off" .value=${report.tour?.format(notation) ?? ""}></textarea>`
          : nothing,
        notation ? row(button(html`${icon(Copy)}Copy`, () => convert(notation))) : nothing,
      ]),
    ];
  }

  panel(): unknown[] {
    const report = this.#report;
    return [
      this.#input(),
      this.#batch.panel(),
      report ? this.#tours(report) : nothing,
      requirements(this.#store),
      piecePanel(this.#store),
      report?.faults.length && !headlineOf(report)?.isPuzzle ? this.#faults(report) : nothing,
      report ? this.#readings(report) : nothing,
      report ? this.#features(report) : nothing,
    ];
  }
}
