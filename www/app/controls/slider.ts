import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { filledTo } from "../../element/control-styles.js";
import { sliding } from "../../element/sliding.js";
import type { Control, Slider } from "../../engine/generated/core.js";
import type { Store } from "../store.js";
import { focusVerdict, labelled } from "../widgets.js";

/** A slider with a number box. */
export function slider(
  store: Store,
  { key, label }: Control,
  { value, least, most, stride }: Slider,
): TemplateResult {
  const onSlide = sliding((value) => store.use(key, value));
  const onType = ({ target }: Event): void => {
    const box = target as HTMLInputElement;
    const typed = box.valueAsNumber;
    // The box shows the board's number. It gets the typed one back if the board takes it.
    box.value = String(value);
    store.use(key, typed);
    store.rest();
  };
  const onKey = ({ key, target }: KeyboardEvent): void => {
    if (key === "Enter") focusVerdict(target as Element);
  };
  return labelled(
    label,
    html`<div class="slider">
      <input type="range" aria-label=${label} min=${least} max=${Math.max(most, least)} step=${stride} .style=${filledTo(value, least, most)} ?disabled=${value > most} .value=${live(String(value))} @input=${onSlide} @pointerdown=${onSlide} @pointermove=${onSlide} @pointerup=${onSlide} @pointercancel=${onSlide} @change=${() => store.rest()}>
      <input type="number" aria-label=${`${label}, as a number`} class=${value > most ? "long" : ""} min=${least} step=${stride} .value=${String(value)} @change=${onType} @keydown=${onKey}>
    </div>`,
  );
}
