import { html, nothing } from "lit";
import { asRefusal } from "../engine/errors.js";
import { isValid, readReports, restsOnHoles, VERDICTS } from "../engine/reports.js";
import type { Report } from "../engine/types.js";
import { grouped } from "../engine/words.js";
import { textOf } from "./files.js";
import type { Store } from "./store.js";
import { chip, section } from "./widgets.js";

const MOST_FILES = 500;

interface Entry {
  file: File;
  /** Absent until the file has been checked. */
  mark?: Mark;
}

interface Mark {
  isRight: boolean;
  words: string;
}

/** A tour that is valid only if its blanks are holes is not called right. */
export function markOf(report: Report): Mark {
  const isDoubtful = restsOnHoles(report);
  const isRight = isValid(report) && !isDoubtful;
  const sign = isRight ? "✓" : isDoubtful ? "?" : "✕";
  return {
    isRight,
    words: `${sign} ${VERDICTS[report.verdict]}${isDoubtful ? ", if its blanks are holes" : ""}`,
  };
}

/** Several files opened at once, such as a class's work. Each is read by itself. */
export class Batch {
  #entries: Entry[] = [];
  #chosen: Entry | undefined;
  /** The board that the marks are for. */
  #board: string | undefined;
  #controller = new AbortController();
  readonly #store: Store;
  readonly #show: (file: File) => void;

  constructor(store: Store, show: (file: File) => void) {
    this.#store = store;
    this.#show = show;
  }

  open(files: File[]): void {
    if (files.length > MOST_FILES) {
      this.#store.say(
        `The page takes up to ${MOST_FILES} files at once. The knightweave command takes any number.`,
        true,
      );
      return;
    }
    this.#entries = files.map((file) => ({ file }));
    this.#board = undefined;
    this.#choose(this.#entries[0]);
  }

  #choose(entry: Entry | undefined): void {
    this.#chosen = entry;
    if (entry) this.#show(entry.file);
  }

  async #markAll(board: string): Promise<void> {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#board = board;
    for (const entry of this.#entries) entry.mark = undefined;
    for (const entry of this.#entries) {
      let mark: Mark;
      try {
        const { reports, held } = await readReports(await textOf(entry.file), {
          board: board || undefined,
          signal,
        });
        const marks = reports.map(markOf);
        held.release();
        mark = marks.find(({ isRight }) => !isRight) ?? (marks[0] as Mark);
      } catch (thrown) {
        mark = {
          isRight: false,
          words: asRefusal(thrown).code === "bad-text" ? "✕ No tour found" : "? Not checked",
        };
      }
      if (signal.aborted) return;
      entry.mark = mark;
      this.#store.refresh();
    }
  }

  panel(): unknown {
    const entries = this.#entries;
    if (entries.length < 2) return nothing;
    if (this.#board !== this.#store.board) void this.#markAll(this.#store.board);
    const item = (entry: Entry): unknown =>
      chip(`${entry.file.name}: ${entry.mark?.words ?? "…"}`, entry === this.#chosen, () =>
        this.#choose(entry),
      );
    return section(
      `${grouped(entries.length)} files, ${grouped(entries.filter(({ mark }) => mark?.isRight).length)} right`,
      [
        this.#board
          ? nothing
          : html`<p class="hint">Type the board above, to hold them all to it.</p>`,
        html`<div class="list">${entries.map(item)}</div>`,
      ],
    );
  }
}
