import { html, nothing, type TemplateResult } from "lit";
import { Check, CircleHelp, Copy, Download, X } from "lucide";
import { icon } from "../../element/icon.js";
import type { Grade, Mark, MarkTable } from "../../engine/generated/core.js";
import { copy, download } from "../files.js";
import type { Store } from "../store.js";
import { button, row, section } from "../widgets.js";

/** Without a byte-order mark, Excel misreads what is not ASCII. */
const BYTE_ORDER_MARK = "\ufeff";

/** Each result has its own sign, so that none rests on colour. */
const SIGNS = { right: Check, wrong: X, doubtful: CircleHelp, unread: X };
const MOODS = { right: "good", wrong: "bad", doubtful: "", unread: "bad" };

export function signed(result: Grade, words: unknown): TemplateResult {
  return html`<span class=${MOODS[result]}>${icon(SIGNS[result])}${words}</span>`;
}

function line(mark: Mark, isOpen: boolean, show: () => void): TemplateResult {
  return html`<tr role="row" class=${mark.result} @click=${show}>
    <th role="rowheader" scope="row"><button type="button" aria-current=${isOpen}>${mark.name}</button></th>
    <td role="cell">${signed(mark.result, mark.verdict)}</td>
    <td role="cell">${mark.remark}</td>
  </tr>`;
}

interface Use {
  /** The place of the mark whose tour is on the board, and how to put another there. */
  open: number;
  show(place: number): void;
  controls?: unknown;
  hints?: unknown;
}

/** `what` is the heading of the first column. */
export function results(
  store: Store,
  what: string,
  { title, rows, hint, csv }: MarkTable,
  { open, show, controls, hints }: Use,
): TemplateResult {
  return section(title, [
    html`<div class="results"><table role="table">
      <thead><tr role="row">${[what, "Verdict", "First fault"].map((title) => html`<th role="columnheader" scope="col">${title}</th>`)}</tr></thead>
      <tbody>${rows.map(([place, mark]) => line(mark, place === open, () => show(place)))}</tbody>
    </table></div>`,
    hint ? html`<p class="hint">${hint}</p>` : nothing,
    row(
      button(html`${icon(Copy)}Copy CSV`, () => copy(store, csv, "The results are copied.")),
      button(html`${icon(Download)}Save CSV`, () =>
        store.say(download("knightweave-results.csv", BYTE_ORDER_MARK + csv)),
      ),
      controls,
    ),
    hints,
  ]);
}
