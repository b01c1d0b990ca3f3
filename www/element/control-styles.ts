import { css } from "lit";

/**
 * Buttons and state. The explorer uses them too, so that the page looks of a piece. The colours
 * follow the two switches that site.css explains, which a figure sets for itself.
 */
export const controlStyles = css`
  :host, .figure {
    --text: var(--knight-text, var(--if-light, #1f2937) var(--if-dark, #f1f3f7));
    --muted: var(--knight-muted, var(--if-light, #5f6775) var(--if-dark, #a3acbb));
    --paper: var(--knight-paper, var(--if-light, #fff) var(--if-dark, #171b23));
    --line: var(--if-light, #d6d3cb) var(--if-dark, #3d4553);
    --hover: var(--if-light, #f3f0e9) var(--if-dark, #2b313e);
    --focus: var(--if-light, #0072b2) var(--if-dark, #56b4e9);
    --good: var(--if-light, #007a5a) var(--if-dark, #3ccfa0);
    --bad: var(--if-light, #c1272d) var(--if-dark, #ff7b7b);
  }
  :host { --target: 36px; --small-target: 30px; }
  @media (pointer: coarse), (max-width: 520px) {
    :host { --target: 44px; --small-target: 44px; }
  }
  * { box-sizing: border-box; }
  button, select, textarea, input:not([type="range"], [type="checkbox"]) {
    min-height: var(--target);
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--paper);
    color: var(--text);
    font: inherit;
    font-size: 14px;
  }
  /* Safari zooms into a field with smaller text. */
  @media (pointer: coarse) {
    select, textarea, input { font-size: 16px !important; }
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: var(--target);
    cursor: pointer;
    touch-action: manipulation;
  }
  /* The arrow is two gradients, since a host's policy may forbid an image. */
  select {
    padding: 0 26px 0 10px;
    background:
      linear-gradient(45deg, #0000 50%, var(--muted) 50%) right 15px center / 5px 5px no-repeat,
      linear-gradient(-45deg, #0000 50%, var(--muted) 50%) right 10px center / 5px 5px no-repeat var(--paper);
    appearance: none;
    cursor: pointer;
  }
  button svg { flex: none; }
  button.icon { padding: 0; }
  @media (hover: hover) {
    button:hover { background: var(--hover); }
  }
  button[aria-pressed="true"] {
    border-color: var(--text);
    background: var(--text);
    color: var(--paper);
  }
  button[aria-disabled="true"] { cursor: default; opacity: 0.4; }
  input[type="range"] {
    min-width: 0;
    height: var(--target);
    margin: 0;
    background: linear-gradient(to right, var(--text) var(--filled, 0%), var(--line) 0) center / 100% 4px no-repeat;
    appearance: none;
    cursor: pointer;
    touch-action: pan-y;
  }
  input[type="range"]:disabled { cursor: default; opacity: 0.3; }
  input::-webkit-slider-thumb { width: 16px; height: 16px; border: 0; border-radius: 50%; background: var(--text); appearance: none; }
  input::-moz-range-thumb { width: 16px; height: 16px; border: 0; border-radius: 50%; background: var(--text); }
  @media (forced-colors: active) {
    input[type="range"] { appearance: auto; }
    input::-webkit-slider-thumb { appearance: auto; }
  }
  progress { accent-color: var(--text); vertical-align: middle; }
  :focus-visible { outline: 2px solid var(--focus); outline-offset: 2px; }
`;

/** The style that fills a slider's track up to its thumb. */
export function filledTo(value: number, least: number, most: number): string {
  return `--filled: ${most > least ? (100 * (value - least)) / (most - least) : 0}%`;
}
