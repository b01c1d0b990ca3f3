import { css, unsafeCSS } from "lit";
import { controlStyles } from "./control-styles.js";
import { listingStyles } from "./listing.js";

const LOOPS = Array.from({ length: 12 }, (_, index) => `loop-${index + 1}`);
const INKS = [
  "paper",
  "light-square",
  "dark-square",
  "edge",
  "muted",
  "path",
  "good",
  "bad",
  ...LOOPS,
];

export const styles = [
  controlStyles,
  listingStyles,
  css`
    :host { position: relative; display: block; height: 520px; }
    /* Where a layout asks the content for its width, this answers as an image does: so wide, or less, but wide enough to use. */
    .width { display: block; min-width: min(280px, 100vw - 40px); max-width: 100%; }
    slot { position: absolute; inset: 0; display: grid; grid-template: 100% / 100%; place-items: center; overflow: auto; }
    ::slotted(img) { max-width: 100%; max-height: 100%; }
    /* A change to the page's scheme or to a variable starts this transition, which asks for a redraw. */
    .probe { position: absolute; width: 0; height: 0; color: light-dark(#000, #fff); transition: color 1ms, text-shadow 1ms; text-shadow: ${unsafeCSS(INKS.map((ink) => `0 0 var(--knight-${ink}, #000)`).join())}; }
    .figure[data-waiting] { visibility: hidden; }
    :host([hidden]) { display: none; }
    .figure[data-theme="light"] { color-scheme: light; --if-light: initial; --if-dark: ; }
    .figure[data-theme="dark"] { color-scheme: dark; --if-light: ; --if-dark: initial; }
    .parts { display: flex; flex-direction: column; height: 100%; }
    .figure { height: 100%; container-type: size; background: var(--paper); color: var(--text); line-height: normal; text-align: start; }
    .board { position: relative; flex: 1; min-height: 0; }
    .board > canvas { position: absolute; width: 100%; height: 100%; border-radius: 4px; object-fit: contain; touch-action: pan-y; cursor: grab; }
    canvas:focus-visible { outline-offset: -2px; }
    canvas.holds-touch { touch-action: none; }
    canvas.paints { cursor: crosshair; }
    .readout {
      position: absolute;
      top: 6px;
      left: calc(50% - var(--beside) / 2);
      width: max-content;
      max-width: 90%;
      translate: -50%;
      padding: 4px 10px;
      border-radius: 6px;
      background: var(--text);
      color: var(--paper);
      font-size: 13px;
      font-variant-numeric: tabular-nums;
      pointer-events: none;
    }
    /* A finger does not move away, and the note would go on covering squares. */
    @media (pointer: coarse) { .readout.pointed { animation: 0.3s 1.2s forwards fade; } }
    @keyframes fade { to { opacity: 0; } }
    .readout:not(:has(span)) { padding: 0; }
    /* A square's name lies on the letters under the board, where it hides no square. */
    .readout.names { top: auto; bottom: calc(var(--under) - 4px); }
    .zoom { position: absolute; top: 4px; right: 4px; display: grid; gap: 4px; }
    .beside .zoom { grid-auto-flow: column; }
    .beside .finder { top: calc(var(--target) + 10px); right: 4px; }
    .zoom button[aria-disabled="true"] { color: var(--line); opacity: 1; }
    /* A board that fits needs no zoom until the mouse or the focus comes to it. */
    @media (hover: hover) {
      .board:not(:hover, :focus-within) .zoom:has([aria-disabled="true"]) { opacity: 0; }
    }
    .map { position: absolute; right: calc(4px + var(--beside)); bottom: calc(28px + var(--under)); overflow: hidden; border: 1px solid var(--line); border-radius: 8px; background: var(--paper); box-shadow: 0 1px 6px #0003; cursor: pointer; touch-action: pan-y; }
    .holds-touch ~ .map { touch-action: none; }
    .key { position: absolute; left: 4px; bottom: calc(26px + var(--under)); display: flex; align-items: center; gap: 6px; padding: 3px 8px; border: 1px solid var(--line); border-radius: 8px; background: var(--paper); font-size: 12px; font-variant-numeric: tabular-nums; pointer-events: none; print-color-adjust: exact; }
    .key span { width: 56px; height: 8px; border-radius: 4px; }
    .map canvas { display: block; }
    .map div { position: absolute; border: 1.5px solid var(--text); border-radius: 2px; box-shadow: 0 0 0 1.5px var(--paper); }
    .finder { position: absolute; z-index: 1; top: 4px; right: calc(var(--target) + 10px); display: grid; gap: 6px; width: min(350px, 100% - var(--target) - 14px); padding: 10px; border: 1px solid var(--line); border-radius: 10px; background: var(--paper); box-shadow: 0 2px 12px #0003; font-size: 14px; }
    .finder div { display: flex; gap: 6px; }
    .finder label { display: grid; flex: 1; grid-template-columns: 54px minmax(0, 1fr); align-items: center; }
    .finder p { margin: 0; }
    .finder p:empty { margin-top: -6px; }
    /* Its height is fixed, so that neither the board nor the buttons move when it has more to say. */
    .caption {
      display: grid;
      flex: none;
      place-content: center;
      place-content: safe center;
      height: calc(2lh + 12px);
      margin: 0;
      padding: 2px 4px;
      overflow-y: auto;
      font-size: clamp(14px, 1.85cqw, 26px);
      line-height: 1.38;
      text-align: center;
    }
    .caption.unseen { position: absolute; width: 1px; height: 1px; padding: 0; overflow: hidden; clip-path: inset(50%); }
    .words { white-space: pre-line; text-wrap: balance; }
    .words a { display: none; color: var(--focus); font-size: 0.86em; white-space: nowrap; }
    .words.own { overflow-wrap: anywhere; }
    .words .short { white-space: nowrap; }
    .gallery {
      position: absolute;
      inset: 0;
      display: grid;
      grid-auto-rows: minmax(130px, 1fr);
      grid-template-columns: repeat(auto-fill, minmax(max(140px, 18%), 1fr));
      gap: 4px;
      padding: 4px;
      overflow-y: auto;
    }
    .gallery[data-size="few"] { grid-template-columns: repeat(auto-fit, minmax(max(140px, 30%), 1fr)); }
    .gallery button { flex-direction: column; gap: 0; padding: 4px; border-color: transparent; font-size: 12px; }
    .gallery span { color: var(--muted); }
    .picture { position: relative; flex: 1; width: 100%; margin-bottom: 2px; }
    .picture canvas { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: contain; }
    .actions { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 6px; padding: 3px; }
    .remark { display: grid; flex-basis: 100%; order: -1; place-content: center; place-content: safe center; height: 1lh; margin: 0; overflow-y: auto; font-size: clamp(14px, 1.45cqw, 24px); font-weight: 600; line-height: 1.3; text-align: center; }
    .plot { display: flex; align-items: center; gap: 6px; margin-right: 8px; color: var(--muted); font-size: 13px; font-variant-numeric: tabular-nums; }
    .plot b { min-width: 3ch; color: var(--text); font-size: 16px; }
    .plot svg { fill: var(--bad); }
    .plot polyline { fill: none; stroke: var(--muted); stroke-width: 1.5; stroke-linejoin: round; }
    .error { color: var(--bad); }
    .progress { color: var(--muted); }
    .transport { display: flex; flex-wrap: wrap; align-items: center; justify-content: center; gap: 0 14px; padding: 3px; }
    .moving { display: contents; }
    .moving[inert] > * { opacity: 0.35; }
    .transport :is(button, select) { border-color: transparent; }
    button.skip {
      position: relative; min-height: 0; padding: 0 4px; border: 0;
      font: inherit; font-weight: 600; text-decoration: underline; white-space: nowrap;
    }
    /* A finger's target. It grows upwards only, since the caption shrinks to fit what hangs below. */
    button.skip::before { position: absolute; inset: auto 0 0; height: var(--target); content: ""; }
    .buttons, .track, .chapter { display: flex; align-items: center; gap: 2px; }
    .play { display: contents; }
    .play button { width: 44px; background: var(--text); color: var(--paper); }
    .track { position: relative; flex: 1 1 60px; gap: 12px; min-width: 0; }
    .track input { flex: 1; width: 0; }
    .position, .chapter { color: var(--muted); font-size: 14px; font-variant-numeric: tabular-nums; white-space: nowrap; }
    .position { text-align: end; }
    .position::after { display: block; height: 0; visibility: hidden; content: attr(data-longest); }
    .transport .waiting { visibility: hidden; }
    .transport select { padding-left: 4px; field-sizing: content; }
    .place { display: flex; flex-basis: 100%; flex-wrap: wrap; order: -1; align-items: center; justify-content: center; gap: 0 18px; min-width: 0; }
    .beats { display: flex; flex: none; align-self: center; width: 17.5em; height: var(--small-target); margin-bottom: 2px; font-size: 14px; }
    .beats button { position: relative; flex: 1; min-height: 0; padding: 0; border: 0; border-radius: 0; background: none; color: var(--muted); }
    /* Each beat is a stretch of one bar, which is filled as far as the step has got. */
    .beats button::after { position: absolute; inset: calc(50% + 11px) 2px auto; height: 3px; border-radius: 2px; background: var(--text); content: ""; }
    .beats [aria-pressed="true"] ~ ::after { background: var(--line); }
    .beats button[aria-pressed="true"] { color: var(--text); font-weight: 600; }
    .chapter { flex: 0 1 auto; justify-content: center; min-width: 0; max-width: 100%; }
    .chapter > span { display: flex; width: 24em; align-items: center; justify-content: center; gap: 0 12px; min-width: 0; min-height: calc(var(--small-target) - 4px); }
    .chapter > .cited { width: 38em; }
    .beats + .chapter > .cited { width: clamp(32em, 100cqw - 26em, 42em); }
    .chapter > span:not(:has(span)) { width: 16em; }
    .chapter span span { max-width: 100%; overflow: hidden; text-overflow: ellipsis; }
    .chapter a { display: grid; align-self: stretch; place-items: center; color: var(--focus); }
    .chapter button { min-height: calc(var(--small-target) - 4px); color: inherit; }
    @media (pointer: coarse), (max-width: 520px) {
      .chapter :is(button, a) { min-height: var(--target); }
    }
    @container (max-width: 760px) {
      .caption { height: calc(3lh + 8px); }
      .remark { height: 2lh; }
    }
    @container (max-width: 480px) {
      .caption { height: calc(4lh + 4px); line-height: 1.3; }
      .words:not(.own) { white-space: normal; }
      /* The title and the link are two lines of one target. */
      .chapter > .cited { position: relative; align-items: start; min-height: var(--target); font-size: 12px; line-height: 22px; }
      .cited a { position: absolute; inset: 0; align-items: end; }
      .transport { column-gap: 4px; }
      .position { position: absolute; top: -1px; right: 2px; font-size: 11px; pointer-events: none; }
      /* There is room under a diagram, and the board is too narrow to spare any. */
      .beside .map { right: 4px; bottom: 0; }
      .actions { column-gap: 4px; }
      .actions button { padding: 0 10px; }
    }
    @container (max-width: 600px) {
      /* The row grows leftwards, so that no button moves from under a finger as others appear. */
      .zoom { top: 0; grid-auto-flow: column; direction: rtl; }
      .zoom button:nth-child(4) { order: -1; }
      .zoom.large button[aria-disabled="true"] { display: none; }
      .finder, .beside .finder { top: calc(var(--target) + 6px); right: 4px; width: min(350px, 100% - 8px); }
      .readout { top: auto; bottom: calc(var(--under) - 4px); }
      .visiting .map { display: none; }
      .map { scale: 0.7; transform-origin: bottom right; }
      .board:not(:has(.map)) .key { bottom: calc(var(--under) - 6px); }
      .zoom:not(.large) button:is(:nth-child(-n + 2), [aria-disabled="true"]) { display: none; }
    }
    /* A low screen has no room beside a small board either, and two fingers zoom it. */
    @media (pointer: coarse) {
      @container (max-height: 400px) {
        .zoom:not(.large) button:is(:nth-child(-n + 2), [aria-disabled="true"]) { display: none; }
        .readout { top: auto; bottom: calc(var(--under) - 4px); }
      }
    }
    @container (max-height: 500px) {
      .transport:has(.track) .chapter { display: none; }
      .words a { display: inline; }
    }
    @container (max-height: 330px) {
      .caption { height: calc(3lh + 4px); font-size: 12px; line-height: 1.25; }
      .chapter, .transport .beats { display: none; }
      .zoom { top: -2px; grid-auto-flow: column; }
      /* The board needs all the room, for painting and for the step that the camera follows. */
      .parts:has(.paints) .transport, .map { display: none; }
    }
    /* With a row of buttons too there is no height left for the board, so the words go beside it. */
    @container (max-height: 330px) and (min-width: 381px) {
      .parts:has(.actions) { display: grid; grid-template: minmax(0, 1fr) auto auto / minmax(0, 9fr) minmax(0, 11fr); }
      .parts:has(.actions) .board { grid-row: 1 / 3; }
      .parts:has(.actions) .caption:not(.unseen) { height: auto; }
      .transport { grid-column: 1 / -1; }
    }
    @container (max-height: 330px) and (max-width: 480px) {
      .caption { height: 5lh; }
      select { display: none; }
    }
    /* Smaller words keep the buttons to fewer rows, and so leave the board its room. */
    @container (max-width: 340px) or ((max-height: 330px) and (max-width: 480px)) {
      .actions button { padding: 0 6px; font-size: 12px; }
      .remark { font-size: 12px; line-height: 1.15; }
    }
    @media print {
      .transport, .beats, .actions, .zoom, .map, .readout, .finder, .invitation, .skip { display: none; }
      .caption:not(.unseen) { height: auto; }
      .words { font-size: inherit !important; }
    }
  `,
];
