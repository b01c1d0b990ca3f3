import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

export function section(title: string, content: unknown): TemplateResult {
  return html`<section aria-label=${title}><h2>${title}</h2>${content}</section>`;
}

export function chip(label: unknown, isOn: boolean, act: () => void): TemplateResult {
  return html`<button type="button" aria-pressed=${isOn} @click=${act}>${label}</button>`;
}

export function button(label: unknown, act: () => void): TemplateResult {
  return html`<button type="button" @click=${act}>${label}</button>`;
}

export function row(...controls: unknown[]): TemplateResult {
  return html`<div class="row">${controls}</div>`;
}

export function factList(facts: Record<string, string>): TemplateResult {
  return html`<dl>${Object.entries(facts).map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export interface Dimension {
  label: string;
  value: number;
  least: number;
  /** The slider's end. Larger numbers can be typed. */
  most: number;
  stride?: number;
}

/** A slider with a number field. `done` is called when a drag ends. */
export function slider(
  { label, value, least, most, stride = 1 }: Dimension,
  set: (value: number) => void,
  done: () => void,
): TemplateResult {
  const onInput = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).valueAsNumber;
    if (Number.isInteger(typed) && typed > 0) set(typed);
  };
  return html`<div class="slider">
    <span aria-hidden="true">${label}</span>
    <input type="range" aria-label=${label} min=${least} max=${Math.max(most, least)} step=${stride} ?disabled=${value > most} .value=${live(String(value))} @input=${onInput} @change=${done}>
    <input type="number" aria-label=${`${label}, as a number`} min=${least} step=${stride} .value=${String(value)} @change=${(
      event: Event,
    ) => {
      onInput(event);
      done();
    }}>
  </div>`;
}

/** A row of chips of which one is on. */
export function choice<Name extends string>(
  label: string,
  options: Partial<Record<Name, string>>,
  chosen: Name,
  choose: (name: Name) => void,
): TemplateResult {
  const chips = (Object.keys(options) as Name[]).map((name) =>
    chip(options[name], name === chosen, () => choose(name)),
  );
  return section(label, row(chips));
}

export function textField(
  label: string,
  value: string,
  set: (value: string) => void,
  placeholder = "",
): TemplateResult {
  const onInput = ({ target }: Event): void => set((target as HTMLInputElement).value);
  return html`<label class="field">${label}<input autocomplete="off" placeholder=${placeholder} .value=${value} @input=${onInput}></label>`;
}
