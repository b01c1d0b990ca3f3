import { html, nothing, type TemplateResult } from "lit";
import { Redo2, Undo2 } from "lucide";
import { iconButton } from "../element/icon.js";
import type { SquareDetail } from "../element/index.js";
import { drawingOf, readDrawing } from "../engine/generated/core.js";
import { NO_FIXED_SQUARES, type Store } from "./store.js";
import { button, row, slider } from "./widgets.js";

const LONGEST_SIDE = 500;
const MOST_UNDOS = 200;

/** Painting a board. The drawing is the state's board text, so it is in the link as it is made. */
export class Editor {
  #undos: string[] = [];
  #redos: string[] = [];
  /** What the current stroke paints: the opposite of the square it began on. */
  #mark = "#";
  /** The drawing before a slider's drag, so that shrinking and growing again loses nothing. */
  #beforeResize: string[] | undefined;
  #pasted = "";
  #reading: { text: string; isError: boolean } | undefined;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Starts from whatever board is showing. */
  begin(): void {
    try {
      this.#store.ask({ board: drawingOf(this.#store.board), tool: "paint", view: "tour" });
    } catch (error) {
      this.#store.say((error as Error).message, true);
    }
  }

  /** Empty if the board field holds something that is not a board. */
  get #rows(): string[] {
    try {
      return drawingOf(this.#store.board).split("/");
    } catch {
      return [];
    }
  }

  #remember(): void {
    this.#undos = [...this.#undos.slice(-MOST_UNDOS), this.#store.board];
    this.#redos = [];
  }

  #replace(board: string): void {
    this.#remember();
    this.#store.ask({ board, ...NO_FIXED_SQUARES });
  }

  paint({ square, name, action }: SquareDetail): void {
    const [rows, row, column] = [this.#rows, square[0] - 1, square[1] - 1];
    const line = rows[row];
    if (!line) return;
    if (action === "select") {
      this.#mark = line[column] === "#" ? "." : "#";
      this.#remember();
      this.#store.endGesture();
    }
    if (line[column] === this.#mark) return;
    const board = rows
      .with(row, line.slice(0, column) + this.#mark + line.slice(column + 1))
      .join("/");
    const [from, to] = [this.#store.state.from, this.#store.state.to].map((end) =>
      end === name ? undefined : end,
    );
    this.#store.ask({ board, from, to }, "stroke");
  }

  undo(): void {
    this.#travel(this.#undos, this.#redos);
  }

  redo(): void {
    this.#travel(this.#redos, this.#undos);
  }

  #travel(from: string[], to: string[]): void {
    const board = from.pop();
    if (board === undefined) return;
    to.push(this.#store.board);
    this.#store.ask({ board, ...NO_FIXED_SQUARES });
  }

  #resize(rows: number, columns: number): void {
    if (!this.#beforeResize) this.#remember();
    this.#beforeResize ??= this.#rows;
    const [height, width] = [Math.min(rows, LONGEST_SIDE), Math.min(columns, LONGEST_SIDE)];
    if (height < rows || width < columns) {
      this.#store.say(
        `The editor takes sides of up to ${LONGEST_SIDE}. A larger drawing can be pasted.`,
        true,
      );
      return;
    }
    const lines = Array.from({ length: height }, (_, row) =>
      (this.#beforeResize?.[row] ?? "").slice(0, width).padEnd(width, "#"),
    );
    this.#store.ask({ board: lines.join("/"), ...NO_FIXED_SQUARES }, "resize");
  }

  #usePasted(): void {
    try {
      const [board, text] = readDrawing(this.#pasted);
      this.#reading = { text, isError: false };
      this.#replace(board);
    } catch (error) {
      this.#reading = { text: (error as Error).message, isError: true };
      this.#store.refresh();
    }
  }

  history(): TemplateResult {
    return row(
      iconButton(Undo2, "Undo", () => this.undo(), this.#undos.length > 0),
      iconButton(Redo2, "Redo", () => this.redo(), this.#redos.length > 0),
    );
  }

  panel(): TemplateResult {
    const rows = this.#rows;
    const [height, width] = [rows.length, rows[0]?.length ?? 0];
    const done = (): void => {
      this.#beforeResize = undefined;
      this.#store.endGesture();
    };
    const fill = (mark: string) => (): void =>
      this.#replace(rows.map((line) => mark.repeat(line.length)).join("/"));
    const tools = html`
      ${slider({ label: "Rows", value: height, least: 1, most: 40 }, (value) => this.#resize(value, width), done)}
      ${slider({ label: "Columns", value: width, least: 1, most: 40 }, (value) => this.#resize(height, value), done)}
      <p class="hint">Click or drag to paint squares and holes. With the keyboard, use the arrows and Space.</p>`;
    return html`
      ${height ? tools : html`<p class="hint">Only a readable board of up to 250,000 squares can be painted.</p>`}
      ${height ? row(button("Fill", fill("#")), button("Clear", fill("."))) : nothing}
      <details>
        <summary>Paste a drawing</summary>
        <textarea aria-label="Drawing" rows="5" wrap="off" spellcheck="false" placeholder=${"###.\n####\n.###"} .value=${this.#pasted}
          @input=${({ target }: Event) => {
            this.#pasted = (target as HTMLTextAreaElement).value;
          }}></textarea>
        ${row(button("Use this drawing", () => this.#usePasted()))}
        <p class=${this.#reading?.isError ? "hint bad" : "hint"} role="status">${this.#reading?.text ?? "Use # and . or 1 and 0, a line for each row."}</p>
      </details>`;
  }
}
