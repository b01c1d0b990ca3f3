import { html, nothing } from "lit";
import { Latest } from "../../element/latest.js";
import { asRefusal } from "../../engine/errors.js";
import { type Mark, markTable, refusedMark } from "../../engine/generated/core.js";
import { marksOf, readReports } from "../../engine/reports.js";
import { requirementsOf } from "../../engine/request.js";
import type { VerifyOptions } from "../../engine/types.js";
import { grouped } from "../../engine/words.js";
import { textOf } from "../files.js";
import { giveUp, keep, kept } from "../storage.js";
import type { Store } from "../store.js";
import { CHECK } from "../tabs.js";
import { button } from "../widgets.js";
import { results } from "./results.js";

const MOST_FILES = 500;
/** Browsers keep about five million characters for a site. */
const MOST_KEPT = 4_000_000;

interface Entry {
  /** The state's `file` while this one is open. No other entry ever has it. */
  id: string;
  name: string;
  text: string;
  /** Why the file could not be opened at all. */
  refusal?: string;
  /** The reading that the user chose for it. */
  reading?: string;
}

/** The files that have been opened, such as a class's work. Each is read by itself. */
export class Batch {
  #entries = kept<Entry[]>("files") ?? [];
  #isKept = true;
  /** Each entry's marks, and the options that they were given under. */
  readonly #marks = new WeakMap<Entry, { options: string; marks: Mark[] }>();
  readonly #marking = new Latest();
  #markingFor: { entries: Entry[]; options: string } | undefined;
  /** Why the board or a requirement suits no file. */
  #mistake: string | undefined;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Whether the text in the box is a file of the table. */
  get holdsText(): boolean {
    return (
      this.#entries.length > 1 && this.#entries.some(({ id }) => id === this.#store.state.file)
    );
  }

  async add(files: File[]): Promise<void> {
    if (this.#entries.length + files.length > MOST_FILES) {
      const limit = `The page takes up to ${MOST_FILES} files at once. The knightweave command takes any number.`;
      return this.#store.say(limit, true);
    }
    let first: Entry | undefined;
    for (const file of files) {
      const entry = this.#joined(await entryOf(file));
      first ??= entry;
    }
    this.#change(this.#entries);
    if (first) this.#show(first);
  }

  /** A file that is opened again is not listed twice. Another of the same name gets a number. */
  #joined(entry: Entry): Entry {
    const names = new Map(this.#entries.map((other) => [other.name, other]));
    let { name } = entry;
    for (let copy = 2; names.has(name); copy++) {
      const other = names.get(name) as Entry;
      if (other.text === entry.text) return other;
      name = `${entry.name} (${copy})`;
    }
    const named = { ...entry, name };
    this.#entries = [...this.#entries, named];
    return named;
  }

  #change(entries: Entry[]): void {
    this.#entries = entries;
    const fits = entries.reduce((sum, { text }) => sum + text.length, 0) <= MOST_KEPT;
    if (!fits) giveUp("files");
    this.#isKept = fits && keep("files", entries);
    this.#store.refresh();
  }

  #show({ id, text, reading, refusal }: Entry, index = 1): void {
    if (refusal) this.#store.say(refusal, true);
    else if (this.#store.tab === CHECK)
      this.#store.change({
        text,
        file: id,
        reading,
        index: index > 1 ? String(index) : undefined,
        mode: undefined,
      });
  }

  /** The open file keeps a reading that is chosen for it, so that its row agrees with the board. */
  #followReading(): void {
    const { file, reading } = this.#store.state;
    const open = this.#entries.find(({ id }) => id === file);
    if (open && open.reading !== reading)
      this.#change(this.#entries.map((entry) => (entry === open ? { ...entry, reading } : entry)));
  }

  async #markAll(options: VerifyOptions, key: string): Promise<void> {
    const signal = this.#marking.renew();
    this.#markingFor = { entries: this.#entries, options: key };
    this.#mistake = undefined;
    for (const entry of this.#entries) {
      if (this.#marks.get(entry)?.options === key) continue;
      const { name, text, reading, refusal } = entry;
      let marks: Mark[];
      try {
        const { reports, held } = await readReports(text, { ...options, reading, signal });
        marks = marksOf(reports, name);
        held.release();
      } catch (thrown) {
        if (signal.aborted) return;
        const { message, field = "" } = asRefusal(thrown);
        if (field in options) {
          this.#mistake = message;
          return this.#store.refresh();
        }
        marks = [refusedMark(name, refusal ?? message)];
      }
      this.#marks.set(entry, { options: key, marks });
      this.#store.refresh();
    }
  }

  panel(): unknown {
    this.#followReading();
    const entries = this.#entries;
    if (entries.length < 2) return nothing;
    const store = this.#store;
    const options = {
      board: store.board || undefined,
      leaper: store.state.leaper,
      ...requirementsOf(store.state),
    };
    const key = JSON.stringify(options);
    if (this.#markingFor?.entries !== entries || this.#markingFor.options !== key)
      void this.#markAll(options, key);
    const marked = entries.filter((entry) => this.#marks.get(entry)?.options === key);
    const rows = marked.flatMap((entry) =>
      (this.#marks.get(entry)?.marks ?? []).map((mark) => ({ entry, mark })),
    );
    const open = rows.findIndex(
      ({ entry, mark }) =>
        entry.id === store.state.file && mark.index === Number(store.state.index ?? 1),
    );
    // Before the first mark, the core may not have started.
    const table = rows.length
      ? markTable(
          rows.map(({ mark }) => mark),
          open < 0 ? undefined : open,
        )
      : { title: "Results", rows: [], hint: undefined, csv: "" };
    const show = (place: number): void => {
      const row = rows[place];
      if (row) this.#show(row.entry, row.mark.index);
    };
    const waiting = entries.length - marked.length;
    const hints = [
      this.#mistake ?? (waiting > 0 && `Checking ${grouped(waiting)} more…`),
      !store.board && "Type the board above, to hold them all to it.",
      !this.#isKept && "The browser cannot keep this list through a reload.",
    ];
    return results(store, "File", table, {
      open,
      show,
      controls: button("Clear the list", () => this.#change([])),
      hints: hints.filter(Boolean).map((hint) => html`<p class="hint">${hint}</p>`),
    });
  }
}

async function entryOf(file: File): Promise<Entry> {
  const id = Math.random().toString(36).slice(2, 10);
  try {
    return { id, name: file.name, text: await textOf(file) };
  } catch (thrown) {
    return { id, name: file.name, text: "", refusal: asRefusal(thrown).message };
  }
}
