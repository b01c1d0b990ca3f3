import { css } from "lit";

/** Where the explorer's parts stand: side by side, on a phone, and while presenting. */
export const styles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(288px, 25vw, 320px);
    height: calc(100dvh - var(--header-height));
    background: var(--paper);
    color: var(--text);
    font-size: 14px;
  }
  h1 { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  main { display: flex; flex-direction: column; gap: 6px; min-height: 0; padding: 12px 20px 10px 24px; background: var(--paper); }
  main > [role="status"]:not(:has(.notice:not(.floating))) { position: absolute; }
  knight-tour { flex: 1; height: auto; min-height: 0; }
  knight-tour::part(error) { display: none; }
  .toolbar { display: flex; align-items: center; gap: 0 12px; }
  .toolbar form input { width: clamp(130px, 15vw, 240px); font-size: 15px; }
  :is(.toolbar, .ends, .labelled) input[aria-invalid="true"] { border-color: var(--bad); }
  #verdict { display: flex; flex: 1; flex-wrap: wrap; align-content: center; align-items: center; gap: 0 10px; min-width: 0; outline: 0; font-size: 15px; font-weight: 600; line-height: 18px; }
  #verdict span { display: inline-flex; align-items: center; gap: 5px; }
  #verdict .message { font-size: 14px; font-weight: 450; font-variant-numeric: tabular-nums; overflow-wrap: anywhere; }
  .working { animation: 0s 0.2s backwards appear; }
  @keyframes appear { from { opacity: 0; } }
  .crosses { flex: none; }
  .present { margin-left: auto; }
  .views[inert] { opacity: 0.35; }
  .history { flex-wrap: nowrap; gap: 0; }
  :is(.history, .present, .floating) button { border: 0; }
  .offers { flex: none; height: var(--target); }
  .toolbar .offers { display: none; }
  .offers section { display: flex; align-items: center; overflow-x: auto; scrollbar-width: none; white-space: nowrap; }
  .offers h2 { margin: 0 4px 0 0; color: var(--muted); font-size: 14px; font-weight: 450; }
  .offers button { flex: none; outline-offset: -2px; }
  .notice { display: flex; align-items: center; justify-content: space-between; gap: 8px; margin: 0; padding: 3px 3px 3px 14px; border-radius: 10px; background: var(--hover); }
  .notice span { max-height: 8em; overflow: auto; overflow-wrap: anywhere; }
  .floating { position: fixed; z-index: 3; top: 5px; right: 280px; max-width: calc(100vw - 830px); border: 1px solid var(--line); background: var(--paper); box-shadow: 0 4px 18px #0003; }
  .floating span { padding-block: 4px; }
  aside { padding: 4px 20px 16px; border-left: 1px solid var(--line); overflow-y: auto; }
  aside > section { border-bottom: 1px solid var(--line); }
  aside > section:not(.group) { padding-block: 12px; }
  aside > section:last-child { border: 0; }
  aside > .quiet { padding-top: 6px; }
  aside button { padding: 4px 10px; }
  aside select { width: 100%; }
  aside > [aria-label="Keys"] h2 { color: var(--muted); font-size: 13px; font-weight: 450; }
  @media (max-width: 1180px) {
    .floating { inset: auto 10px 10px auto; max-width: min(420px, 100vw - 20px); }
  }
  @media (max-width: 1040px) {
    main { padding-inline: 12px; }
    .toolbar { flex-wrap: wrap; column-gap: 6px; }
    .toolbar form { flex: 1 1 70px; }
    .toolbar:not(:has(.views, .crosses)) form { flex-basis: 100%; }
    .toolbar form input { width: 100%; font-size: 16px; }
    .toolbar:has(.views button:nth-child(4)) .views { flex: 1 1 300px; margin-top: 2px; }
    .views .segmented { flex-wrap: nowrap; }
    .views .segmented button { padding: 0 7px; }
    .views .segmented:has(:nth-child(4)) button { padding: 0; }
    .views .segmented:has(:nth-child(6)) { flex-wrap: wrap; }
    /* The verdict's line has room for Undo and Redo, so that nothing moves when they appear. */
    #verdict { flex-basis: calc(100% - 100px); order: 1; min-height: var(--target); }
    #verdict:empty:not(:has(+ *:not(.present))) { position: absolute; }
    #verdict .bad.message { padding-top: 5px; }
    .history { order: 2; }
  }
  /* On a phone the word stands under its box, so that the row needs no second line. */
  @media (max-width: 520px), (max-height: 520px) {
    .crosses .checkbox { flex-direction: column; justify-content: center; gap: 1px; min-width: 44px; margin: 0; font-size: 11px; }
  }
  @media (max-width: 370px) {
    .toolbar:has(.views) .crosses { order: 2; }
    .toolbar:has(.views):has(.crosses) #verdict { flex-basis: calc(100% - 216px); }
    .toolbar:has(.crosses):has(.history) #verdict .muted.message { display: none; }
  }
  /* On a low screen the toolbar is one row across the page, which has the offers too. */
  @media (max-height: 520px) and (min-width: 661px) {
    :host { grid-template-columns: minmax(0, 1fr) clamp(250px, 34vw, 288px); }
    main { padding-block: 2px 0; gap: 2px; }
    main:not(.presenting) .toolbar { width: calc(100vw - 24px); }
    aside { margin-top: calc(var(--target) + 6px); padding-inline: 12px; border-top: 1px solid var(--line); }
    .toolbar { flex-wrap: nowrap; }
    main .toolbar:has(#verdict) form { flex: 0 1 clamp(90px, 100vw - 680px, 160px); }
    main .toolbar:has(#verdict) .views { flex: none; margin-top: 0; }
    main .toolbar:has(#verdict) .views button { padding: 0 5px; }
    #verdict { flex-basis: 0; order: 0; min-width: 18px; font-size: 13px; }
    main > .offers, .toolbar .offers h2, .toolbar:has(.offers section) :is(.views, .crosses) { display: none; }
    .toolbar .offers:has(section) { display: block; flex: 1; min-width: 0; }
    .toolbar:has(.offers section) #verdict { flex: 0 1 auto; }
  }
  @media (max-height: 520px) and (min-width: 661px) and (max-width: 800px) {
    #verdict .muted.message { display: none; }
    main .toolbar:has(#verdict):not(:has(.views, .offers)) form { flex-basis: 130px; }
    aside .labelled:has(.segmented) { grid-template-columns: 44px minmax(0, 1fr); }
  }
  /* The board stays on the screen, at one height, while the controls scroll under it. */
  @media (max-width: 660px), (max-width: 860px) and (orientation: portrait) {
    :host { --stage: clamp(340px, 66svh, 760px); --field-row: 50px; display: block; height: auto; }
    main { position: sticky; z-index: 2; top: calc(-1 * var(--field-row)); gap: 0; height: calc(var(--stage) + var(--field-row)); padding: 6px 6px 2px; border-bottom: 1px solid var(--line); }
    main[data-tall], main[data-tall] ~ aside { --stage: clamp(340px, 74svh, 820px); }
    /* The keyboard on the screen leaves no room for both. The board waits to come back, or it would
       cover the control whose tap ended the typing. */
    main { transition: top 0s 0.3s; }
    main:has(~ aside :is(textarea, [type="number"], input.own):focus) { top: -200vh; transition: none; }
    .toolbar, .offers { padding: 0 6px; }
    #verdict { flex-basis: calc(100% - 150px); }
    .present { order: 3; }
    knight-tour { margin-top: 4px; }
    aside { box-sizing: border-box; min-height: var(--least-height); padding: 0 12px 28px; border-left: 0; overflow: visible; }
    aside :is(button, input, select, summary, .result, .group) { scroll-margin-top: var(--stage); }
    aside textarea { height: 7.5em; }
  }
  main.presenting { position: fixed; z-index: 2; inset: 0; height: auto; padding: 8px 24px; }
  .layers { position: relative; flex: none; order: 2; }
  .layers summary { padding: 0 8px; }
  .layers > div { position: absolute; z-index: 3; right: 0; padding: 8px 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--paper); box-shadow: 0 4px 18px #0003; }
  .presenting .present { order: 3; }
  @media (min-width: 661px) {
    .presenting .toolbar { flex-wrap: nowrap; }
    .presenting #verdict { flex-basis: 0; order: 0; }
    main.presenting .toolbar:has(#verdict) .views { flex: none; }
  }
  dialog.talk[open] { display: block; width: 100vw; height: 100dvh; border: 0; border-radius: 0; }
  dialog.talk knight-talk { height: 100%; outline: 0; }
  dialog.talk knight-tour { margin: 0; }
  dialog.talk knight-tour::part(error) { display: inline; }
  dialog.talk > button { position: absolute; bottom: 2px; left: 6px; border: 0; }
  .presenting form, .presenting .history { display: none; }
  .presenting #verdict { font-size: clamp(15px, 1.7vw, 30px); }
  .presenting #verdict .message { font-size: inherit; }
  :is(.presenting, dialog.talk) knight-tour::part(caption) { font-size: clamp(17px, min(2.1vw, 3.6vh), 44px); }
`;
