// The small parts that both the panel and the dialogs are made of.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { ChevronDown } from "lucide";
import { icon } from "../element/icon.js";

export function section(title: string, content: unknown): TemplateResult {
  return html`<section aria-label=${title}><h2>${title}</h2>${content}</section>`;
}

interface Folding {
  /** What the heading says of the content while it is folded. */
  note?: string;
  isOpen?: boolean;
  onToggle?(isOpen: boolean): void;
}

/** A section that folds. */
export function group(title: string, content: unknown, folding: Folding = {}): TemplateResult {
  const { note, isOpen, onToggle } = folding;
  const toggled = ({ target }: Event): void => onToggle?.((target as HTMLDetailsElement).open);
  return html`<section class="group" aria-label=${title}><details ?open=${isOpen} @toggle=${toggled}>
    <summary @click=${revealGroup}><h2>${title}</h2><span>${note}</span>${icon(ChevronDown)}</summary>
    <div class="content">${content}</div>
  </details></section>`;
}

export function chip(label: unknown, isOn: boolean, act: () => void): TemplateResult {
  return html`<button type="button" aria-pressed=${isOn} @click=${act}>${label}</button>`;
}

export function button(label: unknown, act: (click: MouseEvent) => void): TemplateResult {
  return html`<button type="button" @click=${act}>${label}</button>`;
}

export function row(...controls: unknown[]): TemplateResult {
  return html`<div class="row">${controls}</div>`;
}

/** Puts a name before a control that has that name for screen readers already. */
export function labelled(label: string, control: unknown): TemplateResult {
  return html`<div class="labelled"><span aria-hidden="true">${label}</span>${control}</div>`;
}

export function checkbox(
  label: string,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => set((target as HTMLInputElement).checked);
  return html`<label class="checkbox"><input type="checkbox" .checked=${live(isOn)} @change=${onChange}>${label}</label>`;
}

/** Each option is a name and a label. */
export function menu(
  label: string,
  options: [string, string][],
  chosen: string,
  choose: (name: string) => void,
): TemplateResult {
  const items = options.map(
    ([name, text]) =>
      html`<option value=${name} .selected=${live(name === chosen)}>${text}</option>`,
  );
  const onChange = ({ target }: Event): void => choose((target as HTMLSelectElement).value);
  return html`<select aria-label=${label} @change=${onChange}>${items}</select>`;
}

/** A switch under its own heading. The options are labels, by their names. */
export function choice<Name extends string>(
  label: string,
  options: Partial<Record<Name, string>>,
  chosen: Name,
  choose: (name: Name) => void,
): TemplateResult {
  const chips = (Object.keys(options) as Name[]).map((name) =>
    chip(options[name], name === chosen, () => name === chosen || choose(name)),
  );
  return section(
    label,
    html`<div class="segmented" role="group" aria-label=${label}>${chips}</div>`,
  );
}

export function factList(facts: [string, string][]): TemplateResult {
  return html`<dl>${facts.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>`;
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

export function reveal(element: Element | undefined): void {
  requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));
}

/** Scrolls to the whole of the group that a control is in, once it has grown. */
export function revealGroup({ target }: Event): void {
  reveal((target as Element).closest(".group") ?? undefined);
}

/** A result, which is scrolled into view as it appears. */
export function inView(result: unknown): TemplateResult {
  return html`<span class="result" ${ref(reveal)}>${result}</span>`;
}

/** Takes the focus out of a box whose text has been entered, so that the keys step again. */
export function focusVerdict(box: Element): void {
  const verdict = (box.getRootNode() as ShadowRoot).getElementById("verdict");
  verdict?.focus({ preventScroll: true });
}
