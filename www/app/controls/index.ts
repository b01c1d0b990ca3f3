// Draws the core's controls. Each kind has one form: a switch for a mode, a checkbox for a layer, a
// menu for a long choice, and a button for an action.
import { html, nothing, svg, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { pressing } from "../../element/presses.js";
import type { Arrangement, Button, Control, Words } from "../../engine/generated/core.js";
import { chooseFile, filesOf, usePicture } from "../files.js";
import type { Store } from "../store.js";
import {
  checkbox,
  factList,
  group,
  labelled,
  menu,
  reveal,
  revealGroup,
  section,
} from "../widgets.js";
import { field } from "./fields.js";
import { iconOf } from "./icons.js";
import { slider } from "./slider.js";

const VOICES = {
  plain: "",
  remark: "message",
  echo: "message",
  waiting: "working",
  hint: "hint",
  status: "hint",
  outcome: "result",
};

/** What stays the same control as others come and go. Buttons and words go by their turn, so the focus stays in place. */
function identities(all: Control[]): string[] {
  const seen = new Map<string, number>();
  return all.map(({ widget: { kind }, label }) => {
    const name = kind === "button" || kind === "words" ? kind : `${kind} ${label.split(": ")[0]}`;
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return `${name} ${seen.get(name)}`;
  });
}

export function controls(store: Store, all: Control[]): unknown {
  const names = identities(all);
  return repeat(
    all,
    (_, index) => names[index],
    (own) => control(store, own),
  );
}

function button(
  { key, label, isEnabled }: Control,
  widget: Button,
  act: () => void,
): TemplateResult {
  const { sign, icon, isOn, cell } = widget;
  const name = sign === undefined ? nothing : label;
  return html`<button type="button" class=${sign === "" ? "icon" : nothing} aria-label=${name} title=${sign === "" ? label : nothing} aria-pressed=${isOn ?? nothing}
    aria-disabled=${!isEnabled || (sign === "" ? false : nothing)} .style=${cell ? `grid-area: ${cell.join(" / ")}` : ""} @click=${pressing(key, act)}>${iconOf(icon)}${sign ?? label}</button>`;
}

function words(
  { label }: Control,
  { voice, tone, icon, link }: Words,
  inside: unknown,
): TemplateResult {
  const classes = `${VOICES[voice]} ${tone === "plain" ? "" : tone}`.trim() || nothing;
  const content = html`${iconOf(icon)}${label || nothing}${inside}`;
  if (link) return html`<a href=${link}>${content}</a>`;
  if (voice === "hint" || voice === "status")
    return html`<p class=${classes} role=${voice === "status" ? "status" : nothing}>${content}</p>`;
  return html`<span class=${classes} aria-hidden=${voice === "echo" || nothing} ${ref(voice === "outcome" ? reveal : undefined)}>${content}</span>`;
}

function laidOut(layout: Arrangement, label: string, inside: unknown): TemplateResult {
  if (layout === "section") return section(label, inside);
  if (layout === "labelled") return labelled(label, inside);
  if (layout === "details") return html`<details><summary>${label}</summary>${inside}</details>`;
  if (layout === "offer")
    return html`<section class="quiet" aria-label=${label}>${inside}</section>`;
  // A box that is ticked may add a note under them all.
  const onChange = layout === "boxes" ? revealGroup : nothing;
  const piece = layout === "compass" ? html`<span aria-hidden="true">♞</span>` : nothing;
  return html`<div class=${layout === "three-tiles" ? "tiles three" : layout} role=${label ? "group" : nothing} aria-label=${label || nothing} @change=${onChange}>${inside}${piece}</div>`;
}

/** The piece in the middle of a board, and the squares that it reaches. */
function diagram(rule: string, leaps: [number, number][]): TemplateResult {
  const side = 2 * Math.max(...leaps.flat(), 3) + 1;
  const lines = Array.from(
    { length: side + 1 },
    (_, line) => `M${line} 0v${side}M0 ${line}h${side}`,
  );
  const marks = leaps.map(
    ([down, right]) =>
      svg`<path class="ray" d="M0 0L${right} ${down}"/><circle cx=${right} cy=${down} r="0.36"/>`,
  );
  return html`<div class="moves">
    <svg viewBox="0 0 ${side} ${side}" aria-hidden="true">
      <path d=${lines.join("")}/>
      <g transform="translate(${side / 2} ${side / 2})">${marks}<circle class="start" r="0.4"/></g>
    </svg>
    <p class="hint">${rule}</p>
  </div>`;
}

export function control(store: Store, own: Control): unknown {
  const { key, label, widget, children } = own;
  const use = (entry?: boolean | string): void => store.use(key, entry);
  const inside = children.length && widget.kind !== "row" ? controls(store, children) : nothing;
  switch (widget.kind) {
    case "group":
      return group(label, inside, { ...widget, onToggle: use });
    case "layout":
      return laidOut(widget.layout, label, inside);
    case "button":
      return button(own, widget, use);
    case "files":
      return button(own, widget, () =>
        chooseFile("", async (...files) => store.use(key, await filesOf(files)), true),
      );
    case "image":
      return button(own, widget, () =>
        chooseFile("image/*", (file) => usePicture(store, file, (image) => store.use(key, image))),
      );
    case "checkbox":
      return checkbox(label, widget.isOn, use);
    case "menu":
      return menu(label, widget.options, widget.chosen, use);
    case "slider":
      return slider(store, own, widget);
    case "field":
      return field(store, own, widget);
    case "words":
      return words(own, widget, inside);
    case "facts":
      return factList(widget.facts);
    case "progress":
      return html`<progress aria-label=${label} value=${widget.fraction}></progress>`;
    case "leaps":
      return diagram(label, widget.leaps);
    case "table":
      return html`<div class="results"><table role="table">
        <thead><tr role="row">${widget.headings.map((title) => html`<th role="columnheader" scope="col">${title}</th>`)}</tr></thead>
        <tbody>${inside}</tbody>
      </table></div>`;
    case "row":
      return html`<tr role="row" @click=${() => use()}>
        <th role="rowheader" scope="row"><button type="button" aria-current=${widget.isChosen}>${label}</button></th>
        ${children.map((cell) => html`<td role="cell">${control(store, cell)}</td>`)}
      </tr>`;
  }
}
