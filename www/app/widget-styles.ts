import { css } from "lit";

export const widgetStyles = css`
  .good { color: var(--good); }
  .bad, .hint.bad { color: var(--bad); }
  .muted { color: var(--muted); }
  .hint { margin: 0; color: var(--muted); font-size: 13px; line-height: 1.45; overflow-wrap: anywhere; }
  :is(section, .content, .quiet) > .hint:empty { margin-top: -6px; }
  .hint:not(.bad) .result { color: var(--text); }
  .result { display: block; scroll-margin-bottom: 12px; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 6px; }
  .list { display: grid; gap: 4px; }
  .list button { justify-content: start; text-align: left; overflow-wrap: anywhere; }
  section, .content, .quiet { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; }
  section a { color: var(--focus); }
  h2 { margin: 0 0 2px; font-size: 14.5px; font-weight: 650; }
  summary { display: flex; align-items: center; gap: 8px; min-height: var(--target); cursor: pointer; }
  .content summary { display: list-item; color: var(--muted); line-height: var(--target); }
  .content details > :not(summary) { margin-bottom: 6px; }
  .group > details > summary { min-height: max(var(--target), 40px); outline-offset: -2px; }
  .group h2 { flex: none; margin: 0; }
  .group summary span { flex: 1; overflow: hidden; color: var(--muted); font-size: 13px; text-align: right; text-overflow: ellipsis; white-space: nowrap; }
  .group > [open] > summary span { visibility: hidden; }
  .group > [open] > summary svg { rotate: 180deg; }
  .content { padding-bottom: 10px; }
  /* A group inside another is one more of its rows. */
  .content .group summary { display: flex; min-height: var(--target); line-height: normal; }
  .content .group h2 { font: inherit; }
  .content .group .content { margin: 0; padding: 0; }
  .labelled { display: grid; grid-template-columns: 68px minmax(0, 1fr); align-items: center; gap: 6px; }
  .labelled > span { color: var(--muted); }
  .segmented { display: flex; flex-wrap: wrap; border-radius: 10px; background: var(--hover); }
  .segmented button[aria-pressed] { flex: auto; padding: 0 11px; border: 3px solid transparent; border-radius: 10px; background: padding-box none; color: var(--muted); font-weight: 500; white-space: nowrap; }
  .labelled .segmented button[aria-pressed],
  .segmented:has(:nth-child(7)) button[aria-pressed] { padding: 0 3px; }
  .segmented button[aria-pressed]:hover { color: var(--text); }
  .segmented button[aria-pressed="true"] { background: padding-box var(--if-light, #fff) var(--if-dark, #4a5365); box-shadow: inset 0 0 0 1px var(--line); color: var(--text); }
  .tiles { display: grid; grid-template-columns: repeat(4, minmax(0, 1fr)); gap: 5px; }
  .tiles.three { grid-template-columns: repeat(3, minmax(0, 1fr)); }
  .tiles button[aria-pressed] { flex-direction: column; gap: 2px; padding: 0; }
  .tiles button[aria-pressed]:has(svg) { padding: 6px 0 4px; color: var(--muted); font-size: 12px; letter-spacing: -0.02em; }
  .tiles svg { width: 21px; height: 21px; color: var(--text); stroke-width: 1.6; }
  .tiles button[aria-pressed="true"] { background: var(--hover); box-shadow: inset 0 0 0 1px var(--text); color: var(--text); }
  .moves { display: flex; align-items: center; gap: 12px; margin: 2px 0 6px; }
  .moves svg { flex: none; width: 92px; height: 92px; overflow: visible; fill: var(--good); }
  .moves path { fill: none; stroke: var(--line); vector-effect: non-scaling-stroke; }
  .moves .ray { stroke: var(--good); }
  .moves .start { fill: var(--text); }
  .compass { display: grid; grid-template: repeat(5, auto) / repeat(5, var(--target)); justify-content: center; }
  .compass button { padding: 0; }
  .compass span { grid-area: 3 / 3; place-self: center; font-size: 26px; line-height: var(--target); }
  .exercise { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) auto; gap: 6px; }
  .boxes { display: grid; grid-template-columns: 1fr 1fr; }
  .checkbox { display: flex; align-items: center; gap: 8px; min-height: var(--small-target); padding-right: 8px; white-space: nowrap; cursor: pointer; }
  .checkbox input { flex: none; width: 17px; height: 17px; margin: 0; accent-color: var(--text); cursor: inherit; }
  .quiet button { justify-self: start; padding-inline: 6px; border-color: transparent; font-weight: 500; }
  .quiet > :is(.row, button) { margin-left: -6px; }
  .quiet > .row { column-gap: 0; }
  .pair { display: flex; flex: auto; gap: 2px; }
  .pair button:first-child { flex: 1; }
  .pair .icon { min-width: var(--small-target); border: 0; }
  .entry { display: grid; grid-template-columns: minmax(0, 1fr) auto auto; align-items: center; gap: 2px 4px; }
  .entry .hint { color: var(--text); font-weight: 600; }
  .entry :is(select, button.icon) { min-height: var(--small-target); border-color: transparent; color: var(--muted); font-size: 13px; }
  .entry button.icon { grid-column: 3; padding: 0; }
  .entry .own { grid-column: 1 / -1; }
  .own { width: 100%; }
  textarea.own { height: auto; padding: 6px 12px; font-family: inherit; font-size: 14px; line-height: 1.35; }
  .slides { display: grid; grid-template-columns: minmax(0, 1fr); max-height: calc(6.5 * var(--small-target)); overflow-y: auto; }
  .slides button[aria-pressed] { display: block; min-height: var(--small-target); overflow: hidden; border: 0; outline-offset: -2px; text-align: start; text-overflow: ellipsis; white-space: nowrap; }
  .slides button[aria-pressed="true"] { background: var(--hover); color: var(--text); font-weight: 600; }
  .card { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; padding: 8px; border-radius: 10px; background: var(--hover); }
  .card .labelled { grid-template-columns: 48px minmax(0, 1fr); }
  .card .row { gap: 2px; }
  :is(.card, .row) button.icon { min-width: var(--small-target); padding: 0 4px; border-color: transparent; background: none; }
  .slider { display: flex; align-items: center; gap: 10px; }
  .slider [type="range"] { flex: 1; height: var(--small-target); }
  .slider input[type="number"] { width: 64px; min-height: var(--small-target); padding: 0 2px 0 8px; }
  .slider input.long { width: 94px; }
  dl { display: grid; gap: 4px; margin: 0 0 4px; }
  dl div { display: flex; justify-content: space-between; gap: 12px; }
  dt { flex: none; color: var(--muted); }
  dd { margin: 0; font-variant-numeric: tabular-nums; text-align: right; overflow-wrap: anywhere; }
  textarea { width: 100%; padding: 8px; font-family: ui-monospace, "DejaVu Sans Mono", monospace; font-size: 13px; line-height: 1.2; resize: vertical; }
`;
