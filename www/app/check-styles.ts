import { css } from "lit";

export const checkStyles = css`
  .marked { position: relative; display: grid; }
  .marked > div { position: absolute; inset: 1px; overflow: hidden; border-radius: 7px; }
  .marked :is(pre, textarea) { font: 13px/16px ui-monospace, "DejaVu Sans Mono", monospace; letter-spacing: 0; tab-size: 4; }
  @media (pointer: coarse) { .marked :is(pre, textarea) { font-size: 16px; line-height: 19px; } }
  /* The far padding lets the copy scroll as far as a box with scroll bars does. */
  .marked pre { width: max-content; margin: 0; padding: 8px 60px 200px 8px; color: transparent; }
  .marked textarea { position: relative; background: none; }
  .marked .chosen { background: color-mix(in srgb, var(--focus) 18%, transparent); }
  .marked .tour { background: color-mix(in srgb, var(--muted) 13%, transparent); }
  .marked .left-out { text-decoration: line-through var(--muted) 1px; }

  .ends { display: grid; grid-template-columns: 1fr 1fr; gap: 8px; }
  .ends label { color: var(--muted); font-size: 13px; }
  .ends input { width: 100%; min-width: 0; }
  .results { max-height: min(440px, 55svh); overflow-y: auto; border: 1px solid var(--line); border-radius: 8px; font-size: 13px; }
  .results :is(table, thead, tbody) { display: block; }
  .results thead { position: sticky; z-index: 1; top: 0; background: var(--hover); color: var(--muted); }
  .results tr { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: center; column-gap: 8px; padding: 0 8px; border-left: 3px solid transparent; text-align: left; }
  .results thead tr { grid-template-columns: auto auto 1fr; padding-block: 3px; }
  .results thead th { font-weight: 500; }
  .results thead th:nth-child(2) { order: 1; text-align: right; }
  .results thead th:nth-child(3) { margin-left: -4px; text-transform: lowercase; }
  .results thead th:nth-child(3)::before { content: "and "; }
  .results tbody tr { border-top: 1px solid var(--line); cursor: pointer; }
  .results tbody tr:has(.bad) { border-left-color: var(--bad); }
  @media (hover: hover) { .results tbody tr:hover { background: var(--hover); } }
  .results tbody tr:has([aria-current="true"]) { background: color-mix(in srgb, var(--focus) 10%, transparent); }
  .results :is(th, td) { padding: 0; }
  aside .results button { justify-content: start; width: 100%; min-height: var(--small-target, 30px); padding: 2px 0; border: 0; background: none; font-size: inherit; text-align: left; white-space: normal; overflow-wrap: anywhere; outline-offset: -2px; }
  .results td:nth-child(2) span { display: inline-flex; align-items: center; gap: 3px; font-weight: 600; white-space: nowrap; vertical-align: middle; }
  .results svg { width: 15px; height: 15px; }
  .results td:last-child { grid-column: 1 / -1; color: var(--muted); line-height: 1.35; overflow-wrap: anywhere; }
  .results td:last-child:has(span:not(:empty)) { padding-bottom: 6px; }
`;
