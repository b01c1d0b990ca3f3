import { css, html, nothing } from "lit";
import type { Presenter } from "./presenter.js";

/** The pseudocode that a view follows, with the line of the present step marked. */
export function listing(presenter: Presenter): unknown {
  if (!presenter.screen?.listing || !presenter.shows("listing")) return nothing;
  const { lines, current } = presenter.screen.listing;
  return html`<ol class="listing" part="listing" aria-label="The algorithm">
    ${lines.map((line, index) => html`<li aria-current=${index === current ? "step" : nothing}>${line}</li>`)}
  </ol>`;
}

export const listingStyles = css`
  .board:has(.listing) { --letter: clamp(12.5px, 1.4cqw, 26px); margin-right: calc(27 * var(--letter)); }
  .listing { position: absolute; top: 50%; left: 100%; width: 26.4em; margin: 0 0 0 8px; padding: 0; translate: 0 -50%; color: var(--muted); font: var(--letter) / 2 ui-monospace, "DejaVu Sans Mono", monospace; list-style: none; }
  .listing li { padding-left: 6px; border-left: 3px solid transparent; white-space: pre; }
  .listing [aria-current] { border-color: var(--text); background: var(--hover); color: var(--text); font-weight: 700; print-color-adjust: exact; }
  @container (max-width: 700px) {
    .board:has(.listing) { margin: 0 0 90px; }
    .listing { top: 100%; left: 50%; width: min(300px, 100%); margin: 2px 0 0; translate: -50%; font-size: 11px; line-height: 14.5px; }
  }
  /* The board comes first, so a small figure keeps only the line that is being carried out. */
  @container (max-width: 700px) and (max-height: 600px) {
    .board:has(.listing) { margin-bottom: 18px; }
    .listing li:not([aria-current]) { display: none; }
  }
`;
